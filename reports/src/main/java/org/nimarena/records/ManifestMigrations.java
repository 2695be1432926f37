package org.nimarena.records;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.BooleanNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.util.List;
import org.nimarena.games.RuleSource;
import org.nimarena.text.Words;

/** Brings an older {@code tournament.json} up to the next format. */
final class ManifestMigrations {
    /** Where format 1 doesn't say whose game was played, any spelling of these meant the built-in one. */
    private static final List<String> GAMES_OF_FORMAT_1 = List.of(
            "nim half subtraction fibonacci exact2-fibonacci flip moore wythoff octal kayles dawson grundy".split(" "));

    private ManifestMigrations() {}

    static void from1(ObjectNode tree) {
        tree.set("ties", new ObjectMapper().valueToTree(TieRules.NONE));
        for (JsonNode variant : tree.required("variants")) {
            JsonNode name = variant.required("name");
            boolean ours = Words.find(name.asText().split("[:#]", 2)[0], GAMES_OF_FORMAT_1)
                    .isPresent();
            putIfAbsent(variant, "source", new TextNode(ours ? RuleSource.BUILT_IN : RuleSource.PLUG_IN));
            variant.path("declined").forEach(declined -> putIfAbsent(declined, "variant", name));
        }
    }

    static void from2(ObjectNode tree, BotHashMigration hashes) {
        tree.putIfAbsent("overloaded", BooleanNode.FALSE);
        tree.putArray("botRevisions").add(1);
        new BotNameMigration(tree.path("pluginHash"), tree.path("entrants")).apply(tree.path("settings"), "bots");
        hashes.apply(tree.path("entrants"));
    }

    private static void putIfAbsent(JsonNode node, String field, JsonNode value) {
        if (node instanceof ObjectNode object) {
            object.putIfAbsent(field, value);
        }
    }
}
