package org.nimarena.outside;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.nimarena.config.BotLimits;
import org.nimarena.config.SandboxMode;
import org.nimarena.console.FileErrors;
import org.nimarena.entrants.Contender;
import org.nimarena.entrants.Origin;
import org.nimarena.host.BotClass;
import org.nimarena.host.Janitor;
import org.nimarena.process.Capacity;
import org.nimarena.process.Launch;
import org.nimarena.process.ProcessPool;
import org.nimarena.process.Supervisor;
import org.nimarena.sandbox.Bubblewrap;
import org.nimarena.sandbox.Runtimes;
import org.nimarena.submission.BotFinder;
import org.nimarena.submission.Build;
import org.nimarena.submission.Submission;
import org.nimarena.submission.SubmissionException;
import org.nimarena.submission.SubmissionException.Kind;
import org.nimarena.text.BadInputException;

/**
 * Enters the outside bots of one run, and owns their processes and temporary files. It costs nothing until a bot is
 * entered, and any thread may call it. Once it is closed, its bots' players throw {@link CancellationException} rather
 * than forfeit.
 */
public final class OutsideBots implements AutoCloseable {
    private final SandboxMode sandboxMode;
    private final boolean trust;
    private final int maxProcesses;
    private final List<Path> plugins;
    private final ClassLoader pluginLoader;
    private final Consumer<String> warnings;
    private final Map<Path, Path> shims = new ConcurrentHashMap<>();
    private volatile Capacity capacity = new Capacity(Integer.MAX_VALUE, Integer.MAX_VALUE);
    private volatile boolean trustedAny;
    private long largestBot;
    private @Nullable Workshop workshop;
    private boolean closed;

    private record Workshop(Path folder, BotClassPath classPath, Supervisor supervisor, ProcessPool pool) {}

    private OutsideBots(
            SandboxMode sandboxMode,
            boolean trust,
            int maxProcesses,
            List<Path> plugins,
            ClassLoader pluginLoader,
            Consumer<String> warnings) {
        this.sandboxMode = sandboxMode;
        this.trust = trust;
        this.maxProcesses = maxProcesses;
        this.plugins = List.copyOf(plugins);
        this.pluginLoader = pluginLoader;
        this.warnings = warnings;
    }

    /**
     * Gets ready to enter bots.
     *
     * @param trust whether Java bots run in this JVM; commands never do
     * @param maxProcesses 0 for as many as memory allows; one match always gets its two
     */
    public static OutsideBots open(
            SandboxMode sandbox,
            boolean trust,
            int maxProcesses,
            List<Path> plugins,
            ClassLoader pluginLoader,
            Consumer<String> warnings) {
        return new OutsideBots(sandbox, trust, maxProcesses, plugins, pluginLoader, warnings);
    }

    /** The words of the text after {@code exec:}. Quotes group words, and a backslash is an ordinary character. */
    public static List<String> splitCommand(String text) {
        return CommandWords.split(text);
    }

    /**
     * Enters the bots in a Java file, a folder of sources or classes, an archive or a jar.
     *
     * @param read what else they may read in the sandbox
     * @throws SubmissionException if it holds no bot that can be entered
     */
    public List<Contender> java(Path source, List<Path> read, BotLimits limits) {
        return java(Submission.read(source), read, limits);
    }

