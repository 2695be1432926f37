package org.nimarena.settings;

import static org.nimarena.settings.TournamentKeys.BOTS;
import static org.nimarena.settings.TournamentKeys.GAMES;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.nimarena.entrants.BotEntry;
import org.nimarena.files.UserPaths;

/** Settings written out again: as a run stores them, and as the command that repeats the run. */
public final class SavedSettings {
    private SavedSettings() {}

    /** Those of the keys that bear on the results, with each entrant as short as it can be written. */
    public static Map<String, Object> of(Settings settings, List<Setting<?>> keys, Predicate<BotEntry> isRegistered) {
        Map<String, Object> saved = settings.saved(keys);
        saved.put(
                BOTS.key(),
                settings.get(BOTS).stream()
                        .map(bot -> shortest(bot, saved, isRegistered))
                        .toList());
        return saved;
    }

    private static Object shortest(BotEntry bot, Map<String, Object> common, Predicate<BotEntry> isRegistered) {
        Map<String, Object> entry = BotEntries.toMap(bot);
        BotEntries.LIMITS.forEach(key -> entry.remove(key, common.get(key)));
        if (isRegistered.test(bot)) {
            entry.remove("cwd");
        }
        return entry.size() == 1 ? bot.bot() : entry;
    }

    /** In words, how those of the keys that bear on the results have changed. The sandbox may: a manifest has the weakest. */
    public static List<String> changes(Map<String, Object> before, Map<String, Object> now, Stream<Setting<?>> keys) {
        return keys.filter(setting ->
                        setting.bearing() != Setting.Bearing.MACHINE && !setting.equals(TournamentKeys.SANDBOX))
                .filter(setting -> !setting.textIn(before).equals(setting.textIn(now)))
                .map(setting ->
                        setting.key() + " changed from " + setting.textIn(before) + " to " + setting.textIn(now))
                .toList();
    }

    /** The words that repeat a run from this working folder: flags where they can say it all, and else the saved file. */
    public static List<String> command(Map<String, Object> saved, Path savedFile) {
        String here = Path.of("").toAbsolutePath().toString();
        List<String> byFile = List.of("run", UserPaths.shown(savedFile).toString());
        List<String> words = new ArrayList<>(List.of("run"));
        for (Setting<?> setting : TournamentKeys.all()) {
            Object value = saved.get(setting.key());
            if (value == null
                    || (!setting.equals(GAMES) && setting.textIn(saved).equals(setting.textIn(Map.of())))) {
                continue;
            }
            Flag flag = setting.flag().orElse(null);
            if (flag == null) {
                return byFile;
            }
            for (Object item : value instanceof List<?> items ? items : List.of(value)) {
                Object text = item instanceof Map<?, ?> map && map.size() == 2 && here.equals(map.get("cwd"))
                        ? map.get("bot")
                        : item;
                if (text == null || text instanceof Map<?, ?>) {
                    return byFile;
                }
                words.addAll(
                        flag.label().isEmpty()
                                ? List.of(flag.turned(Boolean.TRUE.equals(text)))
                                : List.of(flag.name(), text.toString()));
            }
        }
        return words;
    }
}
