package org.nimarena.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.nimarena.files.ContentHash;
import org.nimarena.grading.Classes;
import org.nimarena.grading.GradingFile;
import org.nimarena.host.Janitor;
import org.nimarena.league.RunningLeague;
import org.nimarena.outside.Interpreters;
import org.nimarena.records.ManifestFile;

/** A grading of format 1 resumes, and serves as last week's. Never regenerate that folder. */
class StoredGradingTest {
    private static final Path FORMAT_1 = Path.of("src", "test", "resources", "grading-format-1");

    @TempDir
    Path temp;

    private Path stored;

    @BeforeEach
    void copy() throws IOException {
        stored = temp.resolve("stored");
        try (Stream<Path> files = Files.walk(FORMAT_1)) {
            for (Path file : files.toList()) {
                Files.copy(file, stored.resolve(FORMAT_1.relativize(file).toString()));
            }
        }
    }

    private static Map<String, Map<String, String>> grades(Path folder) throws IOException {
        return Classes.table(folder.resolve("grades.csv"), "id");
    }

    private void assertKeepsTheStoredGrades(Cli cli, Path folder, int gamesPlayed) throws IOException {
        assertThat(cli.err()).contains("2 unchanged bots", "has " + gamesPlayed + " games to play");
        assertHasTheStoredGrades(folder);
    }

    private static void assertHasTheStoredGrades(Path folder) throws IOException {
        Map<String, Map<String, String>> now = grades(folder);
        grades(FORMAT_1).forEach((id, row) -> assertThat(now.get(id)).containsAllEntriesOf(row));
    }

    @Test
    void itResumes() throws IOException {
        assertKeepsTheStoredGrades(Cli.grade(FORMAT_1.resolve("submissions"), "--resume", "--out", stored), stored, 0);
    }

    /** Each release graded one Canvas download, with a group, late work, a visitor and a student who sent nothing. */
    @ParameterizedTest
    @CsvSource({"1, first", "1, week1", "2, week1"})
    @Tag("slow")
    void itKeepsItsPeopleMarksAndGamesWithoutItsDownloadOrItsRoster(int format, String name) throws IOException {
        Interpreters.assumeInstalled("python3");
        Path before = temp.resolve("before").resolve(name);
        Path after = temp.resolve("after").resolve(name);
        for (Path copy : List.of(before, after)) {
            RunningLeague.unzip(
                    StoredGradingTest.class.getResourceAsStream("gradings-format-" + format + ".zip"),
                    copy.getParent());
        }

        for (int resumes = 0; resumes < 2; resumes++) {
            assertThat(Cli.grade("--resume", "--out", after).err()).contains("3 unchanged bots", "has 0 games to play");

            assertThat(GradingFile.read(after).classList().members()).hasSize(6);
            Map<String, Map<String, String>> now = grades(after);
            grades(before).forEach((id, row) -> assertThat(now.get(id)).containsAllEntriesOf(row));
            assertThat(gradebook(after)).isEqualTo(gradebook(before));
            for (String file : List.of("games.jsonl", "marking/1003/games.jsonl")) {
                assertThat(after.resolve(file)).hasSameBinaryContentAs(before.resolve(file));
            }
            assertThat(Classes.unzip(after.resolve("feedback.zip")))
                    .containsOnlyKeys(
                            Classes.unzip(before.resolve("feedback.zip")).keySet());
        }
    }

    private static List<String> gradebook(Path folder) throws IOException {
        return Classes.table(folder.resolve("gradebook.csv"), "ID").values().stream()
                .map(row -> row.get("ID") + " " + row.get("Nim bot (9)"))
                .toList();
    }

