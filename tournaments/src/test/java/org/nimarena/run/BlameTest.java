package org.nimarena.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.nimarena.outside.PerfectScripts.python;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.nimarena.outside.Bots;
import org.nimarena.outside.Interpreters;
import org.nimarena.process.Supervisor;
import org.nimarena.records.SavedGames;
import org.nimarena.sandbox.Programs;
import org.nimarena.text.BadInputException;

/** The right party and the right cause are named. */
@Timeout(300)
@Tag("slow")
class BlameTest {
    @TempDir
    Path folder;

    @BeforeEach
    void needsPython() {
        Interpreters.assumeInstalled("python3");
    }

    private JsonNode run(Object bot, Map<String, ?> more) throws IOException {
        Map<String, Object> settings = new HashMap<>(Map.of(
                "bots",
                List.of(bot.toString(), "random"),
                "variants",
                "nim:1,2",
                "games",
                2,
                "seed",
                1,
                "start-time",
                "60s",
                "move-time",
                "60s"));
        settings.putAll(more);
        return WholeRun.play(settings, folder.resolve("out"));
    }

    private List<JsonNode> games(String script, Map<String, ?> settings) throws IOException {
        run(Bots.write(folder.resolve("bot.py"), script), settings);
        return SavedGames.of(folder.resolve("out"));
    }

    @Test
    void aProgramThatNeverStartsStopsTheRunWithItsOwnError() {
        assertThatThrownBy(() -> run("exec:\"" + Programs.java() + "\" Gone", Map.of()))
                .isInstanceOf(BadInputException.class)
                .hasMessageContainingAll("does not start", "Could not find or load main class Gone");
        assertThat(folder.resolve("out")).doesNotExist();
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aWrapperWhoseScriptWasNotNamedIsToldToNameItsFolder() throws IOException {
        Interpreters.assumeSandbox();
        Path engine = Bots.write(folder.resolve("engine.py"), python(""));
        Path wrapper = Bots.write(folder.resolve("run.sh"), "exec python3 '" + engine + "'");

        assertThatThrownBy(() -> run("exec:sh \"" + wrapper + "\"", Map.of()))
                .hasMessageContainingAll("does not start", "engine.py", "name its folder");
    }

    @Test
    void anAnswerBehindUnfinishedTextIsNamed() throws IOException {
        assertThat(games(python("", "print('thinking...', end='')", "pass"), Map.of("move-time", "500ms"))
                        .toString())
                .contains("follows unfinished text: 'thinking...move 1 take");
    }

    @Test
    void aBotThatSleepsIsBlamedEvenWithMoreThreadsThanCores() throws IOException {
        games(
                python("", "sys.stdin.read()", "pass"),
                Map.of(
                        "move-time",
                        "50ms",
                        "memory",
                        "32m",
                        "threads",
                        Runtime.getRuntime().availableProcessors() + 1));

        assertThat(Files.readString(folder.resolve("out").resolve("report.html")))
                .satisfies(report -> assertThat(report.contains("while the machine was overloaded"))
                        .isEqualTo(Supervisor.timesByTheWall()));
    }

    @Test
    void aLineThatIsNeverEndedIsNamed() throws IOException {
        assertThat(games(
                                python("", "print('move 1 take 1 from A', end=''); sys.stdin.read()", "pass"),
                                Map.of("move-time", "500ms"))
                        .toString())
                .contains("left this line unfinished: 'move 1 take 1 from A'");
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void pagesThatProcessesShareCountOnce() throws IOException {
        String forks =
                "import multiprocessing, time; table = b'x' * (60 << 20); pool = multiprocessing.get_context('fork').Pool(4); time.sleep(0.5)";

        assertThat(games(python(forks), Map.of()))
                .allMatch(game -> game.get("ending").asText().equals("normal"));
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void mappedMemoryCounts() throws IOException {
        String maps = "import mmap; table = mmap.mmap(-1, 100 << 20); table[::4096] = bytes(25600); sys.stdin.read()";

        assertThat(games(python("", maps, "pass"), Map.of("memory", "64m")))
                .allMatch(game -> game.get("ending").asText().equals("out-of-memory"));
    }

    @Test
    void theTracebackOfABotThatThrowsOnTheResultIsAlwaysKept() throws IOException {
        assertThat(games(python("", "pass", "1 / 0"), Map.of("games", 20)))
                .filteredOn(game -> game.has("fault"))
                .hasSize(10)
                .allSatisfy(game -> assertThat(game.at("/fault/log").asText()).contains("ZeroDivisionError"));
    }
}
