package org.nimarena.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import org.nimarena.host.Janitor;
import org.nimarena.sandbox.CommandLines;
import org.nimarena.submission.ApiJar;

/** A temporary folder that is deleted when it is closed, and by a {@link Janitor} if this JVM dies first. */
public final class TempFolder implements AutoCloseable {
    private static final long JANITOR_WAIT_SECONDS = 5;

    private final Path path;
    private final Process janitor;
    private final AtomicInteger folders = new AtomicInteger();

    public TempFolder() throws IOException {
        this(systems());
    }

    public TempFolder(Path parent) throws IOException {
        path = Files.createTempDirectory(parent, "nimarena-").toRealPath();
        try {
            Files.write(frameworkJar(), ApiJar.CLASSES.bytes());
            List<String> command =
                    CommandLines.smallJvm(Janitor.class, List.of(path.toUri().toASCIIString()));
            Path above = path.resolveSibling("");
            janitor = CommandLines.builder(CommandLines.withClassPath(command, List.of(frameworkJar()), above))
                    .directory(above.toFile())
                    .redirectOutput(Redirect.DISCARD)
                    .redirectError(Redirect.DISCARD)
                    .start();
        } catch (IOException e) {
            Janitor.delete(path);
            throw e;
        }
    }

    /** The system's temporary folder. */
    public static Path systems() {
        return Path.of(System.getProperty("java.io.tmpdir"));
    }

    public Path path() {
        return path;
    }

    public Path frameworkJar() {
        return path.resolve(ApiJar.CLASSES.fileName());
    }

    /** A new, empty folder inside, whose name starts so. */
    public Path newFolder(String name) throws IOException {
        return Files.createDirectory(path.resolve(name + folders.incrementAndGet()));
    }

    /** Has the janitor kill this process, should the JVM die. */
    void watch(long pid) {
        tellJanitor("+" + pid);
    }

    void forget(long pid) {
        tellJanitor("-" + pid);
    }

    private void tellJanitor(String line) {
        try {
            janitor.getOutputStream().write((line + "\n").getBytes(UTF_8));
            janitor.getOutputStream().flush();
        } catch (IOException gone) {
            // It matters only if this JVM is killed too.
        }
    }

    @Override
    public void close() {
        try {
            janitor.getOutputStream().close();
            janitor.waitFor(JANITOR_WAIT_SECONDS, TimeUnit.SECONDS);
        } catch (IOException alreadyGone) {
            // Its work is done here anyway.
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        janitor.destroyForcibly();
        Janitor.delete(path);
    }
}
