package org.nimarena.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.nimarena.records.SavedGames;

/** Knockout and Swiss tournaments, through the command line. */
class RoundsRunTest {
    @TempDir
    Path temp;

    private static Cli run(Path out, Object... more) {
        return Cli.run(Stream.concat(
                        Stream.of(
                                "run",
                                "--bot",
                                "random",
                                "--bot",
                                "human",
                                "--bot",
                                "optimal",
                                "--bot",
                                "minimax:nodes=20",
                                "--bot",
                                "optimal",
                                "--variant",
                                "nim:3x1..6",
                                "--variant",
                                "kayles:2x3..6",
                                "--games",
                                24,
                                "--seed",
                                5,
                                "--move-time",
                                "30s",
                                "--out",
                                out),
                        Stream.of(more))
                .toArray());
    }

    private static List<String> lines(Path run) throws IOException {
        return Files.readAllLines(run.resolve("games.jsonl"));
    }

    private Path copy(Path run, List<String> games) throws IOException {
        Path copy = Files.createTempDirectory(temp, "copy");
        Files.copy(run.resolve("tournament.json"), copy.resolve("tournament.json"));
        Files.write(copy.resolve("games.jsonl"), games);
        return copy;
    }

    @ParameterizedTest
    @ValueSource(strings = {"knockout", "swiss"})
    @Tag("slow")
    void threadsAndStopsChangeNothingAndTheFolderAloneGivesTheReportsAgain(String format) throws IOException {
        Path whole = temp.resolve("whole");
        JsonNode report =
                run(whole, "--format", format, "--threads", 1, "--json").json();
        assertThat(report.get("champion").asText())
                .isEqualTo("optimal")
                .isEqualTo(report.at("/standings/0/bot").asText());
        assertThat(report.get("partial").asBoolean()).isFalse();
        assertThat(report.get("scheduledGames").asInt()).isEqualTo(lines(whole).size());
        assertThat(report.at("/rounds/0/ties"))
                .filteredOn(tie -> tie.get("opponent").isNull())
                .isNotEmpty();

        run(temp.resolve("parallel"), "--format", format, "--threads", 4);
        assertThat(SavedGames.plays(temp.resolve("parallel"))).isEqualTo(SavedGames.plays(whole));
        assertThat(temp.resolve("parallel").resolve("show.html")).hasSameBinaryContentAs(whole.resolve("show.html"));

        Path rebuilt = copy(whole, lines(whole));
        assertThat(Cli.run("report", rebuilt, "--json").json()).isEqualTo(report);
        assertThat(rebuilt.resolve("show.html")).hasSameBinaryContentAs(whole.resolve("show.html"));

        for (int kept : List.of(0, 31, lines(whole).size() / 2, lines(whole).size() - 1)) {
            Path stopped = copy(whole, lines(whole).subList(0, kept));
            Cli partial = Cli.run("report", stopped, "--json");
            assertThat(partial.json().has("champion")).isFalse();
            assertThat(partial.err()).contains("run --resume");
            Cli resumed = Cli.run("run", "--resume", "--out", stopped, "--json");
            assertThat(resumed.status()).as(resumed.err()).isZero();
            assertThat(resumed.json().get("rounds")).isEqualTo(report.get("rounds"));
            assertThat(SavedGames.plays(stopped)).isEqualTo(SavedGames.plays(whole));
        }
    }

    @Test
    void aGameThatIsMissingRepeatedOrNotCalledForIsRefusedByItsLine() throws IOException {
        Path whole = temp.resolve("whole");
        run(whole, "--format", "knockout", "--threads", 1);
        List<String> games = lines(whole);
        String uncalled = games.get(0).replace("\"id\":1,", "\"id\":49,");
        String strangers = games.get(0).replace("minimax:nodes=20", "human");
        for (Map.Entry<List<String>, String> damage : Map.of(
                        games.subList(1, games.size()), "is out of place",
                        List.of(games.get(0), games.get(0)), "line 2 repeats game 1",
                        List.of(uncalled), "line 1: game 49 is out of place",
                        List.of(strangers), "line 1: game 1 is out of place")
                .entrySet()) {
            Path damaged = copy(whole, damage.getKey());
            for (Cli cli : List.of(
                    Cli.run("report", damaged),
                    Cli.run("replay", damaged, 2),
                    Cli.run("run", "--resume", "--out", damaged))) {
                assertThat(cli.status()).isEqualTo(2);
                assertThat(cli.err()).contains(damage.getValue());
            }
            assertThat(lines(damaged)).isEqualTo(damage.getKey());
        }
        assertThat(Cli.run("replay", whole, 48).out()).contains("Game 48 of kayles");
        assertThat(Cli.run("replay", whole, 49).err()).contains("its tie was decided without it");
    }

    @ParameterizedTest
    @CsvSource({
        "swiss, 5, only 4 opponents",
        "swiss, 0, --rounds",
        "ladder, 0, --rounds",
        "knockout, 2, --format swiss",
        "round-robin, 2, --format swiss"
    })
    void badRoundsAreRefusedAndNothingIsWritten(String format, int rounds, String reason) {
        Cli cli = run(temp.resolve("out"), "--format", format, "--rounds", rounds);
        assertThat(cli.status()).isEqualTo(2);
        assertThat(cli.err()).contains(reason);
        assertThat(temp).isEmptyDirectory();
    }

    @Test
    void everyFolderHasTheCurrentFormatAndOnlyOneInRoundsHasAShow() throws IOException {
        for (String format : List.of("round-robin", "gauntlet", "knockout", "swiss")) {
            boolean inRounds = List.of("knockout", "swiss").contains(format);
            Path out = temp.resolve(format);
            JsonNode report = run(out, "--format", format, "--json").json();
            JsonNode manifest =
                    new ObjectMapper().readTree(out.resolve("tournament.json").toFile());
            assertThat(manifest.get("formatVersion").asInt()).isEqualTo(3);
            assertThat(List.of(
                            !manifest.at("/ties/format").asText().isEmpty(),
                            report.has("rounds"),
                            Files.exists(out.resolve("show.html"))))
                    .containsOnly(inRounds);
        }
    }
}
