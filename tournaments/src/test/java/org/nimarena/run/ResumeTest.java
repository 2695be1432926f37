package org.nimarena.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.nimarena.api.Bot;
import org.nimarena.api.Move;
import org.nimarena.api.Turn;
import org.nimarena.records.GameLog;
import org.nimarena.records.SavedGames;
import org.nimarena.reports.Tally;
import org.nimarena.text.BadInputException;

class ResumeTest {
    @TempDir
    Path temp;

    private Path out;
    private Path games;

    @BeforeEach
    void playARun() throws IOException {
        out = temp.resolve("out");
        games = out.resolve("games.jsonl");
        WholeRun.play(
                Map.of("bots", List.of("random", "human", "optimal"), "variants", "nim:3x1..9", "games", 50), out);
    }

    private String resume() throws IOException {
        return WholeRun.resume(Map.of(), out);
    }

    private static String refusal(ThrowingCallable call) {
        return assertThatExceptionOfType(BadInputException.class)
                .isThrownBy(call)
                .actual()
                .getMessage();
    }

    /** The folder is made to look like one from before misère Kayles was solved. */
    @Test
    void aBotThatSatOutAVariantGoesOnSittingOutOnceItIsSolved() throws IOException {
        out = temp.resolve("older");
        WholeRun.play(
                Map.of("bots", List.of("random", "random", "optimal"), "variants", "dawson:200:misere", "games", 2),
                out);
        Path manifest = out.resolve("tournament.json");
        Files.writeString(manifest, Files.readString(manifest).replace("dawson", "kayles"));
        Files.writeString(out.resolve("games.jsonl"), "");

        assertThat(resume()).contains("optimal sits out kayles:200:misere");
        assertThat(SavedGames.plays(out)).hasSize(2);
    }

    @Test
    void aRunCutAtAnyByteResumesToTheSameGames() throws IOException {
        List<String> unbroken = SavedGames.plays(out);
        byte[] whole = Files.readAllBytes(games);
        IntStream cuts = IntStream.concat(
                IntStream.of(0, 1, whole.length - 1, whole.length), new SplittableRandom(1).ints(8, 0, whole.length));

        for (int cut : cuts.toArray()) {
            Files.write(games, Arrays.copyOf(whole, cut));

            resume();
            assertThat(SavedGames.plays(out)).isEqualTo(unbroken);
        }
    }

