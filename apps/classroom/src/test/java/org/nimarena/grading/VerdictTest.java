package org.nimarena.grading;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.nimarena.grading.Classes.PERFECT;
import static org.nimarena.grading.Classes.files;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.nimarena.text.BadInputException;

/** A verdict depends on the submission alone. */
class VerdictTest {
    @TempDir
    Path folder;

    private List<Grade> dryRun(String settings, Object... namesAndContents) throws IOException {
        Path assignment = Files.writeString(folder.resolve("assignment.yaml"), Classes.QUICK + settings);
        Path download = Classes.write(folder.resolve("class"), files(namesAndContents));
        return new TestGrading(download, assignment, folder.resolve("out"))
                .grader()
                .dryRun();
    }

    private static List<String> column(List<Grade> grades, String heading) {
        return grades.stream()
                .flatMap(grade -> grade.rows().stream())
                .map(row -> String.valueOf(row.get(heading)))
                .toList();
    }

    @Test
    @Tag("slow")
    void aThousandElseIfsCompileWhereverTheyStandInTheClass() throws IOException {
        String chain = Classes.bot(IntStream.range(0, 1_000)
                        .mapToObj(size -> "if (turn.hashCode() == " + size + ") return null; else ")
                        .collect(Collectors.joining())
                + Classes.RANDOM_MOVE);

        List<Grade> students =
                dryRun("", "a.java", chain, "b.java", Classes.BROKEN, "c.java", PERFECT, "d.java", chain);

        assertThat(column(students, "status")).containsExactly("ok", "compile-error", "ok", "ok");
    }

    /** In Shift_JIS the second byte of that character is a backslash, and one character is too little to recognise. */
    @Test
    void aSourceThatMayHaveBeenMisreadGetsNoMarkRatherThanZero() throws IOException {
        Path assignment =
                Files.writeString(folder.resolve("assignment.yaml"), Classes.QUICK + "variants: nim:2x1..3\n");
        Path download = Classes.write(folder.resolve("class"), files("b.java", Classes.BROKEN));
        Files.writeString(
                download.resolve("a.java"),
                Classes.bot("String table = \"\u8868\";" + Classes.RANDOM_MOVE),
                Charset.forName("Shift_JIS"));
        Path out = folder.resolve("out");

        List<Grade> grades =
                new TestGrading(download, assignment, out).grader().grade(null).grades();

        assertThat(column(grades, "status")).containsExactly("unknown-encoding", "compile-error");
        assertThat(Classes.column(out, "score").values()).containsExactly("", "0");
        assertThat(out.resolve(GradeFiles.REVIEW)).content(UTF_8).contains("in doubt", "a.java is not UTF-8");
        assertThat(Grade.doubts(grades).orElseThrow()).contains("1 student whose source may have been misread");
    }

    @Test
    void aSourcePastTheLimitFailsOnlyItsAuthor() throws IOException {
        List<Grade> students = dryRun("", "a.java", PERFECT + "// table\n".repeat(1_200_000), "b.java", PERFECT);

        assertThat(column(students, "status")).containsExactly("too-large", "ok");
        assertThat(column(students, "note").get(0)).contains("10 MB of Java source");
    }

    @Test
    void theOnlyBotOrItsHelperIsNeverLeftOutAndTwoEqualCopiesAreNotGuessedBetween() throws IOException {
        List<Grade> students = dryRun(
                "",
                "a/MyBot.java",
                Classes.BROKEN,
                "a/Other.java",
                "public abstract class Other implements org.nimarena.api.Bot {}",
                "b/MyBot.java",
                PERFECT.replace("long x = 0;", "long x = Helper.ZERO;"),
                "b/Helper.java",
                "class Helper { static long ZERO = nothing; }",
                "b/A.java",
                "class A extends javafx.Gone {}",
                "c/one/MyBot.java",
                PERFECT,
                "c/two/MyBot.java",
                Classes.FITFUL);

        assertThat(column(students, "status")).containsOnly("compile-error");
        assertThat(column(students, "note"))
                .satisfiesExactly(
                        note -> assertThat(note).contains("MyBot.java:4"),
                        note -> assertThat(note).contains("Helper.java:1"),
                        note -> assertThat(note).contains("duplicate class"));
    }

    @Test
    void theAssignmentsJavaHoldsOnAnyJdk() throws IOException {
        List<Grade> students =
                dryRun("java: 17", "a.java", Classes.bot("return piles.moves().getFirst();"), "b.java", PERFECT);

        assertThat(column(students, "status")).containsExactly("compile-error", "ok");
    }

    @Test
    void aJavaNewerThanThisOneStopsTheGrading() throws IOException {
        Path assignment = Files.writeString(folder.resolve("assignment.yaml"), "java: 99");

        Path download = Classes.write(folder.resolve("class"), files("a.java", PERFECT));

        assertThatThrownBy(new TestGrading(download, assignment, folder.resolve("out"))::grade)
                .isInstanceOf(BadInputException.class)
                .hasMessageContainingAll("Java 99", "newer JDK");
        assertThat(folder.resolve("out")).doesNotExist();
    }
}
