package org.nimarena.league.store;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jdbi.v3.core.JdbiException;
import org.nimarena.files.UserPaths;
import org.nimarena.handout.Materials;
import org.nimarena.random.Seeds;
import org.nimarena.records.AtomicFiles;
import org.nimarena.run.RunFolder;
import org.nimarena.text.BadInputException;

/**
 * All that a league keeps, as one of its assignments sees it: the course's people and staff, and that assignment's own teams,
 * versions and properties.
 */
public final class LeagueFolder implements AutoCloseable {
    static final String DATABASE = "league.db";
    private static final String MATERIALS = "materials";
    private static final String TEMP = "temp";
    private static final String ROSTER = "roster.csv";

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
            FolderGuards.keepPrivate(Files.createDirectories(folder));
        }
        FolderGuards.refuseANetworkDrive(folder, Files.getFileStore(folder).type());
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

    private void migrate(boolean forGood) throws IOException {
        int found = database.format();
        if (found > Database.FORMAT_VERSION) {
            throw new BadInputException(UserPaths.shown(path.resolve(DATABASE)) + " has format " + found
                    + ", and this Nim Arena reads up to " + Database.FORMAT_VERSION + "; use a newer one");
        }
        if (found < Database.FORMAT_VERSION) {
            // An earlier release's server must not be running on it.
            try (RunFolder held = found == 0 ? null : FolderGuards.lock(path)) {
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

    public UploadFiles uploads() {
        return new UploadFiles(path, database);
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

    /** Call it in a transaction, before that writes the file: if it is rolled back, so is the file. */
    public void restoreOnRollback(Path file) throws IOException {
        byte[] before = Files.exists(file) ? Files.readAllBytes(file) : null;
        database.onRollback(() -> {
            try {
                if (before == null) {
                    Files.deleteIfExists(file);
                } else {
                    AtomicFiles.replace(file, out -> out.write(before));
                    FolderGuards.restrict(file, "rw-------");
                }
            } catch (IOException alsoUnwritable) {
                // The failure that ended the transaction is the one to report.
            }
        });
    }

    @Override
    public void close() {
        database.close();
    }
}
