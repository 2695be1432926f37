package org.nimarena.reports;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.HdrHistogram.Histogram;
import org.nimarena.api.Ending;
import org.nimarena.records.GameRecord;
import org.nimarena.records.Verdict;
import org.nimarena.stats.Wilson;

/** Counts one bot's turns and faults. Every sum is whole, so that the order of the games can't change it. */
final class MoveTally {
    /** Where each band of distances begins. They go in twos, since each player has every other turn. */
    private static final int[] BANDS = {1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 41};

    private static final int LAST_BAND = BANDS.length - 1;
    private static final double WHOLE_SHARE = 1e9;
    private static final long LONGEST_MICROS = 1L << 42;

    private final long[] chances = new long[BANDS.length];
    private final long[] found = new long[BANDS.length];
    private final long[] shares = new long[BANDS.length];
    private final Map<Ending, Long> faults = new EnumMap<>(Ending.class);
    private final Histogram times = new Histogram(2);
    private long worstMicros;
    private long unjudged;
    private long winnable;
    private long converted;

    /** Counts a game for both its players. */
    static void add(GameRecord game, MoveTally first, MoveTally second, boolean firstWon) {
        // A game against a retired bot ends at once, which would make its opening look like an endgame.
        int turns = game.ending() == Ending.RETIRED ? 0 : game.verdicts().length();
        int chance = 0;
        boolean firstHadChance = false;
        boolean secondHadChance = false;
        for (int turn = 0; turn < turns; turn++) {
            boolean firstMoves = turn % 2 == 0;
            MoveTally mover = firstMoves ? first : second;
            mover.time(game.micros()[turn]);
            Verdict verdict = game.verdict(turn);
            if (verdict.isChance()) {
                mover.chance(turns - turn, verdict == Verdict.FOUND, game.shares()[chance++]);
                firstHadChance |= firstMoves;
                secondHadChance |= !firstMoves;
            } else if (verdict == Verdict.UNKNOWN) {
                mover.unjudged++;
            }
        }
        if (game.winner() != null) {
            first.result(firstWon, firstHadChance, game.ending());
            second.result(!firstWon, secondHadChance, game.ending());
        }
    }

    private void time(long micros) {
        long kept = Math.max(0, Math.min(micros, LONGEST_MICROS));
        times.recordValue(kept);
        worstMicros = Math.max(worstMicros, kept);
    }

    private void chance(int distance, boolean wasFound, double share) {
        int band = distance >= BANDS[LAST_BAND] ? LAST_BAND : Math.min((distance - 1) / 2, LAST_BAND - 1);
        chances[band]++;
        found[band] += wasFound ? 1 : 0;
        shares[band] += (long) (share * WHOLE_SHARE + 0.5);
    }

    private void result(boolean won, boolean hadChance, Ending ending) {
        winnable += hadChance ? 1 : 0;
        converted += hadChance && won ? 1 : 0;
        if (!won && ending.isForfeit()) {
            faults.merge(ending, 1L, Long::sum);
        }
    }

    void include(MoveTally other) {
        Arrays.setAll(chances, band -> chances[band] + other.chances[band]);
        Arrays.setAll(found, band -> found[band] + other.found[band]);
        Arrays.setAll(shares, band -> shares[band] + other.shares[band]);
        other.faults.forEach((ending, count) -> faults.merge(ending, count, Long::sum));
        times.add(other.times);
        worstMicros = Math.max(worstMicros, other.worstMicros);
        unjudged += other.unjudged;
        winnable += other.winnable;
        converted += other.converted;
    }

    /** Whether it had chances, and is known to have missed none and forfeited nothing. */
    boolean isFlawless() {
        return sum(chances) > 0 && sum(found) == sum(chances) && unjudged == 0 && forfeits() == 0;
    }

    long forfeits() {
        return faults.values().stream().mapToLong(Long::longValue).sum();
    }

    Map<String, Long> faults() {
        Map<String, Long> byEnding = new LinkedHashMap<>();
        faults.forEach((ending, count) -> byEnding.put(ending.text(), count));
        return byEnding;
    }

    Accuracy accuracy(double confidence) {
        List<Accuracy.Band> bands = new ArrayList<>();
        for (int band = 0; band < BANDS.length; band++) {
            if (chances[band] > 0) {
                Integer to = band == LAST_BAND ? null : BANDS[band + 1] - 1;
                double chanceRate = shares[band] / WHOLE_SHARE / chances[band];
                bands.add(new Accuracy.Band(BANDS[band], to, chances[band], found[band], chanceRate));
            }
        }
        long all = sum(chances);
        return new Accuracy(
                all,
                sum(found),
                all == 0 ? null : (double) sum(found) / all,
                Wilson.interval((double) sum(found), (double) all, confidence),
                all == 0 ? null : sum(shares) / WHOLE_SHARE / all,
                unjudged,
                bands);
    }

    Standing.Conversion conversion() {
        return new Standing.Conversion(winnable, converted);
    }

    Standing.MoveMicros moveMicros() {
        return new Standing.MoveMicros(times.getTotalCount(), percentile(50), percentile(95), worstMicros);
    }

    private long percentile(double percent) {
        return Math.min(worstMicros, times.getValueAtPercentile(percent));
    }

    private static long sum(long[] counts) {
        return Arrays.stream(counts).sum();
    }
}
