package org.nimarena.finals;

import static org.nimarena.settings.TournamentKeys.SANDBOX;
import static org.nimarena.settings.TournamentKeys.TRUST;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.nimarena.course.ClassEntry;
import org.nimarena.course.CsvColumns;
import org.nimarena.files.UserPaths;
import org.nimarena.grading.GradeFiles;
import org.nimarena.grading.GradingFile;
import org.nimarena.grading.StoredSubmissions;
import org.nimarena.marking.Assignment;
import org.nimarena.marking.AssignmentBuilder;
import org.nimarena.pages.Csv;
import org.nimarena.settings.Value;
import org.nimarena.text.BadInputException;
import org.nimarena.text.Numbers;
import org.nimarena.text.Words;

/** What a final takes from a grading's folder, which it only reads. */
final class GradedClass {
    static final int DEFAULT_TOP = 8;

    private final Path folder;
    private final GradingFile file;

    private record Ranked(int rank, String pseudonym, ClassEntry entry) {}

    GradedClass(Path folder) throws IOException {
        this.folder = folder;
        this.file = GradingFile.read(folder);
    }

    /** Whoever graded without protection hasn't said so of the final. */
    Assignment assignment() {
        Map<String, Object> settings = new HashMap<>(file.assignment());
        settings.remove(SANDBOX.key());
        settings.remove(TRUST.key());
        return new AssignmentBuilder()
                .setAll(Value.of(settings, GradingFile.NAME))
                .check(note -> {});
    }

    /** What no finalist may read. */
    List<Path> hidden() {
        return Stream.concat(Stream.of(folder), file.sources().stream()).toList();
    }

    /** The best, in order. Equal ranks are in the order of their pseudonyms, which were drawn by lot. */
    List<Finalist> best(Optional<Integer> top, Consumer<String> notes) throws IOException {
        Csv.warnOfHeldFiles(folder, notes);
        List<Ranked> ranked = ranked();
        if (ranked.size() < 2) {
            throw new BadInputException("a final needs two ranked bots, and " + grades() + " has " + ranked.size()
                    + "; if the class tournament is not finished, finish it with 'grade --resume'");
        }
        int count = top.orElse(Math.min(DEFAULT_TOP, ranked.size()));
        if (count > ranked.size()) {
            throw new BadInputException("--top " + count + " is more than the class has: " + grades() + " ranks "
                    + Words.count(ranked.size(), "bot"));
        }
        int lastRank = ranked.get(count - 1).rank;
        long leftOut = ranked.stream()
                .skip(count)
                .filter(other -> other.rank == lastRank)
                .count();
        if (leftOut > 0) {
            notes.accept("warning: the top " + count + " leaves out " + Words.count(leftOut, "bot") + " of rank "
                    + lastRank + ", by lot, and takes others of that rank; --top " + (count + leftOut)
                    + " takes them all");
        } else if (ranked.stream().limit(count).map(Ranked::rank).distinct().count() < count) {
            notes.accept("note: bots of equal rank are seeded by lot");
        }
        return ranked.stream().limit(count).map(this::finalist).toList();
    }

    private Finalist finalist(Ranked ranked) {

        return new Finalist(
                ranked.entry.name(),
                ranked.pseudonym,
                StoredSubmissions.files(folder, ranked.entry),
                folder.resolve("marking").resolve(ranked.entry.folder()));
    }

    /** A group has a row for each of its students, and one place. */
    private List<Ranked> ranked() {
        Map<String, ClassEntry> entries = new HashMap<>();
        file.entries().forEach(entry -> entries.put(file.pseudonyms().get(entry.key()), entry));
        Map<String, Ranked> ranked = new TreeMap<>();
        for (List<String> row : CsvColumns.read(grades(), "rank", "pseudonym")) {
            if (row.get(0).isEmpty()) {
                continue;
            }
            String pseudonym = row.get(1);
            ClassEntry entry = entries.get(pseudonym);
            if (entry == null) {
                throw new BadInputException(
                        grades() + ": " + Words.quote(pseudonym) + " is no pseudonym of " + GradingFile.NAME);
            }
            int rank = BadInputException.at(grades() + ", the rank of " + pseudonym, () ->
                    (int) Numbers.whole(row.get(0), 1, Integer.MAX_VALUE));
            Ranked before = ranked.put(pseudonym, new Ranked(rank, pseudonym, entry));
            if (before != null && before.rank != rank) {
                throw new BadInputException(
                        grades() + " gives " + pseudonym + " two ranks, " + before.rank + " and " + rank);
            }
        }
        return ranked.values().stream()
                .sorted(Comparator.comparingInt(Ranked::rank))
                .toList();
    }

    private Path grades() {
        return UserPaths.shown(folder.resolve(GradeFiles.GRADES));
    }
}
