package org.nimarena.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.nimarena.grading.Classes;
import org.nimarena.outside.Bots;
import org.nimarena.records.Manifest;
import org.nimarena.records.ManifestFile;
import org.nimarena.records.SavedGames;

@Tag("slow")
class FinalTest {
    private static final List<String> STUDENTS = List.of("Hopper", "Lovelace", "Dijkstra", "Knuth");
    private static final String SECRET_SEED = "424242424242";

    @TempDir
    static Path shared;

    private static Path grading;
    private static Path whole;
    private static JsonNode report;

    @TempDir
    Path temp;

    @BeforeAll
    static void gradeAndPlay() throws IOException {
        String crashing =
                "System.out.println(\"by Dijkstra\"); if (turn.random().nextInt(4) == 0) throw new IllegalStateException(\"Dijkstra\");";
        Path download = Classes.write(
                shared.resolve("class"),
                Classes.files(
                        "Hopper/MyBot.java",
                        Classes.PERFECT,
                        "Lovelace/MyBot.java",
                        Classes.FITFUL,
                        "Dijkstra/Dijkstra.java",
                        Bots.source("Dijkstra", "", crashing + Classes.RANDOM_MOVE),
                        "Knuth/Knuth.java",
                        Bots.source(
                                "Knuth",
                                "public boolean plays(Variant v) { if (v.text().contains(\"30\")) throw new DeclinedException(\"Knuth says no\"); return true; }",
                                Classes.RANDOM_MOVE)));
        Path assignment = Files.writeString(shared.resolve("assignment.yaml"), Classes.QUICK + """
                trust: true
                variants: ["nim:3x1..5"]
                contest:
                  - nim:2x1..9
                  - {variant: "nim:2x20..30", weight: 3, hidden: true}
                """);
        grading = shared.resolve("graded");
        Cli.grade(download, assignment, "--seed", SECRET_SEED, "--out", grading);
        whole = shared.resolve("final");
        Cli played = Cli.run("final", grading, "--out", whole, "--threads", 1, "--json");
        assertThat(played.status()).as(played.err()).isZero();
        report = played.json();
    }

    private static Path copy(Path from, Path to) throws IOException {
        try (Stream<Path> files = Files.walk(from)) {
            for (Path file : files.toList()) {
                Files.copy(file, to.resolve(from.relativize(file).toString()));
            }
        }
        return to;
    }

    private static Set<String> starts(Path run) throws IOException {
        return SavedGames.of(run).stream()
                .map(game -> game.get("start").asText())
                .collect(Collectors.toSet());
    }

    @Test
    void theBestAreSeededByRankAndPlayTheWholeContestOnFreshOpenings() throws IOException {
        Manifest manifest = ManifestFile.read(whole);
        Map<String, Map<String, String>> grades = Classes.table(grading.resolve("grades.csv"), "pseudonym");
        assertThat(manifest.entrants().stream()
                        .map(entrant -> grades.get(entrant.name()).get("rank")))
                .hasSize(4)
                .isSorted();
        assertThat(grades.get(report.get("champion").asText())).containsEntry("id", "Hopper");
        assertThat(manifest.variants()).map(Manifest.Variant::name).containsExactly("nim:2x1..9", "nim:2x20..30");
        assertThat(manifest.settings()).containsEntry("randomness", "shared").containsEntry("trust", false);
        assertThat(starts(whole)).doesNotContainAnyElementsOf(starts(grading));
        JsonNode last = report.at("/rounds/1/ties/0");
        assertThat(last.get("score").asInt() + last.get("opponentScore").asInt())
                .isEqualTo(2 * last.get("games").asInt());
    }

    @Test
    void noFileGivesAStudentOrTheClassSeedAway() throws IOException {
        assertThat(SavedGames.of(whole)).anyMatch(game -> game.has("fault"));
        assertThat(report.at("/variants/1/declined")).hasSize(1);
        try (Stream<Path> files = Files.list(whole)) {
            for (Path file : files.toList()) {
                assertThat(file.getFileName() + Files.readString(file))
                        .as(file.toString())
                        .doesNotContain(STUDENTS)
                        .doesNotContain(SECRET_SEED);
            }
        }
        assertThat(Files.readString(whole.resolve("show.html")))
                .doesNotContain(report.get("seed").asText());
    }

