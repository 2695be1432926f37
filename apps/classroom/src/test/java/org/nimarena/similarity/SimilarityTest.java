package org.nimarena.similarity;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.nimarena.grading.Classes.RANDOM_MOVE;
import static org.nimarena.grading.Classes.bareBot;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.nimarena.api.Move;
import org.nimarena.api.Position;
import org.nimarena.api.Variant;
import org.nimarena.grading.Classes;
import org.nimarena.marking.WrongAnswer;
import org.nimarena.random.SeededRandom;
import org.nimarena.starter.Starter;
import org.nimarena.submission.Submission;

class SimilarityTest {
    private static final Path ROOT = Path.of("..", "..");
    /** Ways to play Nim perfectly, some of them as close as two textbooks are. */
    private static final List<String> PERFECT = List.of(Classes.WINNING_MOVE, """
            long[] h = piles.sizes(); long all = 0; for (int i = 0; i < h.length; i++) { all = all ^ h[i]; }
            if (all != 0) for (int i = 0; i < h.length; i++) { long target = h[i] ^ all;
            if (target < h[i]) { long count = h[i] - target; return Move.take(i, count); } }""", """
            long[] sizes = piles.sizes(); long sum = 0; for (int i = 0; i < sizes.length; i++) sum ^= sizes[i];
            for (int i = 0; i < sizes.length; i++) { long want = sizes[i] ^ sum;
            if (want < sizes[i]) { return Move.take(i, sizes[i] - want); } }""", """
            long[] s = piles.sizes(); long x = java.util.Arrays.stream(s).reduce(0, (a, b) -> a ^ b);
            long bit = Long.highestOneBit(x);
            for (int i = 0; i < s.length; i++) if ((s[i] & bit) != 0) return Move.take(i, s[i] - (s[i] ^ x));""", """
            for (Move m : piles.moves()) { long x = 0; for (long n : piles.play(m).sizes()) x ^= n;
            if (x == 0) return m; }""", """
            long[] s = piles.sizes(); for (int i = 0; i < s.length; i++) { long rest = 0;
            for (int j = 0; j < s.length; j++) if (j != i) rest ^= s[j];
            if (rest < s[i]) return Move.take(i, s[i] - rest); }""");

    private static Work work(String id, String path, String source) {
        Submission files = new Submission(id, new TreeMap<>(Map.of(path, source.getBytes(UTF_8))), new TreeMap<>());
        return new Work(id, files, List.of(), Map.of(), List.of());
    }

    private static List<String> pairs(List<Work> works) {
        return Similarity.find(works, endings -> List.of()).stream()
                .map(lead -> lead.first() + " " + lead.second())
                .toList();
    }

