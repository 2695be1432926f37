package org.nimarena.judge;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.nimarena.api.Move;
import org.nimarena.api.Outcome;
import org.nimarena.api.Position;
import org.nimarena.api.Solution;
import org.nimarena.random.SeededRandom;
import org.nimarena.random.Seeds;
import org.nimarena.records.Verdict;

/**
 * What perfect play says of a position.
 *
 * @param share in a won position, the share of the legal moves that win, to six decimals
 * @param winningMove in a won position, the text of a move that wins
 */
public record Assessment(Outcome outcome, double share, String winningMove) {
    private static final int COUNTED_MOVES = 10_000;
    private static final int SAMPLE = 100;

    public static Assessment of(Position position, Solution solution) {
        Outcome outcome = position.isOver() ? Outcome.winIf(position.moverHasWon()) : solution.outcome(position);
        if (outcome != Outcome.WIN || position.isOver()) {
            return new Assessment(outcome, 0, "");
        }
        double moves = position.moveCount();
        int limit = moves <= COUNTED_MOVES ? COUNTED_MOVES + 1 : SAMPLE;
        List<Move> winning = solution.winningMoves(position, limit);
        if (winning.isEmpty()) {
            return new Assessment(Outcome.UNKNOWN, 0, "");
        }
        double share = winning.size() < limit ? winning.size() / moves : sampledShare(position, solution);
        return new Assessment(
                outcome, Math.rint(share * 1e6) / 1e6, winning.get(0).text());
    }

    /** For a position with more winning moves than can be counted. */
    private static double sampledShare(Position position, Solution solution) {
        Random random = new SeededRandom(Seeds.derive(0, position.text()));
        return (double) IntStream.range(0, SAMPLE)
                        .filter(draw -> solution.outcome(position.play(position.randomMove(random))) == Outcome.LOSS)
                        .count()
                / SAMPLE;
    }

    /** The verdict on a turn from here that left the opponent with this outcome; a forfeit leaves it a win. */
    public Verdict verdict(Outcome opponent) {
        if (outcome != Outcome.WIN) {
            return outcome == Outcome.LOSS ? Verdict.LOST : Verdict.UNKNOWN;
        }
        return switch (opponent) {
            case LOSS -> Verdict.FOUND;
            case WIN -> Verdict.MISSED;
            case UNKNOWN -> Verdict.UNKNOWN;
        };
    }
}
