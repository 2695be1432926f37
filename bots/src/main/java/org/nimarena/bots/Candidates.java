package org.nimarena.bots;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.random.RandomGenerator;
import org.nimarena.api.Move;
import org.nimarena.api.Position;

/** The moves that a bot considers in a position: all of them, or a sample where there are too many. */
record Candidates(List<Move> moves, boolean complete) {
    /** Every legal move if there are at most {@code limit}; otherwise the distinct moves of that many draws. */
    static Candidates of(Position position, int limit, RandomGenerator random) {
        if (position.moveCount() <= limit) {
            return new Candidates(position.moves(), true);
        }
        Set<Move> sample = new LinkedHashSet<>();
        for (int draw = 0; draw < limit; draw++) {
            sample.add(position.randomMove(random));
        }
        return new Candidates(List.copyOf(sample), false);
    }

    /** The move with the highest score, drawn at random from those that tie for it. */
    Move best(ToDoubleFunction<Move> score, RandomGenerator random) {
        Move best = moves.get(0);
        double bestScore = Double.NEGATIVE_INFINITY;
        int ties = 0;
        for (Move move : moves) {
            double value = score.applyAsDouble(move);
            if (value > bestScore) {
                bestScore = value;
                ties = 0;
            }
            if (value == bestScore && random.nextInt(++ties) == 0) {
                best = move;
            }
        }
        return best;
    }
}
