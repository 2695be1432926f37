package org.nimarena.sandbox;

import java.nio.file.Path;
import java.util.List;

/**
 * How to start a process.
 *
 * @param command whose first word is an absolute path
 * @param classPath that of a JVM of our own, which hands its pipes to no other process; empty for any other program
 * @param readable what a sandbox shows it beyond the system's own files
 * @param writable the folders that it shares with the referee
 * @param memory the bytes that it and its children may hold
 * @param pythonPath the folders from which Python imports, after any that the user has set
 */
public record Launch(
        List<String> command,
        List<Path> classPath,
        StartFolder start,
        List<Path> readable,
        List<Path> writable,
        long memory,
        List<Path> pythonPath) {
    /** The threads and processes that it may have. */
    public static final int MOST_THREADS = 512;

    /** What it may keep in the folders that it shares with the referee. */
    public static final long MOST_SHARED_BYTES = 512L << 20;

    /** That of a process which is no bot in Python. */
    public Launch(
            List<String> command,
            List<Path> classPath,
            StartFolder start,
            List<Path> readable,
            List<Path> writable,
            long memory) {
        this(command, classPath, start, readable, writable, memory, List.of());
    }

    public boolean ourHost() {
        return !classPath.isEmpty();
    }

    /** Its command as given in this working folder, in a list that may be changed. */
    List<String> wordsIn(Path workingDir) {
        return CommandLines.withClassPath(command, classPath, workingDir);
    }

    /** An equal launch, whose processes a pool keeps apart from this one's. */
    public Launch apart() {
        return new Launch(command, classPath, start, readable, writable, memory, pythonPath);
    }
}
