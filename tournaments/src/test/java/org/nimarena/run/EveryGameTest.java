package org.nimarena.run;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.nimarena.api.Game;
import org.nimarena.catalog.Catalog;

class EveryGameTest {
    @Test
    void allBuiltInBotsPlayEveryDefaultWithoutAForfeitAndOptimalMissesNoWin(@TempDir Path folder) throws IOException {
        Catalog catalog = Catalog.standard();
        List<String> games = catalog.games().stream().map(Game::name).toList();
        JsonNode standings = WholeRun.play(Map.of("variants", games, "games", 2, "seed", 1), folder)
                .get("standings");
        int gamesEach = 2 * catalog.games().size() * (standings.size() - 1);
        assertThat(standings.findValuesAsText("bot"))
                .contains("optimal", "minimax", "monte-carlo", "mcts", "random", "human");
        for (JsonNode standing : standings) {
            assertThat(standing.get("games").asInt()).isEqualTo(gamesEach);
            assertThat(standing.get("forfeits").asInt()).isZero();
            if (standing.get("bot").asText().equals("optimal")) {
                assertThat(standing.at("/accuracy/found").asInt())
                        .isPositive()
                        .isEqualTo(standing.at("/accuracy/chances").asInt());
            }
        }
    }
}
