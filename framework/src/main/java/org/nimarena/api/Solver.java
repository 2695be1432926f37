package org.nimarena.api;

import java.util.Optional;

/** A service that knows perfect play. A game with no solver of its own is searched exhaustively. */
public interface Solver {
    /** Perfect play for the variant, or empty if this solver doesn't know its game. */
    Optional<Solution> solve(Variant variant);
}
