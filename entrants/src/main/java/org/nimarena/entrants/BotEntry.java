package org.nimarena.entrants;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.nimarena.sandbox.Programs;

/**
 * One entrant as the user gave it, not yet looked up.
 *
 * @param name the name to show, or empty for the bot's own
 * @param bot a registered name, a path or {@code exec:} and a command; empty if there is a {@code command}
 * @param cwd the folder that its paths start from, and that its command runs in
 * @param dir the folder that its command may read, and that is hashed
 * @param read further paths that it may read
 * @param place where it was given
 */
public record BotEntry(
        String name,
        String bot,
        List<String> command,
        Path cwd,
        @Nullable Path dir,
        List<Path> read,
        BotLimits limits,
        String place) {
    public static final String EXEC = "exec:";

    /** A bot's text alone, whose paths start at the working folder. */
    public static BotEntry of(String bot, BotLimits limits, String place) {
        return new BotEntry("", bot, List.of(), Path.of("").toAbsolutePath(), null, List.of(), limits, place);
    }

    /** Another bot, or the same under another name or limits, from the same place. */
    public BotEntry with(String otherName, String otherBot, BotLimits otherLimits) {
        return new BotEntry(otherName, otherBot, command, cwd, dir, read, otherLimits, place);
    }

    /** The files and folders of its own that it names. A command's program may be everybody's. */
    public List<Path> ownPaths(Function<String, List<String>> splitCommand) {
        Stream<String> texts = isCommand()
                ? (command.isEmpty() ? splitCommand.apply(bot.substring(EXEC.length())) : command)
                        .stream().skip(1)
                : Stream.of(bot, bot.replaceFirst(":[^/\\\\]*$", ""));
        return Stream.concat(
                        texts.filter(text -> !text.isBlank())
                                .flatMap(text -> Programs.path(text).stream())
                                .map(cwd::resolve),
                        Stream.ofNullable(dir))
                .filter(Files::exists)
                .toList();
    }

    /** Whether it is a command, as a list or after {@code exec:}. */
    public boolean isCommand() {
        return !command.isEmpty() || bot.regionMatches(true, 0, EXEC, 0, EXEC.length());
    }
}
