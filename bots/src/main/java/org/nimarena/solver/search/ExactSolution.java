package org.nimarena.solver.search;

import java.util.List;
import org.nimarena.api.Move;
import org.nimarena.api.Position;
import org.nimarena.api.Solution;

/** A solution that can also tell whether it found every winning move. */
public interface ExactSolution extends Solution {
    /** Adds the winning moves in a fixed order until the list is full, and notes any move that it can't judge. */
    void findWinningMoves(Position position, FoundMoves found);

    @Override
    default List<Move> winningMoves(Position position, int limit) {
        FoundMoves found = new FoundMoves(limit);
        findWinningMoves(position, found);
        return found.moves();
    }
}
