package org.nimarena.api;

/** How a game ends for the player to move. */
public enum Outcome {
    /** The player to move wins. */
    WIN,
    /** The player to move loses. */
    LOSS,
    /** It is not known who wins. */
    UNKNOWN;

    /** A win if the condition holds, and otherwise a loss. */
    public static Outcome winIf(boolean wins) {
        return wins ? WIN : LOSS;
    }

    /** The same outcome, seen by the other player. */
    public Outcome opposite() {
        return this == UNKNOWN ? UNKNOWN : winIf(this == LOSS);
    }
}
