package org.nimarena.starter;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.SourceVersion;
import org.nimarena.files.TextFiles;
import org.nimarena.submission.ApiJar;
import org.nimarena.submission.JavaFiles;
import org.nimarena.submission.Notebook;
import org.nimarena.submission.PythonModule;
import org.nimarena.submission.Submission;
import org.nimarena.text.BadInputException;
import org.nimarena.text.Words;

/** A kind of starter. Its files are templates among the resources, in which {@code __NAME__} stands for its name. */
public enum Starter {
    JAVA(
            "__NAME__.java",
            Map.of(
                    "__NAME__.java", "Bot.java",
                    "README.md", "README-java.md",
                    "__NAME__.iml", "module.iml",
                    ".idea/modules.xml", "modules.xml",
                    ".vscode/settings.json", "settings.json")),
    MAVEN(
            "src/main/java/__NAME__.java",
            Map.of(
                    "src/main/java/__NAME__.java", "Bot.java",
                    "src/main/resources/META-INF/services/org.nimarena.api.Bot", "service",
                    "src/test/java/__NAME__Test.java", "BotTest.java",
                    "README.md", "README-maven.md",
                    "pom.xml", "pom.xml")),
    PYTHON("__NAME__.py", Map.of("__NAME__.py", "bot.py", "README.md", "README-python.md")),
    C("__NAME__.c", Map.of("__NAME__.c", "bot.c", "README.md", "README-program.md")),
    CPP("__NAME__.cpp", Map.of("__NAME__.cpp", "bot.cpp", "README.md", "README-program.md"));

    private static final String PLACEHOLDER = "__NAME__";
    /** The starter of a class whose handout speaks the protocol in Python. Handing it in earns nothing either. */
    private static final String PYTHON_PROGRAM = "/example-bots/random_bot.py";

    private static final int LARGER_THAN_ANY = 1 << 16;
    private static final int LARGEST_GIVEN = 1 << 18;
    private static final Pattern CODE = Pattern.compile("(?is).*\\.(java|py|c|cpp)");
    private static final Pattern CLASS_NAME = Pattern.compile("\\bclass\\s+([\\p{L}\\p{N}_$]+)");
    private static final Pattern NOT_JAVA_CODE =
            Pattern.compile("(?s)/\\*.*?\\*/|//[^\\n]*|\\b(package|import)\\s[^;]*;");
    private static final Pattern NOT_PYTHON_CODE = Pattern.compile("(?s)\"\"\".*?\"\"\"|#[^\\n]*|\\s");

    @SuppressWarnings("ImmutableEnumChecker") // Map.of is immutable.
    private final Map<String, String> templates;

    private final String source;

    /** {@code source} is the file that the student edits. */
    Starter(String source, Map<String, String> templates) {
        this.source = source;
        this.templates = templates;
    }

    /** Writes a starter that is named after its folder, which must be new or empty. Returns the file to edit. */
    public Path write(Path folder) throws IOException {
        String name = name(folder);
        if (Files.exists(folder) && !isEmptyFolder(folder)) {
            throw new BadInputException(folder + " already exists; choose another name, or move it away");
        }
        for (Map.Entry<String, byte[]> file : files(name).entrySet()) {
            write(folder.resolve(file.getKey()), file.getValue());
        }
        return folder.resolve(sourceFile(name));
    }

    /** The path of the file to edit, in a bot of this name. */
    public String sourceFile(String name) {
        return source.replace(PLACEHOLDER, name);
    }

    /** Its files by their paths, for a bot of this name. */
    public SortedMap<String, byte[]> files(String name) throws IOException {
        return files(name, List.of());
    }

    /** The same, with further jars for a Java editor, by their paths from the starter's folder. */
    public SortedMap<String, byte[]> files(String name, List<String> jars) throws IOException {
        String ideaJars = jars.stream()
                .map(jar -> "\n          <root url=\"jar://$MODULE_DIR$/" + jar + "!/\" />")
                .collect(Collectors.joining());
        String codeJars = jars.stream().map(jar -> ", \"" + jar + "\"").collect(Collectors.joining());
        SortedMap<String, byte[]> files = new TreeMap<>();
        templates.forEach((path, template) -> files.put(
                path.replace(PLACEHOLDER, name),
                template(template)
                        .replace("__IDEA_JARS__", ideaJars)
                        .replace("__CODE_JARS__", codeJars)
                        .replace("__FILE__", source)
                        .replace(PLACEHOLDER, name)
                        .getBytes(UTF_8)));
        if (isJava()) {
            for (ApiJar jar : ApiJar.values()) {
                files.put("lib/" + jar.fileName(), jar.bytes());
            }
        }
        if (this == PYTHON) {
            files.putAll(PythonModule.packageFiles());
        }
        return files;
    }

