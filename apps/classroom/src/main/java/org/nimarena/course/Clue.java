package org.nimarena.course;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.nimarena.text.Words;

/**
 * The rows that one thing about a sender points to, such as their id.
 *
 * @param caveat what to tell the instructor of a match that rests on it, such as "by name"; empty if it is sure
 */
record Clue(List<Roster.Entry> rows, Sender sender, String caveat) {
    /** What the sender is then taken for. */
    enum Sender {
        A_STUDENT,
        A_GROUP,
        /** One member of a group that the roster doesn't show. */
        PERHAPS_A_GROUP
    }

    static Clue student(List<Roster.Entry> rows, String caveat) {
        return new Clue(rows, Sender.A_STUDENT, caveat);
    }

    static Clue group(List<Roster.Entry> rows, String caveat) {
        return new Clue(rows, Sender.A_GROUP, caveat);
    }

    /** The students or the groups that it fits. */
    List<String> candidates() {
        Map<String, String> labels = new LinkedHashMap<>();
        for (Roster.Entry row : rows) {
            if (sender == Sender.A_GROUP) {
                labels.putIfAbsent(row.groupKey(), Words.quote(row.group()));
            } else {
                labels.put(row.student().id(), row.student().label());
            }
        }
        return List.copyOf(labels.values());
    }
}
