package org.nimarena.course;

import java.util.List;
import java.util.Optional;

/**
 * Who is who in a class, and what counts for each of them. An importer or a league decides that once, and a grading stores it.
 *
 * @param notices what the instructor should know of how it came about
 */
public record ClassList(List<ClassEntry> entries, Gradebook gradebook, List<Notice> notices) {
    public Optional<ClassEntry> entry(String key) {
        return entries.stream().filter(entry -> entry.key().equals(key)).findFirst();
    }

    public List<Member> members() {
        return entries.stream().flatMap(entry -> entry.members().stream()).toList();
    }
}
