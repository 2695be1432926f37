package org.nimarena.run;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LauncherTest {
    @Test
    @Tag("slow")
    void theDefaultRunPutsPerfectPlayClearOfEverySearcher(@TempDir Path out) throws IOException {
        JsonNode standings = WholeRun.play(Map.of("seed", 1), out).get("standings");

        assertThat(standings.at("/0/bot").asText()).isEqualTo("optimal");
        assertThat(standings.at("/0/interval/low").asDouble())
                .isGreaterThan(standings.at("/1/interval/high").asDouble());
    }
}