    private static String search(String ending) throws IOException {
        return Files.readString(Path.of("src", "test", "resources", "similarity", "search." + ending + ".txt"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"java", "py", "js", "c"})
    void renamedAndLightlyEditedCopiesAreFound(String ending) throws IOException {
        String original = search(ending);
        String comment = ending.equals("py") ? "# It's all my own.\n" : "/* It's all */ // my own.\n";
        String renamed = original.replace("heap", "row")
                .replace("wins", "good")
                .replace("index", "i")
                .replace("cache", "memo")
                .replace("MyBot", "Mine")
                .replace("\n", "\n\n" + comment);
        String edited = renamed.replace("return misere", "log(\"end\", 1)\n return misere")
                        .replaceFirst("good\\(", "unused, good(")
                        .replace("- 1", "+ (-1)")
                + "\nextra = other(3) * 2\n";
        List<Work> works = new ArrayList<>(List.of(
                work("a", "bot." + ending, original),
                work("b", "x." + ending, renamed),
                work("c", "y." + ending, edited)));
        for (String other : List.of("java", "py", "js", "c")) {
            if (!other.equals(ending)) {
                works.add(work("in " + other, "bot." + other, search(other)));
            }
        }

        assertThat(pairs(works)).containsExactly("a b", "a c", "b c");
        assertThat(Similarity.find(works, endings -> List.of()).get(0).code()).isEqualTo(1);
    }

    @Test
    void perfectBotsThatWereWrittenApartAreNotListed() throws IOException {
        List<Work> works = new ArrayList<>();
        for (String body : PERFECT) {
            works.add(work(
                    "in the starter " + works.size(),
                    "MyBot.java",
                    starter().replace(RANDOM_MOVE, body + RANDOM_MOVE)));
        }
        assertThat(pairs(works)).isEmpty();
        assertThat(pairs(PERFECT.stream()
                        .map(body -> work(body, "MyBot.java", bareBot(body + RANDOM_MOVE)))
                        .toList()))
                .isEmpty();
    }

    private static String starter() throws IOException {
        return new String(Starter.JAVA.files("MyBot").get("MyBot.java"), UTF_8);
    }

    @Test
    void whatEverybodyWasGivenIsNotListed() throws IOException {
        String method = Files.readString(ROOT.resolve("docs/student.md")).split("```java|```\\s+Code counts", -1)[1];
        String tutorial = starter().replaceFirst("(?s)private Move chooseFromPiles.*?\n    }", method);
        assertThat(tutorial).contains("nimSum ^= size");
        List<Work> works = new ArrayList<>();
        for (String student : List.of("a", "b", "c")) {
            works.add(work(student, "MyBot.java", tutorial));
            for (Starter starter : Starter.values()) {
                Submission files = new Submission(student, starter.files("MyBot"), new TreeMap<>());
                works.add(new Work(student + starter, files, List.of(), Map.of(), List.of()));
            }
            for (Path example : Stream.concat(
                            children(ROOT.resolve("examples/bots")).stream(),
                            children(ROOT.resolve("examples/learners")).stream())
                    .toList()) {
                works.add(new Work(student + example, Submission.read(example), List.of(), Map.of(), List.of()));
            }
        }
        assertThat(pairs(works)).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"class", "competition"})
    void theSampleClassesHoldNoCopies(String example) throws IOException {
        List<Work> works = children(ROOT.resolve("examples").resolve(example).resolve("submissions")).stream()
                .map(path -> new Work(path.toString(), Submission.read(path), List.of(), Map.of(), List.of()))
                .toList();
        assertThat(works).hasSizeGreaterThan(4);
        assertThat(pairs(works)).isEmpty();
    }

    private static List<Path> children(Path folder) throws IOException {
        try (Stream<Path> children = Files.list(folder)) {
            return children.filter(path -> !path.endsWith("__pycache__")).toList();
        }
    }

    @Test
    void inASumEmptyingAPileIsNoEvidenceEither() {
        Position sum = Variant.of("nim+kayles").parsePosition("3,9+7");

        assertThat(Work.hashes(List.of(new WrongAnswer("sum", sum, Move.inPart(0, Move.take(1, 9))))))
                .isEmpty();
        assertThat(Work.hashes(List.of(new WrongAnswer("sum", sum, Move.inPart(0, Move.take(1, 4))))))
                .hasSize(1);
    }

    @Test
    void amongAThousandWithTheLecturesCodeOnlyTheCopyIsListed() throws IOException {
        Random random = new SeededRandom(1);
        List<String> tokens = List.of("a", "b", "+", "(", ")", "if", "[", "]", "=", "1", ",", "for");
        String lecture = search("js");
        List<Work> works = new ArrayList<>();
        String own = "";
        for (int student = 0; student < 999; student++) {
            own = IntStream.range(0, 150)
                    .mapToObj(each -> tokens.get(random.nextInt(tokens.size())))
                    .collect(Collectors.joining(" "));
            works.add(work("s" + student, "bot.js", lecture + own));
        }
        works.add(work("t", "bot.js", "const table = [" + "1234,".repeat(2_000_000) + "];\n" + lecture + own));

        assertThat(pairs(works)).containsExactly("s998 t");
    }
}
