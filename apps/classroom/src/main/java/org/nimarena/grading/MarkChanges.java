package org.nimarena.grading;

import static org.nimarena.settings.TournamentKeys.RANDOMNESS;
import static org.nimarena.settings.TournamentKeys.SEED;
import static org.nimarena.settings.TournamentKeys.VARIANTS;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.nimarena.course.Ids;
import org.nimarena.course.StudentTable;
import org.nimarena.marking.AssignmentKeys;
import org.nimarena.marking.Part;
import org.nimarena.pages.Csv;
import org.nimarena.settings.SavedSettings;
import org.nimarena.settings.Setting;
import org.nimarena.text.BadInputException;
import org.nimarena.text.Words;

/** The marks that differ from those in an earlier grading's {@code grades.csv}. */
public final class MarkChanges {
    private final GradingFile earlier;
    private final GradingFile now;
    private final StudentTable before;

    /** A mark is null where the student is not in that grading, or is in doubt. */
    public record Change(
            String id,
            String name,
            @Nullable BigDecimal before,
            @Nullable BigDecimal after,
            String why) {}

    private MarkChanges(GradingFile earlier, GradingFile now) {
        this.earlier = earlier;
        this.now = now;
        this.before =
                StudentTable.read(GradeFiles.latest(Path.of(now.from()), GradeFiles.GRADES), "score", notice -> {});
    }

    /** Writes {@code changes.csv}, and returns its rows; null if there are no earlier marks to compare with. */
    static @Nullable List<Change> write(Path folder, Plan plan, List<Grade> grades, Consumer<String> notes)
            throws IOException {
        if (plan.earlier() == null) {
            return null;
        }
        List<Change> changes;
        try {
            changes = new MarkChanges(plan.earlier(), plan.file()).to(grades);
        } catch (BadInputException unreadable) {
            notes.accept("warning: the changed marks can't be listed: " + unreadable.getMessage());
            return null;
        }
        List<List<?>> rows = new ArrayList<>();
        rows.add(List.of("id", "name", "before", "after", "why"));
        changes.forEach(each -> rows.add(Arrays.asList(each.id, each.name, each.before, each.after, each.why)));
        Csv.write(folder.resolve(GradeFiles.CHANGES), rows);
        return changes;
    }

    private List<Change> to(List<Grade> grades) {
        Set<Integer> unseen = IntStream.range(0, before.size()).boxed().collect(Collectors.toCollection(TreeSet::new));
        Ids<Integer> ids = new Ids<>(unseen, before::id);
        List<Change> changes = new ArrayList<>();
        for (Grade grade : grades) {
            for (Map<String, @Nullable Object> cells : grade.rows()) {
                String id = String.valueOf(cells.get("id"));
                String name = String.valueOf(cells.get("name"));
                BigDecimal score = (BigDecimal) cells.get("score");
                Integer row = ids.find(id).stream()
                        .filter(unseen::contains)
                        .findFirst()
                        .orElse(null);
                if (row == null) {
                    changes.add(new Change(id, name, null, score, "not in the earlier grading"));
                } else {
                    unseen.remove(row);
                    if (differs(row, cells, "score")) {
                        changes.add(new Change(id, name, score(row), score, why(row, cells, grade)));
                    }
                }
            }
        }
        unseen.forEach(row -> changes.add(
                new Change(before.id(row), before.cell(row, "name"), score(row), null, "no longer in the class")));
        return changes;
    }

    private String why(int row, Map<String, @Nullable Object> cells, Grade grade) {
        List<String> reasons = new ArrayList<>();
        if (score(row) == null || cells.get("score") == null) {
            reasons.add(cells.get("score") == null ? "now in doubt" : "no longer in doubt");
        }
        String status = before.cell(row, "status");
        boolean earnedOther = Stream.of(Part.values()).anyMatch(part -> differs(row, cells, part.key()));
        if (earnedOther) {
            reasons.addAll(whyEarned(before.cell(row, "pseudonym"), grade));
        }
        if (!status.equals(cells.get("status"))) {
            reasons.add("the status went from " + status + " to " + cells.get("status"));
        }
        if (Words.same(before.cell(row, "late"), "true") != grade.late()) {
            reasons.add(grade.late() ? "now late" : "no longer late");
        } else if (!earnedOther && differs(row, cells, "penalty") && differs(AssignmentKeys.LATE_PENALTY)) {
            reasons.add("the late penalty changed");
        }
        if (differs(row, cells, "bonus")) {
            reasons.add("the rank bonus went from " + before.cell(row, "bonus") + " to " + cells.get("bonus"));
        }
        String override = String.valueOf(cells.get("override"));
        if (!before.cell(row, "override").equals(override)) {
            reasons.add(override.isEmpty() ? "the override is gone" : "override (" + override + ")");
        }
        return reasons.isEmpty() ? "the earlier grades.csv was edited or rounded" : String.join("; ", reasons);
    }

    private List<String> whyEarned(String pseudonym, Grade grade) {
        List<String> reasons = new ArrayList<>();
        if (!earlier.has(grade.counted().entry())) {
            reasons.add("the submission changed");
        } else if (!pseudonym.equals(grade.pseudonym())) {
            reasons.add("now in another team");
        }
        if (differs(SEED)) {
            reasons.add("a new seed");
        }
        List<String> keys = AssignmentKeys.all().stream()
                .filter(key -> key.bearing() == Setting.Bearing.GAMES
                        || List.of(VARIANTS, AssignmentKeys.POINTS, AssignmentKeys.RUBRIC)
                                .contains(key))
                .filter(key -> !List.of(SEED, RANDOMNESS).contains(key) && differs(key))
                .map(Setting::key)
                .toList();
        if (!keys.isEmpty()) {
            reasons.add("the assignment changed (" + String.join(", ", keys) + ")");
        }
        return reasons.isEmpty() ? List.of("the same submission was marked again") : reasons;
    }

    private boolean differs(Setting<?> key) {
        return !SavedSettings.changes(earlier.assignment(), now.assignment(), Stream.of(key))
                .isEmpty();
    }

    private boolean differs(int row, Map<String, @Nullable Object> cells, String heading) {
        return !before.number(row, heading)
                .map(BigDecimal::stripTrailingZeros)
                .equals(Optional.ofNullable((BigDecimal) cells.get(heading)).map(BigDecimal::stripTrailingZeros));
    }

    private @Nullable BigDecimal score(int row) {
        return before.number(row, "score").orElse(null);
    }
}
