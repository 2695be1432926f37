package org.nimarena.questions;

import java.util.function.BooleanSupplier;
import org.nimarena.api.Position;
import org.nimarena.host.Protocol;
import org.nimarena.text.BadInputException;

/** An {@code answer} line in the making. It bounds its own size, and the work that goes into it. */
final class Answer {
    private static final int MOST_CHARACTERS = 8_000_000;

    private final StringBuilder line = new StringBuilder(512).append(Protocol.ANSWER_TO_ASK);
    private final BooleanSupplier abandoned;

    Answer(String id, BooleanSupplier abandoned) {
        this.abandoned = abandoned;
        Protocol.append(line, id);
    }

    void add(String field) {
        stopIfAbandoned();
        Protocol.append(line, field);
        if (line.length() > MOST_CHARACTERS) {
            throw new BadInputException("the answer would be longer than 8 million characters");
        }
    }

    /** With all that a search asks of each position, so that it needs no second question. */
    void add(Position position) {
        add(!position.isOver() ? "open" : position.moverHasWon() ? "won" : "lost");
        add(position.text());
        add(position.canonical().text());
    }

    void stopIfAbandoned() {
        if (abandoned.getAsBoolean()) {
            throw new IllegalStateException("the time is up");
        }
    }

    String line() {
        return line.toString();
    }
}
