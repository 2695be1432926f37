package org.nimarena.course;

import java.util.Collection;
import java.util.stream.Collectors;

/**
 * A person as the course system knows them.
 *
 * @param email may be empty
 */
public record Student(String id, String name, String email) {
    /** Such as "Doe, Jane (4711)". */
    public String label() {
        return name.equals(id) ? name : name + " (" + id + ")";
    }

    /** False if an id or an email address stands in for it. */
    public boolean hasName() {
        return !name.equals(id) && !name.contains("@");
    }

    public static String labels(Collection<Student> students) {
        return students.stream().map(Student::label).distinct().collect(Collectors.joining(" & "));
    }
}
