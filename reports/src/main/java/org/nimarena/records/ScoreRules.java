package org.nimarena.records;

import java.math.BigDecimal;
import java.util.List;

/**
 * How a class or a ladder is ranked: all that it takes to work out scores and ranks from its games.
 *
 * @param format {@link #ROUND_ROBIN}, {@link #GAUNTLET} or {@link #LADDER}; empty for a run that is not ranked by score
 * @param weights what a win counts for, by variant
 * @param games of each variant in a pairing; in a ladder, in one of the top's
 * @param rounds a ladder's; otherwise 0
 * @param top how many of a ladder's best then play each other; 0 if none do
 */
public record ScoreRules(String format, List<BigDecimal> weights, int games, int rounds, int top) {
    public static final String ROUND_ROBIN = "round-robin";
    public static final String GAUNTLET = "gauntlet";
    public static final String LADDER = "ladder";
    public static final ScoreRules NONE = new ScoreRules("", List.of(), 0, 0, 0);

    public ScoreRules {
        weights = List.copyOf(weights);
    }

    public boolean apply() {
        return !format.isEmpty();
    }

    public boolean ladder() {
        return format.equals(LADDER);
    }

    /** The number of the opening of a ladder's round, counted from 0. The top plays those before it. */
    public int openingOf(int round) {
        return games / 2 + round;
    }

    /** The round of a ladder that plays this opening; negative for an opening of any other kind. */
    public int roundOf(int opening) {
        return ladder() ? opening - games / 2 : -1;
    }

    /** A variant's weight, on a scale where the weights average 1. */
    public double relativeWeight(int variant) {
        return apply() ? weights.get(variant).doubleValue() * weights.size() / totalWeight() : 1;
    }

    public double totalWeight() {
        return weights.stream().mapToDouble(BigDecimal::doubleValue).sum();
    }
}
