package org.nimarena.league.store;

import java.util.List;
import java.util.stream.Stream;
import org.nimarena.course.Ids;
import org.nimarena.course.Roster;
import org.nimarena.course.Student;

/**
 * Somebody in the course.
 *
 * @param aliases what else the roster knows them by, such as a login
 * @param group as a roster wrote it; empty if they work alone
 * @param enrolled false once a roster has dropped them
 */
public record Person(
        long number, Student student, List<String> aliases, String group, Origin origin, boolean enrolled) {
    /** On whose word they are in the course. */
    public enum Origin {
        ROSTER,
        STAFF,
        JOIN_CODE
    }

    public String label() {
        return student.label();
    }

    /** That of the team that they belong in. */
    public String teamName() {
        return teamName(group, number);
    }

    /** That of the team in which they work alone. */
    public String aloneName() {
        return teamName("", number);
    }

    static String teamName(String group, long person) {
        String key = Roster.groupKey(group);
        return key.isEmpty() ? "person " + person : "group " + key;
    }

    /** Whether a typed text is their id, their login or their email address. */
    public boolean goesBy(String typed) {
        return Stream.concat(Stream.of(student.id()), aliases.stream())
                .anyMatch(id -> id.contains("@") == typed.contains("@")
                        ? Ids.loose(id).equals(Ids.loose(typed))
                        : Ids.login(id).equals(Ids.login(typed)));
    }

    public Person with(Student renamed) {
        return new Person(number, renamed, aliases, group, origin, enrolled);
    }

    public Person inGroup(String name) {
        return new Person(number, student, aliases, name, origin, enrolled);
    }

    public Person with(Origin newOrigin, boolean nowEnrolled) {
        return new Person(number, student, aliases, group, newOrigin, nowEnrolled);
    }
}
