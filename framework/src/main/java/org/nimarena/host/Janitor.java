package org.nimarena.host;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CountDownLatch;
import java.util.stream.Stream;

/**
 * The main class of a small process that outlives a killed referee just long enough to clean up after it. It reads
 * {@code +pid} when a bot starts and {@code -pid} when it is gone. At the end of its input, however that comes, it kills
 * the bots that are left and deletes the folder that its argument names, as a URI.
 */
public final class Janitor {
    private Janitor() {}

    public static void main(String[] args) throws IOException {
        // Ctrl-C may reach this process too, and must not end it before its work is done.
        CountDownLatch done = new CountDownLatch(1);
        Runtime.getRuntime().addShutdownHook(new Thread(() -> await(done)));
        Map<Long, ProcessHandle> bots = new HashMap<>();
        try {
            LineReader lines = new LineReader(System.in);
            for (String line = lines.next(); line != null; line = lines.next()) {
                long pid = Long.parseLong(line);
                if (pid > 0) {
                    ProcessHandle.of(pid).ifPresent(bot -> bots.put(pid, bot));
                } else {
                    bots.remove(-pid);
                }
            }
            killGroups(bots.values());
            bots.values().forEach(bot -> ProcessFamily.kill(bot, true));
            delete(Path.of(URI.create(args[0])));
        } finally {
            done.countDown();
        }
    }

    /** A whole group dies at once, where killing its members one by one could be outrun by their forks. */
    private static void killGroups(Collection<ProcessHandle> leaders) {
        List<String> command = new ArrayList<>(List.of("/bin/sh", "-c", "kill -s KILL -- \"$@\"", "sh"));
        int words = command.size();
        leaders.stream()
                .filter(leader -> ProcessHandle.of(leader.pid()).orElse(leader).equals(leader))
                .forEach(leader -> command.add("-" + leader.pid()));
        try {
            if (command.size() > words) {
                new ProcessBuilder(command).inheritIO().start().waitFor();
            }
        } catch (IOException | InterruptedException noShell) {
            // As on Windows, which has no groups either.
        }
    }

    /** Deletes as much of a folder as it can, and follows no link out of it. */
    public static void delete(Path path) {
        if (Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS)) {
            // A bot may have made a folder that is closed to its owner.
            path.toFile().setReadable(true);
            path.toFile().setWritable(true);
            path.toFile().setExecutable(true);
            try (Stream<Path> children = Files.list(path)) {
                children.forEach(Janitor::delete);
            } catch (IOException | UncheckedIOException unreadable) {
                // What is left lies among the system's temporary files.
            }
        }
        try {
            Files.deleteIfExists(path);
        } catch (IOException inUse) {
            // Likewise.
        }
    }

    private static void await(CountDownLatch done) {
        try {
            done.await();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
