package org.nimarena.league;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.nimarena.course.StudentTable;
import org.nimarena.grading.GradeFiles;
import org.nimarena.league.store.Gradings;
import org.nimarena.league.store.LeagueFolder;
import org.nimarena.league.store.Person;
import org.nimarena.league.store.PublishedMarks;
import org.nimarena.league.store.StoredJson;
import org.nimarena.league.store.Tokens;
import org.nimarena.records.AtomicFiles;

/** An assignment's marks as its last grading gave them, and their publishing. */
public final class FinalMarks {
    private static final String PUBLISHED = "published";

    private final LeagueFolder folder;

    /**
     * A student's row of {@code grades.csv}.
     *
     * @param score empty while it is in doubt
     * @param page what their feedback page is called
     */
    public record Row(String score, String rank, boolean late, String note, String page) {}

    public FinalMarks(LeagueFolder folder) {
        this.folder = folder;
    }

    /** By the number of the person; empty before the first grading. */
    public Map<Long, Row> rows() {
        return folder.gradings().last().map(this::rows).orElse(Map.of());
    }

    private Map<Long, Row> rows(Path grading) {
        StudentTable table = StudentTable.read(GradeFiles.latest(grading, GradeFiles.GRADES), "score", notice -> {});
        Map<String, Row> byId = new HashMap<>();
        for (int row = 0; row < table.size(); row++) {
            byId.put(
                    table.id(row),
                    new Row(
                            table.cell(row, "score"),
                            table.cell(row, "rank"),
                            table.cell(row, "late").equals("true"),
                            table.cell(row, "note"),
                            table.cell(row, "folder")));
        }
        Map<Long, String> ids = folder.gradings()
                .inputsOf(grading)
                .map(Gradings.Inputs::ids)
                .orElseGet(() -> folder.people().all().stream()
                        .collect(Collectors.toMap(
                                Person::number, person -> person.student().id())));
        Map<Long, Row> rows = new HashMap<>();
        ids.forEach((person, id) -> Optional.ofNullable(byId.get(id)).ifPresent(row -> rows.put(person, row)));
        return rows;
    }

    /** In words, what has changed since the last grading. */
    public List<String> changes() {
        return folder.gradings()
                .last()
                .map(grading -> changesSince(folder.gradings().inputsOf(grading)))
                .orElse(List.of());
    }

    private List<String> changesSince(Optional<Gradings.Inputs> before) {
        return before.map(inputs -> GradingInputs.of(folder).entrySet().stream()
                        .filter(now -> !now.getValue().equals(inputs.hashes().get(now.getKey())))
                        .map(Map.Entry::getKey)
                        .toList())
                .orElse(List.of("the release of Nim Arena"));
    }

    public boolean arePublished() {
        return folder.publishedMarks().grading().isPresent();
    }

    /** Whether students see other marks than these. */
    public boolean differFromPublished(Map<Long, Row> rows) {
        return folder.publishedMarks()
                .grading()
                .filter(published -> !published.equals(fingerprint(rows)))
                .isPresent();
    }

    private static String fingerprint(Map<Long, Row> rows) {
        return Tokens.hash(StoredJson.write(new TreeMap<>(rows)));
    }

    /**
     * Shows each student their mark and feedback from the last grading, which must be up to date. The pages are copied, since a
     * grading in a terminal may be moved or resumed.
     */
    public void publish() {
        Path grading = folder.gradings()
                .last()
                .orElseThrow(() -> new Refusal(409, "Grade the assignment before you publish its marks."));
        List<String> changes = changes();
        if (!changes.isEmpty()) {
            throw new Refusal(
                    409,
                    "Grade it again first. These have changed since the last grading: " + String.join(", ", changes)
                            + ".");
        }
        String copies = PUBLISHED + "/" + Tokens.draw(8);
        Map<Long, PublishedMarks.Published> marks = new HashMap<>();
        Map<String, String> pages = new HashMap<>();
        Map<Long, Row> rows = rows(grading);
        rows.forEach((person, row) -> {
            if (!row.score.isEmpty()) {
                String page = pages.computeIfAbsent(
                        row.page,
                        name -> copy(GradeFiles.feedbackPage(grading, name), copies + "/" + person + ".html"));
                marks.put(person, new PublishedMarks.Published(row.score, page));
            }
        });
        folder.publishedMarks().publish(marks, fingerprint(rows));
    }

    private String copy(Path page, String name) {
        try {
            Path copy = folder.path().resolve(name);
            Files.createDirectories(copy.resolveSibling(""));
            AtomicFiles.replace(copy, out -> Files.copy(page, out));
            return name;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
