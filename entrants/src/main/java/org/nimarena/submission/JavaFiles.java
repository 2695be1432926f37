package org.nimarena.submission;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.IOException;
import java.nio.charset.Charset;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.nimarena.files.TextFiles;

/** Picks a bot's own Java files out of a project that may also hold tests, build output and the API. */
public final class JavaFiles {
    private static final Pattern TEST_FOLDER = Pattern.compile("(?i)(^|/)(tests?|test-classes)/");
    private static final Pattern BUILD_FOLDER = Pattern.compile("(^|/)(target|build|out|bin|dist|gradle)/");
    private static final Pattern TEST_IMPORT =
            Pattern.compile("(?m)^\\s*import\\s+(static\\s+)?(org\\.junit|org\\.testng|junit)\\.");
    private static final Pattern NOT_THE_BOTS =
            Pattern.compile("(^|/)(module-info\\.|org/nimarena/api/|META-INF/versions/)");

    private static final int MAX_SOURCE_BYTES = 10 << 20;

    private JavaFiles() {}

    /** The text of each source file by its path, with LF line ends. Of identical files, one is kept. */
    public static SortedMap<String, String> sources(Submission submission) {
        if (submission.endingIn(".java").values().stream()
                        .mapToLong(bytes -> bytes.length)
                        .sum()
                > MAX_SOURCE_BYTES) {
            throw SizeLimit.past(submission.place(), (MAX_SOURCE_BYTES >> 20) + " MB of Java source");
        }
        SortedMap<String, String> sources = new TreeMap<>();
        Set<String> seen = new HashSet<>();
        submission.endingIn(".java").forEach((path, bytes) -> {
            String text = TextFiles.decode(bytes);
            if (!NOT_THE_BOTS.matcher(path).find() && !TEST_IMPORT.matcher(text).find() && seen.add(text)) {
                sources.put(path, text);
            }
        });
        dropTests(sources.keySet());
        return sources;
    }

    /** A sentence for each source whose charset is a guess, and that has one of these errors on a line that depends on it. */
    static String guessesIn(Submission submission, String errors) {
        StringBuilder guesses = new StringBuilder();
        submission.endingIn(".java").forEach((path, bytes) -> {
            Charset guess = TextFiles.charsetOf(bytes);
            List<String> lines = TextFiles.decode(bytes, guess).lines().toList();
            if (!guess.name().startsWith("UTF-")
                    && IntStream.range(0, lines.size())
                            .filter(line -> !US_ASCII.newEncoder().canEncode(lines.get(line)))
                            .anyMatch(line -> errors.contains(path + ":" + (line + 1) + ":"))) {
                guesses.append(path + " is not UTF-8, and was read as " + guess
                        + "; if it compiles for you, save it as UTF-8. ");
            }
        });
        return guesses.toString();
    }

    static List<ClassFile> classes(Submission submission) {
        SortedMap<String, byte[]> files = submission.endingIn(".class");
        files.keySet().removeIf(path -> NOT_THE_BOTS.matcher(path).find() || path.contains("test-classes/"));
        Map<String, ClassFile> classes = new TreeMap<>();
        files.forEach((path, bytes) ->
                ClassFile.parse(path, bytes).ifPresent(file -> classes.putIfAbsent(file.name(), file)));
        return List.copyOf(classes.values());
    }

    /** Every jar but the API's and the arena's own. */
    static SortedMap<String, byte[]> jars(Submission submission) {
        SortedMap<String, byte[]> jars = submission.endingIn(".jar");
        jars.entrySet().removeIf(jar -> !Archive.startsOne(jar.getValue()) || isOurs(jar.getValue()));
        return jars;
    }

    /** The jars that the bot uses, as opposed to those that were built from it. */
    static List<byte[]> libraries(Submission submission) {
        SortedMap<String, byte[]> jars = jars(submission);
        jars.keySet().removeIf(path -> BUILD_FOLDER.matcher(path).find());
        return List.copyOf(jars.values());
    }

    static boolean isJar(String name) {
        return name.toLowerCase(Locale.ROOT).endsWith(".jar");
    }

    /** A folder called "test" beside the bot holds tests; one that holds everything is just a folder. */
    private static void dropTests(Set<String> paths) {
        Predicate<String> inTests = TEST_FOLDER.asPredicate();
        paths.removeIf(paths.stream().allMatch(inTests) ? path -> path.contains("src/test/") : inTests);
    }

    /** A jar that merely bundles the API with a bot has no launcher or sources of ours, and is still a bot's. */
    private static boolean isOurs(byte[] jar) {
        Set<String> names = new HashSet<>();
        try {
            Archive.walk(jar, (entry, content) -> names.add(entry.name()));
        } catch (IOException | RuntimeException useless) {
            return true;
        }
        boolean onlyApi =
                names.stream().allMatch(name -> name.startsWith("org/nimarena/") || name.startsWith("META-INF/"));
        return names.contains("org/nimarena/cli/Main.class")
                || (onlyApi && names.stream().anyMatch(name -> name.startsWith("org/nimarena/api/Bot.")));
    }
}
