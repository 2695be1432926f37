package org.nimarena.submission;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds the Python file or notebook that defines {@code choose(turn)}, and so needs our runner. */
final class ChooseFunction {
    /** In a text that was read as Latin-1, a first line may follow a byte-order mark. */
    private static final String LINE_START = "(?m)(^|\\A[^\\x00-\\x7F]+)";

    private static final Pattern AT_THE_MARGIN =
            Pattern.compile(LINE_START + "(def\\h+choose\\b|choose\\h*+(:[^=\\n]*+)?=)");
    private static final Pattern IMPORTED = Pattern.compile(LINE_START + "from\\h[^\\n#]{1,200}\\bchoose\\b");

    /** As in a class. The runner then says what is wrong. */
    private static final Pattern ANYWHERE = Pattern.compile("\\bdef\\h+choose\\b");

    /** A program that speaks the protocol says these two words, and reads its input. A mere function seldom does all three. */
    private static final List<Pattern> SPEAKING = Stream.of(
                    "\\bready\\b",
                    "[\"'](\\\\n)?move\\b",
                    "stdin|\\binput\\b|fileinput|\\b(os\\.read|open|fdopen|FileIO)\\(\\s*0")
            .map(Pattern::compile)
            .toList();

    private static final Pattern IMPORT = Pattern.compile("(?m)^\\h*+(?:from|import)\\h([^\\n#]*)");
    private static final Pattern TAKES_A_TURN = Pattern.compile("\\bdef\\h+choose\\h*\\(\\s*turn\\s*[:)]");

    private ChooseFunction() {}

    /**
     * The file to start, of these scripts and the submission's notebooks. Empty if the scripts speak the protocol.
     *
     * @param scripts the text of each Python source
     */
    static Optional<MainSource> in(Submission submission, SortedMap<String, String> scripts) {
        if (speak(scripts)) {
            return Optional.empty();
        }
        SortedMap<String, String> texts = withNotebooks(submission, scripts);
        Set<String> imported = texts.keySet().stream()
                .filter(path -> !path.contains("test") && has(texts, path, AT_THE_MARGIN))
                .flatMap(path -> importsOf(texts, path))
                .collect(Collectors.toSet());
        List<String> candidates = texts.keySet().stream()
                .filter(path -> has(texts, path, AT_THE_MARGIN)
                        || has(texts, path, ANYWHERE)
                        || (MainSource.hasUsualName(path) && has(texts, path, IMPORTED)))
                .sorted(Comparator.comparing(
                                (String path) -> !has(texts, path, AT_THE_MARGIN) && !has(texts, path, IMPORTED))
                        .thenComparing(path -> !MainSource.hasUsualName(path))
                        .thenComparing(path -> path.contains("test"))
                        .thenComparing(
                                path -> !Notebook.isNamedLikeOne(path) && imported.contains(MainSource.stem(path)))
                        .thenComparing(Notebook::isNamedLikeOne)
                        .thenComparingInt(String::length))
                .toList();
        if (candidates.isEmpty()) {
            return Optional.empty();
        }
        Set<String> used = importsOf(texts, candidates.get(0)).collect(Collectors.toSet());
        List<String> rivals = candidates.stream()
                .skip(1)
                .filter(path -> has(texts, path, AT_THE_MARGIN) && !used.contains(MainSource.stem(path)))
                .toList();
        return Optional.of(new MainSource(null, candidates.get(0), true, List.of(), rivals));
    }

    /** The files that look like a whole bot, for a note where a program is started in their place. */
    static List<String> passedOver(Submission submission, SortedMap<String, String> scripts) {
        SortedMap<String, String> texts = withNotebooks(submission, scripts);
        return texts.keySet().stream()
                .filter(path -> has(texts, path, TAKES_A_TURN))
                .toList();
    }

    private static boolean speak(SortedMap<String, String> scripts) {
        Predicate<Pattern> found = sign -> scripts.values().stream().anyMatch(sign.asPredicate());
        return SPEAKING.stream().allMatch(found) || (found.test(MainSource.GREETING) && !found.test(TAKES_A_TURN));
    }

    private static SortedMap<String, String> withNotebooks(Submission submission, SortedMap<String, String> scripts) {
        SortedMap<String, String> texts = new TreeMap<>(scripts);
        submission
                .endingIn(Notebook.ENDING)
                .forEach((path, content) -> Notebook.code(content).ifPresent(code -> texts.put(path, code)));
        return texts;
    }

    private static boolean has(SortedMap<String, String> texts, String path, Pattern pattern) {
        return pattern.matcher(texts.getOrDefault(path, "")).find();
    }

    /** The names on its lines that import. */
    private static Stream<String> importsOf(SortedMap<String, String> texts, String path) {
        return IMPORT.matcher(texts.getOrDefault(path, ""))
                .results()
                .flatMap(line -> Stream.of(line.group(1).split("\\W+", -1)));
    }
}
