package org.nimarena.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.nimarena.grading.Classes;
import org.nimarena.league.RunningLeague;
import org.nimarena.outside.Interpreters;
import org.nimarena.pages.Browser;
import org.nimarena.records.SavedGames;

class TrainCommandTest {
    private static final Path LEARNERS =
            Path.of("..", "..", "examples", "learners").toAbsolutePath().normalize();
    private static final String PATIENT = " --move-time 60s --start-time 60s";
    private static final String SMALL = "--variant nim:2,3,4 --games 600 --every 300 --sample uniform --seed 1";

    @TempDir
    Path folder;

    /** The words of the line, split at spaces, and then the other arguments whole. */
    private static Cli run(String line, Object... more) {
        return Cli.run(Stream.concat(Stream.of((line + PATIENT).split(" +", -1)), Stream.of(more))
                .toArray());
    }

    private JsonNode train(Object bot, String out, String flags) throws IOException {
        Cli cli = run("train --json " + flags, bot, "--out", folder.resolve(out));
        assertThat(cli.status()).as(cli.err()).isZero();
        assertThat(cli.err()).doesNotContain("warning:");
        return cli.json().get("checkpoints");
    }

    private Cli resume(String out, String flags, Object... more) {
        return run(
                "train --resume --json " + flags,
                Stream.concat(Stream.of("--out", folder.resolve(out)), Stream.of(more))
                        .toArray());
    }

    private Path matchboxesBut(String statement) throws IOException {
        return Files.writeString(
                folder.resolve("Matchboxes.java"),
                Files.readString(LEARNERS.resolve("Matchboxes.java"))
                        .replace("for (Step step : game) {", "for (Step step : game) { " + statement));
    }

    /** The ranges are those of a separate implementation, over 20 seeds. */
    @Test
    void qLearningLearnsMisere1357AsFastAsTheTextbooksDoes() throws IOException {
        JsonNode checkpoints = train(
                "q-learning", "q", "--variant nim:1,3,5,7:misere --every 1000 --sample uniform --repeats 5 --seed 1");

        assertThat(checkpoints.findValuesAsText("games"))
                .startsWith("0", "1000")
                .endsWith("10000");
        assertThat(checkpoints.at("/1/accuracy").asDouble()).isBetween(0.62, 0.69);
        assertThat(checkpoints.at("/10/accuracy").asDouble()).isBetween(0.988, 1.0);
        assertThat(checkpoints.at("/1/repeats").findValuesAsText("accuracy")).doesNotHaveDuplicates();
        assertThat(Files.readAllLines(folder.resolve("q/train.csv"), UTF_8)).hasSize(1 + 11 * 5);
        assertThat(run("audit q-learning --variant nim:1,3,5,7:misere --games 0 --json")
                        .json()
                        .get("missed")
                        .asInt())
                .isLessThanOrEqualTo(4);
    }

    @Test
    void aTrainingThatGoesOnEqualsAnUnbrokenOneOnAnyNumberOfThreads() throws IOException {
        String flags = "--variant nim:3x1..4 --against human --every 100 --repeats 2 --seed 5 --games ";
        JsonNode unbroken = train("q-learning", "unbroken", flags + "400 --threads 1");
        train("q-learning", "broken", flags + 200);

        assertThat(resume("broken", "--games 400").json().get("checkpoints")).isEqualTo(unbroken);
        assertThat(folder.resolve("broken/states").toFile().list())
                .containsExactlyInAnyOrder("repeat-1-games-400.state", "repeat-2-games-400.state");
        assertThat(resume("broken", "--seed 6 --games 10 --against self --variant half", "q-learning:alpha=1")
                        .err())
                .contains(
                        "seed changed", "fewer than the 400", "opponent has changed", "variant changed", "not the one");
    }

    @Test
    @Tag("slow")
    void aJavaLearnerLearnsTheSameInItsOwnProcessAndThenNeedsOnlyItsFolder() throws IOException {
        Path source = matchboxesBut("");
        JsonNode hosted = train(source, "hosted", SMALL);

        assertThat(train(source, "trusted", SMALL + " --trust")).isEqualTo(hosted);
        assertThat(hosted.at("/2/accuracy").asDouble())
                .isGreaterThan(hosted.at("/0/accuracy").asDouble() + 0.2);

        Files.delete(source);
        Path moved = Files.move(folder.resolve("hosted"), folder.resolve("moved bot"));
        JsonNode audit =
                run("audit --variant nim:2,3,4 --games 0 --json", moved).json();

        assertThat(audit.get("bot").asText()).isEqualTo("moved bot");
        assertThat(1 - audit.get("missed").asDouble() / audit.get("positions").asDouble())
                .isCloseTo(hosted.at("/2/accuracy").asDouble(), within(1e-9));
    }

