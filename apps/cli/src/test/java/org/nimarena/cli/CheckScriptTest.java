package org.nimarena.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.nimarena.grading.Classes.files;
import static org.nimarena.grading.Classes.zip;
import static org.nimarena.outside.PerfectScripts.python;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.nimarena.grading.Classes;
import org.nimarena.outside.Bots;
import org.nimarena.outside.Interpreters;

/** What {@code check} makes of bots that use their folders, stall or fail. */
@Timeout(300)
@Tag("slow")
class CheckScriptTest {
    @TempDir
    Path folder;

    @BeforeEach
    void needsPython() {
        Interpreters.assumeInstalled("python3");
    }

    @ParameterizedTest
    @ValueSource(strings = {"zipped/bot.zip", "log/bot.py", "project"})
    void checkTakesWhatGradeTakesAndLeavesTheFolderAsItWas(String entered) throws IOException {
        String reader = Bots.source(
                "MyBot",
                "public MyBot() throws Exception { new java.io.FileReader(\"data/table.txt\").close(); }",
                Classes.WINNING_MOVE + Classes.RANDOM_MOVE);
        Map<String, Map<String, byte[]>> homes = Map.of(
                "zipped",
                        files(
                                "bot.zip",
                                zip(files(
                                        "nim/bot.py",
                                        python("import helper; open('table.txt')"),
                                        "nim/helper.py",
                                        "",
                                        "nim/table.txt",
                                        "1"))),
                "log", files("bot.py", python("import logging; logging.basicConfig(filename='bot.log')")),
                "project",
                        files(
                                "report.pdf",
                                "%PDF",
                                "p.zip",
                                zip(files(
                                        "Nim/src/edu/MyBot.java",
                                        "package edu; " + reader,
                                        "Nim/data/table.txt",
                                        "1"))));
        String name = entered.split("/", -1)[0];
        Classes.write(folder.resolve(name), homes.get(name));
        Path assignment =
                Files.writeString(folder.resolve("assignment.yaml"), Classes.QUICK + "variants: nim:3x1..4\nseed: 5\n");

        Cli cli = Cli.run("check", folder.resolve(entered), assignment, "--games", 2, "--sandbox", "off", "--json");

        assertThat(cli.json().at("/practice/score").asText())
                .as(cli.out() + cli.err())
                .isEqualTo("100");
        assertThat(folder.resolve(name).toFile().list())
                .containsExactlyInAnyOrderElementsOf(homes.get(name).keySet());
    }

    @ParameterizedTest
    @ValueSource(strings = {"auto", "off"})
    void aBotsFolderIsBounded(String sandbox) throws IOException {
        Path bot = Bots.write(
                        folder.resolve("bot/bot.py"),
                        python("", "open('big\\u00e9', 'wb').write(bytes(40 << 20)); sys.stdin.read()", "pass"))
                .getParent();

        Cli cli = Cli.run("check", bot, "--position", "1", "--games", 2, "--move-time", "60s", "--sandbox", sandbox);

        assertThat(cli.out()).containsAnyOf("No space left", "more files than there is room for");
    }

    @Test
    void withoutASandboxAScriptThatIsEnteredAloneStillFindsItsHelper() throws IOException {
        Classes.write(folder, files("bot.py", python("import helper"), "helper.py", ""));

        assertThat(Cli.run("check", folder.resolve("bot.py"), "--games", 2, "--move-time", "30s", "--sandbox", "off")
                        .status())
                .isZero();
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
}
