package org.nimarena.league.store;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import org.jdbi.v3.core.JdbiException;
import org.nimarena.course.SentFiles;
import org.nimarena.files.ContentHash;
import org.nimarena.files.UserPaths;
import org.nimarena.host.Janitor;
import org.nimarena.records.AtomicFiles;
import org.nimarena.run.RunFolder;
import org.nimarena.text.BadInputException;

/** All that a league keeps. An upload's file is on the disk before its row is, and never changes. */
public final class LeagueFolder implements AutoCloseable {
    static final String DATABASE = "league.db";
    private static final String UPLOADS = "uploads";
    private static final String ROSTER = "roster.csv";

    /** Uploads leave this much of the disk to the results of those that have been taken. */
    private static final long RESERVE_BYTES = 64L << 20;

    private final Path path;
    private final Database database;

    private LeagueFolder(Path path) {
        this.path = path.toAbsolutePath().normalize();
        this.database = new Database(this.path.resolve(DATABASE));
    }

    public static boolean isIn(Path folder) {
        return Files.isRegularFile(folder.resolve(DATABASE));
    }

    /** Opens the league in a folder, or begins one there. */
    public static LeagueFolder open(Path folder) throws IOException {
        return open(folder, true);
    }

    /** Unless it {@code migratesForGood}, a league of an older format is as it was once this is closed. */
    public static LeagueFolder open(Path folder, boolean migratesForGood) throws IOException {
        if (!isIn(folder)) {
            keepPrivate(Files.createDirectories(folder));
        }
        try {
            LeagueFolder opened = new LeagueFolder(folder);
            try {
                opened.migrate(migratesForGood);
                return opened;
            } catch (IOException | RuntimeException e) {
                opened.close();
                throw e;
            }
        } catch (JdbiException e) {
            throw new BadInputException(
                    "cannot open " + UserPaths.shown(folder.resolve(DATABASE)) + ": " + e.getMessage());
        }
    }

    private void migrate(boolean forGood) throws IOException {
        int found = database.format();
        if (found > Database.FORMAT_VERSION) {
            throw new BadInputException(UserPaths.shown(path.resolve(DATABASE)) + " has format " + found
                    + ", and this Nim Arena reads up to " + Database.FORMAT_VERSION + "; use a newer one");
        }
        if (found < Database.FORMAT_VERSION) {
            // An earlier release's server must not be running on it.
            try (RunFolder held = found == 0 ? null : lock(path)) {
                if (!forGood) {
                    database.beginTrial();
                }
                database.migrate(version -> {
                    if (version == 2) {
                        new LeagueFormatOne(this).migrate();
                    }
                });
            }
        }
    }

    /** Only one server may run on a folder. */
    public static RunFolder lock(Path folder) {
        try {
            return RunFolder.take(folder);
        } catch (BadInputException refused) {
            throw new BadInputException(refused.getMessage()
                    .replace("another run", "another server")
                    .replace("wait for it", "stop it")
                    .replace("--out", "--data"));
        }
    }

    /** An unpacked backup is open to all. */
    public static void keepPrivate(Path folder) throws IOException {
        restrict(folder, "rwx------");
    }

    /** Keeps other users out, on the systems that have such permissions. */
    public static void restrict(Path path, String permissions) throws IOException {
        Set<PosixFilePermission> wanted = PosixFilePermissions.fromString(permissions);
        if (isPosix(path) && !Files.getPosixFilePermissions(path).equals(wanted)) {
            Files.setPosixFilePermissions(path, wanted);
        }
    }

    private static boolean isPosix(Path path) {
        return path.getFileSystem().supportedFileAttributeViews().contains("posix");
    }

    public Path path() {
        return path;
    }

    public Database database() {
        return database;
    }

    public People people() {
        return new People(database);
    }

    public SplitTeams splitTeams() {
        return new SplitTeams(database);
    }

    public Gradings gradings() {
        return new Gradings(database, path);
    }

    public Teams teams() {
        return new Teams(database);
    }

    public Versions versions() {
        return new Versions(database);
    }

    public Retirements retirements() {
        return new Retirements(database);
    }

    public Drafts drafts() {
        return new Drafts(database, 1);
    }

    public VersionNotes versionNotes() {
        return new VersionNotes(database);
    }

    public Matches matches() {
        return new Matches(database);
    }

    /** Where the instructor finds the last roster that was given. */
    public Path rosterCopy() {
        return path.resolve(ROSTER);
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

    /** Once this returns, the upload outlives a crash. The name must be fit for a file. */
    public Version addUpload(Team team, String name, byte[] content, Instant now) throws IOException {
        if (Files.getFileStore(path).getUsableSpace() < RESERVE_BYTES + content.length) {
            throw new IOException("the disk is full");
        }
        String id = Tokens.draw(8);
        Path folder = Files.createDirectories(path.resolve(UPLOADS).resolve(id));
        try {
            AtomicFiles.replace(folder.resolve(name), out -> out.write(content));
            for (Path changed : List.of(folder, path.resolve(UPLOADS), path)) {
                flushNames(changed);
            }
        } catch (IOException e) {
            Janitor.delete(folder);
            throw e;
        }
        return versions().add(team, id, name, now);
    }

    /** Windows can't open a folder. */
    private static void flushNames(Path folder) throws IOException {
        if (isPosix(folder)) {
            try (FileChannel names = FileChannel.open(folder, StandardOpenOption.READ)) {
                names.force(true);
            }
        }
    }

    @Override
    public void close() {
        database.close();
    }
}
