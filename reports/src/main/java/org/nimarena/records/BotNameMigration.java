package org.nimarena.records;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.io.File;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.nimarena.text.Registry;
import org.nimarena.text.Spec;
import org.nimarena.text.Words;

/**
 * Rewrites the bots in settings that were stored while a name could hide a path, or give way to one. Where a text would
 * now be refused or mean another bot, it gets the prefix that keeps its meaning.
 *
 * @param pluginHash of the stored work's plug-ins; empty without any
 * @param entered the {@code id} and {@code hash} of each bot that it entered, if it recorded them
 */
public record BotNameMigration(JsonNode pluginHash, JsonNode entered) {
    private static final List<String> HID_PATHS =
            List.of("optimal", "minimax", "mcts", "monte-carlo", "human", "random");

    /** To a path, and to a plug-in's bot in any spelling. */
    private static final List<String> GAVE_WAY = List.of("proof-number", "nimbers", "q-learning");

    /** As a benchmark has them, in {@code UCT=mcts}. */
    private static final Pattern LABEL = Pattern.compile("[^=:/\\\\]*=\\s*");

    /** For settings that were stored apart from the bots that they entered. They tell only whether there were plug-ins. */
    public static BotNameMigration withoutEntrants(JsonNode settings) {
        return new BotNameMigration(
                TextNode.valueOf(settings.path("plugins").isEmpty() ? "" : "unknown"), MissingNode.getInstance());
    }

    /** Rewrites the entry, or the list of entries, under this key of the settings. */
    public void apply(JsonNode settings, String key) {
        if (settings.path(key) instanceof ArrayNode entries) {
            for (int index = 0; index < entries.size(); index++) {
                if (entries.get(index).isTextual()) {
                    entries.set(index, rewritten(entries.get(index).asText(), ""));
                } else {
                    rewrite(entries.get(index));
                }
            }
        } else {
            rewrite(settings.path(key));
        }
    }

    private void rewrite(JsonNode entry) {
        if (entry instanceof ObjectNode map && map.has("bot")) {
            map.put("bot", rewritten(map.path("bot").asText(), map.path("cwd").asText()));
        }
    }

    private String rewritten(String stored, String cwd) {
        Matcher label = LABEL.matcher(stored);
        int start = label.lookingAt() ? label.end() : 0;
        String text = stored.substring(start);
        return stored.substring(0, start) + prefix(text, cwd) + text;
    }

    private String prefix(String text, String cwd) {
        String name = Spec.nameIn(text);
        boolean gaveWay = Words.find(name, GAVE_WAY).isPresent();
        boolean contested = exists(cwd, name);
        if (wasPlugIn(name, gaveWay)) {
            return gaveWay || contested ? Registry.PLUG_IN : "";
        }
        if (gaveWay && exists(cwd, text)) {
            return "./";
        }
        boolean ours = gaveWay || Words.find(name, HID_PATHS).isPresent();
        boolean known = pluginHash.asText().isEmpty() || !entered.isEmpty();
        return contested && ours && known ? Registry.BUILT_IN : "";
    }

    /** A plug-in's bot has the plug-ins' hash, and an id that starts with its name. */
    private boolean wasPlugIn(String name, boolean gaveWay) {
        boolean exactOnly = !gaveWay && Words.find(name, HID_PATHS).isPresent();
        return !pluginHash.asText().isEmpty()
                && entered.valueStream()
                        .filter(bot -> bot.path("hash").equals(pluginHash))
                        .map(bot -> bot.path("id").asText().split("[:#]", 2)[0].strip())
                        .anyMatch(own -> exactOnly ? own.equals(name) : Words.same(own, name));
    }

    private static boolean exists(String cwd, String file) {
        return !cwd.isEmpty() && new File(cwd, file).exists();
    }
}
