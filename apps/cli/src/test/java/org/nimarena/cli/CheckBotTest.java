package org.nimarena.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.nimarena.api.Piles;
import org.nimarena.api.Position;
import org.nimarena.api.Variant;
import org.nimarena.grading.Classes;
import org.nimarena.outside.Bots;
import org.nimarena.outside.Interpreters;
import org.nimarena.starter.Starter;
import org.nimarena.text.Numbers;

class CheckBotTest {
    private static final String RANDOM = "return piles.randomMove(turn.random());";

    @TempDir
    Path folder;

    @Test
    void theGuidesBotPassesAndMissesNoWin() throws IOException {
        Path source = Starter.JAVA.write(folder.resolve("MyBot"));
        Matcher code = Pattern.compile("(?s)```java\\R(.*?)```")
                .matcher(Files.readString(Path.of("..", "..", "docs", "student.md")));
        assertThat(code.find()).isTrue();
        Files.writeString(
                source,
                Files.readString(source)
                        .replaceFirst(
                                "(?s)    private Move chooseFromPiles.*?\\n    }\\R",
                                Matcher.quoteReplacement(code.group(1))));

        Cli check = Cli.run("check", source, "--move-time", "60s", "--start-time", "60s");

        assertThat(check.status()).as(check.out()).isZero();
        assertThat(check.out())
                .containsSubsequence(
                        "ok       compiles",
                        "ok       loads",
                        "ok       plays legally",
                        "ok       in time",
                        "ok       repeatably")
                .doesNotContain("threw away");
        assertThat(code.find()).as("further code that this test would miss").isFalse();
    }

    @Test
    void aBotWithFullMarksIsToldThatItForfeitsInTheContest() throws IOException {
        Path source = Files.writeString(folder.resolve("MyBot.java"), Classes.PERFECT);
        Path assignment = Files.writeString(
                folder.resolve("a.yaml"),
                Classes.QUICK + "variants: nim:2x1..3\ncontest: dawson:9,2\ncontest-move-time: 20s\n");

        Cli check = Cli.run("check", source, assignment, "--trust", "--games", 2);

        assertThat(check.status()).isZero();
        assertThat(check.out())
                .containsSubsequence(
                        "but not for the contest", "100 of 100", "illegal-move", "dawson:9,2", "--move-time 20s")
                .doesNotContain("ready for a tournament");
    }

    @Test
    void aPositionGetsItsMoveItsVerdictAndWhatTheBotPrinted() throws IOException {
        Path bot = bot("", "System.out.println(\"I see \" + piles.text()); return piles.moves().get(0);");

        Cli check =
                Cli.run("check", bot, "--position", "1,4", "--games", 2, "--move-time", "60s", "--start-time", "60s");

        assertThat(check.out())
                .containsSubsequence(
                        "In 1,4 it played 'take 1 from A' in ",
                        "threw the win away; 'take 3 from B' wins.",
                        "it printed:",
                        "    I see 1,4");
    }

    @Test
    void aFaultIsShownWithACommandThatReproducesIt() throws IOException {
        Path bot = bot("", "return piles.sizes()[3] == 0 ? Move.take(3, 1) : Move.take(3, piles.sizes()[3]);");

        JsonNode fault = check(bot, "--json").json().at("/bots/0/fault");
        Cli again = check(bot, "--position", fault.get("position").asText());

        assertThat(fault.get("recurs").asBoolean()).isTrue();
        assertThat(again.status()).isOne();
        assertThat(again.out())
                .containsSubsequence(
                        "FAILED   plays legally",
                        fault.get("position").asText(),
                        "take 1 from D",
                        fault.get("reason").asText(),
                        "--position",
                        "--trust");
    }

    @Test
    void eachThrownAwayWinComesWithAMoveThatWins() throws IOException {
        JsonNode misses = check(bot("", RANDOM), "--json").json().at("/bots/0/thrownAway");

        assertThat(misses).isNotEmpty().allSatisfy(miss -> {
            assertThat(nimSumAfter(miss, "winningMove")).isZero();
            assertThat(nimSumAfter(miss, "played")).isNotZero();
        });
    }

