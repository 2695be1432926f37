package org.nimarena.submission;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.nimarena.files.ContentHash;
import org.nimarena.submission.SubmissionException.Kind;
import org.nimarena.text.Words;

/**
 * A submission as jars.
 *
 * @param jars its own, then its libraries
 * @param classes for the binary name of each class in its own jar, the folder under {@code data} that it came from
 * @param data a folder with its files that aren't code
 * @param codeHash of its sources, or else its classes, whatever their files are called
 * @param hash of its code, resources, libraries and data
 * @param notes on what was left out
 */
public record Build(
        List<Path> jars,
        SortedMap<String, String> classes,
        Path data,
        String codeHash,
        String hash,
        List<String> notes) {
    private static final int MAX_NAMES_SHOWN = 5;
    private static final List<String> PROGRAM_ENDINGS = List.of(".js", ".c", ".cpp");

    /**
     * Compiles a submission against the API, or repacks its classes, into an empty folder.
     *
     * @throws SubmissionException if it holds no Java code that this JDK can use
     */
    public static Build of(Submission submission, BotCompiler compiler, Path folder) throws IOException {
        SortedMap<String, String> sources = JavaFiles.sources(submission);
        List<ClassFile> classes = JavaFiles.classes(submission);
        if (sources.isEmpty() && classes.isEmpty()) {
            return of(unpackJars(submission), compiler, folder);
        }
        List<Path> jars = new ArrayList<>(List.of(folder.resolve("bot.jar")));
        List<String> parts = new ArrayList<>();
        for (byte[] library : JavaFiles.libraries(submission)) {
            jars.add(Files.write(folder.resolve("library" + jars.size() + ".jar"), library));
            parts.add(hashOfJar(library));
        }
        String codeHash;
        List<String> notes = new ArrayList<>();
        if (sources.isEmpty() || isRunnableJar(submission, classes, compiler.release())) {
            refuseNewerClasses(submission, classes, compiler.release());
            codeHash = ContentHash.ofAll(classes.stream().map(file -> ContentHash.of(file.bytes())));
        } else {
            BotCompiler.Result compiled;
            try {
                compiled = compiler.compile(submission.place(), sources, jars.subList(1, jars.size()));
            } catch (SubmissionException failure) {
                String guesses = JavaFiles.guessesIn(submission, failure.reason());
                throw submission.refusal(
                        guesses.isEmpty() ? failure.kind() : SubmissionException.Kind.UNKNOWN_ENCODING,
                        guesses + failure.reason());
            }
            classes = compiled.classes();
            compiled.leftOut().forEach((path, why) -> notes.add(path + " is left out, since " + why));
            sources.keySet().removeAll(compiled.leftOut().keySet());
            codeHash = SourceHash.of(
                    sources.keySet().stream().map(path -> submission.files().get(path)));
        }
        SortedMap<String, byte[]> entries = Resources.of(submission, classes);
        entries.forEach((name, content) -> parts.add(name + " " + ContentHash.of(content)));
        parts.add(codeHash);
        SortedMap<String, byte[]> data = Resources.data(submission);
        data.forEach((path, content) -> parts.add("data/" + path + " " + ContentHash.of(content)));
        String hash = ContentHash.ofAll(parts.stream());
        classes.forEach(file -> entries.put(file.name() + ".class", file.bytes()));
        Jars.write(jars.get(0), entries);
        Path dataFolder = Files.createDirectory(folder.resolve("data"));
        submission
                .writeTo(dataFolder, data)
                .forEach(path -> notes.add(path + " is left out, since this system can't have a file of that name"));
        SortedMap<String, String> folders = new TreeMap<>();
        classes.forEach(file ->
                folders.put(file.name().replace('/', '.'), Submission.portable(Resources.folderOf(file.origin()))));
        return new Build(List.copyOf(jars), folders, dataFolder, codeHash, hash, List.copyOf(notes));
    }

    /** A jar's classes are what its maker meant to run. Beside sources anywhere else, classes may be stale. */
    private static boolean isRunnableJar(Submission submission, List<ClassFile> classes, int release) {
        return JavaFiles.isJar(submission.place())
                && !classes.isEmpty()
                && classes.stream().noneMatch(file -> file.javaVersion() > release);
    }

    private static Submission unpackJars(Submission submission) {
        SortedMap<String, byte[]> jars = JavaFiles.jars(submission);
        Submission inside = jars.isEmpty() ? submission : new Unpacker(submission.place()).readJars(jars);
        if (JavaFiles.sources(inside).isEmpty() && JavaFiles.classes(inside).isEmpty()) {
            throw withoutJava(submission);
        }
        return inside;
    }

    private static SubmissionException withoutJava(Submission submission) {
        Set<String> names = submission.files().keySet();
        for (String name : names) {
            if (Notebook.isNamedLikeOne(name)
                    && Notebook.code(Objects.requireNonNull(submission.files().get(name)))
                            .isEmpty()) {
                return submission.refusal(
                        Kind.UNREADABLE,
                        Words.quote(name) + " is not a whole notebook; save or download it again, as .ipynb");
            }
            if (name.endsWith(".py") || Notebook.isNamedLikeOne(name)) {
                return submission.refusal(
                        Kind.NOT_CODE,
                        "it holds no Java, and " + Words.quote(name)
                                + " has no 'def choose(turn):', and never says 'ready', as the protocol asks");
            }
            if (PROGRAM_ENDINGS.stream().anyMatch(name::endsWith)) {
                return submission.refusal(
                        Kind.NOT_CODE,
                        "it holds no Java, and " + Words.quote(name) + " never says 'ready', as the protocol asks");
            }
            if (Archive.isNamedLikeOne(name)) {
                return submission.refusal(
                        Kind.UNREADABLE,
                        "cannot open " + Words.quote(name) + ": it is not a zip archive; zip the files again");
            }
        }
        String shown = names.stream().limit(MAX_NAMES_SHOWN).map(Words::quote).collect(Collectors.joining(", "));
        Kind kind = submission.endingIn(".java").isEmpty() ? Kind.NOT_CODE : Kind.NO_BOT;
        return submission.refusal(
                kind,
                "it holds no bot in a language that is known, only " + shown
                        + (names.size() > MAX_NAMES_SHOWN ? " and others" : ""));
    }

    private static void refuseNewerClasses(Submission submission, List<ClassFile> classes, int release) {
        for (ClassFile file : classes) {
            if (file.javaVersion() > release) {
                throw submission.refusal(
                        Kind.NEWER_JDK,
                        file.origin() + " was compiled for Java " + file.javaVersion() + ", and Java " + release
                                + " is in use" + "; hand in the source, or compile with --release " + release);
            }
        }
    }

    /** By the names and checksums of its entries, so that packing it again changes nothing. */
    private static String hashOfJar(byte[] jar) throws IOException {
        List<String> entries = new ArrayList<>();
        Archive.walk(jar, (entry, content) -> entries.add(entry.name() + " " + entry.checksum()));
        return ContentHash.ofAll(entries.stream());
    }
}
