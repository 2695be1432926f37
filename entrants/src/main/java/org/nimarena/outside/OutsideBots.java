package org.nimarena.outside;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.nimarena.catalog.Catalog;
import org.nimarena.entrants.BotEntry;
import org.nimarena.entrants.BotLimits;
import org.nimarena.entrants.LoadedBot;
import org.nimarena.entrants.Origin;
import org.nimarena.entrants.Program;
import org.nimarena.entrants.Trained;
import org.nimarena.files.FileErrors;
import org.nimarena.host.Janitor;
import org.nimarena.process.Capacity;
import org.nimarena.progress.Cancellation;
import org.nimarena.referee.Isolation;
import org.nimarena.sandbox.Launch;
import org.nimarena.sandbox.Runtimes;
import org.nimarena.sandbox.SandboxMode;
import org.nimarena.sandbox.ScriptInterpreters;
import org.nimarena.submission.Archive;
import org.nimarena.submission.BotFinder;
import org.nimarena.submission.BotType;
import org.nimarena.submission.Build;
import org.nimarena.submission.BuildClasses;
import org.nimarena.submission.Language;
import org.nimarena.submission.MainSource;
import org.nimarena.submission.Submission;
import org.nimarena.submission.SubmissionException;
import org.nimarena.submission.SubmissionException.Kind;
import org.nimarena.text.BadInputException;
import org.nimarena.text.Words;

/**
 * Enters the outside bots of one run, and owns their processes and temporary files. It costs nothing until a bot is
 * entered, and any thread may call it. Once it is closed, its bots' players throw {@link CancellationException} rather
 * than forfeit.
 */
public final class OutsideBots implements AutoCloseable {

    private final Confinement confinement;
    private final Catalog catalog;
    private final Consumer<String> warnings;
    private final Map<Path, Path> shims = new ConcurrentHashMap<>();
    private final ScriptInterpreters interpreters = new ScriptInterpreters();
    private volatile boolean trustedAny;
    private volatile @Nullable BotProcesses processes;
    private boolean closed;

    public OutsideBots(Confinement confinement, Catalog catalog, Consumer<String> warnings) {
        this.confinement = confinement;
        this.catalog = catalog;
        this.warnings = warnings;
    }

    /** The words of the text after {@code exec:}. Quotes group words, and a backslash is an ordinary character. */
    public static List<String> splitCommand(String text) {
        return CommandWords.split(text);
    }

