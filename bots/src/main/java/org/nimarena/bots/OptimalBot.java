package org.nimarena.bots;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import org.nimarena.api.Bot;
import org.nimarena.api.BotFactory;
import org.nimarena.api.DeclinedException;
import org.nimarena.api.Move;
import org.nimarena.api.Position;
import org.nimarena.api.Setup;
import org.nimarena.api.Solution;

/**
 * Perfect play, read from the variant's {@link Solution}. When lost, it hands over the position in which the smallest
 * share of the replies wins, which leaves the most room for error. It declines what it can't play exactly.
 */
public final class OptimalBot implements BotFactory {
    private static final int WINNING_MOVES_COUNTED = 8;
    private static final int LOSING_MOVES_COMPARED = 32;

    @Override
    public String name() {
        return "optimal";
    }

    @Override
    public String description() {
        return "Plays perfectly; when lost, leaves the most room for error.";
    }

    @Override
    public Supplier<Bot> prepare(Setup setup) {
        Solution solution = setup.solution().orElseThrow(() -> new DeclinedException("no solver is on offer"));
        Optional<String> gap = solution.whyIncomplete();
        if (gap.isPresent()) {
            throw new DeclinedException(gap.get());
        }
        return () -> turn -> choose(solution, turn.position(), turn.random());
    }

    private static Move choose(Solution solution, Position position, RandomGenerator random) {
        return switch (solution.outcome(position)) {
            case WIN -> {
                List<Move> winning = solution.winningMoves(position, WINNING_MOVES_COUNTED);
                yield winning.get(random.nextInt(winning.size()));
            }
            case LOSS -> {
                Candidates moves = new Candidates(position, LOSING_MOVES_COMPARED, random);
                yield moves.best(moves.size(), index -> roomForError(solution, position.play(moves.get(index))));
            }
            case UNKNOWN -> throw new IllegalStateException("the solver doesn't know who wins " + position.text());
        };
    }

    /** How many moves the opponent has for each one that wins. */
    private static double roomForError(Solution solution, Position won) {
        return won.isOver()
                ? 0
                : won.moveCount()
                        / solution.winningMoves(won, WINNING_MOVES_COUNTED).size();
    }
}
