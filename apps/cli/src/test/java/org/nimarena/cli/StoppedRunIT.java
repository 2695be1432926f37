package org.nimarena.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.nimarena.outside.Interpreters;
import org.nimarena.records.SavedGames;

/** The built jar, copied alone to another folder, as a real process that is stopped in every way. */
@Timeout(300)
@Tag("slow")
class StoppedRunIT {
    private static final String FLAGS =
            "--bot random --bot mcts:simulations=100:solver=false --bot human --variant nim:5x1..9 --games 1500 --seed 9";

    @TempDir
    static Path temp;

    private static List<String> unbroken;

    @BeforeAll
    static void playUnbroken() throws Exception {
        Files.copy(Cli.JAR, temp.resolve("nimarena.jar"));
        assertThat(start("run --out unbroken " + FLAGS).waitFor()).isZero();
        unbroken = SavedGames.plays(temp.resolve("unbroken"));
    }

    private static Process start(String words, String... wrapper) throws IOException {
        List<String> command = new ArrayList<>(List.of(wrapper));
        Collections.addAll(
                command, Path.of(System.getProperty("java.home"), "bin", "java").toString(), "-jar", "nimarena.jar");
        Collections.addAll(command, words.split(" "));
        return new ProcessBuilder(command)
                .directory(temp.toFile())
                .redirectErrorStream(true)
                .redirectOutput(Redirect.to(temp.resolve("log").toFile()))
                .start();
    }

    private static String log() throws IOException {
        return Files.readString(temp.resolve("log"));
    }

    private static void awaitBytes(Process run, String folder, long bytes) throws InterruptedException {
        while (run.isAlive()
                && temp.resolve(folder).resolve("games.jsonl").toFile().length() < bytes) {
            Thread.sleep(5);
        }
    }

    private static void assertResumes(String folder) throws Exception {
        assertThat(start("run --resume --out " + folder).waitFor()).as(log()).isZero();
        assertThat(SavedGames.plays(temp.resolve(folder))).isEqualTo(unbroken);
        assertThat(temp.resolve(folder).resolve("report.json")).content(UTF_8).contains("\"partial\": false");
    }

    @Test
    void withoutArgumentsTheSixUsualBotsPlaySeveralVariants() throws Exception {
        assertThat(start("run --games 2").waitFor()).isZero();

        assertThat(log())
                .contains("optimal", "minimax", "mcts", "monte-carlo", "human", "random", "5 variants")
                .doesNotContain("q-learning");
        assertThat(temp.resolve(log().replaceFirst("(?s).*Report: ", "").strip()))
                .isNotEmptyFile();
    }

    @Test
    void aRunKilledAtRandomMomentsHasTheSameGames() throws Exception {
        long whole = Files.size(temp.resolve("unbroken/games.jsonl"));

        for (long bytes :
                new SplittableRandom(1).longs(3, 1, whole * 3 / 4).sorted().toArray()) {
            Process run = start("run --resume --out killed " + FLAGS);
            awaitBytes(run, "killed", bytes);
            run.destroyForcibly().waitFor();
        }

        assertResumes("killed");
    }

    @Test
    void aStopSignalWritesAPartialReportAndTheCommandToGoOn() throws Exception {
        Process run = start("run --out stopped " + FLAGS.replace("1500", "100000000"));
        try {
            assumeTrue(run.supportsNormalTermination());
            awaitBytes(run, "stopped", 1);
            assertThat(Cli.run("run", "--resume", "--out", temp.resolve("stopped"))
                            .err())
                    .contains("another run is using");
            run.destroy();
            run.waitFor();
        } finally {
            run.destroyForcibly();
        }

        JsonNode report =
                new ObjectMapper().readTree(temp.resolve("stopped/report.json").toFile());
        assertThat(log()).contains("run --resume --out stopped");
        assertThat(report.get("partial").asBoolean()).isTrue();
        assertThat(report.get("games").asInt())
                .isEqualTo(SavedGames.of(temp.resolve("stopped")).size());
    }

    @Test
    void aFullDiskStopsTheRunAndLosesNothing() throws Exception {
        Interpreters.assumeInstalled("prlimit");

        assertThat(start("run --out full " + FLAGS, "prlimit", "--fsize=200000").waitFor())
                .isEqualTo(1);

        assertThat(log()).contains("--resume").doesNotContain("\tat ");
        assertThat(temp.resolve("full/games.jsonl")).hasSize(200_000);
        assertResumes("full");
    }
}
