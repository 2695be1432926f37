package org.nimarena.records;

import java.math.BigDecimal;
import java.util.List;

/**
 * How a tournament in rounds is played: all that it takes to work out its ties from its games.
 *
 * @param format {@link #KNOCKOUT} or {@link #SWISS}; empty where all pairings are known at the start
 * @param games of each variant in a tie, before any tie-break
 * @param furtherOpenings the most that a level tie goes on for
 * @param weights what a win counts for, by variant
 */
public record TieRules(String format, int rounds, int games, int furtherOpenings, List<BigDecimal> weights) {
    public static final String KNOCKOUT = "knockout";
    public static final String SWISS = "swiss";
    public static final TieRules NONE = new TieRules("", 0, 0, 0, List.of());

    public TieRules {
        weights = List.copyOf(weights);
    }

    public boolean apply() {
        return !format.isEmpty();
    }

    /** How many openings of each variant a round has to itself. */
    public int openingsPerRound() {
        return games / 2 + furtherOpenings;
    }
}
