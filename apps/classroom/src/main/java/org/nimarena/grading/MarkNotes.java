package org.nimarena.grading;

import static org.nimarena.marking.AssignmentKeys.RANK_BONUS;

import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.nimarena.files.UserPaths;
import org.nimarena.marking.Mark;
import org.nimarena.text.Words;

/** What the terminal says of a class's marks as a whole. */
final class MarkNotes {
    private MarkNotes() {}

    static void announce(Path folder, Plan plan, List<Grade> grades, Consumer<String> notes) {
        long reused = grades.stream().filter(grade -> grade.result().reused()).count();
        boolean awaitsBonus =
                !plan.assignment().get(RANK_BONUS).isEmpty() && grades.stream().allMatch(grade -> grade.rank() == 0);
        notes.accept("The marks are in " + UserPaths.shown(folder.resolve(GradeFiles.GRADES))
                + (reused > 0 ? "; " + Words.count(reused, "unchanged bot") + " kept the earlier games" : "")
                + (awaitsBonus ? ". The rank bonus is added after the tournament." : "."));
    }

    static void noteTies(Plan plan, List<Grade> grades, Consumer<String> notes) {
        List<String> marks = grades.stream()
                .filter(grade -> grade.result().bot() != null)
                .map(grade -> Mark.text(grade.result().mark().total()))
                .toList();
        for (String mark : Set.copyOf(marks)) {
            int tied = Collections.frequency(marks, mark);
            if (plan.withoutFile() && tied > 1 && 2 * tied > marks.size()) {
                notes.accept("note: " + tied + " of " + marks.size() + " bots tie at " + mark
                        + ". To part them, give an assignment file with a contest; docs/instructor.md shows how");
            }
        }
    }

    static void noteWithheldDetails(Path folder, Plan plan, Consumer<String> notes) {
        if (plan.withholdsDetails()) {
            notes.accept(
                    "note: the deadline is still ahead and a variant is hidden, so the feedback gives the marks alone."
                            + " After the deadline, 'grade --resume --out " + UserPaths.shown(folder)
                            + "' adds the details");
        }
    }
}
