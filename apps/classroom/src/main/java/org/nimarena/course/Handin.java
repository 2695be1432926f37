package org.nimarena.course;

import java.time.Instant;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * What one student or one group handed in, as a download tells it.
 *
 * @param key unique in the download, and the same in a later one
 * @param late whether the course system says so
 * @param time when it was handed in, if the download says
 * @param feedbackNames what its feedback must be called for the course system to deliver it
 */
public record Handin(
        String key,
        List<Student> students,
        boolean late,
        @Nullable Instant time,
        List<String> feedbackNames,
        SentFiles files) {

    static Handin of(
            String key, List<Student> students, boolean late, @Nullable Instant time, List<String> feedbackNames) {
        return new Handin(key, students, late, time, feedbackNames, SentFiles.NOTHING);
    }

    /** Everyone's name. */
    public String name() {
        return students.stream().map(Student::name).collect(Collectors.joining(" & "));
    }

    /** Whether it is late by the course system's word, or by a deadline. */
    public boolean isLate(@Nullable Instant due) {
        return late || (due != null && time != null && time.isAfter(due));
    }

    Handin with(SentFiles sent) {
        return new Handin(key, students, late, time, feedbackNames, sent);
    }
}
