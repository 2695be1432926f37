package org.nimarena.league.store;

import java.time.Instant;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Whoever has one place in the league: a student, several who work together, or a bot of the instructor's. Versions belong to it.
 *
 * @param key what gradings know it by
 * @param name the {@link Person#teamName} of those who belong in it; empty once another team has taken that
 * @param formerName the one that it had before, if any
 * @param groupName as it was written; empty for somebody who works alone
 * @param inField whether its bot plays. It leaves the field with its last student, unless the assignment has closed.
 * @param members dropped ones too, who may return
 * @param extension the latest that one of its students has
 */
public record Team(
        long number,
        String key,
        String pseudonym,
        String name,
        String formerName,
        String groupName,
        boolean isHouse,
        boolean inField,
        List<Person> members,
        @Nullable Instant extension) {

    /** The members who are enrolled. */
    public List<Person> students() {
        return members.stream().filter(Person::enrolled).toList();
    }

    public String names() {
        return (students().isEmpty() ? members : students())
                .stream().map(Person::label).collect(Collectors.joining(" & "));
    }
}
