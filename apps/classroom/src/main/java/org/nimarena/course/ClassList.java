package org.nimarena.course;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Who is who in a class, and what counts for each of them. An importer or a league decides that once, and a grading stores it.
 *
 * @param notices what the instructor should know of how it came about
 * @param lateWork of those who also have timely work, and what such work has displaced, under the {@link ClassEntry#otherKeys}
 * @param seeds by key, for work that was sent once the questions of the grading's own seed were out
 */
public record ClassList(
        List<ClassEntry> entries,
        Gradebook gradebook,
        List<Notice> notices,
        List<ClassEntry> lateWork,
        Map<String, Long> seeds) {
    /** With one piece of work from each, and one seed for all. */
    public ClassList(List<ClassEntry> entries, Gradebook gradebook, List<Notice> notices) {
        this(entries, gradebook, notices, List.of(), Map.of());
    }

    /** All that is marked: the entries, and then the late work. */
    public List<ClassEntry> work() {
        return Stream.concat(entries.stream(), lateWork.stream()).toList();
    }

    public Optional<ClassEntry> entry(String key) {
        return work().stream().filter(entry -> entry.key().equals(key)).findFirst();
    }

    public List<Member> members() {
        return entries.stream().flatMap(entry -> entry.members().stream()).toList();
    }
}
