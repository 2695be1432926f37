package org.nimarena.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.nimarena.files.TextFiles;
import org.nimarena.outside.Bots;
import org.nimarena.outside.Interpreters;
import org.nimarena.outside.Misbehaving;
import org.nimarena.records.SavedGames;
import org.nimarena.sandbox.Programs;

/** The built jar against bots that go wrong. Every process of a run has the test's folder in its command line. */
@Timeout(value = 5, unit = TimeUnit.MINUTES)
@Tag("slow")
class MisbehavingBotsIT {
    @TempDir
    Path folder;

    private Path temporary;

    @BeforeEach
    void needsPython() throws IOException {
        Interpreters.assumeInstalled("python3");
        folder = folder.toRealPath();
        temporary = Files.createDirectory(folder.resolve("temporary"));
    }

    @Test
    void eachFaultGetsItsEndingAndTouchesNoOtherPairing() throws Exception {
        List<Object> sound =
                List.of("random", "human", Bots.EXAMPLES.resolve("XorBot.java").toString());
        List<Object> field = new ArrayList<>(sound);
        for (Misbehaving bot : Misbehaving.ALL) {
            field.add(bot.entry(folder));
        }

        assertThat(start("run", gauntlet("all", field)).waitFor())
                .as(this::output)
                .isZero();

        assertThat(processes()).isEmpty();
        assertThat(temporary).isEmptyDirectory();
        List<JsonNode> games = SavedGames.of(folder.resolve("all"));
        assertThat(games).hasSize(2 * (field.size() - 1));
        for (Misbehaving bot : Misbehaving.ALL) {
            assertThat(games)
                    .filteredOn(game -> List.of(
                                    game.get("first").asText(),
                                    game.get("second").asText())
                            .contains(bot.name()))
                    .as(bot.name())
                    .hasSize(2)
                    .allSatisfy(game -> {
                        assertThat(game.get("ending").asText())
                                .as(game.toString())
                                .isEqualTo(bot.ending());
                        assertThat(game.path("fault").toString()).contains(bot.evidence());
                    });
        }
        assertThat(Cli.run("run", gauntlet("sound", sound), "--trust").status()).isZero();
        assertThat(SavedGames.plays(folder.resolve("all"))).containsAll(SavedGames.plays(folder.resolve("sound")));
    }

    @ParameterizedTest
    @ValueSource(strings = {"auto", "off"})
    void aKilledRefereeLeavesNoProcessAndNoFile(String sandbox) throws Exception {
        String sleeper =
                "subprocess.Popen([sys.executable, '-c', 'import time; time.sleep(600)', __file__ + '.child'])";
        String python = Misbehaving.python("parent", sleeper + "; exec('while True: pass')", "", "")
                .writeTo(folder);
        String java = Misbehaving.java("Spins", "static { while (Boolean.TRUE) {} }", "", "", "")
                .writeTo(folder);
        Process referee = start(
                "run",
                "--bot",
                "random",
                "--bot",
                python,
                "--bot",
                java,
                "--variant",
                "nim",
                "--games",
                "2",
                "--threads",
                "2",
                "--move-time",
                "10m",
                "--start-time",
                "10m",
                "--sandbox",
                sandbox,
                "--out",
                folder.resolve("out").toString());
        try {
            await(() -> Stream.of(".child", "host.Host")
                    .allMatch(mark -> processes().stream().anyMatch(line -> line.contains(mark))));
        } finally {
            referee.destroyForcibly().waitFor();
        }

        await(() -> processes().isEmpty());

        assertThat(temporary).isEmptyDirectory();
    }

    private String gauntlet(String name, List<Object> bots) throws IOException {
        Path file = folder.resolve(name + ".json");
        new ObjectMapper()
                .writeValue(
                        file.toFile(),
                        Map.of(
                                "bots",
                                bots,
                                "variants",
                                "nim",
                                "format",
                                "gauntlet",
                                "games",
                                2,
                                "seed",
                                1,
                                "move-time",
                                "60s",
                                "start-time",
                                "60s",
                                "memory",
                                "64m",
                                "out",
                                name));
        return file.toString();
    }

    private Process start(String... args) throws IOException {
        List<String> command = new ArrayList<>(List.of(
                Programs.java().toString(),
                "-XX:TieredStopAtLevel=1",
                "-Djava.io.tmpdir=" + temporary,
                "-jar",
                Cli.JAR.toString()));
        command.addAll(List.of(args));
        return new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(Redirect.to(folder.resolve("output.log").toFile()))
                .start();
    }

    private String output() {
        return TextFiles.read(folder.resolve("output.log"), 1 << 20);
    }

    private List<String> processes() {
        return ProcessHandle.allProcesses()
                .flatMap(process -> process.info().commandLine().stream())
                .filter(line -> line.contains(folder.toString()))
                .toList();
    }

    private static void await(BooleanSupplier condition) throws InterruptedException {
        while (!condition.getAsBoolean()) {
            Thread.sleep(50);
        }
    }
}
