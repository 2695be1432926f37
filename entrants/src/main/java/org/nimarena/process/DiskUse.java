package org.nimarena.process;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Weighs what a running process has written. Files come and go meanwhile, and one that is gone counts for nothing. */
final class DiskUse {
    /** A folder that the process has closed to us could hold anything. */
    private static final long UNKNOWN = 1L << 40;

    /** The least that a file or folder takes to store. */
    private static final long BLOCK = 4096;

    private DiskUse() {}

    /** With the files there that these processes have deleted, but keep open. */
    static long of(Path folder, List<Long> processes) {
        return of(folder)
                + processes.stream()
                        .mapToLong(pid -> deletedButOpen(folder, pid))
                        .sum();
    }

    private static long of(Path path) {
        try {
            if (!Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS)) {
                return Files.isSymbolicLink(path) ? BLOCK : Math.max(BLOCK, Files.size(path));
            }
            try (Stream<Path> children = Files.list(path)) {
                return BLOCK + children.mapToLong(DiskUse::of).sum();
            }
        } catch (AccessDeniedException closed) {
            return isPosix(path) ? UNKNOWN : 0;
        } catch (IOException | UncheckedIOException gone) {
            return 0;
        }
    }

    /** Windows denies access to a file that is being deleted. */
    private static boolean isPosix(Path path) {
        return path.getFileSystem().supportedFileAttributeViews().contains("posix");
    }

    private static long deletedButOpen(Path folder, long pid) {
        try (Stream<Path> descriptors = Files.list(Path.of("/proc", String.valueOf(pid), "fd"))) {
            return descriptors
                    .mapToLong(descriptor -> sizeIfDeleted(descriptor, folder))
                    .sum();
        } catch (IOException | UncheckedIOException gone) {
            return 0;
        }
    }

    private static long sizeIfDeleted(Path descriptor, Path folder) {
        try {
            Path file = Files.readSymbolicLink(descriptor);
            return file.startsWith(folder) && file.toString().endsWith(" (deleted)") ? Files.size(descriptor) : 0;
        } catch (IOException closed) {
            return 0;
        }
    }
}
