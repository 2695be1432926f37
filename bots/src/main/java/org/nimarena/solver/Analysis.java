package org.nimarena.solver;

import java.util.List;
import java.util.OptionalLong;
import org.nimarena.api.Move;
import org.nimarena.api.Outcome;
import org.nimarena.api.Position;
import org.nimarena.api.Solution;
import org.nimarena.solver.search.ExactSolution;
import org.nimarena.solver.search.FoundMoves;

/**
 * What a solution knows of one position.
 *
 * @param position the position
 * @param outcome who wins
 * @param grundy its Grundy value, if it has a known one
 * @param winningMoves winning moves, up to the limit asked for
 * @param cut whether more moves win than the limit let through
 * @param unjudged whether some move that might win could not be judged
 */
public record Analysis(
        Position position,
        Outcome outcome,
        OptionalLong grundy,
        List<Move> winningMoves,
        boolean cut,
        boolean unjudged) {
    public static Analysis of(Solution solution, Position position, int limit) {
        Outcome outcome = solution.outcome(position);
        if (outcome == Outcome.UNKNOWN) {
            return new Analysis(position, outcome, OptionalLong.empty(), List.of(), false, true);
        }
        // Finding one more than is wanted shows that the list was cut.
        FoundMoves found = new FoundMoves(limit + 1);
        if (solution instanceof ExactSolution exact) {
            exact.findWinningMoves(position, found);
        } else if (outcome == Outcome.WIN) {
            findInPlugIn(solution, position, limit + 1, found);
        }
        List<Move> moves =
                found.moves().subList(0, Math.min(limit, found.moves().size()));
        return new Analysis(position, outcome, solution.grundy(position), moves, found.isFull(), found.hasGaps());
    }

    /** Whether there are, or may be, more winning moves than those listed. */
    public boolean truncated() {
        return cut || unjudged;
    }

    /** A plug-in's list has only the moves known to win, so it is complete only if no move is unknown. */
    private static void findInPlugIn(Solution solution, Position position, int limit, FoundMoves found) {
        solution.winningMoves(position, limit).forEach(found::add);
        if (!found.isFull()
                && (position.moveCount() > Position.MAX_LISTED_MOVES
                        ? solution.whyIncomplete().isPresent()
                        : position.moves().stream()
                                .anyMatch(move -> solution.outcome(position.play(move)) == Outcome.UNKNOWN))) {
            found.noteGap();
        }
    }
}
