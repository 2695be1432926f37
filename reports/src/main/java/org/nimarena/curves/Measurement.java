package org.nimarena.curves;

import org.jspecify.annotations.Nullable;

/**
 * How one bot did on one variant.
 *
 * @param bot the bot with its swept settings filled in
 * @param series the bot without its budget: the measurements of a series lie on one curve
 * @param budgetKey the key of the sweep that set its budget; null if none did
 * @param accuracy the winnable positions in which it kept the win
 * @param wins the games that it won against perfect play, from winnable starts
 * @param meanMicros its mean time for a position, over those that it was asked
 * @param forfeits the positions and games that it lost by a fault
 * @param firstFault the ending, position and reason of the first of those; null if there is none
 */
public record Measurement(
        String variant,
        String bot,
        String series,
        @Nullable String budgetKey,
        @Nullable Double budget,
        Proportion accuracy,
        Proportion wins,
        double meanMicros,
        long forfeits,
        @Nullable String firstFault) {}
