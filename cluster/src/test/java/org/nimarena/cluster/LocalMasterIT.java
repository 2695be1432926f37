package org.nimarena.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.jar.JarFile;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.nimarena.api.Ending;
import org.nimarena.match.Retirement;
import org.nimarena.records.GameLog;
import org.nimarena.records.ManifestFile;

class LocalMasterIT {
    private static final int ENDED_BY_SIGTERM = 143;

    @TempDir
    static Path folder;

    private static TestField field;
    private static Path local;
    private static String localOutput;

    @BeforeAll
    static void playWithoutSpark() throws Exception {
        field = TestField.in(folder);
        local = folder.resolve("local");
        localOutput = Jvm.nimarena(folder, "run", field.file(), "--out", local).ends(0);
    }

    @Test
    void playsTheSameGamesQuietlyAndLeavesNothingBehind() throws Exception {
        Path run = folder.resolve("spark");
        Jvm driver = Jvm.nimarena(folder, "run", field.file(), "--spark", "local[2]", "--out", run);

        String output = driver.ends(0);

        assertThat(TestField.games(run)).hasSize(1_300).allMatch(game -> game.ending() == Ending.NORMAL);
        assertThat(TestField.plays(run)).isEqualTo(TestField.plays(local));
        assertThat(ManifestFile.read(run).isolation())
                .isEqualTo(ManifestFile.read(local).isolation());
        assertThat(output.lines().filter(line -> !line.matches("(Playing|Report|On the executor).*")))
                .isSubsetOf(localOutput.lines().toList());
        assertThat(driver.temp()).isEmptyDirectory();
    }

    @Test
    @DisabledOnOs(OS.WINDOWS) // It has no signal that a test can send.
    void aLocalRunGoesOnOnSparkIsStoppedThereAndEndsLocally() throws Exception {
        Path run = firstGamesOf(local, 50);
        Files.createFile(field.brake());
        try (Jvm driver = Jvm.nimarena(folder, "run", "--resume", "--spark", "local[2]", "--out", run)) {
            driver.await("games arrive", () -> TestField.games(run).size() > 50);
            List<ProcessHandle> bots = driver.bots();
            driver.process().destroy();

            assertThat(driver.ends(ENDED_BY_SIGTERM))
                    .contains("Partial", "--resume")
                    .doesNotContain("Exception");
            assertThat(run.resolve("report.html")).exists();
            assertThat(bots).isNotEmpty().noneMatch(Jvm::isRunning);
            assertThat(driver.temp()).isEmptyDirectory();
        } finally {
            Files.delete(field.brake());
        }
        Jvm.nimarena(folder, "run", "--resume", "--out", run).ends(0);
        assertThat(TestField.plays(run)).isEqualTo(TestField.plays(local));
    }

    @Test
    void underSparkSubmitAHangingBotIsRetiredAndOneRetiredEarlierStaysSo() throws Exception {
        TestField.write(
                folder.resolve("hang.py"), "import time\ninput()\nprint('ready', flush=True)\ntime.sleep(3600)");
        Path whole = folder.resolve("hanging");
        Jvm.nimarena(
                        folder,
                        "run",
                        "--bot",
                        "exec:python3 hang.py",
                        "--bot",
                        "random",
                        "--variant",
                        "nim",
                        "--variant",
                        "nim:misere",
                        "--games",
                        200,
                        "--move-time",
                        "50ms",
                        "--start-time",
                        "60s",
                        "--threads",
                        1,
                        "--out",
                        whole)
                .ends(0);
        Path run = firstGamesOf(whole, 20);

        String log = Jvm.spark(
                        folder,
                        Map.of(),
                        "SparkSubmit",
                        "--master",
                        "local[1]",
                        "--conf",
                        "spark.log.level=INFO",
                        Jvm.JAR,
                        "run",
                        "--resume",
                        "--out",
                        run)
                .ends(0);

        assertThat(log).contains("Finished task");
        assertThat(TestField.games(run))
                .hasSize(400)
                .filteredOn(game -> game.ending() != Ending.RETIRED)
                .hasSize(2 * Retirement.TIMEOUTS_IN_A_ROW)
                .allMatch(game -> game.ending() == Ending.TIMEOUT);
    }

