package org.nimarena.outside;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;
import org.nimarena.entrants.BotLimits;
import org.nimarena.entrants.Program;
import org.nimarena.host.Janitor;
import org.nimarena.linux.Kernel;
import org.nimarena.process.ChildProcess;
import org.nimarena.process.ProcessLost;
import org.nimarena.sandbox.Launch;
import org.nimarena.sandbox.Programs;
import org.nimarena.sandbox.Runtimes;
import org.nimarena.sandbox.StartFolder;
import org.nimarena.submission.Language;
import org.nimarena.submission.MainSource;
import org.nimarena.submission.Submission;
import org.nimarena.submission.SubmissionException;
import org.nimarena.text.BadInputException;
import org.nimarena.text.Units;
import org.nimarena.text.Words;

/** Builds a submission in one {@link Language}, sandboxed and bounded like a bot. */
final class ProgramBuilder {
    private static final Duration TIME_LIMIT = Duration.ofMinutes(2);
    private static final long MEMORY = 2L << 30;
    private static final int LINES_SHOWN = 30;
    private static final int MOST_ATTEMPTS = 5;
    private static final String TMPFILE = "nimarena-tmpfile.c";

    /** What a shell exits with for a program that it can't run, or can't find. */
    private static final Set<Integer> NOT_STARTED = Set.of(126, 127);

    private final String place;
    private final boolean usesTmpfile;
    private final Language language;
    private final BotProcesses processes;

    ProgramBuilder(Submission submission, Language language, BotProcesses processes) {
        this.place = submission.place();
        this.usesTmpfile =
                submission.files().values().stream().anyMatch(file -> new String(file, ISO_8859_1).contains("tmpfile"));
        this.language = language;
        this.processes = processes;
    }

    /**
     * Builds the files in the folder, and returns the program that runs them.
     *
     * @param notes hear of each source that is left out
     * @throws SubmissionException if they don't compile
     * @throws BadInputException of no more special kind if this machine can't build or run the language at all
     */
    Program build(Path files, MainSource sources, List<Path> read, BotLimits limits, Consumer<String> notes)
            throws IOException {
        Path main = files.resolve(Submission.portable(sources.path()));
        Path cwd = main.resolveSibling("");
        String name = "./" + main.getFileName();
        List<String> others = sources.others().stream()
                .map(path -> "./" + cwd.relativize(files.resolve(Submission.portable(path))))
                .toList();
        if (!language.build().isEmpty()) {
            compile(name, others, cwd, files).stream()
                    .map(source -> files.relativize(cwd.resolve(source).normalize())
                            .toString()
                            .replace('\\', '/'))
                    .forEach(source -> notes.accept(source + " is left out, since the bot builds only without it"));
        }
        List<String> run = Language.fill(language.run(), name, others);
        if (!run.get(0).startsWith(".")) {
            installed(run.get(0));
        } else if (!language.build().isEmpty()) {
            makeExecutable(cwd.resolve(run.get(0)), files);
        }
        return new Program(run, cwd, files, read, limits, Program.Kind.COMMAND);
    }

    /** Returns the sources that it had to leave out: first those that the errors name, one by one, and else all but the main one. */
    private List<String> compile(String main, List<String> others, Path cwd, Path files) throws IOException {
        List<String> kept = new ArrayList<>(others);
        List<String> build = withTmpfile(cwd);
        Optional<String> firstErrors = errorsOf(Language.fill(build, main, kept), cwd, files);
        Optional<String> errors = firstErrors;
        for (int attempt = 1; errors.isPresent() && !kept.isEmpty(); attempt++) {
            Optional<String> blamed = attempt < MOST_ATTEMPTS ? firstNamed(kept, errors.get()) : Optional.empty();
            blamed.ifPresentOrElse(kept::remove, kept::clear);
            errors = errorsOf(Language.fill(build, main, kept), cwd, files);
        }
        if (errors.isPresent()) {
            refuseIfNothingCompiles();
            throw new SubmissionException(
                    SubmissionException.Kind.COMPILE_ERROR, place, withAdvice(firstErrors.orElseThrow()));
        }
        return others.stream().filter(source -> !kept.contains(source)).toList();
    }

