package org.nimarena.grading;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.nimarena.grading.Classes.FITFUL;
import static org.nimarena.grading.Classes.PERFECT;
import static org.nimarena.grading.Classes.QUICK;
import static org.nimarena.grading.Classes.column;
import static org.nimarena.grading.Classes.files;
import static org.nimarena.grading.Classes.table;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.nimarena.records.ManifestFile;
import org.nimarena.text.BadInputException;

/** Extensions, hand marks, and the list of what a regrade changed. */
@Tag("slow")
class OverridesTest {
    @TempDir
    Path folder;

    private Path download;
    private Path assignment;
    private Path roster;
    private Path out;

    @BeforeEach
    void writeTheClass() throws IOException {
        download = Classes.write(
                folder.resolve("in"),
                files("ann_LATE_1_11_B.java", PERFECT, "bo_LATE_2_12_B.java", PERFECT, "di_4_14_B.java", FITFUL));
        assignment = Files.writeString(
                folder.resolve("assignment.yaml"),
                QUICK.replace("games: 4", "games: 12") + "trust: true\nlate-penalty: 10%\nrank-bonus: [3]\n");
        roster = Files.writeString(
                folder.resolve("roster.csv"), "ID,Name,Group\n1,Ann,\n2,Bo,x\n3,Cy,x\n4,Di,\n5,Ed,\n");
        out = folder.resolve("out");
    }

    private Path overrides(String text) throws IOException {
        return Files.writeString(folder.resolve("mine.csv"), text);
    }

    private void first(String text) throws IOException {
        new TestGrading(download, assignment, out)
                .roster(roster)
                .overrides(overrides(text))
                .set("seed", 5)
                .grade();
    }

    @Test
    void latenessIsTheGroupsAndAMarkIsOneStudents() throws IOException {
        first(
                "Week 1\nID;Late;Score;Adjust;Ranked;Note\n1;;;+1,5;no;copied\n3;No;;-20;;\n4;;;-500;;\n5;;42,5;;;oral exam\n");

        Map<String, String> marks = Map.of("1", "91.5", "2", "103", "3", "83", "4", "0", "5", "42.5");
        assertThat(column(out, "score")).isEqualTo(marks);
        marks.forEach((id, mark) -> assertThat(gradebook().get(id)).containsEntry("Nim bot", mark));
        assertThat(column(out, "rank")).containsAllEntriesOf(Map.of("1", "", "2", "1", "4", "2"));
        assertThat(column(out, "override")).containsEntry("3", "late: no; adjust: -20");
        assertThat(column(out, "note").get("5")).startsWith("oral exam");
        assertThat(Files.readString(out.resolve("leaderboard.html")))
                .doesNotContain(column(out, "pseudonym").get("1"));
        assertThat(Files.readString(out.resolve("feedback/1.html")))
                .contains("91.5 of 100", "adjusted this mark")
                .doesNotContain("copied");
        assertThat(Files.readString(out.resolve("feedback/2.html")))
                .contains("103 of 100", "Your own is in the gradebook")
                .doesNotContain("83 of 100");
    }

    private Map<String, Map<String, String>> gradebook() {
        try {
            return table(out.resolve("gradebook.csv"), "ID");
        } catch (IOException e) {
            throw new java.io.UncheckedIOException(e);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            id,late/9,no               | nobody in this class has the id '9'
            id,late/1,maybe            | the 'late' of '1' is 'maybe'; write yes or no
            id,score/1,-1              | the 'score' of '1' is '-1'
            id,score/1,85%             | the 'score' of '1' is '85%'
            id;adjust/1;1,000          | the 'adjust' of '1' is '1,000'
            id,score/1,8,5             | a column has no heading
            id,late/1,no/1,no          | Ann (1) has two rows
            id,scor/1,5                | did you mean 'score'?
            id,score,Score/1,5,6       | two columns
            id,name/1,Ann              | overrides nothing
            student,score/1,5          | needs a row of headings with id
            id,late/2,no/3,yes         | must agree
            """)
    void aBadFileIsRefusedWithNothingWritten(String lines, String reason) throws IOException {
        assertThatThrownBy(() -> first(lines.replace('/', '\n')))
                .isInstanceOf(BadInputException.class)
                .hasMessageContainingAll("mine.csv", reason);
        assertThat(out).doesNotExist();
    }

    @Test
    void theReviewNamesAnOverrideThatANewFileLeavesOut() throws IOException {
        first("id,late\n4,yes\n");
        Path next = folder.resolve("next");

        new TestGrading(download, assignment, next)
                .roster(roster)
                .from(out)
                .overrides(overrides("id,score\n1,50\n"))
                .grade();

        assertThat(Files.readString(next.resolve(GradeFiles.REVIEW))).contains("Di (4) (late: yes) ends");
    }

    @Test
    void aResumeKeepsThemOrTakesNewOnesWithoutPlaying() throws IOException {
        first("id,late\n1,no\n");
        Files.delete(folder.resolve("mine.csv"));

        TestGrading.resuming(out).grade();
        assertThat(column(out, "score")).containsEntry("1", "103");

        assertThat(TestGrading.resuming(out)
                        .overrides(overrides("id,score\n2,50\n"))
                        .grade())
                .contains("has 0 games to play");
        assertThat(column(out, "score")).containsAllEntriesOf(Map.of("1", "93", "2", "50", "3", "93"));
    }

    @Test
    void aRegradeCarriesThemOverAndSaysWhyEachMarkChanged() throws IOException {
        first("id,late,adjust\n1,no,\n5,,7\n");
        String before = column(out, "score").get("4");
        Classes.write(download, files("di_4_14_B.java", PERFECT));
        Files.writeString(roster, "ID,Name,Group\n1,Ann,\n2,Bo,x\n3,Cy,x\n4,Di,\n");
        Path second = folder.resolve("second");

        String notes = new TestGrading(download, null, second)
                .set("trust", true)
                .roster(roster)
                .from(out)
                .grade();

        Map<String, Map<String, String>> changes = table(second.resolve("changes.csv"), "id");
        assertThat(changes).containsOnlyKeys("4", "5");
        assertThat(changes.get("4"))
                .containsAllEntriesOf(Map.of(
                        "before",
                        before,
                        "after",
                        "103",
                        "why",
                        "the submission changed; the rank bonus went from 0 to 3"));
        assertThat(changes.get("5").get("why")).contains("no longer in the class");
        assertThat(notes).contains("the earlier override for '5' is dropped");

        Path third = folder.resolve("third");
        new TestGrading(download, null, third)
                .set("trust", true)
                .roster(roster)
                .from(second)
                .overrides(overrides("id,late\n"))
                .grade();
        assertThat(table(third.resolve("changes.csv"), "id").get("1"))
                .containsEntry("why", "now late; the override is gone");
    }

    @Test
    void aNewSeedIsDrawnOnceAndPlaysEverythingAgain() throws IOException {
        first("id,late\n");
        Path second = folder.resolve("second");

        assertThat(new TestGrading(download, null, second)
                        .set("trust", true)
                        .from(out)
                        .set("seed", "new")
                        .grade())
                .doesNotContain("unchanged");
        long seed = ManifestFile.read(second).seed();
        assertThat(seed).isNotEqualTo(5);
        TestGrading.resuming(second).set("seed", "new").grade();
        assertThat(ManifestFile.read(second).seed()).isEqualTo(seed);
    }
}