    @ParameterizedTest
    @ValueSource(strings = {"knockout", "swiss"})
    void pairingsThatWaitForResultsAreTheSameOnSpark(String format) throws Exception {
        Path threads = folder.resolve(format + "-threads");
        Path spark = folder.resolve(format + "-spark");
        Jvm.nimarena(folder, "run", field.file(), "--format", format, "--games", 4, "--out", threads)
                .ends(0);
        String output = Jvm.nimarena(
                        folder,
                        "run",
                        field.file(),
                        "--format",
                        format,
                        "--games",
                        4,
                        "--spark",
                        "local[2]",
                        "--out",
                        spark)
                .ends(0);

        assertThat(output).contains("Champion: ");
        assertThat(TestField.plays(spark)).isEqualTo(TestField.plays(threads));
        assertThat(spark.resolve("show.html")).hasSameBinaryContentAs(threads.resolve("show.html"));
    }

    @Test
    void aLadderIsTheSameOnSpark() throws Exception {
        Path file = Files.writeString(
                folder.resolve("ladder.yaml"),
                IntStream.rangeClosed(1, 19)
                        .mapToObj(bot -> "'minimax:nodes=" + bot * bot + "'")
                        .collect(Collectors.joining(
                                ", ",
                                "format: ladder\nrounds: 6\ngames: 2\nseed: 1\nvariants: nim:4x2..7\nbots: [",
                                "]\n")));
        Path threads = folder.resolve("ladder-threads");
        Path spark = folder.resolve("ladder-spark");
        Jvm.nimarena(folder, "run", file, "--out", threads).ends(0);
        Jvm.nimarena(folder, "run", file, "--spark", "local[2]", "--out", spark).ends(0);

        assertThat(TestField.plays(spark)).hasSize(6 * 20 + 240).isEqualTo(TestField.plays(threads));
    }

    @Test
    void aBadMasterOrAJarWithoutSparkIsRefusedBeforeAnythingIsWritten() throws Exception {
        Path run = folder.resolve("refused");
        Path plain = Path.of("../tournaments/target/nimarena.jar").toAbsolutePath();
        Path alone = Files.copy(
                Jvm.JAR, Files.createDirectory(folder.resolve("alone")).resolve("copy.jar"));
        for (Map.Entry<Path, String> mend : Map.of(
                        Jvm.JAR, "is not a master", plain, "-Pcluster", alone, "spark-submit")
                .entrySet()) {
            List<String> jar = List.of("-jar", mend.getKey().toString());
            assertThat(Jvm.start(folder, Map.of(), jar, "run", "--spark", "lokal", "--out", run)
                            .ends(2))
                    .contains(mend.getValue())
                    .hasLineCount(1);
        }
        assertThat(run).doesNotExist();
    }

    @Test
    void theJarsLibrariesAreRelocatedAwayFromSparks() throws IOException {
        Set<String> ours = classesIn(Jvm.JAR);
        Set<String> packed = new HashSet<>();
        try (Stream<Path> jars = Files.list(Jvm.SPARK_JARS)) {
            for (Path jar : jars.toList()) {
                packed.addAll(classesIn(jar));
            }
        }
        assertThat(packed).anyMatch(name -> name.startsWith("com/fasterxml/"));
        assertThat(ours)
                .filteredOn(packed::contains)
                .noneMatch(name -> name.matches("(com/fasterxml|org/apache|org/slf4j|org/yaml|scala)/.*"));
    }

    private static Set<String> classesIn(Path jar) throws IOException {
        try (JarFile file = new JarFile(jar.toFile())) {
            return file.stream()
                    .map(entry -> entry.getName())
                    .filter(name -> name.endsWith(".class"))
                    .collect(Collectors.toSet());
        }
    }

    /** A run as a kill would have left it. */
    private static Path firstGamesOf(Path whole, int games) throws IOException {
        Path run = Files.createTempDirectory(folder, "run");
        Files.copy(whole.resolve(ManifestFile.NAME), run.resolve(ManifestFile.NAME));
        Files.write(
                run.resolve(GameLog.NAME),
                Files.readAllLines(whole.resolve(GameLog.NAME)).subList(0, games));
        return run;
    }
}
