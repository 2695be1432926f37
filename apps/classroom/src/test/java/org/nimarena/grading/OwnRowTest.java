package org.nimarena.grading;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.nimarena.course.CourseSystem;
import org.nimarena.pages.Csv;

/** In any class and layout, each student's row holds the mark that their bot gets when it is checked alone. */
@Tag("slow")
class OwnRowTest {
    private static final int CLASSES_PER_LAYOUT = Integer.getInteger("classes", 2);
    private static final Map<String, String> BROKEN = Map.of("MyBot.java", Classes.BROKEN);
    private static final List<Map<String, String>> BOTS = List.of(
            reading("2"), reading("3"), reading("5"), reading("9"), Map.of("MyBot.java", Classes.PERFECT), BROKEN);
    private static final Map<Map<String, String>, Double> ALONE = new HashMap<>();

    @TempDir
    static Path shared;

    private static Path assignment;

    /** A bot that errs once in as many moves as its data file says. */
    private static Map<String, String> reading(String odds) {
        String read = "new java.util.Scanner(getClass().getResourceAsStream(\"odds.txt\")).nextInt()";
        return Map.of(
                "odds.txt",
                odds,
                "MyBot.java",
                Classes.bot("if (turn.random().nextInt(" + read + ") > 0) {" + Classes.WINNING_MOVE + "}"
                        + Classes.RANDOM_MOVE));
    }

    @BeforeAll
    static void checkEachBotAlone() throws IOException {
        assignment = Files.writeString(
                shared.resolve("assignment.yaml"), Classes.QUICK + "variants: nim:3x1..5\ntrust: true\n");
        for (Map<String, String> bot : BOTS) {
            Path folder = Files.createTempDirectory(shared, "bot");
            for (Map.Entry<String, String> file : bot.entrySet()) {
                Files.writeString(folder.resolve(file.getKey()), file.getValue());
            }
            ALONE.put(bot, TestGrading.markAlone(folder, assignment, 7).doubleValue());
        }
        assertThat(ALONE.values()).doesNotHaveDuplicates();
        ALONE.put(Map.of(), 0.0);
    }

    static Stream<Arguments> classes() {
        return Stream.of(CourseSystem.values())
                .flatMap(system -> IntStream.range(0, CLASSES_PER_LAYOUT)
                        .mapToObj(round -> Arguments.of(
                                system, 1000 * round + system.text().hashCode())));
    }

    @ParameterizedTest
    @MethodSource("classes")
    void eachRowHoldsItsOwnBotsMark(CourseSystem system, int seed, @TempDir Path folder) throws IOException {
        MadeUpClass made = new MadeUpClass(system, new Random(seed), BOTS);
        Path download = Classes.write(folder.resolve("class.zip"), made.download());
        Path roster = folder.resolve("roster.csv");
        Csv.write(roster, made.roster());
        Path out = folder.resolve("out");

        String notes = new TestGrading(download, assignment, out)
                .roster(roster)
                .set("seed", 7)
                .gradeWithoutTournament();

        assertThat(notes).contains(system.text() + " layout");
        Map<String, Double> marks = new HashMap<>();
        Classes.table(out.resolve("gradebook.csv"), made.keyHeading())
                .forEach((key, row) -> row.forEach((heading, cell) -> {
                    if (heading.startsWith("Nim bot") || heading.equals("Grade")) {
                        marks.put(key, Double.valueOf(cell));
                    }
                }));
        Map<String, Double> expected = new HashMap<>();
        made.people.forEach(person -> expected.put(made.key(person), ALONE.get(person.files())));
        assertThat(marks).isEqualTo(expected);
    }
}