    @Test
    @Tag("slow")
    void aProgramIsCopiedWithItsCommandAndPlaysFrozen() throws IOException {
        Interpreters.assumeInstalled("python3");
        Path script = Files.copy(LEARNERS.resolve("table_learner.py"), folder.resolve("learner.py"));
        JsonNode checkpoints = train("exec:python3 \"" + script + "\"", "py", SMALL);
        Files.delete(script);
        Path state = folder.resolve("py/states/repeat-1-games-600.state");
        byte[] saved = Files.readAllBytes(state);

        Cli cli = run(
                "run --variant nim:2,3,4 --games 100 --seed 1 --bot random",
                "--bot",
                folder.resolve("py"),
                "--out",
                folder.resolve("run"));

        assertThat(checkpoints.at("/2/accuracy").asDouble()).isGreaterThan(0.8);
        assertThat(cli.status()).as(cli.err()).isZero();
        assertThat(SavedGames.of(folder.resolve("run")))
                .filteredOn(game -> game.get("winner").asText().equals("py"))
                .hasSizeGreaterThan(85);
        assertThat(state).hasBinaryContent(saved);
    }

    /** The learner always takes one, and optimal moves first in the second game. */
    @Test
    @Tag("slow")
    void aProgramHearsWhoseEachMoveWasAndWhoWon() throws IOException {
        Interpreters.assumeInstalled("python3");
        Path script = Files.writeString(folder.resolve("echo.py"), """
                import sys
                heard = []
                for line in sys.stdin:
                    word, _, rest = line.strip().partition(" ")
                    if word == "nimarena": print("ready learns moves")
                    elif word == "moves": move = rest.split("|")[0]
                    elif word == "go": print("move", rest.split()[0], move)
                    elif word == "load": print("loaded")
                    elif word == "learn": print("learned")
                    elif word == "save": print(*("state " + each for each in heard), "saved", sep="\\n")
                    if word in ("train", "step", "learn", "end"): heard.append(line.strip())
                """);

        train(script, "echo", "--variant nim:2 --against optimal --games 2 --every 2");

        assertThat(Files.readAllLines(folder.resolve("echo/states/repeat-1-games-2.state")))
                .containsExactly(
                        "train nim:2",
                        "step own loss take 1 from A|2",
                        "step other win take 1 from A|1",
                        "learn",
                        "step other win take 2 from A|2",
                        "learn");
    }

    @Test
    @Tag("slow")
    void aFaultStopsTheTrainingAtItsLastCheckpointUntilTheCopyIsMended() throws IOException {
        String bug = "if (beads.size() > 20) throw new IllegalStateException(\"too many boxes\");";
        Cli stopped = run("train --trust " + SMALL, matchboxesBut(bug), "--out", folder.resolve("out"));

        assertThat(stopped.status()).isOne();
        assertThat(stopped.err())
                .contains("failed to learn from training game", "too many boxes", "Matchboxes.java:", "--resume");

        Path copy = folder.resolve("out/bot/Matchboxes.java");
        Files.writeString(copy, Files.readString(copy).replace(bug, ""));

        assertThat(resume("out", "").json().get("checkpoints")).hasSize(3);
    }

