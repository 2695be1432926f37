package org.nimarena.records;

/** What the solver says of one turn. */
public enum Verdict {
    /** The mover could win, and the move keeps the win. */
    FOUND('+'),
    /** The mover could win, and threw the win away by the move or by a forfeit. */
    MISSED('x'),
    /** The mover could not win against perfect play. */
    LOST('.'),
    /** The solver doesn't know. */
    UNKNOWN('?');

    private final char symbol;

    Verdict(char symbol) {
        this.symbol = symbol;
    }

    public static Verdict of(char symbol) {
        return switch (symbol) {
            case '+' -> FOUND;
            case 'x' -> MISSED;
            case '.' -> LOST;
            case '?' -> UNKNOWN;
            default -> throw new IllegalArgumentException("'" + symbol + "' is not a verdict");
        };
    }

    public char symbol() {
        return symbol;
    }

    /** Whether the turn was one in a position that the mover could win. */
    public boolean isChance() {
        return this == FOUND || this == MISSED;
    }
}
