package org.nimarena.ranking;

import org.jspecify.annotations.Nullable;

/**
 * Where a bot stands by score.
 *
 * @param rank from 1; equal bots share one
 * @param score its share of the wins against the whole field, by weight: counted if all have met, and else expected
 * @param topScore the same among a ladder's top, if it is one of them; that alone orders them
 */
public record Place(
        String bot,
        int rank,
        RankRange range,
        double score,
        @Nullable Double topScore) {
    Place at(int otherRank, RankRange otherRange) {
        return new Place(bot, otherRank, otherRange.including(otherRank), score, topScore);
    }
}
