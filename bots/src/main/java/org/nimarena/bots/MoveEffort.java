package org.nimarena.bots;

import java.time.Duration;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.nimarena.api.Option;
import org.nimarena.api.Options;
import org.nimarena.api.Position;
import org.nimarena.api.Turn;

/**
 * The work and the memory that a searcher may spend on one move. Work is counted, so that it repeats on any machine,
 * unless the bot is told to go by the clock.
 *
 * <p>A searcher knows nothing of a position but what every game offers, so the length of its text stands for what it
 * costs to copy and to keep.
 */
final class MoveEffort {
    static final long MOST = 1_000_000_000;

    static final Option CLOCK =
            Option.flag("clock", false, "search for half the move time, whatever the count; games then don't repeat");

    private static final int CHARACTERS_PER_UNIT = 200;
    private static final int BYTES_PER_ENTRY = 128;
    private static final int BYTES_PER_CHARACTER = 4;
    private static final long MEMORY = 64L << 20;
    private static final int WIDEST = 100_000;
    private static final int WIDTH_BY_CLOCK = 10_000;

    private final int capacity;
    private final int width;
    private final boolean timed;
    private final long deadline;
    private final long units;
    private long spent;
    private boolean overdrawn;

    private MoveEffort(Position position, long count, @Nullable Duration time) {
        int length = position.text().length();
        long scaled = Math.max(1, count / (1 + length / CHARACTERS_PER_UNIT));
        width = (int) Math.min(scaled, WIDEST);
        capacity = (int) (MEMORY / (BYTES_PER_ENTRY + (long) BYTES_PER_CHARACTER * length));
        timed = time != null;
        deadline = time == null ? 0 : System.nanoTime() + time.toNanos();
        units = timed ? MOST : scaled;
    }

    /** The budget that the bot's options set, through {@link #CLOCK} or else the one called {@code count}. */
    static Function<Turn, MoveEffort> from(Options options, String count) {
        if (options.flag(CLOCK.name())) {
            return turn -> new MoveEffort(
                    turn.position(), WIDTH_BY_CLOCK, turn.timeLeft().dividedBy(2));
        }
        long units = options.number(count);
        return turn -> counted(turn.position(), units);
    }

    /** So many units of work, or fewer in proportion if the position is very long. */
    static MoveEffort counted(Position position, long count) {
        return new MoveEffort(position, count, null);
    }

    /** Takes one unit of work, if there is one left. */
    boolean spend() {
        overdrawn = spent == units || (timed && System.nanoTime() - deadline > 0);
        spent += overdrawn ? 0 : 1;
        return !overdrawn;
    }

    /** Whether {@link #spend} has refused. */
    boolean isOverdrawn() {
        return overdrawn;
    }

    /** The most moves that are worth considering in one position. */
    int width() {
        return width;
    }

    /** The most positions that a table or a tree may hold. */
    int capacity() {
        return capacity;
    }
}
