package org.nimarena.solver.theory;

import java.util.Optional;
import org.nimarena.solver.search.FoundMoves;

/** The Grundy values of one pile, in a game whose every move touches one pile. */
interface PileValues {
    long UNKNOWN = -1;

    /** The value of a pile from which one move may take at most the limit. */
    long value(long size, long limit);

    /** Adds the moves that give the pile, whose value is known, the target value. */
    void addMovesTo(long target, int pile, long size, long limit, FoundMoves found);

    /** Builds the tables for piles up to this size, and tells whether they all have known values. */
    default boolean covers(long size) {
        return value(size, size) != UNKNOWN;
    }

    default Optional<Period> period() {
        return Optional.empty();
    }
}
