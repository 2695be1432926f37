package org.nimarena.league.store;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.function.Function;
import org.nimarena.course.SentFiles;
import org.nimarena.files.ContentHash;
import org.nimarena.host.Janitor;
import org.nimarena.records.AtomicFiles;

/** The files that were uploaded. Each is on the disk before its version's row is, and never changes. */
public final class UploadFiles {
    private static final String UPLOADS = "uploads";

    /** Uploads leave this much of the disk to the results of those that have been taken. */
    private static final long RESERVE_BYTES = 64L << 20;

    private final Path path;
    private final Database database;

    UploadFiles(Path league, Database database) {
        this.path = league;
        this.database = database;
    }

    public Path folderOf(Version version) {
        return path.resolve(UPLOADS).resolve(version.id());
    }

    public Path fileOf(Version version) {
        return folderOf(version).resolve(version.file());
    }

    /** An upload, as a grading stores it. */
    public SentFiles sentFiles(Version version) {
        try {
            return SentFiles.of(List.of(new SentFiles.File(version.file(), ContentHash.of(fileOf(version)))));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /**
     * Once this returns, the upload outlives a crash. The name must be fit for a file.
     *
     * @param row stores the version, given its id, in a transaction; or refuses it after all
     */
    public Version add(String name, byte[] content, Function<String, Version> row) throws IOException {
        if (!hasRoomFor(content.length)) {
            throw new IOException("the disk is full");
        }
        String id = Tokens.draw(8);
        Path folder = Files.createDirectories(path.resolve(UPLOADS).resolve(id));
        try {
            AtomicFiles.replace(folder.resolve(name), out -> out.write(content));
            for (Path changed : List.of(folder, path.resolve(UPLOADS), path)) {
                flushNames(changed);
            }
            return database.inTransaction(() -> row.apply(id));
        } catch (IOException | RuntimeException e) {
            Janitor.delete(folder);
            throw e;
        }
    }

    /** Whether the disk would take an upload of this size. */
    public boolean hasRoomFor(long bytes) {
        return path.toFile().getUsableSpace() >= RESERVE_BYTES + bytes;
    }

    /** Windows can't open a folder. */
    private static void flushNames(Path folder) throws IOException {
        if (FolderGuards.isPosix(folder)) {
            try (FileChannel names = FileChannel.open(folder, StandardOpenOption.READ)) {
                names.force(true);
            }
        }
    }
}
