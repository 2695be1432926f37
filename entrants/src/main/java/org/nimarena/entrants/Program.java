package org.nimarena.entrants;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A bot that speaks the protocol.
 *
 * @param words its command, as typed
 * @param dir its folder, if it has one
 * @param read further paths that it may read
 */
public record Program(
        List<String> words, Path cwd, @Nullable Path dir, List<Path> read, BotLimits limits, Kind kind) {
    /** What its last word is. */
    public enum Kind {
        /** Nothing in particular. */
        COMMAND,
        /** A script that was entered by its path, and that starts in its own folder. */
        SCRIPT,
        /** The same, but it only defines {@code choose(turn)}, so our runner is started with it. */
        FUNCTION
    }

    public boolean script() {
        return kind != Kind.COMMAND;
    }
}
