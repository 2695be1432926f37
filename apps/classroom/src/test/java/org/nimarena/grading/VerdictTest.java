package org.nimarena.grading;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.nimarena.grading.Classes.PERFECT;
import static org.nimarena.grading.Classes.files;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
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
    void aThousandElseIfsCompileWhereverTheyStandInTheClass() throws IOException {
        String chain = Classes.bot(IntStream.range(0, 1_000)
                        .mapToObj(size -> "if (turn.hashCode() == " + size + ") return null; else ")
                        .collect(Collectors.joining())
                + Classes.RANDOM_MOVE);

        List<Grade> students =
                dryRun("", "a.java", chain, "b.java", Classes.BROKEN, "c.java", PERFECT, "d.java", chain);

        assertThat(column(students, "status")).containsExactly("ok", "compile-error", "ok", "ok");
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