    /** Whether its only code is a starter's, whatever was done to its name, its comments and its layout. */
    public static boolean isUntouched(Submission submission) {
        if (submission.files().entrySet().stream()
                .anyMatch(file -> CODE.matcher(file.getKey()).matches() && file.getValue().length > LARGER_THAN_ANY)) {
            return false;
        }
        List<Boolean> untouched = new ArrayList<>();
        JavaFiles.sources(submission).values().forEach(text -> untouched.add(JAVA.isCodeOf(text)));
        for (Starter starter : List.of(PYTHON, C, CPP)) {
            submission
                    .endingIn(starter.source.replace(PLACEHOLDER, ""))
                    .values()
                    .forEach(bytes -> untouched.add(starter.isCodeOf(TextFiles.decode(bytes))));
        }
        submission
                .endingIn(Notebook.ENDING)
                .values()
                .forEach(bytes ->
                        untouched.add(PYTHON.isCodeOf(Notebook.code(bytes).orElse(""))));
        return untouched.equals(List.of(true));
    }

    private boolean isCodeOf(String text) {
        String starter = template(Objects.requireNonNull(templates.get(source)));
        return this == PYTHON
                ? Stream.of(starter, resource(PYTHON_PROGRAM))
                        .map(Starter::pythonCode)
                        .anyMatch(pythonCode(text)::equals)
                : javaCode(text).equals(javaCode(starter));
    }

    private boolean isJava() {
        return source.endsWith(".java");
    }

    private String name(Path folder) {
        String typed = String.valueOf(folder.toAbsolutePath().normalize().getFileName());
        List<String> words = Stream.of(typed.split("[^\\p{L}\\p{N}]+|(?<=\\p{Ll})(?=\\p{Lu})", -1))
                .filter(word -> !word.isEmpty())
                .toList();
        String className = words.stream()
                .map(word -> word.substring(0, 1).toUpperCase(Locale.ROOT) + word.substring(1))
                .collect(Collectors.joining());
        if (!SourceVersion.isName(className)) {
            throw new BadInputException(Words.quote(typed) + " can't name a bot; start with a letter, as in MyBot");
        }
        if (!isJava()) {
            // The ending keeps a bot called "random" from hiding Python's own module.
            String module = String.join("_", words).toLowerCase(Locale.ROOT);
            return module.endsWith("bot") ? module : module + "_bot";
        }
        if (Stream.of("org.nimarena.api.", "java.lang.", "java.util.").anyMatch(prefix -> exists(prefix + className))
                || className.equals("Test")) {
            throw new BadInputException(
                    Words.quote(className) + " is the name of a class that bots use; try My" + className);
        }
        return className;
    }

    private static boolean exists(String className) {
        return Starter.class.getResource("/" + className.replace('.', '/') + ".class") != null;
    }

    private static String javaCode(String source) {
        String code = NOT_JAVA_CODE.matcher(source).replaceAll("");
        Matcher name = CLASS_NAME.matcher(code);
        String anonymous =
                name.find() ? code.replaceAll("(?U)\\b" + Pattern.quote(name.group(1)) + "\\b", PLACEHOLDER) : code;
        return anonymous.replaceAll("\\s", "");
    }

    private static String pythonCode(String source) {
        return NOT_PYTHON_CODE.matcher(source).replaceAll("");
    }

    private static boolean isEmptyFolder(Path folder) throws IOException {
        if (!Files.isDirectory(folder)) {
            return false;
        }
        try (Stream<Path> children = Files.list(folder)) {
            return children.findAny().isEmpty();
        }
    }

    private static void write(Path file, byte[] content) throws IOException {
        Files.createDirectories(file.toAbsolutePath().getParent());
        Files.write(file, content);
    }

    private static String template(String name) {
        return resource(name + ".template");
    }

    private static String resource(String name) {
        try (InputStream in = Objects.requireNonNull(Starter.class.getResourceAsStream(name), name)) {
            return new String(in.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Whether it has nothing but files that an instructor gave out, but for comments and white space. A data file may be the work. */
    public static boolean isAmong(Submission submission, Map<String, String> given) {
        Set<String> texts = new HashSet<>();
        given.forEach((name, text) -> texts.add(bareCode(name, text)));
        return !texts.isEmpty()
                && !submission.files().isEmpty()
                && submission.files().entrySet().stream()
                        .allMatch(file -> file.getValue().length <= LARGEST_GIVEN
                                && texts.contains(bareCode(file.getKey(), TextFiles.decode(file.getValue()))));
    }

    private static String bareCode(String name, String text) {
        return name.endsWith(".py") ? pythonCode(text) : javaCode(text);
    }
}
