package org.nimarena.league.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.nimarena.host.Janitor;

/** A zip of a league, which unpacks to a league's folder. The league may be running. */
public final class Backup {
    /** The database, which is copied at one moment instead, and what is made again at each start or belongs to a process. */
    private static final Pattern LEFT_OUT = Pattern.compile(
            "league\\.db(-\\w+)?|temp/|handout\\.zip|(gradings/\\d+/(final/)?)?(\\.lock|[^/]*\\.draft/?)");

    private Backup() {}

    /** The database goes first, so every file that it tells of is in the zip. */
    public static void write(LeagueFolder folder, OutputStream out) throws IOException {
        ZipOutputStream zip = new ZipOutputStream(out, UTF_8);
        Path scratch = Files.createTempDirectory(folder.temp(), "backup-");
        try {
            Path copy = scratch.resolve(LeagueFolder.DATABASE);
            folder.database().aside(handle -> handle.execute("VACUUM INTO ?", copy.toString()));
            add(zip, LeagueFolder.DATABASE, copy);
        } finally {
            Janitor.delete(scratch);
        }
        addAll(zip, "", folder.path());
        // Only now, so that a backup that failed half way is no valid zip.
        zip.close();
    }

    private static void addAll(ZipOutputStream zip, String prefix, Path folder) throws IOException {
        List<Path> children;
        try (Stream<Path> listing = Files.list(folder)) {
            children = listing.sorted().toList();
        }
        for (Path child : children) {
            boolean isFolder = Files.isDirectory(child, LinkOption.NOFOLLOW_LINKS);
            String name = prefix + child.getFileName() + (isFolder ? "/" : "");
            try {
                if (LEFT_OUT.matcher(name).matches()) {
                    continue;
                }
                if (isFolder) {
                    zip.putNextEntry(new ZipEntry(name));
                    addAll(zip, name, child);
                } else if (Files.isRegularFile(child)) {
                    add(zip, name, child);
                }
            } catch (NoSuchFileException gone) {
                // It was the draft of a file that is being written.
            }
        }
    }

    private static void add(ZipOutputStream zip, String name, Path file) throws IOException {
        try (InputStream content = Files.newInputStream(file)) {
            zip.putNextEntry(new ZipEntry(name));
            content.transferTo(zip);
        }
    }
}
