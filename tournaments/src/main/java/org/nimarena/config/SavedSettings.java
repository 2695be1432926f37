package org.nimarena.config;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.nimarena.text.Units;

/** Settings written out again: as a run stores them, and as the command that repeats the run. */
public final class SavedSettings {
    private SavedSettings() {}

    /** Everything that bears on the results, under the keys of a tournament file. */
    public static Map<String, Object> of(Settings settings, Predicate<BotEntry> isRegistered) {
        Map<String, Object> saved = new LinkedHashMap<>();
        saved.put("title", settings.title());
        saved.put(
                "bots",
                settings.bots().stream()
                        .map(bot -> entry(bot, settings.limits(), isRegistered))
                        .toList());
        saved.put("variants", settings.variants().stream().map(Value::text).toList());
        saved.put("games", settings.games());
        saved.put("seed", settings.seed());
        saved.put("format", EnumWords.text(settings.format()));
        saved.putAll(settings.limits().texts());
        saved.put("move-limit", settings.moveLimit());
        saved.put("confidence", settings.confidence());
        saved.put("plugins", settings.plugins().stream().map(Path::toString).toList());
        saved.put("solver-memory", Units.sizeText(settings.solverMemory()));
        saved.put("sandbox", EnumWords.text(settings.sandbox()));
        saved.put("trust", settings.trust());
        return saved;
    }

    private static Object entry(BotEntry bot, BotLimits common, Predicate<BotEntry> isRegistered) {
        Map<String, Object> entry = bot.toMap(common);
        if (isRegistered.test(bot)) {
            entry.remove("cwd");
        }
        return entry.size() == 1 ? bot.bot() : entry;
    }

    /** The words that repeat a run from this working folder: flags where they can say it all, and else the saved file. */
    public static List<String> command(Map<String, Object> saved, Path savedFile) {
        Map<String, Object> defaults = of(Settings.of(new Draft(), note -> {}), bot -> true);
        String here = Path.of("").toAbsolutePath().toString();
        List<String> words = new ArrayList<>(List.of("run"));
        for (Map.Entry<String, Object> setting : saved.entrySet()) {
            String flag = "--" + setting.getKey();
            if (setting.getValue() instanceof List<?> items) {
                for (Object item : items) {
                    Object text = item instanceof Map<?, ?> map && map.size() == 2 && here.equals(map.get("cwd"))
                            ? map.get("bot")
                            : item;
                    if (!(text instanceof String word)) {
                        return List.of("run", UserPaths.shown(savedFile).toString());
                    }
                    Collections.addAll(words, flag.substring(0, flag.length() - 1), word);
                }
            } else if (setting.getValue().equals(true)) {
                words.add(flag);
            } else if (flag.equals("--games") || !setting.getValue().equals(defaults.get(setting.getKey()))) {
                Collections.addAll(words, flag, setting.getValue().toString());
            }
        }
        return words;
    }
}
