package org.nimarena.cli;

import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** The commands, in the order of the help. */
final class Commands {
    static final List<String> NAMES = List.of(
            "run",
            "report",
            "replay",
            "list",
            "new",
            "check",
            "solve",
            "grundy",
            "census",
            "explain",
            "play",
            "lesson",
            "bench",
            "compare",
            "grade",
            "autograder",
            "completion");

    private Commands() {}

    static Optional<ArenaCommand> create(String name) {
        String className =
                "org.nimarena.cli." + name.substring(0, 1).toUpperCase(Locale.ROOT) + name.substring(1) + "Command";
        try {
            return Optional.of(Class.forName(className)
                    .asSubclass(ArenaCommand.class)
                    .getDeclaredConstructor()
                    .newInstance());
        } catch (ReflectiveOperationException e) {
            return Optional.empty();
        }
    }
}
