package org.nimarena.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.UnaryOperator;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.nimarena.league.RunningLeague;

/**
 * The first folder is that of a benchmark of optimal and random, with only random's trial finished. The zip has a folder
 * that the release finished, and one where it was killed. Never regenerate them.
 */
class StoredBenchTest {
    private static final Path FORMAT_1 =
            Path.of(System.getProperty("project.root"), "apps/cli/src/test/resources/org/nimarena/cli/bench-format-1");

    private static final ObjectMapper JSON = new ObjectMapper();

    @TempDir
    Path out;

    @BeforeEach
    void copyTheFolder() throws IOException {
        PathUtils.copyDirectory(FORMAT_1, out);
    }

    @Test
    void aFolderOfFormat1KeepsItsTrialAndMeasuresTheRest() throws IOException {
        JsonNode report = Cli.run("bench", "--resume", "--out", out, "--json").json();

        assertThat(out.resolve("trials/2.json")).hasSameBinaryContentAs(FORMAT_1.resolve("trials/2.json"));
        assertThat(report.at("/measurements/0/accuracy/found").asInt()).isEqualTo(4);
        assertThat(report.at("/measurements/1/bot").asText()).isEqualTo("Lots");
        assertThat(report.get("confidence").asDouble()).isEqualTo(0.9);
        assertThat(Files.readAllLines(out.resolve("positions.csv"))).hasSize(1 + 2 * 4);
    }

    @ParameterizedTest
    @ValueSource(strings = {"finished", "half-done"})
    void aReleasedFolderKeepsItsOwnPositionsInEveryFigure(String name, @TempDir Path work) throws IOException {
        RunningLeague.unzip(StoredBenchTest.class.getResourceAsStream("benchmarks-format-1.zip"), work);
        JsonNode released = JSON.readTree(work.resolve("finished/bench.json").toFile());
        List<String> rows = Files.readAllLines(work.resolve("finished/positions.csv"));

        JsonNode report = Cli.run("bench", "--resume", "--out", work.resolve(name), "--json")
                .json();

        // The half-done one lacks the first trial, and its times had yet to be taken again.
        boolean finished = name.equals("finished");
        for (int trial = finished ? 0 : 1; trial < 4; trial++) {
            ObjectNode measurement = (ObjectNode) report.get("measurements").get(trial);
            ObjectNode stored = (ObjectNode) released.get("measurements").get(trial);
            measurement.remove("difference");
            if (!finished) {
                measurement.set("meanMicros", stored.get("meanMicros"));
            }
            assertThat(measurement).isEqualTo(stored);
        }
        UnaryOperator<String> question = row -> row.replaceFirst(",\"?(take|knock|split).*", "");
        assertThat(Files.readAllLines(work.resolve(name).resolve("positions.csv")))
                .map(question)
                .isEqualTo(rows.stream().map(question).toList());
        assertThat(report.get("command")).map(JsonNode::asText).endsWith("--sample", "distinct");
    }

    @Test
    void aTrialOfFormat2GoesOnFromItsLastMatch(@TempDir Path work) throws IOException {
        PathUtils.copyDirectory(FORMAT_1.resolveSibling("bench-format-2"), work);
        JsonNode whole = Cli.run("bench", "--resume", "--out", work, "--json").json();
        Path file = work.resolve("trials/2.json");
        assertThat(file).hasSameBinaryContentAs(FORMAT_1.resolveSibling("bench-format-2/trials/2.json"));
        ObjectNode trial = (ObjectNode) JSON.readTree(file.toFile());
        trial.put("games", 0)
                .put("wins", 0)
                .withArray("replies")
                .removeIf(reply -> reply.get("question").asInt() % 2 == 1);
        JSON.writeValue(file.toFile(), trial);

        JsonNode resumed = Cli.run("bench", "--resume", "--out", work, "--json").json();

        for (String field : List.of("accuracy", "difference", "byDistance", "games", "wins")) {
            assertThat(resumed.at("/measurements/1/" + field)).isEqualTo(whole.at("/measurements/1/" + field));
        }
        assertThat(JSON.readTree(file.toFile()).get("replies")).hasSize(30).containsAll(trial.get("replies"));
        assertThat(resumed.get("machines")).hasSize(2);
    }

    @Test
    void aBenchmarkThatGoesOnWithNewerBuiltInBotsSaysSo() throws IOException {
        assertThat(Cli.run("bench", "--resume", "--out", out).err()).contains("under a newer release");
        assertThat(Files.readString(out.resolve("bench.html"))).contains("under a newer release");
    }

    @Test
    void resumingAFinishedBenchmarkChangesNoFigure() throws IOException {
        JsonNode first = Cli.run("bench", "--resume", "--out", out, "--json").json();

        assertThat(Cli.run("bench", "--resume", "--out", out, "--json", "--threads", 1)
                        .json())
                .isEqualTo(first);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --games   | 9       | games changed from 2 to 9
            --sample  | spread  | sample changed from uniform to spread
            --bot     | mcts    | bots changed from [optimal, Lots] to [mcts]
            --variant | nim:2,3 | variants changed from [nim:1,2] to [nim:2,3]
            """)
    void anotherStudyIsRefusedByWhatDiffers(String flag, String value, String reason) {
        Cli cli = Cli.run("bench", "--resume", "--out", out, flag, value);

        assertThat(cli.status()).isEqualTo(2);
        assertThat(cli.err()).contains(reason);
        assertThat(out.resolve("trials/1.json")).doesNotExist();
    }

    @Test
    void aBotWhoseFileHasChangedIsRefused(@TempDir Path other) throws IOException {
        String source = "public class Slow implements org.nimarena.api.Bot {"
                + " public org.nimarena.api.Move choose(org.nimarena.api.Turn turn) {"
                + " return org.nimarena.api.Move.take(0, 1); } }";
        Path bot = Files.writeString(other.resolve("Slow.java"), source);
        Path folder = other.resolve("out");
        Cli.run("bench", "--bot", bot, "--trust", "--variant", "nim:1", "--games", 1, "--out", folder);
        Files.writeString(bot, source.replace("0, 1", "0, 2"));

        assertThat(Cli.run("bench", "--resume", "--out", folder).err()).contains("the bot Slow has changed");
    }

    @Test
    void aReleasedStudyFileIsMeasuredAgainOnPositionsThatAreDrawnAsTheyWere(@TempDir Path work) throws IOException {
        RunningLeague.unzip(StoredBenchTest.class.getResourceAsStream("benchmarks-format-1.zip"), work);
        Path again = work.resolve("again");

        Cli bench = Cli.run("bench", work.resolve("finished/study.json"), "--out", again);

        assertThat(bench.status()).as(bench.err()).isZero();
        assertThat(JSON.readTree(again.resolve("study.json").toFile())
                        .at("/settings/sample")
                        .asText())
                .isEqualTo("distinct");
    }

    @Test
    void withoutResumeTheFolderIsLeftAlone() {
        assertThat(Cli.run("bench", "--out", out).err()).contains("already holds a benchmark", "--resume");
    }
}
