package org.nimarena.grading;

import static org.nimarena.marking.AssignmentKeys.DUE;
import static org.nimarena.marking.AssignmentKeys.LATE_PENALTY;

import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import org.nimarena.course.CourseSystem;
import org.nimarena.course.Download;
import org.nimarena.course.Handin;
import org.nimarena.course.Notice;
import org.nimarena.marking.Assignment;

/** What keeps the late penalty from being applied to a download, or from being sure. */
final class Lateness {
    private Lateness() {}

    static List<Notice> doubts(Download download, Assignment assignment, boolean hasRoster) {
        CourseSystem system = download.system();
        if (assignment.get(LATE_PENALTY).signum() == 0
                || system == CourseSystem.CANVAS
                || download.handins().stream().anyMatch(Handin::late)) {
            return List.of();
        }
        List<Handin> untimed = download.handins().stream()
                .filter(handin -> handin.time() == null)
                .toList();
        String unknown = system == CourseSystem.MOODLE
                ? hasRoster ? "" : "give Moodle's worksheet as --roster"
                : untimed.size() == download.handins().size()
                        ? "this download has no times that can be read, so only those are late whom --overrides marks as 'late'"
                        : assignment.due().isEmpty() ? "give the assignment a 'due' time" : "";
        if (!unknown.isEmpty()) {
            return List.of(
                    Notice.Kind.LEFT_OUT.of("there is a late penalty, but no way to tell who was late; " + unknown));
        }
        List<Notice> notices = new ArrayList<>();
        if (system != CourseSystem.MOODLE) {
            untimed.forEach(handin -> notices.add(Notice.Kind.LEFT_OUT.of(
                    "the submission of " + handin.name() + " has no time that can be read, so it is not late")));
        }
        if (system == CourseSystem.BLACKBOARD || system == CourseSystem.BRIGHTSPACE) {
            notices.add(Notice.Kind.LOOSE.of("the download's times have no time zone, and are read in that of 'due', "
                    + ZoneId.ofOffset("UTC", assignment.get(DUE).orElseThrow().getOffset())));
        }
        return notices;
    }
}
