package org.nimarena.referee;

import java.time.Duration;
import java.util.Objects;
import java.util.Random;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.nimarena.api.Bot;
import org.nimarena.api.Ending;
import org.nimarena.api.Move;
import org.nimarena.api.Position;
import org.nimarena.api.Turn;
import org.nimarena.api.Variant;
import org.nimarena.random.SeededRandom;

/** A bot in this JVM. It can't be cut off, so its time is checked after it has moved, if at all. */
public final class LocalPlayer implements Player {
    private final Supplier<? extends Bot> bots;
    private final Variant variant;
    private final long moveNanos;
    private final boolean losesOnTime;
    private final Random random = new SeededRandom(0);
    private @Nullable Bot bot;

    public LocalPlayer(Supplier<? extends Bot> bots, Variant variant, Duration moveTime, boolean losesOnTime) {
        this.bots = bots;
        this.variant = variant;
        this.moveNanos = moveTime.toNanos();
        this.losesOnTime = losesOnTime;
    }

    @Override
    public void begin(long seed) throws Forfeit {
        random.setSeed(seed);
        try {
            bot = bots.get();
        } catch (Throwable thrown) {
            throw Forfeit.thrown(thrown);
        }
    }

    @Override
    public Move choose(Position position, long since) throws Forfeit {
        Move move;
        try {
            move = Objects.requireNonNull(bot).choose(Turn.of(variant, position, random, since + moveNanos));
        } catch (Throwable thrown) {
            throw Forfeit.thrown(thrown);
        }
        if (move == null) {
            throw new Forfeit(Ending.ILLEGAL_MOVE, "the bot returned null instead of a move");
        }
        return move;
    }

    @Override
    public boolean isLate(long nanos) {
        return losesOnTime && nanos > moveNanos;
    }

    @Override
    public void end(boolean won, Ending ending) {
        Bot finished = bot;
        bot = null;
        try {
            if (finished != null) {
                finished.gameOver(won, ending);
            }
        } catch (Throwable harmless) {
            // The game is decided, and this instance plays no other.
        }
    }
}
