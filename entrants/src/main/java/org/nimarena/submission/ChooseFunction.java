package org.nimarena.submission;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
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
        Set<String> defining = having(texts, AT_THE_MARGIN);
        Set<String> plausible = new TreeSet<>(defining);
        having(texts, IMPORTED).stream().filter(MainSource::hasUsualName).forEach(plausible::add);
        Set<String> imported = defining.stream()
                .filter(path -> !path.contains("test"))
                .flatMap(path -> importsOf(texts, path))
                .collect(Collectors.toSet());
        return (plausible.isEmpty() ? having(texts, ANYWHERE) : plausible)
                .stream()
                        .min(Comparator.comparing((String path) -> !MainSource.hasUsualName(path))
                                .thenComparing(path -> path.contains("test"))
                                .thenComparing(path -> isAmong(imported, path))
                                .thenComparing(Notebook::isNamedLikeOne)
                                .thenComparingInt(String::length))
                        .map(main -> {
                            Set<String> used = importsOf(texts, main).collect(Collectors.toSet());
                            defining.removeIf(path -> path.equals(main) || isAmong(used, path));
                            return new MainSource(null, main, true, List.of(), List.copyOf(defining));
                        });
    }

    private static boolean isAmong(Set<String> modules, String path) {
        return !Notebook.isNamedLikeOne(path) && modules.contains(MainSource.stem(path));
    }

    /** The files that look like a whole bot, for a note where a program is started in their place. */
    static List<String> passedOver(Submission submission, SortedMap<String, String> scripts) {
        return List.copyOf(having(withNotebooks(submission, scripts), TAKES_A_TURN));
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

    private static Set<String> having(SortedMap<String, String> texts, Pattern pattern) {
        return texts.entrySet().stream()
                .filter(file -> pattern.matcher(file.getValue()).find())
                .map(Map.Entry::getKey)
                .collect(Collectors.toCollection(TreeSet::new));
    }

    /** The names on its lines that import. */
    private static Stream<String> importsOf(SortedMap<String, String> texts, String path) {
        return IMPORT.matcher(texts.getOrDefault(path, ""))
                .results()
                .flatMap(line -> Stream.of(line.group(1).split("\\W+", -1)));
    }
}
