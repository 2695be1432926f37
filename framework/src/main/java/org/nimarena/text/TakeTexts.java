package org.nimarena.text;

/** The text of a take. Those of small boards are made once, since a long run writes them millions of times. */
public final class TakeTexts {
    private static final int PILES = 8;
    private static final int COUNTS = 32;
    private static final String[] SMALL = new String[PILES * COUNTS];

    static {
        for (int i = 0; i < SMALL.length; i++) {
            SMALL[i] = make(i / COUNTS, i % COUNTS);
        }
    }

    private TakeTexts() {}

    public static String of(int pile, long count) {
        return pile >= 0 && pile < PILES && count >= 0 && count < COUNTS
                ? SMALL[pile * COUNTS + (int) count]
                : make(pile, count);
    }

    private static String make(int pile, long count) {
        return "take " + count + " from " + PileLetters.of(pile);
    }
}
