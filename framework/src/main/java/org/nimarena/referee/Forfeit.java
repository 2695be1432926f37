package org.nimarena.referee;

import org.nimarena.api.Ending;

/** A player's fault, which loses it the game. The message is the reason, in one line. */
public final class Forfeit extends Exception {
    /** How the reason begins when a bot in the referee's JVM, which is timed by the wall, was late. */
    public static final String LATE_BY_THE_WALL = "the move took ";

    /** How the reason begins when a bot had time left, but the limit on wall time was reached. */
    public static final String STARVED = "the machine was too busy: ";

    private final Ending ending;
    private final String move;
    private final String trace;

    public Forfeit(Ending ending, String reason) {
        this(ending, reason, "", "");
    }

    /** With the text of the offending move and the bot's own stack trace; either may be empty. */
    public Forfeit(Ending ending, String reason, String move, String trace) {
        super(reason, null, false, false);
        this.ending = ending;
        this.move = move;
        this.trace = trace;
    }

    /** The fault of a bot that threw, with the part of the stack that is the bot's own. */
    public static Forfeit thrown(Throwable thrown) {
        Ending ending = thrown instanceof OutOfMemoryError ? Ending.OUT_OF_MEMORY : Ending.CRASH;
        return new Forfeit(ending, BotTraces.headline(thrown), "", BotTraces.of(thrown));
    }

    public Ending ending() {
        return ending;
    }

    public String reason() {
        return String.valueOf(getMessage());
    }

    public String move() {
        return move;
    }

    public String trace() {
        return trace;
    }
}
