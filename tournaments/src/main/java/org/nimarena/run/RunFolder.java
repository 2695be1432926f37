package org.nimarena.run;

import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.nimarena.files.FileErrors;
import org.nimarena.files.UserPaths;
import org.nimarena.records.AtomicFiles;
import org.nimarena.records.ManifestFile;
import org.nimarena.settings.TournamentKeys;
import org.nimarena.text.BadInputException;

/** A folder for results, which this run alone holds until it closes it or dies. */
public final class RunFolder implements Closeable {
    private static final String LOCK = ".lock";
    private static final Set<String> CLUTTER = Set.of(LOCK, ".DS_Store", "Thumbs.db", "desktop.ini");

    private final Path path;
    private final FileChannel lock;

    private RunFolder(Path path, FileChannel lock) {
        this.path = path;
        this.lock = lock;
    }

    /** Refuses a folder that holds anything, without touching it. */
    public static void checkFree(Path folder) {
        if (!Files.exists(folder)) {
            return;
        }
        if (!Files.isDirectory(folder)) {
            throw new BadInputException(
                    "the output folder " + UserPaths.shown(folder) + " is a file; choose another with --out");
        }
        try (Stream<Path> files = Files.list(folder)) {
            if (!files.map(file -> file.getFileName().toString())
                    .allMatch(name -> CLUTTER.contains(name) || name.endsWith(AtomicFiles.DRAFT_SUFFIX))) {
                throw new BadInputException(UserPaths.shown(folder)
                        + WorkKind.in(folder)
                                .map(work -> " already holds a " + work.noun() + "; go on with it by '" + work.command()
                                        + " --resume', or")
                                .orElse(" is not empty;")
                        + " choose another folder with --out");
            }
        } catch (IOException e) {
            throw unwritable(folder, e);
        }
    }

    public static boolean holdsRun(Path folder) {
        return Files.exists(folder.resolve(ManifestFile.NAME));
    }

    /** Takes an empty or missing folder; if none is named, a new one under {@code runs/}. */
    static RunFolder create(Optional<Path> named) throws IOException {
        Path folder = named.orElseGet(() -> fresh(TournamentKeys.DEFAULT_OUT_PARENT.toAbsolutePath()));
        checkFree(folder);
        RunFolder held = take(folder);
        try {
            checkFree(folder); // Another run may have come and gone before the lock was ours.
            return held;
        } catch (BadInputException occupied) {
            held.close();
            throw occupied;
        }
    }

    /** Takes a folder whatever it holds, unless another run has it, and clears away the drafts of a killed one. */
    public static RunFolder take(Path folder) {
        try {
            Files.createDirectories(folder);
            FileChannel lock =
                    FileChannel.open(folder.resolve(LOCK), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
            if (!tryLock(lock)) {
                lock.close();
                throw new BadInputException("another run is using " + UserPaths.shown(folder)
                        + "; wait for it, or choose another folder with --out");
            }
            AtomicFiles.deleteAbandonedDrafts(folder, file -> true);
            return new RunFolder(folder, lock);
        } catch (IOException e) {
            throw unwritable(folder, e);
        }
    }

    private static boolean tryLock(FileChannel channel) throws IOException {
        try {
            return channel.tryLock() != null;
        } catch (OverlappingFileLockException heldByThisJvm) {
            return false;
        }
    }

    private static Path fresh(Path parent) {
        String stamp = LocalDateTime.now(ZoneId.systemDefault())
                .format(DateTimeFormatter.ofPattern("uuuu-MM-dd-HHmmss", Locale.ROOT));
        try {
            Files.createDirectories(parent);
            for (int attempt = 1; ; attempt++) {
                try {
                    return Files.createDirectory(parent.resolve(attempt == 1 ? stamp : stamp + "-" + attempt));
                } catch (FileAlreadyExistsException sameSecond) {
                    // Try the next number.
                }
            }
        } catch (IOException e) {
            throw unwritable(parent, e);
        }
    }

    private static BadInputException unwritable(Path folder, IOException cause) {
        return new BadInputException("cannot write to " + UserPaths.shown(folder) + " (" + FileErrors.describe(cause)
                + "); choose another folder with --out");
    }

    public Path path() {
        return path;
    }

    @Override
    public void close() throws IOException {
        lock.close();
    }
}
