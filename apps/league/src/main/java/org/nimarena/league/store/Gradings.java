package org.nimarena.league.store;

import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;
import org.nimarena.grading.GradeFiles;
import org.nimarena.grading.GradingFile;
import org.nimarena.sandbox.Programs;

/** The assignment's one secret grading seed, and the gradings that were made of the league, on the page or in a terminal. */
public final class Gradings {
    private static final String SEED = "grading-seed";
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
        String stored = whole.startsWith(league)
                ? league.relativize(whole)
                        .toString()
                        .replace(league.getFileSystem().getSeparator(), "/")
                : whole.toString();
        database.atomically(() -> database.setProperty(
                FOLDERS,
                StoredJson.write(
                        Stream.concat(Stream.of(stored), stored()).distinct().toList())));
    }

    /** The newest that gave marks, and is still there. */
    public Optional<Path> last() {
        return stored().flatMap(folder -> Programs.path(folder).stream())
                .map(league::resolve)
                .filter(folder -> GradingFile.isIn(folder) && GradeFiles.hasMarks(folder))
                .findFirst();
    }

    private Stream<String> stored() {
        return Stream.of(StoredJson.read(database.property(FOLDERS).orElse("[]"), String[].class));
    }
}