    @Test
    void theSmallestMistakeComesFirstThoughALargerOneHasFewerMoves() throws IOException {
        JsonNode misses = check(bot("", RANDOM), "--variant", "nim:9,9:max=2", "--json")
                .json()
                .at("/bots/0/thrownAway");

        assertThat(misses.findValuesAsText("position"))
                .map(position -> LongStream.of(Numbers.list(position, 0, 9)).sum())
                .hasSizeGreaterThan(10)
                .isSorted();
    }

    @Test
    @Tag("slow")
    void theFailingStepIsNamed() throws IOException {
        assertThat(check(bot("", "return;")).out()).contains("FAILED   compiles", "MyBot.java:4", "skipped  loads");
        assertThat(check(bot("static int x = Integer.parseInt(\"x\");", RANDOM)).out())
                .contains("FAILED   loads", "MyBot.java:2");
        assertThat(check(bot("", "Thread.sleep(20); " + RANDOM), "--move-time", "1ms")
                        .out())
                .contains("FAILED   in time");
        assertThat(check(bot("", "return piles.randomMove(new java.util.Random());"))
                        .out())
                .contains("FAILED   repeatably");
    }

    @Test
    void theJsonHasAKeyForEachStepAndNothingOfHowPagesAreDrawn() throws IOException {
        Path assignment = Files.writeString(folder.resolve("assignment.yaml"), "starts: 1\n");

        JsonNode check = Cli.run("check", "random", assignment, "--json").json();

        assertThat(check.at("/bots/0/steps").findValuesAsText("name"))
                .containsExactly("compiles", "loads", "legal", "in-time", "repeatable");
        assertThat(check.at("/practice/variants/0").fieldNames())
                .toIterable()
                .containsExactly("variant", "declined", "lines", "miss", "faults");
    }

    @Test
    void aScriptIsEnteredByItsPathOrItsFolders() throws IOException {
        Interpreters.assumeInstalled("python3");
        Path script = Starter.PYTHON.write(folder.resolve("Snake"));
        Files.writeString(script.resolveSibling("a.py"), "# Solved already.\n");

        assertThat(List.of(script, script.getParent()))
                .allSatisfy(bot -> assertThat(check(bot, "--games", 2).out()).contains("ok       plays legally"));
    }

    @Test
    void aMissingBotOrAFinishedPositionIsBadInput() throws IOException {
        assertThat(check(folder.resolve("Gone.java")).status()).isEqualTo(2);
        assertThat(check(bot("", RANDOM), "--position", "0,0").err()).contains("--position: the game is over");
    }

    private static long nimSumAfter(JsonNode miss, String move) {
        Position position = Variant.of("nim").parsePosition(miss.get("position").asText());
        return Arrays.stream(
                        ((Piles) position.play(position.parseMove(miss.get(move).asText()))).sizes())
                .reduce(0, (sum, size) -> sum ^ size);
    }

    private Path bot(String members, String body) throws IOException {
        return Bots.write(folder.resolve("MyBot.java"), Bots.source("MyBot", members, body));
    }

    private static Cli check(Path bot, Object... more) {
        return Cli.run(Stream.concat(
                        Stream.of("check", bot, "--variant", "nim", "--trust", "--move-time", "60s"), Stream.of(more))
                .toArray());
    }

    @Test
    void checkWarnsOfOrRefusesASourceThatNeedsMoreThanJava17() throws IOException {
        Path bot = Bots.write(folder.resolve("MyBot.java"), Classes.bot("return piles.moves().getFirst();"));

        Cli cli = Cli.run("check", bot, "--position", "1", "--move-time", "30s");

        assertThat(cli.out() + cli.err())
                .contains(
                        Runtime.version().feature() < 21 ? "FAILED   compiles" : "needs a newer Java than 17",
                        "getFirst");
    }
}
