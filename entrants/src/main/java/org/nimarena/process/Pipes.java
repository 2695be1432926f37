package org.nimarena.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executor;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.nimarena.host.LineReader;
import org.nimarena.host.LogTail;
import org.nimarena.host.Protocol;

/** The standard streams of a child process. Reading and writing block; its errors are read all the time, into its log. */
final class Pipes {
    private final Process process;
    private final LineReader lines;
    private final LogTail log = new LogTail();
    private final FutureTask<Long> errorReader;
    private final StringBuilder unwritten = new StringBuilder();

    Pipes(Process process, Executor helpers) {
        this.process = process;
        this.lines = new LineReader(process.getInputStream());
        this.errorReader = new FutureTask<>(() -> process.getErrorStream().transferTo(log));
        helpers.execute(errorReader);
    }

    LogTail log() {
        return log;
    }

    /** Keeps a line for the next {@link #write}. */
    void add(String line) {
        unwritten.append(line).append('\n');
    }

    boolean hasUnwritten() {
        return !unwritten.isEmpty();
    }

    void write() throws IOException {
        OutputStream in = process.getOutputStream();
        byte[] bytes = unwritten.toString().getBytes(UTF_8);
        unwritten.setLength(0);
        if (bytes.length > Protocol.MAX_LINE_BYTES) {
            unwritten.trimToSize();
        }
        in.write(bytes);
        in.flush();
    }

    void endInput() throws IOException {
        process.getOutputStream().close();
    }

    /** The first line that passes the test; null if the output ends first. */
    @Nullable
    String readUntil(Predicate<String> isReply) throws IOException {
        String line = lines.next();
        while (line != null && !isReply.test(line)) {
            line = lines.next();
        }
        return line;
    }

    void readAllIntoLog() throws IOException {
        process.getInputStream().transferTo(log);
    }

    /** What has been read of a line that has no end yet. */
    String unfinishedLine() {
        return lines.unfinished();
    }

    void awaitWholeLog(long millis) {
        try {
            errorReader.get(millis, TimeUnit.MILLISECONDS);
        } catch (ExecutionException | TimeoutException heldOpen) {
            // The log is as whole as it will get.
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
