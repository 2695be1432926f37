package org.nimarena.quiz;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import org.nimarena.api.Outcome;
import org.nimarena.api.Position;
import org.nimarena.api.Solution;
import org.nimarena.api.Variant;
import org.nimarena.random.SeededRandom;
import org.nimarena.random.Seeds;

/** Starts from which a bot that moves first can force a win. */
public final class WinnableStarts {
    private static final int DEALS = 100;

    private WinnableStarts() {}

    /**
     * Deals {@code count} winnable starts, which may repeat. Where the variant deals only lost ones, the opponent has
     * opened with a random move. The list is empty if the solution knows of no such position.
     */
    public static List<Position> deal(Variant variant, Solution solution, int count, long seed) {
        RandomGenerator random = new SeededRandom(Seeds.derive(seed, "starts " + variant.text()));
        Supplier<Position> dealt = () -> variant.deal(random);
        Supplier<Position> opened = () -> {
            Position start = dealt.get();
            return start.play(start.randomMove(random));
        };
        List<Position> starts = new ArrayList<>();
        while (starts.size() < count) {
            Optional<Position> start = firstWinnable(dealt, solution)
                    .or(() -> firstWinnable(opened, solution))
                    .or(() -> starts.stream().findFirst());
            if (start.isEmpty()) {
                break;
            }
            starts.add(start.get());
        }
        return List.copyOf(starts);
    }

    private static Optional<Position> firstWinnable(Supplier<Position> positions, Solution solution) {
        return Stream.generate(positions)
                .limit(DEALS)
                .filter(position -> !position.isOver() && solution.outcome(position) == Outcome.WIN)
                .findFirst();
    }
}
