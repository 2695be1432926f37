package org.nimarena.text;

import java.util.function.Supplier;

/** Something that the user gave is wrong. The message names the cause, the place and the likely mend. */
public class BadInputException extends IllegalArgumentException {
    public BadInputException(String message) {
        super(message);
    }

    /** Puts the place before the cause's message. */
    public BadInputException(String place, Exception cause) {
        super(place + ": " + cause.getMessage(), cause);
    }

    /** Runs a reader, and names the place if it refuses its input. */
    public static <T> T at(String place, Supplier<T> reader) {
        try {
            return reader.get();
        } catch (IllegalArgumentException e) {
            throw new BadInputException(place, e);
        }
    }

    @Override
    public String getMessage() {
        return String.valueOf(super.getMessage());
    }
}