    /** The first release ranked by games won, which can give another order than today's score. */
    @Test
    @Tag("slow")
    void aRankThatWasGivenStaysAndThoseBelowAnUnrankedBotMoveUp() throws IOException {
        Path grades = stored.resolve("grades.csv");
        Files.writeString(grades, Files.readString(grades).replace("1,1,\"Tidal", "0,2,\"Tidal"));

        resume();
        assertThat(Classes.column(stored, "rank")).isEqualTo(Map.of("a", "2", "b", "1"));

        Cli.grade(
                "--resume",
                "--overrides",
                Files.writeString(temp.resolve("mine.csv"), "id,ranked\nb,no\n"),
                "--out",
                stored);
        assertThat(Classes.column(stored, "rank")).isEqualTo(Map.of("a", "1", "b", ""));
    }

    @Test
    @Tag("slow")
    void aBuiltInBotKeepsItsMeaningBesideAFileOfItsName() throws IOException {
        Files.writeString(temp.resolve("random"), "x");
        ObjectMapper json = new ObjectMapper();
        ObjectNode grading =
                (ObjectNode) json.readTree(stored.resolve("grading.json").toFile());
        grading.withObject("/assignment")
                .set("bots", json.valueToTree(List.of(Map.of("bot", "random", "cwd", temp.toString()))));
        json.writeValue(stored.resolve("grading.json").toFile(), grading);

        Cli.grade(FORMAT_1.resolve("submissions"), "--from", stored, "--out", temp.resolve("next"));

        assertThat(ManifestFile.read(temp.resolve("next")).entrants().get(0).hash())
                .isEmpty();
    }

    @Test
    void itServesAsLastWeeks() throws IOException {
        Path next = temp.resolve("next");

        // Its tournament drew random numbers by pairing, and a new one shares them.
        // The bot that crashed is marked again.
        assertThat(Cli.grade(FORMAT_1.resolve("submissions"), "--from", stored, "--out", next)
                        .err())
                .contains("1 unchanged bot", "has 4 games to play");
        assertHasTheStoredGrades(next);
    }

    private Cli resume() {
        return Cli.run("grade", FORMAT_1.resolve("submissions"), "--resume", "--out", stored);
    }

