package org.nimarena.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The folder is that of a benchmark of optimal and random, with only random's trial finished. */
class StoredBenchTest {
    private static final Path FORMAT_1 =
            Path.of(System.getProperty("project.root"), "apps/cli/src/test/resources/org/nimarena/cli/bench-format-1");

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
    void withoutResumeTheFolderIsLeftAlone() {
        assertThat(Cli.run("bench", "--out", out).err()).contains("already holds a benchmark", "--resume");
    }
}
