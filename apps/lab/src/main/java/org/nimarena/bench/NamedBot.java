package org.nimarena.bench;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.nimarena.entrants.BotEntry;
import org.nimarena.files.UserPaths;
import org.nimarena.text.BadInputException;
import org.nimarena.text.Words;

/** Reads {@code NAME=BOT}. */
public final class NamedBot {
    /** A colon or a slash before the sign makes it an option's or a path's, and so does a brace after it. */
    private static final Pattern NAMED = Pattern.compile("(?<name>[^=:/\\\\]*)=(?!\\{)(?<bot>.*)");

    private static final Pattern AFTER_FIRST_FILE = Pattern.compile("[:/\\\\].*");

    private NamedBot() {}

    /** The entry with its name taken off its text. A file or a folder with the sign in its name wins. */
    public static BotEntry split(BotEntry entry) {
        Matcher parts = NAMED.matcher(entry.bot());
        if (!parts.matches()
                || exists(entry.cwd(), AFTER_FIRST_FILE.matcher(entry.bot()).replaceFirst(""))) {
            return entry;
        }
        if (parts.group("name").isBlank() || parts.group("bot").isBlank()) {
            throw new BadInputException(entry.place() + ": " + Words.quote(entry.bot())
                    + " needs a name and a bot, as in UCT=mcts:solver=off");
        }
        return entry.with(parts.group("name").strip(), parts.group("bot").strip(), entry.limits());
    }

    private static boolean exists(Path folder, String name) {
        try {
            return Files.exists(UserPaths.resolve(folder, name));
        } catch (BadInputException noFileIsCalledThat) {
            return false;
        }
    }
}
