package org.nimarena.api;

/** Thrown by {@link BotFactory#prepare} to sit a variant out. */
public final class DeclinedException extends RuntimeException {
    /** Declines for a reason that is shown before the first game and in the report. */
    public DeclinedException(String reason) {
        super(reason);
    }
}
