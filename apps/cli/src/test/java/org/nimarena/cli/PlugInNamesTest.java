package org.nimarena.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.nimarena.records.Manifest;
import org.nimarena.records.ManifestFile;
import org.nimarena.records.Replays;

/** Plug-ins that are called like built-ins. */
class PlugInNamesTest {
    @TempDir
    Path temp;

    private Path bot(String name) throws IOException {
        return Namesakes.bot(temp.resolve("plugin"), name);
    }

    private Path game(String name, String nameInVariant) throws IOException {
        return Namesakes.game(temp.resolve("plugin"), name, nameInVariant);
    }

    private static Cli run(String words, Object... more) {
        return Cli.run(
                Stream.concat(Stream.of(words.split(" ")), Stream.of(more)).toArray());
    }

    private static Cli done(String words, Object... more) {
        Cli cli = run(words, more);
        assertThat(cli.status()).as(cli.err()).isZero();
        return cli;
    }

    @Test
    void botsThatDifferInCaseAreEachReachedByTheirSpelling() throws IOException {
        Path plugin = bot("Minimax");
        Path out = temp.resolve("out");
        done("run --bot Minimax:own=2 --bot minimax --games 2 --plugin", plugin, "--out", out);

        Manifest manifest = ManifestFile.read(out);
        assertThat(manifest.entrants())
                .containsExactly(
                        new Manifest.Entrant("Minimax:own=2", "Minimax:own=2", manifest.pluginHash()),
                        new Manifest.Entrant("minimax", "minimax", ""));
        for (String command : List.of("bench --bot MINIMAX", "check MINIMAX", "compare random MINIMAX")) {
            Cli refused = run(command, "--plugin", plugin);
            assertThat(refused.status()).isEqualTo(2);
            assertThat(refused.err()).contains("'minimax' or 'Minimax'");
        }
    }

    @Test
    void aPlugInOfTheVerySameNamePlaysInTheDefaultFieldWithANote() throws IOException {
        Path out = temp.resolve("out");
        Cli cli = done("run --variant nim:2,3 --games 2 --plugin", bot("optimal"), "--out", out);

        assertThat(cli.err()).contains("'optimal' means a plug-in's bot");
        assertThat(ManifestFile.read(out).entrants())
                .hasSize(6)
                .filteredOn(entrant -> !entrant.hash().isEmpty())
                .extracting(Manifest.Entrant::name)
                .containsExactly("optimal");
    }

    @Test
    void aPrefixReachesEitherOfTwoBotsOfOneName() throws IOException {
        Path out = temp.resolve("out");
        done("run --bot plugin:mcts --bot builtin:mcts --games 2 --plugin", bot("mcts"), "--out", out);

        assertThat(ManifestFile.read(out).entrants())
                .extracting(entrant -> entrant.hash().isEmpty())
                .containsExactly(false, true);
        done("run --resume --out", out);
    }

    @Test
    void aPlugInsOwnFolderIsNoRivalOfItsBot() throws IOException {
        Namesakes.bot(temp.resolve("mine"), "mine");
        Path file = Files.writeString(temp.resolve("t.yaml"), "bots: [mine, random]\nplugins: [mine]\ngames: 2\n");

        assertThat(done("run", file, "--out", temp.resolve("out")).out()).contains("mine");
    }

    @Test
    void aSweepTakesTheOptionsOfTheBotThatIsMeant() throws IOException {
        Cli cli = done(
                "bench --bot Minimax --sweep own=1,2 --variant nim:2,3 --games 2 --positions 5 --plugin",
                bot("Minimax"),
                "--out",
                temp.resolve("out"));
        assertThat(cli.out()).contains("Minimax:own=2");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            optimal | bench --bot random --variant nim:3,5,7 --games 20 --positions 5 --seed 1
            mcts    | bench --sweep simulations=10 --variant nim:2,3 --games 2 --positions 5 --seed 1
            """)
    void benchKeepsItsOwnBots(String name, String command) throws IOException {
        JsonNode plain = done(command, "--json", "--out", temp.resolve("plain")).json();
        JsonNode beside = done(command, "--json", "--out", temp.resolve("beside"), "--plugin", bot(name))
                .json();
        for (String field : List.of("wins", "accuracy")) {
            assertThat(beside.findValues(field)).isNotEmpty().isEqualTo(plain.findValues(field));
        }
    }

    @Test
    void checkAndTheExamKeepTheirOpponents() throws IOException {
        Path assignment = Files.writeString(
                temp.resolve("assignment.yaml"), "variants: [nim:3x1..7]\npositions: 200\nstarts: 8\nseed: 1\n");
        Path plugin = bot("optimal");
        String command = "check random --json --seed 1";
        JsonNode plain = done(command, assignment).json();
        JsonNode beside = done(command, assignment, "--plugin", plugin).json();
        for (String field : List.of("results", "score")) {
            assertThat(beside.findValues(field)).isNotEmpty().isEqualTo(plain.findValues(field));
        }
    }

    @ParameterizedTest
    @CsvSource({"nim, nim", "Nim, Nim", "mine, nim", "flip, flip"})
    void aGameIsNeverJudgedExplainedOrDrawnAsItsNamesake(String name, String nameInVariant) throws IOException {
        Path plugin = game(name, nameInVariant);
        assertThat(done("explain --variant " + name, "--plugin", plugin).out())
                .contains("only search knows", "loses against perfect play");

        Path out = temp.resolve("out");
        done(
                "run --bot optimal --bot human --games 2 --variant half --variant " + name,
                "--plugin",
                plugin,
                "--out",
                out);
        Replays replays = new Replays(ManifestFile.read(out));
        assertThat(replays.rules(name)).isEmpty();
        assertThat(replays.rules("half")).isPresent();

        Path manifest = out.resolve(ManifestFile.NAME);
        Files.writeString(
                manifest,
                Files.readString(manifest)
                        .replaceAll("\"source\"[^,]*,", "")
                        .replace("\"formatVersion\" : 3", "\"formatVersion\" : 1"));
        assertThat(ManifestFile.read(out).variants().get(0).source()).isEqualTo("built-in");
        assertThat(ManifestFile.read(out).variants().get(1).source())
                .as("a manifest of the first release, in which our names always meant our games")
                .isEqualTo(name.equals("mine") ? "plug-in" : "built-in");
    }

    @Test
    void aChildJvmTellsTheTwoGamesApart() throws IOException {
        Path source = Files.writeString(temp.resolve("Greedy.java"), """
                import org.nimarena.api.*;
                public class Greedy implements Bot {
                    public Move choose(Turn turn) { return turn.position().moves().get(turn.position().moves().size() - 1); }
                }
                """);
        Path out = temp.resolve("out");
        done(
                "run --variant Nim --variant nim:9 --games 2 --move-time 10s --bot optimal --bot",
                source,
                "--plugin",
                game("Nim", "Nim"),
                "--out",
                out);
        assertThat(Files.readAllLines(out.resolve("games.jsonl")))
                .hasSize(4)
                .allMatch(game -> game.contains("\"ending\":\"normal\""));
    }

    @Test
    void aGameWhoseTextWouldMeanTheBuiltInIsRefused() throws IOException {
        assertThat(run("solve Nim --plugin", game("Nim", "nim")).err()).contains("spells its name 'nim'");
    }
}
