package org.nimarena.bench;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.nimarena.stats.Interval;
import org.nimarena.stats.Wilson;

/**
 * How one bot did on one variant.
 *
 * @param bot the bot with its swept settings filled in
 * @param series the bot without its budget: the measurements of a series lie on one curve
 * @param budgetKey the key of the sweep that set its budget; null if none did
 * @param budget that sweep's value, in milliseconds if it is the move time
 * @param difference from the first bot listed; null for that one
 * @param wrongMoves the positions in which it played a legal move that gives the win away
 * @param byDistance its accuracy in the positions at each distance from the end
 * @param games against perfect play, from winnable starts
 * @param meanMicros its mean time for a position, over those that it was asked
 * @param forfeits the positions and games that it lost by a fault
 * @param positionForfeits the positions among those
 * @param gameForfeits the games among those
 * @param firstFault the ending, position and reason of the first of those; null if there is none
 */
public record Measurement(
        String variant,
        String bot,
        String series,
        @Nullable String budgetKey,
        @Nullable Double budget,
        Accuracy accuracy,
        @Nullable Difference difference,
        long wrongMoves,
        List<Distance> byDistance,
        long games,
        long wins,
        double winRate,
        Interval interval,
        double meanMicros,
        long forfeits,
        long positionForfeits,
        long gameForfeits,
        @Nullable String firstFault) {
    /** The accuracy in the positions that lie {@code from} to {@code to} moves from the end of a random game. */
    public record Distance(int from, int to, Accuracy accuracy) {}

    /** The winnable positions that it was asked, and those in which it kept the win. */
    public record Accuracy(long chances, long found, double rate, Interval interval) {
        public static Accuracy of(long chances, long found, double confidence) {
            return new Accuracy(
                    chances,
                    found,
                    (double) found / chances,
                    Wilson.interval((double) found, (double) chances, confidence));
        }
    }
}
