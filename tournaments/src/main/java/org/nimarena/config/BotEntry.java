package org.nimarena.config;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.nimarena.text.Words;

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

    private static final List<String> KEYS =
            List.of("name", "bot", "command", "cwd", "dir", "read", "move-time", "start-time", "memory");

    /** Reads a bot's text, or a map with the same and more. */
    public static BotEntry of(Value value, BotLimits limits) {
        if (!value.isMap() || isSplitSpec(value)) {
            return new BotEntry("", value.spec(), List.of(), value.base(), null, List.of(), limits, value.place());
        }
        Map<String, Value> entries = value.entries(KEYS);
        Function<String, Optional<Value>> get = key -> Optional.ofNullable(entries.get(key));
        if (entries.containsKey("bot") == entries.containsKey("command")) {
            throw value.refusal("an entrant needs either 'bot' or 'command'");
        }
        List<String> command = get.apply("command").stream()
                .flatMap(words -> words.list().stream())
                .map(Value::text)
                .toList();
        Path cwd = get.apply("cwd").map(Value::path).orElse(value.base());
        // A command written as one line is split as the text after exec: is.
        boolean oneLine = command.size() == 1
                && command.get(0).contains(" ")
                && !Files.exists(UserPaths.resolve(cwd, command.get(0)));
        return new BotEntry(
                get.apply("name").map(Value::text).orElse(""),
                oneLine
                        ? EXEC + command.get(0)
                        : get.apply("bot").map(Value::spec).orElse(""),
                oneLine ? List.of() : command,
                cwd,
                get.apply("dir").map(Value::path).orElse(null),
                get.apply("read").stream()
                        .flatMap(paths -> paths.list().stream())
                        .map(Value::path)
                        .toList(),
                limits.with(get),
                value.place());
    }

    /** Whether it is a command, as a list or after {@code exec:}. */
    public boolean isCommand() {
        return !command.isEmpty() || bot.regionMatches(true, 0, EXEC, 0, EXEC.length());
    }

    private static boolean isSplitSpec(Value map) {
        Set<String> keys = map.entries().keySet();
        return keys.size() == 1 && Words.find(keys.iterator().next(), KEYS).isEmpty();
    }

    /** The entry as a tournament file would have it, wherever that file lay; without limits that everyone has. */
    Map<String, Object> toMap(BotLimits common) {
        Map<String, Object> map = new LinkedHashMap<>();
        if (!name.isEmpty()) {
            map.put("name", name);
        }
        map.put(command.isEmpty() ? "bot" : "command", command.isEmpty() ? bot : command);
        map.put("cwd", cwd.toString());
        if (dir != null) {
            map.put("dir", dir.toString());
        }
        if (!read.isEmpty()) {
            map.put("read", read.stream().map(Path::toString).toList());
        }
        Map<String, String> own = limits.texts();
        own.entrySet().removeAll(common.texts().entrySet());
        map.putAll(own);
        return map;
    }
}