    private static Map<Path, String> hashes(Path folder) throws IOException {
        Map<Path, String> hashes = new TreeMap<>();
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.toList()) {
                hashes.put(file, Files.isDirectory(file) ? "" : ContentHash.of(file));
            }
        }
        return hashes;
    }

    @ParameterizedTest
    @ValueSource(strings = {"delete the folder", "delete", "swap", "rename", "add"})
    @Tag("slow")
    void aDamagedSubmissionIsRefusedByNameWithNothingWritten(String damage) throws IOException {
        Path file = stored.resolve("submissions/b/MyBot.java");
        switch (damage) {
            case "delete the folder" -> Janitor.delete(file.getParent());
            case "delete" -> Files.delete(file);
            case "swap" -> Files.write(file, Files.readAllBytes(stored.resolve("submissions/a/MyBot.java")));
            case "rename" -> Files.move(file, file.resolveSibling("MyBot.txt"));
            default -> Files.writeString(file.resolveSibling("Other.java"), Classes.PERFECT);
        }
        Map<Path, String> before = hashes(stored);

        Cli cli = resume();

        assertThat(cli.status()).isEqualTo(2);
        assertThat(cli.err()).contains("the stored submission of b,").doesNotContain("submission of a");
        assertThat(hashes(stored)).isEqualTo(before);

        Janitor.delete(stored.resolve("submissions"));
        assertKeepsTheStoredGrades(resume(), stored, 0);
    }

    @Test
    void theDraftsOfAKilledGradingAreClearedAway() throws IOException {
        Path draft = Files.writeString(stored.resolve("report.html.2000000001.draft"), "<ht");
        Path owners = Files.writeString(stored.resolve("letter.draft"), "Dear");

        assertKeepsTheStoredGrades(resume(), stored, 0);

        assertThat(draft).doesNotExist();
        assertThat(owners).exists();
    }

    /** Like a file that Excel holds open on Windows, a folder with something in it can't be replaced. */
    @Test
    @Tag("slow")
    void aTableThatCannotBeReplacedIsSavedBesideItself() throws IOException {
        Files.delete(stored.resolve("grades.csv"));
        Files.createDirectories(stored.resolve("grades.csv/held"));
        Files.createDirectories(stored.resolve("standings.csv/held"));

        Cli cli = resume();

        assertThat(cli.status()).isZero();
        assertThat(cli.err()).contains("grades.csv is out of date", "Use grades.new.csv", "Use standings.new.csv");
        assertThat(Classes.table(stored.resolve("grades.new.csv"), "id").get("a"))
                .containsAllEntriesOf(grades(FORMAT_1).get("a"));
        assertThat(stored.resolve("leaderboard.html")).exists();

        Janitor.delete(stored.resolve("grades.csv"));
        assertThat(resume().err()).doesNotContain("grades.new.csv");
        assertThat(stored.resolve("grades.new.csv")).doesNotExist();
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    @Tag("slow")
    void aFullDiskNamesThePathAndTheWayOn() throws IOException {
        Path page = Files.createDirectories(stored.resolve("feedback")).resolve("a.html");
        Files.createSymbolicLink(page, Path.of("/dev/full"));

        Cli cli = resume();

        assertThat(cli.status()).isEqualTo(1);
        assertThat(cli.err()).contains(page + ": ", "--resume --out " + stored);
        Files.delete(page);
        assertKeepsTheStoredGrades(resume(), stored, 0);
    }

    /** The first rules took a GitHub Classroom clone for a plain folder, and left Canvas's number on a data file. */
    @ParameterizedTest
    @CsvSource({
        "hw-submissions, hw-ann/table.txt, hw-ann/table.txt, ann",
        "canvas, ann_1_2_table-1.txt, 1/table-1.txt, 1"
    })
    void aGradingThatGaveNoMarkIsTakenInAnew(String name, String path, String copy, String id) throws IOException {
        Path download = Classes.write(temp.resolve(name), Classes.files(path, "x"));
        String key = copy.substring(0, copy.indexOf('/'));
        String digest =
                ContentHash.ofAll(Stream.of(copy.substring(key.length() + 1) + " " + ContentHash.of(new byte[] {'x'})));
        ObjectMapper json = new ObjectMapper();
        ObjectNode grading =
                (ObjectNode) json.readTree(FORMAT_1.resolve("grading.json").toFile());
        grading.set(
                "submissions",
                json.valueToTree(
                        List.of(Map.of("key", key, "name", "Ann", "folder", key, "digest", digest, "late", false))));
        Path begun = Classes.write(
                temp.resolve("begun"), Classes.files("grading.json", grading, "submissions/" + copy, "x"));

        Cli.grade(download, "--resume", "--out", begun);
        Cli.grade(download, "--resume", "--out", begun);

        assertThat(Classes.column(begun, "folder")).isEqualTo(Map.of(id, id));
        assertThat(begun.resolve("submissions").resolve(id).resolve("table.txt"))
                .exists();
    }

    @Test
    void itHasAFinalWhichResumesFromFormat1OfItsFile() throws IOException {
        Path out = Files.createDirectory(temp.resolve("final"));
        Files.writeString(
                out.resolve("final.json"),
                "{\"formatVersion\": 1, \"grading\": \"/moved\", \"top\": 2, \"names\": false}");
        Cli cli = Cli.run("final", stored, "--resume", "--out", out);
        assertThat(cli.status()).as(cli.err()).isZero();
        assertThat(cli.out()).contains("Champion: Tidal Dolphin", "Witty Narwhal");
    }

    @Test
    void aLaterFormatIsRefused() throws IOException {
        Files.writeString(stored.resolve("grading.json"), "{\"formatVersion\": 3}");

        assertThat(Cli.run("grade", "--resume", "--out", stored).err()).contains("use a newer Nim Arena");
    }
}
