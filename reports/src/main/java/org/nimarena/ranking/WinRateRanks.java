package org.nimarena.ranking;

import java.util.Arrays;
import java.util.List;
import org.nimarena.stats.Interval;
import org.nimarena.stats.Pairs;

/**
 * Ranks bots by win rate, with equal rates tied. Flawless bots tie too: neither gave anything away, so what parts their
 * win rates is their opponents' mistakes.
 */
public final class WinRateRanks {
    private final List<Entry> entries;
    private final double[] scores;

    /**
     * What a bot is ranked on.
     *
     * @param variants for each variant, whether the bot plays it
     */
    public record Entry(Pairs pairs, Interval interval, boolean flawless, List<Boolean> variants) {
        /** A few lucky games can be flawless too, so the win rates must also be close. */
        boolean isEqualOf(Entry other) {
            return flawless && other.flawless && variants.equals(other.variants) && interval.overlaps(other.interval);
        }
    }

    public WinRateRanks(List<Entry> entries) {
        this.entries = entries;
        scores = entries.stream().mapToDouble(this::score).toArray();
    }

    /** One more than the number of bots ahead. */
    public int rank(int place) {
        return 1
                + (int) Arrays.stream(scores)
                        .filter(score -> score > scores[place])
                        .count();
    }

    /** From below the bots whose intervals lie wholly above its own, to above those whose intervals lie wholly below. */
    public RankRange range(int place) {
        Interval own = entries.get(place).interval;
        int above = (int) entries.stream()
                .filter(other -> other.interval.low() > own.high())
                .count();
        int below = (int) entries.stream()
                .filter(other -> other.interval.high() < own.low())
                .count();
        return new RankRange(1 + above, entries.size() - below).including(rank(place));
    }

    /** A bot with no games comes after one that lost them all. */
    private double score(Entry entry) {
        if (entry.pairs.count() == 0) {
            return -1;
        }
        return entries.stream()
                .filter(entry::isEqualOf)
                .mapToDouble(equal -> equal.pairs.winRate())
                .reduce(entry.pairs.winRate(), Math::max);
    }
}