    /** Clang, which macOS has, says "'bits/stdc++.h' file not found". */
    static String withAdvice(String errors) {
        return errors.contains("'bits/stdc++.h' file not found")
                ? errors + "\nOnly GCC's library has bits/stdc++.h, and this compiler has another, as Apple's does."
                        + " Include the standard headers that the bot uses instead, such as <iostream> and <vector>."
                : errors;
    }

    /** The build's command. In every sandbox alike, since a cluster's driver builds for its executors. */
    private List<String> withTmpfile(Path cwd) throws IOException {
        if (!usesTmpfile || !Language.BUILT_IN.contains(language) || !Kernel.IS_KNOWN) {
            return language.build();
        }
        Files.write(cwd.resolve(TMPFILE), IOUtils.resourceToByteArray("/org/nimarena/outside/" + TMPFILE));
        return Stream.concat(language.build().stream(), Stream.of("./" + TMPFILE))
                .toList();
    }

    /** A compiler names a source by its path, and a linker by its file's name alone. */
    private static Optional<String> firstNamed(List<String> sources, String errors) {
        return Stream.of(errors.split("[\\n:]", -1))
                .map(String::strip)
                .flatMap(words -> sources.stream()
                        .filter(source -> words.endsWith(source)
                                || source.replace('\\', '/').endsWith("/" + words)))
                .findFirst();
    }

    /** Under Landlock a linker can't set its output's mode. */
    private static void makeExecutable(Path program, Path files) throws IOException {
        if (Files.isRegularFile(program) && program.toRealPath().startsWith(files.toRealPath())) {
            program.toFile().setExecutable(true, false);
        }
    }

    private Optional<String> errorsOf(List<String> command, Path cwd, Path files) throws IOException {
        Path compiler = installed(command.get(0));
        List<String> words = Stream.concat(
                        Stream.of(compiler.toString()), command.stream().skip(1))
                .toList();
        ChildProcess child = processes
                .supervisor()
                .start(new Launch(
                        words,
                        List.of(),
                        new StartFolder.InPlace(cwd),
                        Runtimes.filesOf(compiler),
                        List.of(files),
                        MEMORY));
        ProcessLost end = child.runToEnd(TIME_LIMIT);
        String printed = child.log().first().lines().limit(LINES_SHOWN).collect(Collectors.joining("\n"));
        if (NOT_STARTED.contains(end.status())) {
            throw unusable(printed);
        }
        return switch (end.how()) {
            case EXITED, CLOSED_PIPE ->
                end.status() == 0 && end.how() == ProcessLost.Cause.EXITED
                        ? Optional.empty()
                        : Optional.of("it does not compile:\n" + printed);
            case OVERDUE -> Optional.of("it does not compile within " + Units.timeText(TIME_LIMIT));
            case STARVED -> throw new IOException(place + ": the machine is too busy to compile it");
            case OVER_THREADS -> Optional.of("building it takes more than " + Launch.MOST_THREADS + " processes");
            case OVER_MEMORY -> Optional.of("it does not compile within " + Units.sizeText(MEMORY) + " of memory");
            case OVER_DISK -> Optional.of("building it writes more than " + Units.sizeText(Launch.MOST_SHARED_BYTES));
        };
    }

    /** A compiler may be there without its headers or its linker, or be macOS's stub. */
    private void refuseIfNothingCompiles() throws IOException {
        if (Language.BUILT_IN.contains(language)) {
            Path folder = processes.temp().newFolder("trial");
            String name = "trial" + language.endings().get(0);
            Files.writeString(
                    folder.resolve(name), "#include <stdio.h>\nint main(void) { return puts(\"ready\") < 0; }\n");
            Optional<String> errors = errorsOf(Language.fill(language.build(), name, List.of()), folder, folder);
            Janitor.delete(folder);
            if (errors.isPresent()) {
                throw unusable("even for the smallest program, " + errors.get());
            }
        }
    }

    private Path installed(String program) {
        return Programs.onPath(program)
                .orElseThrow(() -> unusable("there is no " + Words.quote(program) + " on the PATH"));
    }

    private BadInputException unusable(String why) {
        return new BadInputException(place + " is written in " + language.name()
                + ", which this machine can't build and run: " + why + "; install it, and try again");
    }
}
