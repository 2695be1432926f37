package org.nimarena.outside;

import java.io.File;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;
import org.nimarena.sandbox.StartFolder;
import org.nimarena.submission.Submission;

/** Lays out, once, the files that each process of a bot gets a private copy of. They keep their places relative to {@code base}. */
final class FolderTemplate {
    /** The least that a file or folder takes to store. */
    private static final int BLOCK = 4096;

    private final Path base;
    private final Path template;
    private long bytes;

    FolderTemplate(Path base, Path emptyFolder) {
        this.base = base;
        this.template = emptyFolder;
    }

    /** Copies a file or a folder. Environments, packages, and files past a submission's size get a link instead. */
    void copy(Path path) throws IOException {
        Path place = placeOf(path);
        if (Files.isDirectory(path)) {
            if (isBehindLink(place)) {
                return;
            }
            Files.createDirectories(place);
            for (Path child : children(path)) {
                if (Files.isSymbolicLink(child)
                        || !Files.isReadable(child)
                        || (Files.isDirectory(child) && !FileHashes.isTheBots(child))) {
                    link(child);
                } else {
                    copy(child);
                }
            }
        } else if (!Files.isRegularFile(path) || bytes + Files.size(path) > Submission.MAX_BYTES) {
            link(path);
        } else if (makeRoom(place)) {
            bytes += Files.size(path);
            Files.copy(path, place).toFile().setWritable(true);
        }
    }

    /** Lets the path be reached at its place, without copying it. */
    void link(Path path) throws IOException {
        link(placeOf(path), path, path);
    }

    /**
     * Has whatever lies beside a folder above {@code start}, up to {@code top}, also found in it. A bot's author may
     * have run it from any of those folders.
     *
     * @param modules the names, without ".py", that must not be hidden
     */
    void gatherAt(Path start, Path top, Set<String> modules) throws IOException {
        for (Path above = start.getParent(); above != null && above.startsWith(top); above = above.getParent()) {
            for (Path child : Files.isDirectory(above) ? children(above) : List.<Path>of()) {
                if (modules.contains(String.valueOf(child.getFileName()).replaceFirst("\\.py$", ""))) {
                    continue;
                }
                Path way = start.relativize(above).resolve(child.getFileName());
                link(placeOf(start).resolve(child.getFileName()), way, child);
            }
        }
    }

    StartFolder.Copy startingAt(Path start, boolean whole) throws IOException {
        Files.createDirectories(placeOf(start));
        try (Stream<Path> entries = Files.walk(template)) {
            return new StartFolder.Copy(
                    template,
                    base.relativize(start).toString().replace(File.separatorChar, '/'),
                    bytes + BLOCK * (entries.count() - 1),
                    whole);
        }
    }

    private void link(Path place, Path target, Path original) throws IOException {
        if (!makeRoom(place)) {
            return;
        }
        try {
            Files.createSymbolicLink(place, target);
        } catch (FileSystemException | UnsupportedOperationException asOnWindows) {
            bytes += PathUtils.sizeOf(original);
            if (Files.isDirectory(original)) {
                PathUtils.copyDirectory(original, place);
            } else {
                Files.copy(original, place);
            }
        }
    }

    /** False if the place is taken. */
    private boolean makeRoom(Path place) throws IOException {
        if (Files.exists(place, LinkOption.NOFOLLOW_LINKS) || isBehindLink(place)) {
            return false;
        }
        Files.createDirectories(place.getParent());
        return true;
    }

    /** Nothing may be written through one. */
    private boolean isBehindLink(Path place) {
        return Stream.iterate(place, path -> path.startsWith(template), Path::getParent)
                .anyMatch(Files::isSymbolicLink);
    }

    private Path placeOf(Path path) {
        return template.resolve(base.relativize(path));
    }

    private static List<Path> children(Path folder) throws IOException {
        try (Stream<Path> children = Files.list(folder)) {
            return children.sorted().toList();
        }
    }
}
