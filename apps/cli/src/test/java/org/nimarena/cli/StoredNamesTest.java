package org.nimarena.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Folders that were made beside two bots' folders called {@code nimbers} and {@code random}, and are named for their
 * formats. In the older ones, the bare {@code nimbers} meant the folder, and {@code random} the built-in. Never
 * regenerate them.
 */
class StoredNamesTest {
    private static final String OLDER = "run-1-bench-1-train-1";
    private static final String CURRENT = "run-3-bench-2-train-2";

    @TempDir
    Path work;

    @BeforeEach
    void copyTheFolders() throws IOException {
        PathUtils.copyDirectory(Path.of("src", "test", "resources", "stored-names"), work);
        try (Stream<Path> files = Files.walk(work)) {
            for (Path file :
                    files.filter(path -> path.toString().endsWith(".json")).toList()) {
                Files.writeString(
                        file,
                        Files.readString(file).replace("WORK", work.toString().replace('\\', '/')));
            }
        }
    }

    private static JsonNode done(Object... words) throws IOException {
        Cli cli = Cli.run(Stream.concat(Stream.of(words), Stream.of("--json")).toArray());
        assertThat(cli.status()).as(cli.err()).isZero();
        return cli.json();
    }

    private static List<String> keepTheFirstMatch(Path run) throws IOException {
        List<String> kept = Files.readAllLines(run.resolve("games.jsonl")).subList(0, 2);
        Files.write(run.resolve("games.jsonl"), kept);
        return kept;
    }

    @ParameterizedTest
    @ValueSource(strings = {OLDER, CURRENT})
    void aRunKeepsItsGamesAndGoesOnWithTheBotsThatItBeganWith(String formats) throws IOException {
        Path run = work.resolve(formats).resolve("run");
        List<String> kept = keepTheFirstMatch(run);

        JsonNode report = done("run", "--resume", "--out", run);

        assertThat(report.get("standings").findValuesAsText("bot"))
                .containsExactlyInAnyOrder("Greedy", "nimbers:nodes=10", "random");
        assertThat(Files.readAllLines(run.resolve("games.jsonl"))).hasSize(6).containsAll(kept);
    }

    @Test
    void anOlderManifestPlaysTheSameBotsAgain() throws IOException {
        JsonNode report = done("run", work.resolve(OLDER).resolve("run/tournament.json"), "--out", work.resolve("new"));

        assertThat(report.get("standings").findValuesAsText("bot"))
                .containsExactlyInAnyOrder("Greedy", "nimbers:nodes=10", "random");
        assertThat(report.get("newerBots").asBoolean()).isFalse();
    }

    @Test
    void aReportSaysSoOnceNewerBotsHavePlayedInIt() throws IOException {
        Path run = work.resolve(OLDER).resolve("run");
        assertThat(done("run", "--resume", "--out", run).get("newerBots").asBoolean())
                .as("with nothing left to play")
                .isFalse();

        keepTheFirstMatch(run);

        assertThat(Cli.run("run", "--resume", "--out", run).out()).contains("under a newer release");
        assertThat(done("report", run).get("newerBots").asBoolean()).isTrue();
        assertThat(Files.readString(run.resolve("report.html"))).contains("under a newer release");
    }

    @ParameterizedTest
    @ValueSource(strings = {OLDER, CURRENT})
    void aBenchmarkGoesOnWithTheBotsThatItBeganWith(String formats) throws IOException {
        Path bench = work.resolve(formats).resolve("bench");
        Files.delete(bench.resolve("trials/1.json"));

        JsonNode report = done("bench", "--resume", "--out", bench);

        assertThat(report.get("measurements").findValuesAsText("bot")).containsExactly("Greedy", "R");
        assertThat(report.get("newerBots").asBoolean())
                .as("only the outside bot was measured anew")
                .isFalse();
    }

    @ParameterizedTest
    @ValueSource(strings = {OLDER, CURRENT})
    void aTrainingGoesOnAgainstTheOpponentThatItBeganWith(String formats) throws IOException {
        JsonNode report = done(
                "train",
                "--resume",
                "--games",
                8,
                "--out",
                work.resolve(formats).resolve("train"));

        assertThat(report.get("opponent").asText()).isEqualTo("random");
        assertThat(report.get("checkpoints").findValuesAsText("games")).containsExactly("0", "4", "8");
    }
}
