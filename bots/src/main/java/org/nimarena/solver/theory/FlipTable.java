package org.nimarena.solver.theory;

import java.util.Arrays;
import org.nimarena.api.Outcome;

/**
 * Two bits for every way to lay out up to some number of dice, once change has been taken. A die lies in one of 29
 * places: six faces in each of four hands, or five in the middle, where a 6 can never be taken and so is out of play.
 *
 * <p>Threads share it without locks. A race can only lose an entry, which is then found again.
 */
final class FlipTable {
    static final int SIDES = 6;

    private static final int PLACES = 5 * SIDES - 1;
    private static final int MOST_DICE = 14;
    private static final int ENTRIES_PER_BYTE = 4;
    private static final int PAGE_BITS = 18;
    private static final int LOSS = 1;
    private static final int WIN = 2;

    /** At {@code 16 * place + dice}: the layouts of fewer dice than these over the places up to this one. */
    private final long[] layoutsBelow = new long[16 * PLACES];

    private final byte[][] pages;

    FlipTable(int mostDice) {
        Arrays.setAll(layoutsBelow, i -> layouts(i / 16 + 1, i % 16 - 1));
        pages = new byte[(int) (layouts(PLACES, mostDice) >> PAGE_BITS) + 1][];
    }

    /** The most dice in play whose table fits the bytes. */
    static int mostDice(long bytes) {
        int dice = MOST_DICE;
        while (bytes(dice) > bytes) {
            dice--;
        }
        return dice;
    }

    static long bytes(int dice) {
        return layouts(PLACES, dice) / ENTRIES_PER_BYTE;
    }

    /** The ways to put at most this many dice in the places. */
    private static long layouts(int places, int dice) {
        long ways = dice < 0 ? 0 : 1;
        for (int i = 1; i <= dice; i++) {
            ways = ways * (places + i) / i;
        }
        return ways;
    }

    /** Numbers the layouts without gaps, those with fewer dice first: the combinatorial number system. */
    long index(int fresh, int flipped, int theirFresh, int theirFlipped, int middle) {
        long hands = fresh | (long) flipped << (4 * SIDES);
        long theirs = theirFresh | (long) theirFlipped << (4 * SIDES);
        long index = 0;
        int dice = 0;
        for (int place = 0; place < 2 * SIDES; place++) {
            dice += (int) (hands >> (4 * place)) & 15;
            index += layoutsBelow[16 * place + dice];
        }
        for (int place = 0; place < 2 * SIDES; place++) {
            dice += (int) (theirs >> (4 * place)) & 15;
            index += layoutsBelow[16 * (2 * SIDES + place) + dice];
        }
        for (int place = 0; place < SIDES - 1; place++) {
            dice += (middle >> (4 * place)) & 15;
            index += layoutsBelow[16 * (4 * SIDES + place) + dice];
        }
        return index;
    }

    Outcome get(long index) {
        byte[] page = pages[(int) (index >> PAGE_BITS)];
        int entry = page == null ? 0 : (page[offset(index)] >> shift(index)) & (LOSS | WIN);
        return entry == 0 ? Outcome.UNKNOWN : Outcome.winIf(entry == WIN);
    }

    void put(long index, boolean wins) {
        byte[] page = pages[(int) (index >> PAGE_BITS)];
        if (page == null) {
            page = new byte[(1 << PAGE_BITS) / ENTRIES_PER_BYTE];
            pages[(int) (index >> PAGE_BITS)] = page;
        }
        page[offset(index)] = (byte) (page[offset(index)] | (wins ? WIN : LOSS) << shift(index));
    }

    private static int offset(long index) {
        return (int) (index & ((1 << PAGE_BITS) - 1)) / ENTRIES_PER_BYTE;
    }

    private static int shift(long index) {
        return 2 * (int) (index % ENTRIES_PER_BYTE);
    }
}
