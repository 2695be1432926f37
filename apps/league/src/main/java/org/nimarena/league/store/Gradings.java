package org.nimarena.league.store;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;
import org.nimarena.grading.GradeFiles;
import org.nimarena.grading.GradingFile;
import org.nimarena.sandbox.Programs;

/** The assignment's one secret grading seed, and the gradings that were made of the league, on the page or in a terminal. */
public final class Gradings {
    private static final String SEED = "grading-seed";
    /** In a grading outside the league's folder, whose place another may take. */
    private static final String OWNER = ".league";

    private static final String FOLDERS = "gradings";

    private final Database database;
    private final Path league;

    Gradings(Database database, Path league) {
        this.database = database;
        this.league = league;
    }

    public long seed() {
        return Long.parseLong(database.property(SEED).orElseThrow());
    }

    public void setSeed(long seed) {
        database.setProperty(SEED, String.valueOf(seed));
    }

    /** Where the page's grading of this number lies. */
    public Path numbered(int number) {
        return league.resolve(FOLDERS).resolve(String.valueOf(number));
    }

    /** One inside the league's folder is found again after that has moved. */
    public void add(Path folder) {
        Path whole = folder.toAbsolutePath().normalize();
        String stored = whole.toString();
        if (whole.startsWith(league)) {
            stored = league.relativize(whole)
                    .toString()
                    .replace(league.getFileSystem().getSeparator(), "/");
        } else {
            database.setProperty(OWNER, database.property(OWNER).orElseGet(Tokens::draw));
            try {
                Files.writeString(whole.resolve(OWNER), database.property(OWNER).orElseThrow());
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
        database.setProperty(
                FOLDERS,
                StoredJson.write(
                        Stream.concat(Stream.of(stored), stored()).distinct().toList()));
    }

    /** The newest that gave marks, and is still where it was made. */
    public Optional<Path> last() {
        return all().filter(folder -> isOwn(folder) && GradeFiles.hasMarks(folder))
                .findFirst();
    }

    /** The newest, if it has been moved or deleted. */
    public Optional<Path> lost() {
        return all().findFirst().filter(folder -> !isOwn(folder));
    }

    private boolean isOwn(Path folder) {
        try {
            return GradingFile.isIn(folder)
                    && (folder.startsWith(league)
                            || database.property(OWNER).equals(Optional.of(Files.readString(folder.resolve(OWNER)))));
        } catch (IOException anothers) {
            return false;
        }
    }

    /** Wherever one was made, newest first. */
    public Stream<Path> all() {
        return stored().flatMap(folder -> Programs.path(folder).stream()).map(league::resolve);
    }

    private Stream<String> stored() {
        return Stream.of(StoredJson.read(database.property(FOLDERS).orElse("[]"), String[].class));
    }
}
