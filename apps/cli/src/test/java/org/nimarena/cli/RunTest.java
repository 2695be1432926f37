package org.nimarena.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.nimarena.api.Piles;
import org.nimarena.api.Variant;
import org.nimarena.records.ManifestFile;
import org.nimarena.records.SavedGames;

class RunTest {
    @TempDir
    Path temp;

    private Path run(String name, String flags) {
        Path out = temp.resolve(name);
        Cli cli = Cli.run(Stream.concat(Stream.of("run", "--out", out), Stream.of(flags.split(" ")))
                .toArray());
        assertThat(cli.status()).as(cli.err()).isZero();
        return out;
    }

    @Test
    void oneSeedGivesTheSameGamesOnOneTwoAndEightThreads() throws IOException {
        String flags =
                "--bot random --bot human --bot optimal --bot mcts:simulations=20 --variant nim:4x1..9 --variant flip:dice=2 --games 50 --seed 5 --threads ";

        List<String> alone = SavedGames.plays(run("1", flags + 1));

        assertThat(alone).hasSize(6 * 2 * 50).doesNotHaveDuplicates();
        assertThat(SavedGames.plays(run("2", flags + 2))).isEqualTo(alone);
        assertThat(SavedGames.plays(run("8", flags + 8))).isEqualTo(alone);
    }

    @Test
    void addingAnEntrantOrAVariantChangesNoOtherGame() throws IOException {
        List<String> few =
                SavedGames.plays(run("few", "--bot random --bot human --variant nim:4x1..9 --games 30 --seed 5"));
        List<String> more = SavedGames.plays(run(
                "more",
                "--bot human --bot optimal --bot random --variant half --variant nim:4x1..9 --games 30 --seed 5"));

        assertThat(more).hasSize(180).containsAll(few);
    }

    @Test
    void gamesDifferFromOneAnotherAndFromSeedToSeed() throws IOException {
        String flags = "--bot random --bot random --games 40 --seed ";
        List<JsonNode> games = new ArrayList<>(SavedGames.of(run("a", flags + 1)));
        games.addAll(SavedGames.of(run("b", flags + 2)));

        assertThat(games.stream().map(game -> game.get("moves")).distinct()).hasSize(80);
        assertThat(games.stream().map(game -> game.get("first").asText()).distinct())
                .containsExactlyInAnyOrder("random", "random #2");
    }

    @Test
    void everyPairingPlaysTheSameOpeningsFromBothSeats() throws IOException {
        List<JsonNode> games =
                SavedGames.of(run("out", "--bot random --bot human --bot optimal --variant nim:5x1..99 --games 26"));

        Map<Integer, List<JsonNode>> byOpening = games.stream()
                .collect(Collectors.groupingBy(game -> game.get("opening").asInt()));

        assertThat(games.stream().map(game -> game.get("id").asInt()).sorted())
                .isEqualTo(IntStream.rangeClosed(1, 78).boxed().toList());
        assertThat(byOpening).hasSize(13).allSatisfy((opening, played) -> {
            assertThat(played.stream().map(game -> game.get("start")).distinct())
                    .hasSize(1);
            assertThat(played.stream()
                            .map(game -> game.get("first") + "-" + game.get("second"))
                            .distinct())
                    .hasSize(6);
        });
    }

    @Test
    void aGauntletIsTheFirstEntrantAgainstTheRest() throws IOException {
        List<JsonNode> games =
                SavedGames.of(run("out", "--bot human --bot random --bot optimal --format gauntlet --games 4"));

        assertThat(games)
                .hasSize(8)
                .allMatch(game -> game.get("first").asText().equals("human")
                        || game.get("second").asText().equals("human"));
    }

    @Test
    void anOddNumberOfGamesIsRoundedUpWithANote() throws IOException {
        Cli cli = Cli.run("run", "--bot", "random", "--bot", "optimal", "--games", 3, "--out", temp.resolve("out"));

        assertThat(cli.err()).contains("playing 4 games, not 3");
        assertThat(SavedGames.of(temp.resolve("out"))).hasSize(4);
    }

    @Test
    void verdictsEqualThoseOfTheNimSum() throws IOException {
        for (JsonNode game :
                SavedGames.of(run("out", "--bot random --bot human --variant nim:4x1..9 --games 40 --seed 1"))) {
            Piles piles =
                    (Piles) Variant.of("nim").parsePosition(game.get("start").asText());
            StringBuilder verdicts = new StringBuilder();
            Iterator<JsonNode> better = game.get("better").iterator();
            for (JsonNode move : game.get("moves")) {
                Piles after = piles.play(piles.parseMove(move.asText()));
                verdicts.append(nimSum(piles) == 0 ? '.' : nimSum(after) == 0 ? '+' : 'x');
                if (verdicts.toString().endsWith("x")) {
                    assertThat(nimSum(piles.play(piles.parseMove(better.next().asText()))))
                            .isZero();
                }
                piles = after;
            }
            assertThat(game.get("verdicts").asText()).isEqualTo(verdicts.toString());
        }
    }

    private static long nimSum(Piles piles) {
        return Arrays.stream(piles.sizes()).reduce(0, (a, b) -> a ^ b);
    }