    /**
     * Enters the bots in a file, a folder or an archive, in any language that is known.
     *
     * @param dir the folder that a lone script belongs to, if any
     * @param read what else they may read in the sandbox
     * @throws SubmissionException if it holds no bot that can be entered
     */
    public List<LoadedBot> files(Path source, @Nullable Path dir, List<Path> read, BotLimits limits) {
        Submission submission = Submission.read(source);
        if (dir == null && isOnlyATraining(submission)) {
            throw new BadInputException(
                    submission.place() + " holds a training; name the training's own folder, unpacked");
        }
        if (!submission.endingIn(Trained.FILE).isEmpty()) {
            warnings.accept("warning: " + submission.place() + " holds a training, whose learner plays untrained here;"
                    + " only the training's own folder, as --bot, enters the trained bot");
        }
        MainSource main = MainSource.of(submission, confinement.languages()).orElse(null);
        try {
            if (main == null) {
                return java(submission, existing(read, submission.place()), limits);
            }
            Path folder = processes().temp().newFolder("bot");
            Language language = main.language();
            if (language == null) {
                return List.of(
                        program(script(submission, source, main, folder, dir, read, limits), folder, main.notes()));
            }
            List<String> notes = new ArrayList<>(main.notes());
            Program program = new ProgramBuilder(submission, language, processes())
                    .build(unpack(submission, main, folder), main, read, limits, notes::add);
            return List.of(BuiltBot.of(program(program, folder, notes), language, main, submission));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Its learner would play untrained. Beside other files, the learner's source may be what is meant. */
    private static boolean isOnlyATraining(Submission submission) {
        return submission.endingIn(Trained.FILE).keySet().stream()
                .map(marker -> marker.substring(0, marker.length() - Trained.FILE.length()))
                .anyMatch(folder -> submission.files().keySet().stream().allMatch(file -> file.startsWith(folder)));
    }

    /** Only one that lies in an archive needs unpacking. */
    private Program script(
            Submission submission,
            Path source,
            MainSource main,
            Path folder,
            @Nullable Path dir,
            List<Path> read,
            BotLimits limits)
            throws IOException {
        List<String> words = List.of(
                BadInputException.at(submission.place(), () -> interpreters.of(main.path())),
                "./" + Submission.portable(main.path()));
        Program.Kind kind = main.function() ? Program.Kind.FUNCTION : Program.Kind.SCRIPT;
        boolean inFolder = Files.isDirectory(source);
        if (Stream.of((inFolder ? main.path() : source.getFileName() + "/" + main.path()).split("/", -1))
                .anyMatch(Archive::isNamedLikeOne)) {
            Path unpacked = unpack(submission, main, folder);
            return new Program(words, unpacked, unpacked, read, limits, kind);
        }
        Path cwd = inFolder ? source : source.toAbsolutePath().resolveSibling("");
        return new Program(words, cwd, inFolder ? source : dir, read, limits, kind);
    }

    private Path unpack(Submission submission, MainSource main, Path folder) throws IOException {
        Path unpacked = Files.createDirectory(folder.resolve("files"));
        for (String path : submission.writeTo(unpacked)) {
            String problem = "this system can't have a file called " + Words.quote(path);
            if (path.equals(main.path())) {
                throw new SubmissionException(Kind.UNREADABLE, submission.place(), problem);
            }
            warnings.accept("warning: " + submission.place() + ": " + problem + ", so the bot plays without it");
        }
        return unpacked;
    }

    private List<LoadedBot> java(Submission submission, List<Path> read, BotLimits limits) throws IOException {
        if (confinement.trust() && confinement.sandbox() == SandboxMode.REQUIRE) {
            throw new BadInputException(
                    "a trusted bot runs inside the referee, where no sandbox can hold it; drop --trust or --sandbox require");
        }
        Path folder = processes().temp().newFolder("bot");
        List<LoadedBot> bots = new ArrayList<>();
        try {
            Build build = Build.of(submission, processes().compiler(), folder);
            try (BuildClasses classes = new BuildClasses(build, processes().classPath())) {
                List<BotType> types = BotFinder.find(submission, build, classes, warnings);
                JavaBots maker = javaBots(build, folder);
                for (BotType type : types) {
                    bots.add(maker.make(type, "", read, limits));
                }
            }
        } catch (SubmissionException | CancellationException unentered) {
            Janitor.delete(folder);
            throw unentered;
        }
        return bots;
    }

    /** Enters a bot that was compiled elsewhere, by a cluster's driver. */
    public LoadedBot java(Origin.Compiled bot) throws IOException {
        try (BuildClasses classes = new BuildClasses(bot.build(), processes().classPath())) {
            if (classes.javaVersionOf(bot.className()) > Runtime.version().feature()) {
                throw new IOException("it was compiled for a newer Java than the executor's "
                        + Runtime.version().feature() + "; run the driver on that version");
            }
            return javaBots(bot.build(), processes().temp().newFolder("bot"))
                    .make(classes.botType(bot.className()), bot.options(), bot.read(), bot.limits());
        }
    }

    private JavaBots javaBots(Build build, Path folder) throws IOException {
        trustedAny = confinement.trust();
        return new JavaBots(processes(), confinement.trust(), build, folder);
    }

    /**
     * Enters a program that speaks the protocol.
     *
     * @throws SubmissionException if the program, its script or a folder is missing
     */
    public LoadedBot program(Program program) {
        try {
            return program(program, processes().temp().newFolder("bot"), List.of());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private LoadedBot program(Program typed, Path folder, List<String> notes) throws IOException {
        String place = BotEntry.EXEC + String.join(" ", typed.words());
        Path dir = typed.dir();
        Program program = new Program(
                typed.words(),
                existing(typed.cwd(), place),
                dir == null ? null : existing(dir, place),
                existing(typed.read(), place),
                typed.limits(),
                typed.kind());
        BotCommand command;
        try {
            command = BotCommand.resolve(
                    program.words(),
                    program.cwd(),
                    program.dir(),
                    shim -> shims.computeIfAbsent(shim, Runtimes::behindShim));
        } catch (IOException e) {
            throw new SubmissionException(Kind.UNREADABLE, place, "cannot read " + FileErrors.describe(e));
        }

        Launch launch = ProgramLaunch.of(
                program,
                command,
                processes().isSandboxed(),
                processes().pythonModule(),
                Files.createDirectory(folder.resolve("template")));
        return new CommandBot(
                command,
                new Origin.Command(program, command.own()),
                processes().poolFor(program.limits()),
                launch,
                () -> Janitor.delete(folder),
                catalog.gameRegistry(),
                notes,
                warnings);
    }

    /** Ends the processes that are waiting for work, the compiler's too. */
    public void endIdle() {
        BotProcesses started = processes;
        if (started != null) {
            started.endIdle();
            started.compiler().endIdle();
        }
    }

    public Confinement confinement() {
        return confinement;
    }

    /** What the machine can hold, given the bots entered so far. */
    public Capacity capacity() {
        BotProcesses started = processes;
        return started == null ? Capacity.UNLIMITED : started.capacity();
    }

    /** The weakest isolation of any bot entered. */
    public Isolation isolation() {
        BotProcesses started = processes;
        if (trustedAny) {
            return Isolation.TRUSTED;
        }
        return started == null ? Isolation.NONE : started.isolation();
    }

    /** Kills every process and deletes every temporary file, even while matches are under way. */
    @Override
    public synchronized void close() {
        if (!closed && processes != null) {
            processes.close();
        }
        closed = true;
    }

    private synchronized BotProcesses processes() throws IOException {
        if (closed) {
            throw Cancellation.stopped();
        }
        if (processes == null) {
            processes = new BotProcesses(confinement, catalog, warnings);
        }
        return processes;
    }

    private static List<Path> existing(List<Path> paths, String place) {
        return paths.stream().map(path -> existing(path, place)).toList();
    }

    private static Path existing(Path path, String place) {
        Path absolute = path.toAbsolutePath().normalize();
        if (!Files.exists(absolute)) {
            throw new SubmissionException(Kind.MISSING, place, "there is no file or folder " + absolute);
        }
        return absolute;
    }
}