    @Test
    void aStateThatWouldBeCutIsRefusedBeforeAnythingIsWritten() throws IOException {
        Interpreters.assumeInstalled("python3");
        Path script = Files.writeString(
                folder.resolve("long.py"),
                Files.readString(LEARNERS.resolve("table_learner.py"))
                        .replace("print(\"saved\"", "print('state', 'x' * 70000); print(\"saved\""));

        Cli cli = run("train " + SMALL, script, "--out", folder.resolve("out"));

        assertThat(cli.status()).isOne();
        assertThat(cli.err()).contains("to save", "64 KB");
        assertThat(folder.resolve("out")).doesNotExist();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "minimax | it does not learn",
                "q-learning:alpha=2 | alpha: 2 is not from 0 to 1",
                "q-learning --every 1 | over 1,000 checkpoints",
                "q-learning --against nobody | --against: unknown bot",
                "q-learning --variant nim:1000x1..1e18 | too long to train on",
                "q-learning --variant nim:3x1..1e18 | over 10,000 moves",
                "--resume | no training to resume"
            })
    void badInputIsRefusedAndLeavesNoFolder(String words, String reason) {
        Cli cli = run("train " + words, "--out", folder.resolve("out"));

        assertThat(cli.status()).isEqualTo(2);
        assertThat(cli.err()).contains(reason);
        assertThat(folder.resolve("out")).doesNotExist();
    }

    @Test
    @Tag("slow")
    void aTrainingInsideItsLearnersFolderIsNoPartOfTheLearner() throws IOException {
        matchboxesBut("");
        train(folder, "runs/first", SMALL + " --trust");

        Cli again = resume("runs/first", "--games 900", folder);

        assertThat(again.status()).as(again.err()).isZero();
        assertThat(again.err()).doesNotContain("holds a training");
    }

    @Test
    void aFolderReachesNoFileOutsideItself() throws IOException {
        train("q-learning", "q", SMALL);
        Files.writeString(folder.resolve("private.txt"), "private");
        Path marker = folder.resolve("q/trained-bot.json");
        Files.writeString(marker, Files.readString(marker).replaceFirst("states/[^\"]*", "../private.txt"));

        Cli cli = run("audit", folder.resolve("q"));

        assertThat(cli.status()).isEqualTo(2);
        assertThat(cli.err()).contains("outside that folder");
    }

    @Test
    void aZippedTrainingIsRefusedRatherThanPlayedUntrained() throws IOException {
        Path zip = Classes.write(
                folder.resolve("trained.zip"),
                Classes.files("q/trained-bot.json", "{}", "q/bot/MyBot.java", Classes.PERFECT));

        Cli cli = run("audit", zip);

        assertThat(cli.status()).isEqualTo(2);
        assertThat(cli.err()).contains("name the training's own folder");
    }

    @Test
    void aTrainingThatIsHandedInCannotStandForABuiltInBot() throws IOException {
        train("q-learning", "q", SMALL);
        Path assignment =
                Files.writeString(folder.resolve("assignment.yaml"), "variants: [\"nim:2,3,4\"]\nstarts: 1\n");

        Cli check = run("check --json", folder.resolve("q"), assignment);

        assertThat(check.json().at("/practice/score").asInt(-1)).isZero();
        assertThat(check.err()).contains("holds a training");
    }

    /** Each folder is one kind of learner after 200 games on nim:2,3,4. Never renew the fixture. */
    @ParameterizedTest
    @ValueSource(strings = {"built-in", "java", "command"})
    @Tag("slow")
    void aFolderOfFormatOnePlaysAndGoesOn(String kind) throws IOException {
        Interpreters.assumeInstalled("python3");
        RunningLeague.unzip(TrainCommandTest.class.getResourceAsStream("trainings-format-1.zip"), folder);
        JsonNode stored = new ObjectMapper()
                .readTree(folder.resolve(kind + "/train.json").toFile())
                .get("checkpoints");

        JsonNode audit = run("audit --variant nim:2,3,4 --games 0 --json --trust", folder.resolve(kind))
                .json();
        JsonNode resumed = resume(kind, "--games 400 --trust").json().get("checkpoints");

        assertThat(1 - audit.get("missed").asDouble() / audit.get("positions").asDouble())
                .isCloseTo(stored.at("/1/accuracy").asDouble(), within(0.1));
        assertThat(resumed).hasSize(3).startsWith(stored.get(0), stored.get(1));
        assertThat(resume(kind, "--sample spread").err()).contains("sample changed from distinct to spread");
    }

    @Test
    @Tag("slow")
    void thePageDrawsBothCurvesOnAPhone() throws IOException {
        train("q-learning", "q", SMALL + " --repeats 2");
        try (Browser browser = Browser.start()) {
            browser.resize(375, 800);
            browser.open(folder.resolve("q/train.html"));

            assertThat(browser.texts("figcaption"))
                    .containsExactly("Accuracy on nim:2,3,4", "Games won against optimal on nim:2,3,4");
            assertThat(browser.findAll("figure svg")).hasSize(2);
            assertThat(browser.findAll("tbody tr")).hasSize(3);
            assertThat(browser.scrollsSideways()).isFalse();
            assertThat(browser.errors()).isEmpty();
        }
    }

    /** The stand-in has the course's interface and its chatter, and works out the answers once it has had its games. */
    @Test
    void theAdapterEntersAnUnchangedCs50StyleFile() throws IOException {
        Interpreters.assumeInstalled("python3");
        Path nim = Files.writeString(folder.resolve("nim.py"), """
                from functools import cache

                def options(piles):
                    return [(pile, count) for pile, size in enumerate(piles) for count in range(1, size + 1)]

                def after(piles, pile, count):
                    return tuple(size - count * (index == pile) for index, size in enumerate(piles))

                @cache
                def wins(piles):
                    return not any(piles) or any(not wins(after(piles, *move)) for move in options(piles))

                class Player:
                    def __init__(self, games):
                        self.games = games

                    def choose_action(self, state, epsilon=True):
                        assert isinstance(state, list) and not epsilon
                        print("thinking", end="")
                        return min(options(state), key=lambda move: self.games >= 10000 and wins(after(state, *move)))

                def train(n):
                    for game in range(n):
                        print("ready for game", game)
                    return Player(n)
                """);
        String command = "exec:python3 \"" + LEARNERS.resolve("cs50_adapter.py") + "\" \"" + nim + "\"";
        String audit = "audit --variant nim:1,3,5,7:misere --games 0 --json";

        JsonNode taught = run(audit, command).json();
        JsonNode untaught = run(audit, command + " 10").json();

        assertThat(List.of(taught.get("positions").asInt(), taught.get("missed").asInt()))
                .containsExactly(335, 0);
        assertThat(untaught.get("missed").asInt()).isGreaterThan(200);
        assertThat(untaught.get("forfeits").asInt()).isZero();
    }
}