    /** As {@link #java(Path, List, BotLimits)}, for files that have been read already. */
    public List<Contender> java(Submission submission, List<Path> read, BotLimits limits) {
        if (trust && sandboxMode == SandboxMode.REQUIRE) {
            throw new BadInputException(
                    "a trusted bot runs inside the referee, where no sandbox can hold it; drop --trust or --sandbox require");
        }
        List<Path> readable = existing(read, submission.place());
        try {
            Workshop shop = workshop();
            Build build =
                    Build.of(submission, shop.classPath().jars(), Files.createTempDirectory(shop.folder(), "bot"));
            try (URLClassLoader loader = BotClass.loader(build.jars(), shop.classPath())) {
                return BotFinder.find(submission, build, loader, warnings).stream()
                        .map(type -> javaBot(shop, type, new Origin.Compiled(build, type.getName(), readable, limits)))
                        .toList();
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Enters a bot that was compiled elsewhere. */
    public Contender java(Origin.Compiled bot) throws IOException, ClassNotFoundException {
        Workshop shop = workshop();
        try (URLClassLoader loader = BotClass.loader(bot.build().jars(), shop.classPath())) {
            return javaBot(shop, Class.forName(bot.className(), false, loader), bot);
        }
    }

    /**
     * Enters a program that speaks the protocol.
     *
     * @param dir the folder that it may read and that is hashed; if null, the files that the command names
     * @throws SubmissionException if the program, its script or a folder is missing
     */
    public Contender command(
            List<String> command, Path workingDir, @Nullable Path dir, List<Path> read, BotLimits limits) {
        String place = "exec:" + String.join(" ", command);
        Path start = existing(workingDir, place);
        List<Path> readable = new ArrayList<>(existing(read, place));
        BotCommand resolved;
        try {
            resolved = BotCommand.resolve(
                    command,
                    start,
                    dir == null ? null : existing(dir, place),
                    program -> shims.computeIfAbsent(program, Runtimes::behindShim));
        } catch (IOException e) {
            throw new SubmissionException(Kind.UNREADABLE, place, "cannot read " + FileErrors.describe(e));
        }
        readable.addAll(resolved.readable());
        Launch launch = new Launch(resolved.words(), start, readable, limits.memory(), false);
        ProcessPool pool = poolFor(limits);
        Origin.Command origin = new Origin.Command(command, start, resolved.own(), existing(read, place), limits, "");
        return new CommandBot(resolved, origin, () -> new Connection(pool, launch, limits), warnings);
    }

    /** How many matches may be played at once, given the bots entered so far. */
    public int maxMatchesAtOnce() {
        return capacity.matches();
    }

    /** How many processes are kept at once, given the bots entered so far. Past it, the least recently used ends. */
    public int maxProcesses() {
        return capacity.processes();
    }

    /** The weakest isolation of any bot entered, as a run's manifest words it. */
    public synchronized String isolation() {
        if (trustedAny) {
            return "trusted";
        }
        if (workshop == null || largestBot == 0) {
            return "none";
        }
        return workshop.supervisor().isSandboxed() ? "bubblewrap" : "process";
    }

    /** Kills every process and deletes every temporary file, even while matches are under way. */
    @Override
    public synchronized void close() {
        if (!closed && workshop != null) {
            workshop.supervisor().close();
        }
        closed = true;
    }

    private Contender javaBot(Workshop shop, Class<?> type, Origin.Compiled origin) {
        BotClass bot = new BotClass(origin.className(), origin.build().jars());
        return new JavaBot(
                type,
                origin,
                runner(shop, bot, origin.read(), origin.limits()),
                variant -> trust || shop.classPath().knows(variant));
    }

    private JavaRunner runner(Workshop shop, BotClass bot, List<Path> read, BotLimits limits) {
        if (trust) {
            trustedAny = true;
            return new JavaRunner.Trusted(bot, shop.classPath(), limits);
        }
        return new JavaRunner.Hosted(poolFor(limits), HostLaunch.of(bot, shop.classPath(), read, limits), limits);
    }

    private synchronized ProcessPool poolFor(BotLimits limits) {
        Workshop shop = workshop();
        if (limits.memory() > largestBot) {
            if (largestBot == 0) {
                Bubblewrap.choose(sandboxMode, warnings).ifPresent(shop.supervisor()::confineTo);
            }
            largestBot = limits.memory();
            capacity = Capacity.here(largestBot, maxProcesses);
        }
        return shop.pool();
    }

    private synchronized Workshop workshop() {
        if (closed) {
            throw new CancellationException("the run was stopped");
        }
        if (workshop == null) {
            try {
                workshop = newWorkshop(Files.createTempDirectory("nimarena-").toRealPath());
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
        return workshop;
    }

    private Workshop newWorkshop(Path folder) throws IOException {
        try {
            BotClassPath classPath = new BotClassPath(folder, plugins, pluginLoader);
            Supervisor supervisor = new Supervisor(folder, classPath.framework());
            return new Workshop(folder, classPath, supervisor, new ProcessPool(supervisor, this::maxProcesses));
        } catch (IOException e) {
            Janitor.delete(folder);
            throw e;
        }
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
