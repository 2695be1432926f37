package org.nimarena.referee;

import org.nimarena.api.Ending;
import org.nimarena.api.Move;
import org.nimarena.api.Position;

/** One entrant at the board for the games of one match, wherever its code runs. One thread uses it at a time. */
public interface Player extends AutoCloseable {
    /** Gets a new bot ready for a new game, off the move clock. */
    void begin(long seed) throws Forfeit;

    /** Asks for a move, which the referee then checks. The clock started at {@code since}, a {@link System#nanoTime}. */
    Move choose(Position position, long since) throws Forfeit;

    /** Tells the player the result of the game that it began. Whatever the bot does then is harmless. */
    void end(boolean won, Ending ending);

    /** The part of its last move's wall time that was not its own, as when it waited for a core. */
    default long unchargedNanos() {
        return 0;
    }

    /** Whether a move that took this long loses on time. A player that cuts its bot off by itself says no. */
    default boolean isLate(long nanos) {
        return false;
    }

    /** What the bot has printed, to be shown with a fault. */
    default String log() {
        return "";
    }

    /** What the bot has printed since this was last asked, which its {@link #log} then lacks. It is slow, and off the clock. */
    default String takePrinted() throws Forfeit {
        return "";
    }

    /** Ends the match. */
    @Override
    default void close() {}
}
