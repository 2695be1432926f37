package org.nimarena.quiz;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.random.RandomGenerator;
import org.nimarena.api.Outcome;
import org.nimarena.api.Position;
import org.nimarena.api.Solution;
import org.nimarena.api.Variant;

/**
 * Draws each position by itself: one of the winnable positions of a new random game. A position may come again, so a
 * rate over the sample estimates the same figure at any size.
 */
final class IndependentSample {
    /** So many of a game's positions are kept and put to the solver. At least every second one is winnable. */
    private static final int KEPT_FROM_A_GAME = 16;

    /** After so many games in a row without a winnable position, the solver is blind or nothing can be won. */
    private static final int FRUITLESS_GAMES = 200;

    /** A position that a random game passed through, after so many moves. */
    private record Visit(Position position, int moves) {}

    private final Variant variant;
    private final Solution solution;
    private final RandomGenerator random;

    IndependentSample(Variant variant, Solution solution, RandomGenerator random) {
        this.variant = variant;
        this.solution = solution;
        this.random = random;
    }

    /** The positions with their distances, in the order of the draws. */
    List<Map.Entry<Position, Integer>> draw(int size) {
        List<Map.Entry<Position, Integer>> sample = new ArrayList<>();
        for (int fruitless = 0; sample.size() < size && fruitless < FRUITLESS_GAMES; ) {
            Optional<Map.Entry<Position, Integer>> drawn = fromNewGame();
            drawn.ifPresent(sample::add);
            fruitless = drawn.isPresent() ? 0 : fruitless + 1;
        }
        return sample;
    }

    private Optional<Map.Entry<Position, Integer>> fromNewGame() {
        List<Visit> kept = new ArrayList<>();
        Position position = variant.deal(random);
        int moves = 0;
        for (; !position.isOver() && moves < Question.FARTHEST; moves++) {
            if (moves < KEPT_FROM_A_GAME) {
                kept.add(new Visit(position, moves));
            } else if (random.nextInt(moves + 1) < KEPT_FROM_A_GAME) {
                kept.set(random.nextInt(KEPT_FROM_A_GAME), new Visit(position, moves));
            }
            position = position.play(position.randomMove(random));
        }
        while (!kept.isEmpty()) {
            Visit visit = kept.remove(random.nextInt(kept.size()));
            if (solution.outcome(visit.position()) == Outcome.WIN) {
                return Optional.of(Map.entry(visit.position(), moves - visit.moves()));
            }
        }
        return Optional.empty();
    }
}
