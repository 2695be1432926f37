package org.nimarena.cluster;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.nimarena.host.Janitor;
import org.nimarena.process.SandboxChoice;
import org.nimarena.records.ManifestFile;
import org.nimarena.referee.Isolation;
import org.nimarena.sandbox.Bubblewrap;
import org.nimarena.sandbox.Programs;
import org.nimarena.sandbox.Runtimes;

/** A real master and two workers on loopback. Only one has bubblewrap on its PATH, and neither can load JNA for Landlock. */
@EnabledOnOs(OS.LINUX)
class StandaloneClusterIT {
    private static final Pattern ADDRESS = Pattern.compile("spark://127\\.0\\.0\\.1:\\d+(?=\\s)");

    @TempDir
    Path folder;

    @Test
    void playsTheSameGamesWithoutTheDriversFilesThoughAWorkerIsKilled() throws Exception {
        assumeTrue(
                System.getenv("CI") != null || SandboxChoice.here().sandbox().orElse(null) instanceof Bubblewrap,
                "bubblewrap doesn't work here");
        TestField field = TestField.in(folder);
        Path local = folder.resolve("local");
        Path run = folder.resolve("spark");
        Path executorTemp = Files.createDirectory(folder.resolve("executors"));
        String executorOptions =
                "spark.executor.extraJavaOptions=-XX:TieredStopAtLevel=1 -Djna.nounpack=true -Djna.nosys=true -Djava.io.tmpdir="
                        + executorTemp;

        try (Jvm master = Jvm.spark(
                folder,
                Map.of("SPARK_MASTER_HOST", "127.0.0.1"),
                "master.Master",
                "--port",
                0,
                "--webui-port",
                0,
                "--properties-file",
                TestField.write(folder.resolve("master.conf"), "spark.master.rest.enabled false"))) {
            Jvm.nimarena(folder, "run", field.file(), "--out", local).ends(0);
            assertThat(ManifestFile.read(local).isolation()).isEqualTo(Isolation.BUBBLEWRAP);
            master.await("the master is up", () -> master.output().contains("ALIVE"));
            String url = ADDRESS.matcher(master.output())
                    .results()
                    .findFirst()
                    .orElseThrow()
                    .group();

            Files.createFile(field.brake());
            try (Jvm driver = Jvm.start(
                    folder,
                    Map.of(),
                    List.of("-D" + executorOptions, "-jar", Jvm.JAR.toString()),
                    "run",
                    field.file(),
                    "--spark",
                    url,
                    "--out",
                    run)) {
                driver.await("the driver has packed", () -> master.output().contains("Registered app"));
                Janitor.delete(field.home());

                try (Jvm doomed = worker(url, System.getenv("PATH"));
                        Jvm survivor = worker(url, pathWithoutBubblewrap())) {
                    driver.await(
                            "both workers play",
                            () -> isPlaying(doomed)
                                    && isPlaying(survivor)
                                    && !TestField.games(run).isEmpty());
                    List<ProcessHandle> bots = Stream.concat(doomed.bots().stream(), survivor.bots().stream())
                            .toList();
                    assertThat(doomed.bots())
                            .anyMatch(bot -> bot.info().command().orElse("").endsWith("bwrap"));
                    List<ProcessHandle> executors = doomed.process().children().toList();
                    doomed.process().destroyForcibly();
                    executors.forEach(ProcessHandle::destroyForcibly);
                    Files.delete(field.brake());

                    assertThat(driver.ends(0))
                            .containsOnlyOnce("There is no sandbox")
                            .doesNotContain("Exception");
                    assertThat(TestField.plays(run)).isEqualTo(TestField.plays(local));
                    assertThat(ManifestFile.read(run).isolation()).isEqualTo(Isolation.PROCESS);
                    assertThat(Files.readString(run.resolve("report.json"))).doesNotContain("bubblewrap");
                    survivor.await("no bot is left", () -> bots.stream().noneMatch(Jvm::isRunning));
                    survivor.await(
                            "no file of ours is left",
                            () -> executorTemp.toFile().list((dir, name) -> name.startsWith("nimarena")).length == 0);

                    aRequiredSandboxHoldsOnTheSurvivor(url, executorOptions);
                }
            }
        }
    }

    private void aRequiredSandboxHoldsOnTheSurvivor(String url, String executorOptions) throws Exception {
        Path run = folder.resolve("required");
        Path bot = Path.of("../examples/bots/XorBot.java").toAbsolutePath();
        Jvm driver = Jvm.spark(
                folder,
                Map.of(),
                "SparkSubmit",
                "--master",
                url,
                "--conf",
                executorOptions,
                Jvm.JAR,
                "run",
                "--bot",
                bot,
                "--bot",
                "random",
                "--sandbox",
                "require",
                "--out",
                run);
        assertThat(driver.ends(1))
                .contains("the executor at 127.0.0.1", "a sandbox is required", "--resume")
                .doesNotContain("INFO");
        assertThat(TestField.games(run)).isEmpty();
    }

    /** XorBot, the entrant with index 2, has no process until it plays. */
    private static boolean isPlaying(Jvm worker) {
        return worker.bots().stream()
                .anyMatch(bot -> bot.info().commandLine().orElse("").contains("/bot2/"));
    }

    private Jvm worker(String url, String path) throws IOException {
        Path home = Files.createTempDirectory(folder, "worker");
        Files.createSymbolicLink(home.resolve("jars"), Jvm.SPARK_JARS);
        Files.createFile(home.resolve("RELEASE"));
        Map<String, String> environment = Map.of(
                "SPARK_HOME",
                home.toString(),
                "SPARK_SCALA_VERSION",
                "2.13",
                "JAVA_HOME",
                System.getProperty("java.home"),
                "PATH",
                path);
        return Jvm.spark(
                folder,
                environment,
                "worker.Worker",
                "--host",
                "127.0.0.1",
                "--webui-port",
                0,
                "--cores",
                1,
                "--memory",
                "2g",
                url);
    }

    private String pathWithoutBubblewrap() throws IOException {
        Path programs = Files.createDirectory(folder.resolve("programs"));
        for (String name : List.of("python3", "setsid", "chmod", "rm")) {
            Files.createSymbolicLink(
                    programs.resolve(name),
                    Runtimes.behindShim(Programs.onPath(name).orElseThrow()));
        }
        return programs.toString();
    }
}