    @Test
    void namesChangeNoMove() throws IOException {
        Path named = temp.resolve("named");
        assertThat(Cli.run("final", grading, "--names", "--out", named).out()).contains("Champion: Hopper");
        assertThat(SavedGames.of(named).stream().map(game -> game.get("id") + " " + game.get("moves")))
                .containsExactlyInAnyOrderElementsOf(SavedGames.of(whole).stream()
                        .map(game -> game.get("id") + " " + game.get("moves"))
                        .toList());
    }

    @Test
    void aFinalThatWasKilledMidwayResumesToTheSameChampion() throws IOException {
        Path killed = copy(whole, temp.resolve("killed"));
        byte[] games = Files.readAllBytes(whole.resolve("games.jsonl"));
        Files.write(killed.resolve("games.jsonl"), Arrays.copyOf(games, games.length / 2));
        assertThat(Cli.run("report", killed).err()).contains("final --resume");
        assertThat(Cli.run("run", "--resume", "--out", killed).err()).contains("'final --resume'");
        assertThat(Cli.run("final", "--resume", "--names", "--out", killed).err())
                .contains("began with the top 4 under pseudonyms");
        assertThat(Cli.run("final", "--resume", "--games", 6, "--out", killed).err())
                .contains("games changed from 4 to 6");

        JsonNode resumed =
                Cli.run("final", "--resume", "--out", killed, "--json").json();
        assertThat(resumed.get("champion")).isEqualTo(report.get("champion"));
        assertThat(SavedGames.plays(killed)).isEqualTo(SavedGames.plays(whole));
    }

    private void assertRefused(String reason, Object... args) {
        Cli cli = Cli.run(Stream.concat(Stream.of(args), Stream.of("--out", temp.resolve("out")))
                .toArray());
        assertThat(cli.status()).isEqualTo(2);
        assertThat(cli.err()).contains(reason);
        assertThat(temp.resolve("out")).doesNotExist();
    }

    @Test
    void badInputIsRefusedAndNothingIsWritten() throws IOException {
        assertRefused("--top 5 is more than the class has", "final", grading, "--top", 5);
        assertRefused("--top", "final", grading, "--top", 1);
        assertRefused("is not a folder that 'grade' wrote", "final", whole);
        assertRefused("the class tournament's", "final", grading, "--seed", SECRET_SEED);
        assertRefused("there is no final to resume", "final", "--resume");
        assertRefused("use 'final'", "grade", shared.resolve("class"), "--format", "knockout");

        Path changed = copy(grading, temp.resolve("changed"));
        Files.writeString(
                changed.resolve("submissions")
                        .resolve(Classes.column(grading, "folder").get("Hopper"))
                        .resolve("MyBot.java"),
                Classes.FITFUL);
        assertRefused("has changed since it was ranked", "final", changed);
    }

    @Test
    void ranksAreReadFromGradesAsASpreadsheetSavesThemAndACutThroughEqualsIsToldOf() throws IOException {
        Path edited = copy(grading, temp.resolve("edited"));
        Map<String, String> pseudonyms = Classes.column(grading, "pseudonym");
        Files.writeString(
                edited.resolve("grades.csv"),
                "Pseudonym;Rank\r\n%s;\r\n%s;1\r\n%s;2\r\n%s;2\r\n"
                        .formatted(STUDENTS.stream().map(pseudonyms::get).toArray()));
        Cli cli = Cli.run("final", edited, "--top", 2, "--names", "--out", temp.resolve("two"));
        assertThat(cli.err()).contains("leaves out 1 bot of rank 2", "--top 3");
        assertThat(cli.out()).contains("Champion: Lovelace").doesNotContain("Hopper");
    }
}
