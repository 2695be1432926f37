package org.nimarena.league.store;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jdbi.v3.core.JdbiException;
import org.nimarena.course.SentFiles;
import org.nimarena.files.ContentHash;
import org.nimarena.files.UserPaths;
import org.nimarena.handout.Materials;
import org.nimarena.host.Janitor;
import org.nimarena.random.Seeds;
import org.nimarena.records.AtomicFiles;
import org.nimarena.run.RunFolder;
import org.nimarena.text.BadInputException;

/**
 * All that a league keeps, as one of its assignments sees it: the course's people and staff, and that assignment's own teams,
 * versions and properties. An upload's file is on the disk before its row is, and never changes.
 */
public final class LeagueFolder implements AutoCloseable {
    static final String DATABASE = "league.db";
    private static final String UPLOADS = "uploads";
    private static final String MATERIALS = "materials";
    private static final String TEMP = "temp";
    private static final String ROSTER = "roster.csv";

    /** Uploads leave this much of the disk to the results of those that have been taken. */
    private static final long RESERVE_BYTES = 64L << 20;

    private final Path path;
    private final Database database;

    private final long assignment;

    private LeagueFolder(Path path, Database database, long assignment) {
        this.path = path;
        this.database = database;
        this.assignment = assignment;
    }

    public static boolean isIn(Path folder) {
        return Files.isRegularFile(folder.resolve(DATABASE));
    }

    /** Opens the league in a folder, or begins one there, as its first assignment sees it. */
    public static LeagueFolder open(Path folder) throws IOException {
        return open(folder, true);
    }

    /** Unless it {@code migratesForGood}, a league of an older format is as it was once this is closed. */
    public static LeagueFolder open(Path folder, boolean migratesForGood) throws IOException {
        if (!isIn(folder)) {
            keepPrivate(Files.createDirectories(folder));
        }
        refuseANetworkDrive(folder, Files.getFileStore(folder).type());
        try {
            Path whole = folder.toAbsolutePath().normalize();
            LeagueFolder opened = new LeagueFolder(whole, new Database(whole.resolve(DATABASE)), 1);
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

    /** SQLite's write-ahead log needs memory that processes share, which such a drive can't give (sqlite.org/wal.html). */
    static void refuseANetworkDrive(Path folder, String fileSystem) {
        if (fileSystem.matches("(?i)nfs\\d?|cifs|smb\\w*|afs|afpfs|fuse\\.sshfs")) {
            throw new BadInputException(
                    UserPaths.shown(folder) + " is on a network drive (" + fileSystem
                            + "), where the league's database could be damaged; keep it on a disk of this machine, and name that with --data");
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
                database.migrate(() -> {
                    if (found < 2) {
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

    public Assistants assistants() {
        return new Assistants(database);
    }

    public Log log() {
        return new Log(database);
    }

    /** The number of the assignment that sees it so. */
    public long assignment() {
        return assignment;
    }

    public String assignmentName() {
        return database.with(handle -> handle.select("SELECT name FROM assignments WHERE number = ?", assignment)
                .mapTo(String.class)
                .one());
    }

    public void nameAssignment(String name) {
        database.execute("UPDATE assignments SET name = ? WHERE number = ?", name, assignment);
    }

    /** The same folder as each assignment sees it, oldest first. Closing one closes all. */
    public List<LeagueFolder> assignments() {
        return database.with(handle -> handle.select("SELECT number FROM assignments ORDER BY number")
                .map((row, context) -> new LeagueFolder(path, database, row.getLong(1)))
                .list());
    }

    /** With a grading seed of its own, and nothing else yet. */
    public LeagueFolder addAssignment(String name) {
        LeagueFolder added = new LeagueFolder(
                path,
                database,
                database.with(
                        handle -> handle.select("INSERT INTO assignments (name) VALUES (?) RETURNING number", name)
                                .mapTo(long.class)
                                .one()));
        added.gradings().setSeed(Seeds.draw());
        return added;
    }

    /** One of the assignment's. */
    public Optional<String> property(String name) {
        return database.with(handle -> handle.select(
                        "SELECT value FROM assignment_properties WHERE assignment = ? AND name = ?", assignment, name)
                .mapTo(String.class)
                .findOne());
    }

    /** Writes nothing if nothing changes, so that a league on a full disk still starts. */
    public void setProperty(String name, String value) {
        if (!property(name).equals(Optional.of(value))) {
            database.execute("REPLACE INTO assignment_properties VALUES (?, ?, ?)", assignment, name, value);
        }
    }

    public Materials materials() {
        return property(MATERIALS)
                .map(json -> StoredJson.read(json, Materials.class))
                .orElse(Materials.NONE);
    }

    public void setMaterials(Materials materials) {
        setProperty(MATERIALS, StoredJson.write(materials));
    }

    public boolean isNewestAssignment() {
        return assignment
                == database.with(handle -> handle.select("SELECT max(number) FROM assignments")
                        .mapTo(long.class)
                        .one());
    }

    public SplitTeams splitTeams() {
        return new SplitTeams(this);
    }

    public Gradings gradings() {
        return new Gradings(this);
    }

    public HandMarks handMarks() {
        return new HandMarks(this);
    }

    public PublishedMarks publishedMarks() {
        return new PublishedMarks(this);
    }

    public Teams teams() {
        return new Teams(database, assignment);
    }

    public Versions versions() {
        return new Versions(database, assignment);
    }

    public Retirements retirements() {
        return new Retirements(database);
    }

    public Drafts drafts() {
        return new Drafts(database, assignment);
    }

    public VersionNotes versionNotes() {
        return new VersionNotes(database);
    }

    public Matches matches() {
        return new Matches(database, assignment);
    }

    /** For files that a league needs while it runs. The system's own temporary folder is emptied of old files. */
    public static Path tempIn(Path folder) {
        return folder.toAbsolutePath().resolve(TEMP);
    }

    public Path temp() throws IOException {
        return Files.createDirectories(tempIn(path));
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

    /**
     * Once this returns, the upload outlives a crash. The name must be fit for a file.
     *
     * @param row stores the version, given its id, in a transaction; or refuses it after all
     */
    public Version addUpload(String name, byte[] content, Function<String, Version> row) throws IOException {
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
            return database.inTransaction(() -> row.apply(id));
        } catch (IOException | RuntimeException e) {
            Janitor.delete(folder);
            throw e;
        }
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