    @Test
    void zerosThatACrashLeftAtTheEndAreDropped() throws IOException {
        List<String> unbroken = SavedGames.plays(out);
        Files.write(games, new byte[100_000], StandardOpenOption.APPEND);

        resume();
        assertThat(SavedGames.plays(out)).isEqualTo(unbroken);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            games     | 60   | games changed from 50 to 60
            seed      | 1    | seed changed
            move-time | 2s   | move-time changed from 1s to 2s
            variants  | half | variants changed from [nim:3x1..9] to [half]
            """)
    void aChangedSettingIsRefusedByName(String key, String value, String message) throws IOException {
        byte[] before = Files.readAllBytes(games);

        assertThat(refusal(() -> WholeRun.resume(Map.of(key, value), out))).contains(message);
        assertThat(games).hasBinaryContent(before);
    }

    @Test
    void settingsThatChangeNoGameMayChange() throws IOException {
        WholeRun.resume(Map.of("threads", 1, "games", 50, "move-time", "1000ms"), out);

        assertThat(SavedGames.of(out)).hasSize(150);
    }

    @Test
    void damageBeforeTheEndIsRefusedWithItsLine() throws IOException {
        List<String> lines = Files.readAllLines(games);
        lines.set(6, "{\"id\":");
        Files.write(games, lines);

        assertThat(refusal(this::resume)).contains("games.jsonl, line 7 is damaged");
        assertThat(Files.readAllLines(games)).isEqualTo(lines);
    }

    @Test
    void aDoubledMatchIsRefused() throws IOException {
        Files.write(games, Files.readAllLines(games).subList(0, 20), StandardOpenOption.APPEND);

        assertThat(refusal(this::resume)).contains("games.jsonl, line 151 repeats game");
    }

    @ParameterizedTest
    @ValueSource(longs = {0, -1, 151, Long.MAX_VALUE})
    void anImpossibleIdIsRefusedWithItsLineByEveryReader(long id) throws IOException {
        List<String> lines = Files.readAllLines(games);
        lines.set(149, lines.get(149).replaceFirst("\\d+", String.valueOf(id)));
        Files.write(games, lines);

        assertEveryReaderRefuses("line 150 is damaged: its id is " + id);
    }

    @Test
    void aRepeatedLineIsRefusedWithItsLineByEveryReader() throws IOException {
        List<String> lines = Files.readAllLines(games);
        lines.add(140, lines.get(2));
        Files.write(games, lines);

        assertEveryReaderRefuses("line 141 repeats game");
    }

    private void assertEveryReaderRefuses(String reason) throws IOException {
        Map<Path, String> before = files();
        assertThat(List.of(
                        refusal(() -> Tally.of(out)),
                        refusal(() -> GameLog.in(out).find(1)),
                        refusal(this::resume)))
                .allSatisfy(message -> assertThat(message).contains("games.jsonl, " + reason));
        assertThat(files()).isEqualTo(before);
    }

    private Map<Path, String> files() throws IOException {
        Map<Path, String> contents = new HashMap<>();
        try (Stream<Path> files = Files.list(out)) {
            for (Path file : files.toList()) {
                contents.put(file, Files.readString(file));
            }
        }
        return contents;
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            /settings/games=60                      | began with 150 games, but its 'games' and 'format' now come to 180 games
            /settings/games=20                      | now come to 60 games
            /settings/format="gauntlet"             | now come to 100 games
            /scheduledGames=100                     | began with 100 games
            /settings/seed=1                        | has been edited: seed changed
            /settings/games=100 /scheduledGames=300 | is out of place
            /settings/seed=1 /seed=1                | is out of place: the settings make it
            """)
    void anEditedScheduleIsRefusedAndNothingIsWritten(String edits, String reason) throws IOException {
        ObjectMapper json = new ObjectMapper();
        Path file = out.resolve("tournament.json");
        JsonNode manifest = json.readTree(file.toFile());
        for (String edit : edits.split(" ", -1)) {
            JsonPointer field = JsonPointer.compile(edit.substring(0, edit.indexOf('=')));
            ((ObjectNode) manifest.at(field.head()))
                    .set(field.last().getMatchingProperty(), json.readTree(edit.substring(edit.indexOf('=') + 1)));
        }
        json.writeValue(file.toFile(), manifest);
        Files.write(games, Files.readAllLines(games).subList(0, 141));
        Map<Path, String> before = files();

        assertThat(refusal(this::resume)).contains(reason, "tournament.json");
        assertThat(files()).isEqualTo(before);
    }

    @Test
    void aNewerFormatIsRefused() throws IOException {
        Path manifest = out.resolve("tournament.json");
        Files.writeString(manifest, Files.readString(manifest).replaceFirst("\\d+", "99"));

        assertThat(refusal(this::resume)).contains("has format 99", "use a newer Nim Arena");
    }

    @Test
    void twoRunsCannotShareAFolder() throws IOException {
        try (RunFolder held = RunFolder.take(out)) {
            assertThat(refusal(this::resume))
                    .contains("another run is using", held.path().toString());
        }
    }

    @Test
    void aFinishedRunIsNotOverwritten() {
        assertThat(refusal(() -> WholeRun.play(Map.of(), out))).contains("already holds a run");
    }

    @Test
    void aPluginsBotThatHasChangedIsRefusedByName() throws IOException {
        Path plugin = Files.createDirectory(temp.resolve("plugin"));
        Path services = Files.createDirectories(plugin.resolve("META-INF").resolve("services"))
                .resolve(Bot.class.getName());
        Files.writeString(services, FirstMove.class.getName());
        out = temp.resolve("with-plugin");
        WholeRun.play(Map.of("plugins", plugin.toString(), "bots", List.of("FirstMove", "random"), "games", 2), out);
        resume();

        Files.writeString(plugin.resolve("weights.txt"), "new");

        assertThat(refusal(this::resume)).contains("the bot FirstMove has changed");
    }

    public static final class FirstMove implements Bot {
        @Override
        public Move choose(Turn turn) {
            return turn.position().moves().get(0);
        }
    }
}
