package org.nimarena.reports;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.nimarena.stats.Interval;

/**
 * A bot's moves, judged by the solver. A <em>chance</em> is a turn in a position that the mover could win, and it is
 * <em>found</em> when the move keeps the win.
 *
 * @param rate found over chances; null without a chance
 * @param chanceRate the share of the same chances that a random mover would find; null without a chance
 * @param unjudged the turns about which the solver didn't know
 * @param byDistance the bands that hold a chance, nearest the end first
 */
public record Accuracy(
        long chances,
        long found,
        @Nullable Double rate,
        Interval interval,
        @Nullable Double chanceRate,
        long unjudged,
        List<Band> byDistance) {
    public Accuracy {
        byDistance = List.copyOf(byDistance);
    }

    /**
     * The chances that came when a game had {@code from} to {@code to} turns left, counting the chance's own.
     *
     * @param to null in the last band, which has no end
     */
    public record Band(int from, @Nullable Integer to, long chances, long found, double chanceRate) {}
}
