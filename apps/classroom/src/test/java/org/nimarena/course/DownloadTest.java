package org.nimarena.course;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.nimarena.grading.Classes.files;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.nimarena.grading.Classes;
import org.nimarena.grading.GradingFile;
import org.nimarena.submission.Submission;

class DownloadTest {
    @TempDir
    Path folder;

    private Download open(String name, Map<String, byte[]> files) throws IOException {
        return Classes.open(Classes.write(folder.resolve(name), files));
    }

    /** Each path holds a file. The answer has each hand-in's id and name, with a star if it is late. */
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "c.zip | doejane_LATE_12_98_A-1.java; doejane_LATE_12_99_B_1_2_.java; roe_x_13_97_A.java | Canvas | 12 doejane*; 13 roe_x",
                "c.zip | anon_aB3x9_98_A.java; LATE_anon_Zz001_97_A.java | Canvas | anon_Zz001 anon_Zz001*; anon_aB3x9 anon_aB3x9",
                "c.zip | m\u00fcller_12_text.html; roe_13_link.html | Canvas | 12 m\u00fcller; 13 roe",
                "c | submissions/doe_12_98_A.java; roster.csv | Canvas | 12 doe",
                "c.zip | A B_47_assignsubmission_file_/A.java; A B_47_assignsubmission_onlinetext_/t.html | Moodle | 47 A B",
                "c.zip | A B_47_assignsubmission_file_A.java; C_48_assignsubmission_file_A.java | Moodle | 47 A B; 48 C",
                "c.zip | CS1-Nim-9/Zoe\u0308_47_assignsubmission_file/A.java; __MACOSX/CS1-Nim-9/._x | Moodle | 47 Zo\u00eb",
                "c.zip | class/ann.java; class/bob.tar.gz; class/cy/A.java; class/README.md | plain | ann ann; bob bob; cy cy",
                "c.zip | ann_2027_03_01.zip; bob_2027_03_01.zip | plain | ann_2027_03_01 ann_2027_03_01; bob_2027_03_01 bob_2027_03_01",
                "c | ann/A.java; ann/B.java | plain | ann ann",
                "c.zip | ann/src/A.java; ann/pom.xml | plain | ann ann",
                "c | ann/.git/config; ann/src/A.java; bob/.git/config | plain | ann ann; bob bob",
                "c | ann/bench.json; ann/bot/A.java; bob/pyvenv.cfg; bob/bot.py | plain | ann ann; bob bob",
                "c.zip | 1_12_98_A.java; 2_LATE_13_97_A.java | Canvas | 12 1; 13 2*",
                "c.zip | 2027_12_24_ann.zip; 2027_12_25_bob.zip | plain | 2027_12_24_ann 2027_12_24_ann; 2027_12_25_bob 2027_12_25_bob",
                "c.zip | Default group_assignsubmission_file/A.java; T_4_assignsubmission_file/A.java | Moodle | 4 T; Default group Default group",
                "c.zip | HW_1_a_b_attempt_2027-03-01-10-15-00_A.java; HW_1_12_attempt_2027-03-01-10-15-00_2_3_A.java | Blackboard | 12 12; a_b a_b",
                "c.zip | T1_ann_intento_2027-03-01-10-15-00.txt | Blackboard | ann ann",
                "c.zip | 7-9 - Ann Lee - Ray - Mar 1, 2027 915 AM/A.java; index.html | Brightspace | 7 Ann Lee - Ray",
                "c.zip | 7-9 - Ann - Mar 1, 2027 915 AM - A - 2027.java; 8-9 - Bo - 1 mars 2027 915 - A.java | Brightspace | 7 Ann; 8 Bo",
                "hw-1-submissions | hw-1-ann/A.java; hw-1-bo-b/A.java | GitHub Classroom | hw-1-ann ann; hw-1-bo-b bo-b",
                "c.zip | hw-submissions/hw-ann/A.java; roster.csv | GitHub Classroom | hw-ann ann",
                "hw-submissions | ann/A.java; bob/A.java | plain | ann ann; bob bob",
                "c.zip | ann/A.java; bob/ | plain | ann ann; bob bob"
            })
    void layoutsAreRecognisedWithoutAFlag(String name, String paths, String system, String expected)
            throws IOException {
        Download download = open(
                name,
                files(Stream.of(paths.split("; ", -1))
                        .flatMap(path -> Stream.of(path, path.endsWith("/") ? "" : "x"))
                        .toArray()));

        assertThat(download.system().text()).isEqualTo(system);
        assertThat(download.handins())
                .map(handin -> handin.key() + " " + handin.name() + (handin.late() ? "*" : ""))
                .containsExactly(expected.split("; ", -1));
    }

    @Test
    void gradescopeGroupsKeepTheirKeyAndAreLateByTheirTime() throws IOException {
        String metadata = """
                ---
                submission_7:
                  :submitters: &1
                  - :name: Student 02
                    :sid:
                    :email: s02@example.edu
                  - :name: Student 01
                    :sid: '001'
                  :created_at: 2027-03-01 16:00:01.123456000 -08:00
                  :history:
                  - :submitters: *1
                ...
                submission_8:
                  :submitters:
                  - :name: Student 03
                    :sid: 3
                  :created_at: 2027-03-01 23:59:59.000000000 Z
                """;
        List<Handin> handins = open("c.zip", files("e/submission_metadata.yml", metadata, "e/submission_7/A.java", "x"))
                .handins();

        assertThat(handins).map(Handin::key).containsExactly("001+s02@example.edu", "3");
        assertThat(handins.get(0).feedbackNames()).containsExactly("001.html", "s02-example-edu.html");
        assertThat(handins)
                .map(handin -> handin.isLate(
                        Moments.parse("2027-03-01", ZoneId.of("UTC")).orElseThrow()))
                .containsExactly(true, false);
    }

    @Test
    void anUnsafeOrOversizedHandinIsRefusedAlone() throws IOException {
        Map<String, byte[]> files = files(
                "ann/../bob/A.java",
                "planted",
                "bob/A.java",
                "own",
                "cy/big.bin",
                new byte[Submission.MAX_BYTES + 1],
                "../stray",
                "x");
        IntStream.rangeClosed(0, Submission.MAX_FILES).forEach(file -> files.put("di/" + file, new byte[0]));
        Download download = open("c.zip", files);
        download.copyTo(Map.of("bob", folder.resolve("copy")));

        assertThat(download.handins())
                .map(handin -> handin.files().refusal())
                .containsExactly("UNSAFE", "", "TOO_LARGE", "TOO_LARGE");
        assertThat(folder.resolve("copy/A.java")).hasContent("own");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aLinkToAClassmatesFileIsRefused() throws IOException {
        Path download = Classes.write(folder.resolve("c"), files("ann/", "", "bob/A.java", "own"));
        Files.createSymbolicLink(download.resolve("ann/A.java"), Path.of("../bob/A.java"));

        assertThat(Classes.open(download).handins().get(0).files().reason()).contains("points outside");
    }

    @Test
    void resultsAndEnvironmentsAreLeftOutButNotTheCodeBesideThem() throws IOException {
        Path loose = Classes.write(
                folder.resolve("loose"),
                files("bot/A.java", "x", "bot/bench.json", "x", "run/games.jsonl", "x", "env/pyvenv.cfg", "x"));
        Path zipped = Classes.write(
                folder.resolve("a.zip"), files("bot.py", "x", "env/lib/python3.12/site-packages/pip/main.py", "x"));

        assertThat(Submission.read(loose).files()).containsOnlyKeys("bot/A.java", "bot/bench.json");
        assertThat(Submission.read(zipped).files()).containsOnlyKeys("bot.py");
    }

    /** Each file holds its own path. The answer has the stored name and the content of each. */
    private Map<String, String> stored(String key, String... paths) throws IOException {
        Download download = open(
                "c.zip",
                files(Stream.of(paths).flatMap(path -> Stream.of(path, path)).toArray()));
        Path copy = Files.createTempDirectory(folder, "copy");
        download.copyTo(Map.of(key, copy));
        assertThat(StoredCopy.difference(copy, download.handins().get(0).files().copies()))
                .isEmpty();
        Map<String, String> files = new TreeMap<>();
        Submission.read(copy).files().forEach((name, bytes) -> files.put(name, new String(bytes, UTF_8)));
        return files;
    }

    @Test
    void canvasReuploadsGetTheirNamesBack() throws IOException {
        assertThat(stored(
                        "1",
                        "a_1_11_bot-3.py",
                        "a_1_10_rules-1.c",
                        "a_1_12_table-1.txt",
                        "a_1_13_book-0f8fad5b-d9cb-469f-a165-70867728950e.json.gz",
                        "a_1_14_weights-2",
                        "a_1_15_level-1.csv",
                        "a_1_16_level-2.csv"))
                .containsOnlyKeys(
                        "bot.py",
                        "rules.c",
                        "table.txt",
                        "table-1.txt",
                        "book.json.gz",
                        "weights",
                        "weights-2",
                        "level-1.csv",
                        "level-2.csv");
    }

    @Test
    void theRosterTellsACanvasIdFromANumberInAGroupsName() throws IOException {
        Path zip = Classes.write(folder.resolve("c.zip"), files("team_1_4711_98_A.java", "x"));

        assertThat(Download.open(zip, GradingFile::isIn, ZoneOffset.UTC, "4711"::equals)
                        .handins())
                .map(Handin::key)
                .containsExactly("4711");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "Mar 1, 2027 915 AM | Mar 1, 2027 1130 PM",
                "Mar 1, 2027 1205 AM | Mar 1, 2027 100 AM",
                "Feb 28, 2027 1159 PM | Apr 1, 2027 8_00 AM",
                "Dec 31, 2026 0741 PM | January 2, 2027 0741 PM",
                "9 March, 2027 2330 | 10 March, 2027 905"
            })
    void brightspacesLatestAttemptCounts(String earlier, String later) throws IOException {
        String latest = "7-9 - Ann - " + later + "/A.java";

        assertThat(stored("7", "7-9 - Ann - " + earlier + "/B.java", latest)).isEqualTo(Map.of("A.java", latest));
    }

    @Test
    void attemptsThatCannotBeOrderedAreRefused() {
        assertThatThrownBy(
                        () -> stored("7", "7-9 - Ann - 1 mars 2027 915/A.java", "7-9 - Ann - 2 avr. 2027 915/A.java"))
                .hasMessageContaining("which of '7-9 - Ann - 1 mars 2027 915' and");
    }

    @Test
    void aBlackboardReceiptNamesTheStudentAndIsNotTheirFile() throws IOException {
        String first = "HW_1_s_ann_attempt_2027-03-01-10-15-00";
        String second = "HW_1_s_ann_attempt_2027-03-02-09-00-00";
        Download download = open(
                "c.zip",
                files(first + "_Old.java", "x", second + ".txt", "Name: Ann Lee (s_ann)\r\n", second + "_A.java", "x"));
        download.copyTo(Map.of("s_ann", folder.resolve("copy")));

        assertThat(download.handins()).flatMap(Handin::students).containsExactly(new Student("s_ann", "Ann Lee", ""));
        assertThat(Submission.read(folder.resolve("copy")).files()).containsOnlyKeys("A.java");
        assertThat(download.notices()).singleElement().asString().contains(first + "_Old.java", "earlier attempt");
    }

    @Test
    void aCopyWithRenamedAndHiddenFilesIsStillTheHandin() throws IOException {
        assertThat(stored("1", "a_1_11_Bot.java", "a_1_12_Bot.java", "a_1_13_.gitignore", "a_1_14_why?.txt"))
                .hasSize(3);
    }

    @Test
    void filesOfOneNameAreBothKept() throws IOException {
        open("c.zip", files("a_1_11_Bot.java", "one", "a_1_12_Bot.java", "two"))
                .copyTo(Map.of("1", folder.resolve("copy")));

        assertThat(Submission.read(folder.resolve("copy")).endingIn(".java").values())
                .map(bytes -> new String(bytes, UTF_8))
                .containsExactlyInAnyOrder("one", "two");
    }
}
