package org.nimarena.text;

import java.util.Locale;

/** The names of piles in text: A, B, ... Z, AA, AB. */
public final class PileLetters {
    private static final int ALPHABET = 26;

    private PileLetters() {}

    /** The letters of a pile counted from 0. A negative index stays a number, so that a refusal can show it. */
    public static String of(int pile) {
        if (pile < 0) {
            return String.valueOf(pile);
        }
        String last = String.valueOf((char) ('A' + pile % ALPHABET));
        return pile < ALPHABET ? last : of(pile / ALPHABET - 1) + last;
    }

    /** Reads letters in either case, or an index from 0. */
    public static int parse(String text) {
        if (text.isEmpty() || !Character.isLetter(text.charAt(0))) {
            return (int) Numbers.whole(text, Integer.MIN_VALUE, Integer.MAX_VALUE);
        }
        long number = 0;
        for (char letter : text.toUpperCase(Locale.ROOT).toCharArray()) {
            number = number * ALPHABET + (letter - 'A' + 1);
            if (letter < 'A' || letter > 'Z' || number - 1 > Integer.MAX_VALUE) {
                throw new BadInputException(Words.quote(text) + " is not a pile");
            }
        }
        return (int) (number - 1);
    }
}
