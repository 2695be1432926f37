package org.nimarena.records;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.TextNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BotNameMigrationTest {
    private static final ObjectMapper JSON = new ObjectMapper();

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            # stored text   | folder  | id of a plug-in's bot | text now
            nimbers         | other   | ''                    | nimbers
            nimbers         | nimbers | ''                    | ./nimbers
            nimbers:nodes=9 | nimbers | ''                    | builtin:nimbers:nodes=9
            random          | random  | ''                    | builtin:random
            UCT=mcts        | mcts    | ''                    | UCT=builtin:mcts
            mine            | mine    | ''                    | mine
            mine            | mine    | Mine:own=2            | plugin:mine
            mine            | other   | Mine                  | mine
            proof-number    | other   | 'ProofNumber #2'      | plugin:proof-number
            minimax         | minimax | Minimax               | builtin:minimax
            minimax         | minimax | minimax               | plugin:minimax
            exec:random     | random  | ''                    | exec:random
            """)
    void aStoredTextKeepsItsMeaning(String stored, String folder, String plugIn, String now, @TempDir Path cwd)
            throws IOException {
        Files.createDirectory(cwd.resolve(folder));
        String hash = plugIn.isEmpty() ? "" : "abc";
        JsonNode settings = JSON.valueToTree(Map.of("bots", List.of(Map.of("bot", stored, "cwd", cwd.toString()))));

        new BotNameMigration(new TextNode(hash), JSON.valueToTree(List.of(Map.of("id", plugIn, "hash", hash))))
                .apply(settings, "bots");

        assertThat(settings.at("/bots/0/bot").asText()).isEqualTo(now);
    }
}
