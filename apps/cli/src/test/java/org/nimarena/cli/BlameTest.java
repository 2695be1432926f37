package org.nimarena.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.nimarena.cli.PerfectScripts.python;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.nimarena.grading.Classes;
import org.nimarena.outside.Bots;
import org.nimarena.outside.Interpreters;
import org.nimarena.process.Supervisor;
import org.nimarena.sandbox.Programs;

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

    private Cli run(Object bot, Object... flags) {
        return Cli.run(Stream.concat(
                        Stream.of(
                                "run",
                                "--bot",
                                bot,
                                "--bot",
                                "random",
                                "--variant",
                                "nim:1,2",
                                "--games",
                                2,
                                "--seed",
                                1,
                                "--start-time",
                                "60s",
                                "--move-time",
                                "60s",
                                "--out",
                                folder.resolve("out")),
                        Stream.of(flags))
                .toArray());
    }

    private List<JsonNode> games(String script, Object... flags) throws IOException {
        Cli cli = run(Bots.write(folder.resolve("bot.py"), script), flags);
        assertThat(cli.status()).as(cli.err()).isZero();
        return SavedGames.of(folder.resolve("out"));
    }

    @Test
    void aProgramThatNeverStartsStopsTheRunWithItsOwnError() {
        Cli cli = run("exec:\"" + Programs.java() + "\" Gone");

        assertThat(cli.status()).isEqualTo(2);
        assertThat(cli.err()).contains("does not start", "Could not find or load main class Gone");
        assertThat(folder.resolve("out")).doesNotExist();
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aWrapperWhoseScriptWasNotNamedIsToldToNameItsFolder() throws IOException {
        Interpreters.assumeSandbox();
        Path engine = Bots.write(folder.resolve("engine.py"), python(""));
        Path wrapper = Bots.write(folder.resolve("run.sh"), "exec python3 '" + engine + "'");

        assertThat(run("exec:sh \"" + wrapper + "\"").err()).contains("does not start", "engine.py", "name its folder");
    }

    @Test
    void anAnswerBehindUnfinishedTextIsNamed() throws IOException {
        assertThat(games(python("", "print('thinking...', end='')", "pass"), "--move-time", "500ms")
                        .toString())
                .contains("follows unfinished text: 'thinking...move 1 take");
    }

    @Test
    void aBotThatSleepsIsBlamedEvenWithMoreThreadsThanCores() throws IOException {
        games(
                python("", "sys.stdin.read()", "pass"),
                "--move-time",
                "50ms",
                "--memory",
                "32m",
                "--threads",
                Runtime.getRuntime().availableProcessors() + 1);

        assertThat(Cli.run("report", folder.resolve("out")).out())
                .satisfies(report -> assertThat(report.contains("while the machine was overloaded"))
                        .isEqualTo(Supervisor.timesByTheWall()));
    }

    @Test
    void aLineThatIsNeverEndedIsNamed() throws IOException {
        assertThat(games(
                                python("", "print('move 1 take 1 from A', end=''); sys.stdin.read()", "pass"),
                                "--move-time",
                                "500ms")
                        .toString())
                .contains("left this line unfinished: 'move 1 take 1 from A'");
    }

    @Test
    void aPositionLongerThanABotsLineReachesAJavaBotWhole() throws IOException {
        Path bot = Bots.write(folder.resolve("MyBot.java"), Classes.bot(Classes.RANDOM_MOVE));
        String position = String.join(",", Collections.nCopies(4_000, "1000000000000000000"));

        Cli cli = Cli.run(
                "check",
                bot,
                "--variant",
                "kayles",
                "--position",
                position,
                "--move-limit",
                1,
                "--games",
                2,
                "--move-time",
                "60s");

        assertThat(cli.out()).as(cli.err()).contains("is ready for a tournament");
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void pagesThatProcessesShareCountOnce() throws IOException {
        String forks =
                "import multiprocessing, time; table = b'x' * (60 << 20); pool = multiprocessing.get_context('fork').Pool(4); time.sleep(0.5)";

        assertThat(games(python(forks)))
                .allMatch(game -> game.get("ending").asText().equals("normal"));
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void mappedMemoryCounts() throws IOException {
        String maps = "import mmap; table = mmap.mmap(-1, 100 << 20); table[::4096] = bytes(25600); sys.stdin.read()";

        assertThat(games(python("", maps, "pass"), "--memory", "64m"))
                .allMatch(game -> game.get("ending").asText().equals("out-of-memory"));
    }

    @Test
    void theTracebackOfABotThatThrowsOnTheResultIsAlwaysKept() throws IOException {
        assertThat(games(python("", "pass", "1 / 0"), "--games", 20))
                .filteredOn(game -> game.has("fault"))
                .hasSize(10)
                .allSatisfy(game -> assertThat(game.at("/fault/log").asText()).contains("ZeroDivisionError"));
    }

    @Test
    void checkTellsOneStoryWhenOnlyTheGamesForTheMarkMeetAFault() throws IOException {
        Path assignment = Files.writeString(folder.resolve("assignment.yaml"), Classes.QUICK + "variants: nim:9,9");
        Path bot = Bots.write(folder.resolve("bot.py"), python("asked = 0", "asked += 1; assert asked < 50", "pass"));

        assertThat(Cli.run("check", bot, assignment, "--games", 2).out())
                .contains("FAILED   plays legally  1 fault in the games for the mark", "failed the check");
    }

    @Test
    void aStallIsPlayedAgainInCheckAsItIsForTheMark() throws IOException {
        Path stalled = folder.resolve("stalled");
        Path bot = Bots.write(
                folder.resolve("bot.py"),
                python(
                        "import os",
                        "os.path.exists(r'" + stalled + "') or (open(r'" + stalled + "', 'w'), sys.stdin.read())",
                        "pass"));

        assertThat(Cli.run("check", bot, "--position", "1", "--move-time", "2s", "--sandbox", "off")
                        .out())
                .contains("ok       in time");
    }

    @Test
    void anEmptyListOfBotsGetsANote() throws IOException {
        Path file = Files.writeString(folder.resolve("t.yaml"), "bots: []\nvariants: nim:1,2\ngames: 2\nout: out");

        assertThat(Cli.run("run", file).err()).contains("no bots are named, so the built-in bots play");
    }
}
