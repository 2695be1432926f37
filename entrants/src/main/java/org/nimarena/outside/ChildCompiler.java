package org.nimarena.outside;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Semaphore;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.nimarena.compiler.CompilerHost;
import org.nimarena.host.Janitor;
import org.nimarena.host.Protocol;
import org.nimarena.process.ChildProcess;
import org.nimarena.process.ProcessLost;
import org.nimarena.process.Supervisor;
import org.nimarena.process.TempFolder;
import org.nimarena.progress.Cancellation;
import org.nimarena.sandbox.Launch;
import org.nimarena.sandbox.Programs;
import org.nimarena.sandbox.Runtimes;
import org.nimarena.sandbox.StartFolder;
import org.nimarena.submission.BotCompiler;
import org.nimarena.submission.ClassFile;
import org.nimarena.submission.Jars;
import org.nimarena.submission.SizeLimit;
import org.nimarena.submission.SubmissionException;
import org.nimarena.text.BadInputException;
import org.nimarena.text.Units;

/** Compiles in child JVMs, each with its own heap, stack and clock, so that a verdict depends on the submission alone. */
final class ChildCompiler implements BotCompiler {
    private static final Duration TIME_LIMIT = Duration.ofMinutes(2);
    private static final long HEAP = 1L << 30;
    private static final int MOST_AT_ONCE = 4;

    /** What {@code ExitOnOutOfMemoryError} ends a JVM with. */
    private static final int OUT_OF_MEMORY_STATUS = 3;

    private static final List<String> COMMAND = List.of(
            Programs.java().toString(),
            "-Xmx" + HEAP,
            "-Xms32m",
            "-XX:+UseSerialGC",
            "-XX:TieredStopAtLevel=1",
            "-XX:-UsePerfData",
            "-XX:+ExitOnOutOfMemoryError",
            "-XX:+DisplayVMOutputToStderr",
            "-Xlog:disable",
            CompilerHost.class.getName());

    private final Supervisor supervisor;
    private final TempFolder temp;
    private final List<Path> api;
    private final int release;
    private final Semaphore places = new Semaphore(MOST_AT_ONCE);
    private final Queue<Child> idle = new ConcurrentLinkedQueue<>();

    /** {@code exchange} is the one folder that it can write to. */
    private record Child(ChildProcess process, Path exchange) {}

    ChildCompiler(Supervisor supervisor, TempFolder temp, List<Path> api, int release) {
        this.supervisor = supervisor;
        this.temp = temp;
        this.api = api;
        this.release = release;
    }

    @Override
    public int release() {
        return release;
    }

    @Override
    public Result compile(String place, Map<String, String> sources, List<Path> libraries) throws IOException {
        if (ModuleLayer.boot().findModule("jdk.compiler").isEmpty()) {
            throw new BadInputException(place + ": the Java in " + System.getProperty("java.home")
                    + " has no compiler; run Nim Arena with a JDK, or enter a compiled jar");
        }
        try {
            places.acquire();
        } catch (InterruptedException e) {
            throw Cancellation.interrupted();
        }
        try {
            Child kept = idle.poll();
            return compile(kept == null ? start() : kept, place, sources, libraries);
        } finally {
            places.release();
        }
    }

    /** Gives back the memory of the compilers that have no work. */
    void endIdle() {
        for (Child child = idle.poll(); child != null; child = idle.poll()) {
            child.process.end();
        }
    }

    private Child start() throws IOException {
        Path exchange = temp.newFolder("compiler");
        List<Path> readable = Stream.concat(Runtimes.filesOf(Programs.java()).stream(), api.stream())
                .toList();
        return new Child(
                supervisor.start(new Launch(
                        COMMAND,
                        List.of(temp.frameworkJar()),
                        new StartFolder.InPlace(exchange),
                        readable,
                        List.of(exchange),
                        2 * HEAP)),
                exchange);
    }

    private Result compile(Child child, String place, Map<String, String> sources, List<Path> libraries)
            throws IOException {
        Path output = child.exchange.resolve("classes.zip");
        List<Path> files = new ArrayList<>(List.of(child.exchange.resolve("sources.zip"), output));
        try {
            Map<String, byte[]> texts = new TreeMap<>();
            sources.forEach((path, text) -> texts.put(path, text.getBytes(UTF_8)));
            Jars.write(files.get(0), texts);
            for (Path library : libraries) {
                files.add(Files.copy(library, child.exchange.resolve(library.getFileName())));
            }
            Stream<String> paths = Stream.of(files.subList(0, 2), api, files.subList(2, files.size()))
                    .flatMap(List::stream)
                    .map(path -> path.toUri().toASCIIString());
            String request = Protocol.pack(
                    CompilerHost.COMPILE,
                    Stream.concat(Stream.of(String.valueOf(release)), paths).toArray(String[]::new));
            String errors =
                    Protocol.field(child.process.ask(request, TIME_LIMIT, line -> line.startsWith(Protocol.ANSWER)), 0);
            if (!errors.isEmpty()) {
                throw new SubmissionException(SubmissionException.Kind.COMPILE_ERROR, place, errors);
            }
            return read(output, place);
        } catch (ProcessLost lost) {
            throw new SubmissionException(
                    SubmissionException.Kind.COMPILE_ERROR,
                    place,
                    "it does not compile within " + limitPassed(lost, child));
        } finally {
            files.forEach(Janitor::delete);
            if (child.process.isAlive()) {
                idle.add(child);
            }
        }
    }

    /** Any other loss of the compiler is this machine's failure, and must not become a verdict. */
    private static String limitPassed(ProcessLost lost, Child child) throws IOException {
        if (lost.how() == ProcessLost.Cause.OVERDUE) {
            return Units.timeText(TIME_LIMIT);
        }
        if (lost.how() == ProcessLost.Cause.STARVED) {
            throw new IOException("the machine is too busy to compile a bot");
        }
        if (lost.how() == ProcessLost.Cause.OVER_MEMORY || lost.status() == OUT_OF_MEMORY_STATUS) {
            return Units.sizeText(HEAP) + " of memory; keep a large table in a data file";
        }
        throw new IOException("the compiler's process ended with status " + lost.status() + ": "
                + child.process.log().last(500).strip());
    }

    private static Result read(Path output, String place) throws IOException {
        Result result = new Result(new ArrayList<>(), new TreeMap<>());
        SizeLimit limit = new SizeLimit(place);
        try (ZipFile zip = new ZipFile(output.toFile())) {
            for (ZipEntry entry : Collections.list(zip.entries())) {
                String comment = Objects.toString(entry.getComment(), "");
                if (entry.getName().endsWith(".class")) {
                    byte[] bytes = limit.read("", zip.getInputStream(entry)::readNBytes)
                            .orElseThrow();
                    result.classes().add(new ClassFile(entry.getName().replaceFirst("\\.class$", ""), comment, bytes));
                } else {
                    result.leftOut().put(entry.getName(), comment);
                }
            }
        }
        return result;
    }
}
