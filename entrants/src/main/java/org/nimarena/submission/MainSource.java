package org.nimarena.submission;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.ArrayList;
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
import org.jspecify.annotations.Nullable;

/**
 * The source that starts a bot which is not in Java.
 *
 * @param language null for a script in Python or JavaScript
 * @param function whether it defines {@code choose(turn)} in Python, and leaves the protocol to our runner
 * @param others the sources that are built with it
 * @param passedOver those that look like a bot too, but that it doesn't use
 */
public record MainSource(
        @Nullable Language language, String path, boolean function, List<String> others, List<String> passedOver) {
    private static final Pattern USUAL_NAME = Pattern.compile("(?i)(.*/)?(main|bot)\\.\\w+");

    /** Any program that speaks the protocol has to say this. */
    static final Pattern GREETING = Pattern.compile("[\"'`]ready\\b");

    private static final Pattern BARE_GREETING = Pattern.compile("\\bready\\b");
    private static final Pattern MAIN_FUNCTION =
            Pattern.compile("\\b(int|void|auto|signed|fn|func|fun)\\s++main\\s*+\\(");
    private static final Pattern GENERATED = Pattern.compile("(?i)(^|/)(CMakeFiles|cmake-build-[^/]*)/");

    /** One language's sources, as text that is good enough to search for ASCII. */
    private record Sources(@Nullable Language language, SortedMap<String, String> texts) {
        boolean have(Pattern pattern) {
            return texts.values().stream().anyMatch(pattern.asPredicate());
        }
    }

    /**
     * Java sources and classes come first. Else the language is the first in which some source greets the referee: of
     * the added ones, Python, JavaScript, C++ and C. A function in Python counts where no program does.
     */
    public static Optional<MainSource> of(Submission submission, List<Language> added) {
        List<Sources> all = new ArrayList<>();
        added.forEach(language -> all.add(sources(submission, language, language.endings())));
        if (Stream.of(".java", ".class")
                .anyMatch(ending -> !submission.endingIn(ending).isEmpty())) {
            return all.stream()
                    .filter(sources -> sources.texts.keySet().stream().anyMatch(path -> path.endsWith(".java")))
                    .findFirst()
                    .map(MainSource::among);
        }
        Sources python = sources(submission, null, List.of(".py"));
        all.add(python);
        all.add(sources(submission, null, List.of(".js")));
        List<Sources> compiled = Language.BUILT_IN.stream()
                .map(language -> sources(submission, language, language.endings()))
                .toList();
        boolean headerGreets = sources(submission, null, List.of(".h", ".hpp")).have(GREETING);
        Optional<MainSource> function = ChooseFunction.in(submission, python.texts);
        function.ifPresent(found -> all.remove(python));
        return Stream.of(
                        Stream.concat(all.stream(), compiled.stream()).filter(sources -> sources.have(GREETING)),
                        all.stream().filter(sources -> sources.have(BARE_GREETING)),
                        compiled.stream().filter(sources -> headerGreets && !sources.texts.isEmpty()))
                .flatMap(sources -> sources)
                .findFirst()
                .map(sources -> among(sources).besides(ChooseFunction.passedOver(submission, python.texts)))
                .or(() -> function);
    }

    private MainSource besides(List<String> rivals) {
        List<String> all = Stream.concat(passedOver.stream(), rivals.stream())
                .filter(rival -> !rival.equals(path))
                .distinct()
                .toList();
        return new MainSource(language, path, function, others, all);
    }

    static boolean hasUsualName(String path) {
        return USUAL_NAME.matcher(path).matches();
    }

    private static Sources sources(Submission submission, @Nullable Language language, List<String> endings) {
        SortedMap<String, String> texts = new TreeMap<>();
        endings.forEach(ending -> submission
                .endingIn(ending)
                .forEach((path, bytes) -> texts.put(path, new String(bytes, ISO_8859_1).replace("\0", ""))));
        texts.keySet().removeIf(GENERATED.asPredicate());
        return new Sources(language, texts);
    }

    private static MainSource among(Sources sources) {
        SortedMap<String, String> texts = sources.texts;
        Predicate<String> greets =
                path -> GREETING.matcher(texts.getOrDefault(path, "")).find();
        Set<String> programs = texts.keySet().stream()
                .filter(path -> sources.language != null
                        && MAIN_FUNCTION.matcher(texts.getOrDefault(path, "")).find())
                .collect(Collectors.toSet());
        // A source of the usual name may leave the greeting to another, but an IDE's sample uses none.
        Predicate<String> usual = path -> hasUsualName(path)
                && (greets.test(path)
                        || texts.keySet().stream()
                                .anyMatch(other -> !other.equals(path) && names(texts.getOrDefault(path, ""), other)));
        String main = texts.keySet().stream()
                .filter(path -> programs.isEmpty() || programs.contains(path))
                .min(Comparator.comparing((String path) -> !usual.test(path))
                        .thenComparing(path -> !hasUsualName(path) && path.contains("test"))
                        .thenComparing(path -> !greets.test(path))
                        .thenComparing(path -> !BARE_GREETING
                                .matcher(texts.getOrDefault(path, ""))
                                .find())
                        .thenComparingInt(String::length))
                .orElseThrow();
        Predicate<String> rival = path -> sources.language == null
                ? !names(texts.getOrDefault(main, ""), path) || stem(path).equals(stem(main))
                : programs.contains(path);
        List<String> rest =
                texts.keySet().stream().filter(path -> !path.equals(main)).toList();
        return new MainSource(
                sources.language,
                main,
                false,
                rest.stream().filter(path -> !programs.contains(path)).toList(),
                rest.stream().filter(greets.and(rival)).toList());
    }

    private static boolean names(String text, String path) {
        return Pattern.compile("\\b" + Pattern.quote(stem(path)) + "\\b")
                .matcher(text)
                .find();
    }

    static String stem(String path) {
        return path.substring(path.lastIndexOf('/') + 1).replaceFirst("\\.[^.]*$", "");
    }

    /** For its author and the instructor, since which of several is started is a guess. */
    public List<String> notes() {
        return passedOver.isEmpty()
                ? List.of()
                : List.of(path + " is started, and not " + String.join(", ", passedOver));
    }
}