    @Test
    void theSolverDecidesAGameThatReachesTheMoveLimit() throws IOException {
        List<JsonNode> games = SavedGames.of(
                run("out", "--bot optimal --bot random --variant subtraction:10^18 --move-limit 30 --games 4"));

        assertThat(games).allSatisfy(game -> {
            assertThat(game.get("ending").asText()).isEqualTo("adjudicated");
            assertThat(game.get("moves")).hasSize(30);
        });
    }

    @Test
    void theSavedCommandAndTheSavedFileEachRepeatTheRun() throws IOException {
        Path first = run(
                "first", "--bot random --bot human:level=novice --variant nim:3x1..9:misere --games 10 --move-time 5s");
        List<String> command = ManifestFile.read(first).command();

        Path byCommand = run("command", String.join(" ", command.subList(1, command.size())));
        Cli.run("run", first.resolve("tournament.json"), "--out", temp.resolve("file"));

        assertThat(command)
                .containsSequence("--move-time", "5s")
                .contains("--seed")
                .doesNotContain("--memory", "--out");
        assertThat(SavedGames.plays(byCommand))
                .isEqualTo(SavedGames.plays(first))
                .isEqualTo(SavedGames.plays(temp.resolve("file")));
    }

    @Test
    void reportRebuildsWhatTheRunWrote() throws IOException {
        Path out = run("out", "--bot random --bot human --bot optimal --variant nim:3x1..9 --games 60");
        String written = Files.readString(out.resolve("report.json"));
        Files.delete(out.resolve("report.json"));

        assertThat(Cli.run("report", out).out()).contains("180 games", "report.html");
        assertThat(Files.readString(out.resolve("report.json"))).isEqualTo(written);
    }

    @Test
    void replayMarksAThrownAwayWin() {
        Path out = run("out", "--bot random --bot optimal --games 2 --seed 1");

        assertThat(Cli.run("replay", out, 1).out())
                .contains("3,5,7,9", "THROWS AWAY THE WIN; take 8 from D wins", "optimal wins.");
        assertThat(Cli.run("replay", out, 3).err()).contains("the most is 2");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --bot optmal --bot random              | --bot: unknown bot 'optmal'; did you mean 'optimal'?
            --bot mcts:simulatons=5 --bot random   | did you mean 'simulations'?
            --bot Missing.java --bot random        | Missing.java
            --bot random                           | at least two entrants
            --variant nimm                         | did you mean 'nim'?
            --variant nim:3,-5                     | -5 is too small
            --variant nim:0                        | has no move
            --games 0                              | --games: 0 is too small
            --games many                           | 'many' is not a whole number
            --move-time 100                        | a time with a unit
            --format pyramid                       | choose from round-robin
            --threads 0                            | --threads: 0 is too small
            --confidence 20                        | not a level
            --gmaes 4                              | did you mean '--games'?
            --plugin missing.jar                   | no such file
            --plugin src                           | META-INF/services
            --variant misere                       | did you mean 'nim:misere'
            --variant 3,5,7                        | did you mean 'nim:3,5,7'
            --resume                               | no run to resume
            missing.yaml                           | missing.yaml: no such file
            """)
    void badInputExitsWithOneMessageAndWritesNothing(String flags, String message) {
        Cli cli = Cli.run(Stream.concat(Stream.of("run", "--out", temp.resolve("out")), Stream.of(flags.split(" ")))
                .toArray());

        assertThat(cli.status()).isEqualTo(2);
        assertThat(cli.err()).contains(message).hasLineCount(1);
        assertThat(temp).isEmptyDirectory();
    }

    @Test
    void anOccupiedOrUnwritableFolderIsLeftAsItIs() throws IOException {
        Path notes = Files.writeString(temp.resolve("notes.txt"), "mine");

        for (Path out : List.of(temp, notes, notes.resolve("below"))) {
            Cli cli = Cli.run("run", "--bot", "random", "--bot", "random", "--out", out);
            assertThat(cli.status()).isEqualTo(2);
            assertThat(cli.err()).contains("choose another");
        }
        assertThat(temp.toFile().list()).containsExactly("notes.txt");
        assertThat(notes).hasContent("mine");
    }

    @Test
    void anEmptyListOfBotsGetsANote() throws IOException {
        Path file = Files.writeString(temp.resolve("t.yaml"), "bots: []\nvariants: nim:1,2\ngames: 2\nout: out");

        assertThat(Cli.run("run", file).err()).contains("no bots are named, so the built-in bots play");
    }

    @Test
    void theReportOfACutRunIsPartialAndSaysHowToGoOn() throws IOException {
        Path out = temp.resolve("cut");
        Cli.run("run", "--bot", "random", "--bot", "human", "--games", 50, "--out", out);
        Path games = out.resolve("games.jsonl");
        Files.write(games, Files.readAllLines(games).subList(0, 31));

        Cli report = Cli.run("report", out, "--json");

        assertThat(report.json().get("partial").asBoolean()).isTrue();
        assertThat(report.err()).contains("31 of 50 games", "run --resume --out");
    }
}
