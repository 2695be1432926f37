package org.nimarena.bots;

import java.util.random.RandomGenerator;
import org.nimarena.api.Option;
import org.nimarena.api.Outcome;
import org.nimarena.api.Position;

/** The random games behind one move. */
final class Playouts {
    static final Option STEPS =
            Option.number("steps", 200, 1, 1_000_000, "the moves after which a random game is cut off as a tie");

    private static final int PATIENCE = 4;

    private final int steps;
    private final RandomGenerator random;
    private long cutOffLessFinished;

    Playouts(int steps, RandomGenerator random) {
        this.steps = steps;
        this.random = random;
    }

    /** What an outcome is worth to the player to move. */
    static double score(Outcome outcome) {
        return outcome == Outcome.UNKNOWN ? 0.5 : outcome == Outcome.WIN ? 1 : 0;
    }

    /** Plays one random game, and scores it for the player to move. */
    double play(Position position) {
        Outcome outcome = position.playout(random, steps);
        cutOffLessFinished += outcome == Outcome.UNKNOWN ? 1 : -1;
        return score(outcome);
    }

    /** Whether so many games are cut off that more of them would tell nothing. */
    boolean endIsOutOfSight() {
        return cutOffLessFinished >= PATIENCE;
    }
}
