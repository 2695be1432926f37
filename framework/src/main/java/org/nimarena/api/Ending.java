package org.nimarena.api;

import java.util.Locale;

/** How a game ended. Later releases may add constants. */
public enum Ending {
    /** By the rules of the game. */
    NORMAL,
    /** The loser's move was missing, unreadable or against the rules. */
    ILLEGAL_MOVE,
    /** The loser ran out of time. */
    TIMEOUT,
    /** The loser threw an exception or exited. */
    CRASH,
    /** The loser ran out of memory. */
    OUT_OF_MEMORY,
    /** The loser had timed out too often to be asked again. */
    RETIRED,
    /** The solver named the winner at the move limit. */
    ADJUDICATED,
    /** The move limit came, and the solver could name no winner. */
    UNFINISHED;

    private final String text = name().toLowerCase(Locale.ROOT).replace('_', '-');

    /** The word used in files and in the protocol, such as {@code illegal-move}. */
    public String text() {
        return text;
    }

    /** Whether the loser lost by a fault rather than on the board. */
    public boolean isForfeit() {
        return this != NORMAL && this != ADJUDICATED && this != UNFINISHED;
    }
}
