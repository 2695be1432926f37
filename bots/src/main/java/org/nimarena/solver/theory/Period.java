package org.nimarena.solver.theory;

import java.util.Optional;
import org.nimarena.api.Solution;

/**
 * A proven repetition in the Grundy values of one pile.
 *
 * @param length the shortest distance at which the values repeat
 * @param from the smallest pile from which they do
 */
public record Period(long length, long from) {
    /** The period of a solution's one-pile values, if one can be proven within the budget. */
    public static Optional<Period> of(Solution solution) {
        return solution instanceof GrundySum sum ? sum.period() : Optional.empty();
    }
}
