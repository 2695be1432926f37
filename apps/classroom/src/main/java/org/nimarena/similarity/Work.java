package org.nimarena.similarity;

import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.LongStream;
import org.nimarena.api.Move;
import org.nimarena.api.Piles;
import org.nimarena.api.Sum;
import org.nimarena.files.TextFiles;
import org.nimarena.marking.WrongAnswer;
import org.nimarena.random.Seeds;
import org.nimarena.submission.JavaFiles;
import org.nimarena.submission.Language;
import org.nimarena.submission.Notebook;
import org.nimarena.submission.Submission;

/** What is compared of one submission. It keeps no source, so a whole class fits in memory. */
public final class Work {
    static final Set<String> ENDINGS =
            Set.of(".java", ".py", ".js", ".mjs", ".cjs", ".c", ".h", ".cpp", ".cc", ".cxx", ".hpp");

    private final String id;
    private final Set<String> endings = new HashSet<>();
    private final long[] passages;
    private final long[] mistakes;

    /**
     * Reads a submission.
     *
     * @param languages the assignment's own
     * @param starters the instructor's texts by their names, which are nobody's own code
     * @param wrongAnswers of its bot, in the exam that the others took too
     * @throws org.nimarena.submission.SubmissionException if it has too much Java to compile
     */
    public Work(
            String id,
            Submission submission,
            List<Language> languages,
            Map<String, String> starters,
            List<WrongAnswer> wrongAnswers) {
        this.id = id;
        Set<String> others = new HashSet<>(ENDINGS);
        languages.forEach(language -> others.addAll(language.endings()));
        others.remove(".java");
        Passages code = new Passages();
        JavaFiles.sources(submission).forEach((path, text) -> add(code, path, text));
        submission.files().forEach((path, bytes) -> {
            if (others.contains(ending(path)) && !path.contains("CMakeFiles/")) {
                add(code, path, TextFiles.decode(bytes));
            } else if (Notebook.isNamedLikeOne(path)) {
                add(code, path + ".py", Notebook.code(bytes).orElse(""));
            }
        });
        Passages ofStarters = new Passages();
        starters.forEach(ofStarters::add);
        Set<Long> given = Set.copyOf(ofStarters.hashes());
        passages = code.hashes().stream()
                .filter(hash -> !GivenCode.PASSAGES.contains(hash) && !given.contains(hash))
                .mapToLong(Long::longValue)
                .toArray();
        mistakes = hashes(wrongAnswers);
    }

    private void add(Passages code, String path, String text) {
        endings.add(ending(path));
        code.add(path, text);
    }

    static String ending(String path) {
        return path.substring(Math.max(0, path.lastIndexOf('.'))).toLowerCase(Locale.ROOT);
    }

    static long[] hashes(Collection<WrongAnswer> answers) {
        return answers.stream()
                .filter(answer -> !isObvious(answer))
                .mapToLong(answer -> Seeds.derive(
                        0,
                        answer.variant() + "\n" + answer.position().text() + "\n"
                                + answer.move().text()))
                .distinct()
                .toArray();
    }

    /** What many think of alone: the guide's nim-sum in the wrong game, one object, a whole pile, or the first move listed. */
    private static boolean isObvious(WrongAnswer answer) {
        if (answer.position() instanceof Sum sum && answer.move() instanceof Move.InPart move) {
            return isObvious(new WrongAnswer(answer.variant(), sum.parts().get(move.part()), move.move()));
        }
        if (answer.position() instanceof Piles before) {
            long[] after = before.play(answer.move()).sizes();
            if (LongStream.of(after).reduce(0, (a, b) -> a ^ b) == 0
                    || LongStream.of(before.sizes()).sum()
                                    - LongStream.of(after).sum()
                            == 1
                    || piles(after) < piles(before.sizes())) {
                return true;
            }
        }
        return answer.position().moveCount() <= 10_000
                && answer.position().moves().get(0).equals(answer.move());
    }

    private static long piles(long[] sizes) {
        return LongStream.of(sizes).filter(size -> size > 0).count();
    }

    String id() {
        return id;
    }

    Set<String> endings() {
        return endings;
    }

    long[] passages() {
        return passages;
    }

    long[] mistakes() {
        return mistakes;
    }
}
