package org.nimarena.bots;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import org.nimarena.api.Bot;
import org.nimarena.api.BotFactory;
import org.nimarena.api.Move;
import org.nimarena.api.Option;
import org.nimarena.api.Outcome;
import org.nimarena.api.Piles;
import org.nimarena.api.Position;
import org.nimarena.api.Setup;

/**
 * Plays as people are reported to: it sees a few moves from the end, and in Nim it steers for the shapes that it has
 * learned. It is inspired by teachers' accounts, and not calibrated to any data.
 */
public final class HumanBot implements BotFactory {
    private static final Option LEVEL =
            Option.choice("level", "casual", List.of("novice", "casual", "expert"), "novice, casual or expert");

    /** With this many objects on the board, a player is half as careless as on a huge one. */
    private static final int CROWDED = 20;

    /**
     * A stage in learning the game.
     *
     * @param depth how many moves it looks ahead
     * @param glances how many positions it can look at in a turn
     * @param shapes the boards that it knows to be lost for the player to move
     * @param carelessness its chance of overlooking a shape, far from the end
     * @param trustsSums whether it believes that one row should be the sum of the other two
     */
    private record Level(int depth, int glances, List<Set<Long>> shapes, double carelessness, boolean trustsSums) {
        static Level named(String name) {
            return switch (name) {
                case "novice" -> new Level(2, 300, List.of(), 0, false);
                case "casual" -> new Level(4, 600, List.of(NimHabits.PAIRS, NimHabits.ONE_TWO_THREE), 0.6, true);
                default ->
                    new Level(
                            6,
                            2_000,
                            List.of(NimHabits.PAIRS, NimHabits.ONE_TWO_THREE, NimHabits.ONE_FOUR_FIVE),
                            0.1,
                            false);
            };
        }
    }

    @Override
    public String name() {
        return "human";
    }

    @Override
    public String description() {
        return "Plays like a person: a few habits and a short look ahead.";
    }

    @Override
    public List<Option> options() {
        return List.of(LEVEL);
    }

    @Override
    public Supplier<Bot> prepare(Setup setup) {
        Level level = Level.named(setup.options().text(LEVEL.name()));
        boolean hasHabits = NimHabits.applyTo(setup.variant());
        return () -> turn -> {
            Position position = turn.position();
            // In scrambled order: with the smallest positions first, its memo would see far beyond its depth.
            Lookahead.Choice seen = new Lookahead(level.depth(), true, Candidates::successors)
                    .choose(position, MoveEffort.counted(position, level.glances()), turn.random());
            return hasHabits && seen.outcome() != Outcome.WIN
                    ? byHabit(level, new NimHabits((Piles) position), seen, turn.random())
                    : seen.move();
        };
    }

    private static Move byHabit(Level level, NimHabits board, Lookahead.Choice seen, RandomGenerator random) {
        if (seen.outcome() == Outcome.LOSS || level.shapes().stream().anyMatch(board::is)) {
            return board.takeOne();
        }
        if (random.nextDouble() < level.carelessness() * board.objects() / (board.objects() + CROWDED)) {
            return seen.move();
        }
        return level.shapes().stream()
                .flatMap(shape -> board.moveTo(shape).stream())
                .findFirst()
                .or(() -> level.trustsSums() ? board.moveToSum() : Optional.empty())
                .orElse(seen.move());
    }
}
