package org.nimarena.reports;

import java.util.List;
import org.nimarena.records.GameRecord;
import org.nimarena.stats.Pairs;

/** Counts the pairs of every pairing on one variant, in flat arrays: 28 bytes a pairing. Bots are their indices. */
final class PairTally {
    // How a pair can go. "Earlier" and "later" are by the two bots' indices.
    private static final int EARLIER_WON_BOTH = 0;
    private static final int LATER_WON_BOTH = 1;
    private static final int FIRST_SEAT_WON_BOTH = 2;
    private static final int SECOND_SEAT_WON_BOTH = 3;
    private static final int UNFINISHED = 4;
    private static final int WAYS = 5;

    private static final long NO_PAIR_YET = 0;
    private static final long PAIRS_DIFFER = 2;
    private static final long MIXER = 0x9E3779B97F4A7C15L;

    private final int[] counts;
    private final long[] fingerprints;

    PairTally(int bots) {
        fingerprints = new long[bots * (bots - 1) / 2];
        counts = new int[fingerprints.length * WAYS];
    }

    /** Counts a finished pair, given whether {@code a} won from each seat. */
    void add(int a, int b, boolean wonAsFirst, boolean wonAsSecond) {
        int way = wonAsFirst ? FIRST_SEAT_WON_BOTH : SECOND_SEAT_WON_BOTH;
        if (wonAsFirst == wonAsSecond) {
            way = wonAsFirst == (a < b) ? EARLIER_WON_BOTH : LATER_WON_BOTH;
        }
        counts[pairing(a, b) * WAYS + way]++;
    }

    void addUnfinished(int a, int b) {
        counts[pairing(a, b) * WAYS + UNFINISHED]++;
    }

    /** Watches whether a pairing's finished pairs are all the same two games. Once they differ, it costs nothing. */
    void watch(int a, int b, GameRecord aFirst, GameRecord bFirst) {
        int pairing = pairing(a, b);
        long seen = fingerprints[pairing];
        if (seen != PAIRS_DIFFER) {
            // Odd, and so neither of the two markers.
            long print = (a < b ? print(print(0, aFirst), bFirst) : print(print(0, bFirst), aFirst)) * 2 + 1;
            fingerprints[pairing] = seen == NO_PAIR_YET || seen == print ? print : PAIRS_DIFFER;
        }
    }

    long wonTwice(int bot, int opponent) {
        return count(bot, opponent, bot < opponent ? EARLIER_WON_BOTH : LATER_WON_BOTH);
    }

    Pairs pairs(int bot, int opponent) {
        long split = count(bot, opponent, FIRST_SEAT_WON_BOTH) + count(bot, opponent, SECOND_SEAT_WON_BOTH);
        return new Pairs(wonTwice(bot, opponent), split, lostTwice(bot, opponent));
    }

    long winsAsFirst(int bot, int opponent) {
        return wonTwice(bot, opponent) + count(bot, opponent, FIRST_SEAT_WON_BOTH);
    }

    long unfinished(int bot, int opponent) {
        return count(bot, opponent, UNFINISHED);
    }

    boolean repeats(int bot, int opponent) {
        return pairs(bot, opponent).count() > 1 && fingerprints[pairing(bot, opponent)] != PAIRS_DIFFER;
    }

    private long lostTwice(int bot, int opponent) {
        return count(bot, opponent, bot < opponent ? LATER_WON_BOTH : EARLIER_WON_BOTH);
    }

    private long count(int a, int b, int way) {
        return a == b ? 0 : counts[pairing(a, b) * WAYS + way];
    }

    /** The index of an unordered pair of different bots, counting from 0 without gaps. */
    static int pairing(int a, int b) {
        int later = Math.max(a, b);
        return later * (later - 1) / 2 + Math.min(a, b);
    }

    private static long print(long before, GameRecord game) {
        long print = (before + game.start().hashCode()) * MIXER;
        List<String> moves = game.moves();
        for (int turn = 0; turn < moves.size(); turn++) {
            print = (print + moves.get(turn).hashCode()) * MIXER;
        }
        return (print + game.ending().text().hashCode()) * MIXER;
    }
}
