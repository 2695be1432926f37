package org.nimarena.solver.search;

import java.util.List;
import java.util.Optional;
import org.nimarena.api.Move;
import org.nimarena.api.Position;
import org.nimarena.api.Solution;

/** A solution that can also tell whether it found every winning move. */
public interface ExactSolution extends Solution {
    /** Adds the winning moves in a fixed order until the list is full, and notes any move that it can't judge. */
    void findWinningMoves(Position position, FoundMoves found);

    /** Why the position, which the subject names, has just been unknown; empty if it is simply past the budget. */
    default Optional<String> whyUnknown(Position position, String subject) {
        return Optional.empty();
    }

    @Override
    default List<Move> winningMoves(Position position, int limit) {
        FoundMoves found = new FoundMoves(limit);
        findWinningMoves(position, found);
        return found.moves();
    }
}
