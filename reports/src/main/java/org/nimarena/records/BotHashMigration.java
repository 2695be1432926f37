package org.nimarena.records;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/**
 * Gives the bots of a released folder today's hashes. The releases hashed a Java bot's data files apart or not at all, so
 * another hash under the same id may or may not mean a change, and the user is told. A bot without data keeps its hash.
 *
 * @param now the bots as they are today
 */
public record BotHashMigration(List<Manifest.Entrant> now, Consumer<String> notes) {
    /** For a reader that compares no bots. */
    public static final BotHashMigration NONE = new BotHashMigration(List.of(), note -> {});

    /** Each stored bot has an {@code id} and a {@code hash}. */
    public void apply(JsonNode stored) {
        List<String> inDoubt = new ArrayList<>();
        for (JsonNode bot : stored) {
            for (Manifest.Entrant today : now) {
                if (bot instanceof ObjectNode fields
                        && today.id().equals(bot.path("id").asText())
                        && !today.hash().equals(bot.path("hash").asText())) {
                    fields.put("hash", today.hash());
                    inDoubt.add(today.name());
                }
            }
        }
        if (!inDoubt.isEmpty()) {
            notes.accept(warning(String.join(", ", inDoubt)));
        }
    }

    public static String warning(String bots) {
        return "warning: an earlier release stored too little to tell whether the files of " + bots
                + " have changed since; going on with them as they are now";
    }
}
