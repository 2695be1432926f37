package org.nimarena.league.store;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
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
    private static final String INPUTS = "grading-inputs ";
    private static final String LAST_NUMBER = "last-grading-number";

    private final LeagueFolder store;
    private final Path league;

    Gradings(LeagueFolder store) {
        this.store = store;
        this.league = store.path();
    }

    public long seed() {
        return Long.parseLong(store.property(SEED).orElseThrow());
    }

    public void setSeed(long seed) {
        store.setProperty(SEED, String.valueOf(seed));
    }

    /**
     * What a grading was made from.
     *
     * @param read when the class was, in milliseconds since 1970
     * @param hashes of each thing that bears on its marks, by what a page calls that thing
     * @param ids each person's id in it, by their number
     */
    public record Inputs(long read, Map<String, String> hashes, Map<Long, String> ids) {}

    /** Empty for a grading of format 1. */
    public Optional<Inputs> inputsOf(Path grading) {
        return store.property(INPUTS + nameOf(grading)).map(json -> StoredJson.read(json, Inputs.class));
    }

    public void setInputs(Path grading, Inputs inputs) {
        store.setProperty(INPUTS + nameOf(grading), StoredJson.write(inputs));
    }

    /** One that no grading on the page has had, of any assignment. Call it in a transaction. */
    public int drawNumber() {
        int number = 1
                + store.database().property(LAST_NUMBER).map(Integer::parseInt).orElse(0);
        while (Files.exists(numbered(number))) {
            number++;
        }
        store.database().setProperty(LAST_NUMBER, String.valueOf(number));
        return number;
    }

    /** Where the page's grading of this number lies. */
    public Path numbered(int number) {
        return league.resolve(FOLDERS).resolve(String.valueOf(number));
    }

    /** One inside the league's folder is found again after that has moved. */
    private String nameOf(Path folder) {
        Path whole = folder.toAbsolutePath().normalize();
        return whole.startsWith(league)
                ? league.relativize(whole)
                        .toString()
                        .replace(league.getFileSystem().getSeparator(), "/")
                : whole.toString();
    }

    public void add(Path folder) {
        Path whole = folder.toAbsolutePath().normalize();
        if (!whole.startsWith(league)) {
            store.setProperty(OWNER, store.property(OWNER).orElseGet(Tokens::draw));
            try {
                Files.writeString(whole.resolve(OWNER), store.property(OWNER).orElseThrow());
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
        store.setProperty(
                FOLDERS,
                StoredJson.write(Stream.concat(Stream.of(nameOf(folder)), stored())
                        .distinct()
                        .toList()));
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
                            || store.property(OWNER).equals(Optional.of(Files.readString(folder.resolve(OWNER)))));
        } catch (IOException anothers) {
            return false;
        }
    }

    /** Wherever one was made, newest first. */
    public Stream<Path> all() {
        return stored().flatMap(folder -> Programs.path(folder).stream()).map(league::resolve);
    }

    private Stream<String> stored() {
        return Stream.of(StoredJson.read(store.property(FOLDERS).orElse("[]"), String[].class));
    }
}
