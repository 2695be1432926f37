package org.nimarena.submission;

import org.nimarena.text.BadInputException;

/** What was handed in can't be entered. The message reads "place: reason". */
public final class SubmissionException extends BadInputException {
    /** Why not. */
    public enum Kind {
        /** There is no such file, folder or program. */
        MISSING,
        /** It holds no file, or only empty ones. */
        EMPTY,
        /** It holds no Java code, as with a PDF. */
        NOT_CODE,
        /** It can't be opened: a damaged or encrypted archive, or something else named like one. */
        UNREADABLE,
        /** It is past the limits on size, files or nesting. */
        TOO_LARGE,
        /** An entry or a link points outside its folder. */
        UNSAFE,
        COMPILE_ERROR,
        /** It doesn't compile, and the cause may be a wrong guess at its encoding. */
        UNKNOWN_ENCODING,
        /** Its classes are for a newer Java than this one. */
        NEWER_JDK,
        /** It holds code, but no class that can be entered. */
        NO_BOT
    }

    private final Kind kind;
    private final String reason;

    public SubmissionException(Kind kind, String place, String reason) {
        super(place + ": " + reason);
        this.kind = kind;
        this.reason = reason;
    }

    public Kind kind() {
        return kind;
    }

    /** The message without the place, and so without any path but those inside the submission. */
    public String reason() {
        return reason;
    }
}
