package org.nimarena.league.people;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.nimarena.course.Ids;
import org.nimarena.course.Names;
import org.nimarena.course.Roster;
import org.nimarena.league.store.Person;

/** Which of a league's people each row of a roster is. An id decides; a name only bears it out, or speaks against it. */
public final class RosterMatch {
    private RosterMatch() {}

    /** A row that is nobody's yet is left out. */
    public static Map<Roster.Entry, Person> of(Roster roster, List<Person> people) {
        Map<String, Person> others = new HashMap<>();
        people.forEach(person -> others.put(person.student().id(), person));
        Map<Roster.Entry, Person> matched = new HashMap<>();
        for (Roster.Entry row : roster.entries()) {
            Person person = others.get(row.student().id());
            // A joiner typed their own id, and may have hit somebody else's.
            if (person != null && (person.origin() != Person.Origin.JOIN_CODE || namesAgree(row, person))) {
                matched.put(row, others.remove(row.student().id()));
            }
        }

        Map<String, List<Person>> byLogin = others.values().stream()
                .collect(Collectors.groupingBy(
                        person -> Ids.login(person.student().id())));
        Map<Person, List<Roster.Entry>> rowsOf = new HashMap<>();
        for (Roster.Entry row : roster.entries()) {
            List<Person> fitting = Stream.concat(Stream.of(row.student().id()), row.aliases().stream())
                    .flatMap(id -> byLogin.getOrDefault(Ids.login(id), List.of()).stream())
                    .distinct()
                    .filter(person -> !matched.containsKey(row) && isTheSame(row, person))
                    .toList();
            if (fitting.size() == 1) {
                rowsOf.computeIfAbsent(fitting.get(0), first -> new ArrayList<>())
                        .add(row);
            }
        }
        rowsOf.forEach((person, rows) -> {
            if (rows.size() == 1) {
                matched.put(rows.get(0), person);
            }
        });
        return matched;
    }

    /**
     * For a person whose id is like the row's, or is its login or student number. Only an id that was typed can be one of the
     * latter: a roster's own is then another student's.
     */
    private static boolean isTheSame(Roster.Entry row, Person person) {
        boolean ownId =
                Ids.loose(row.student().id()).equals(Ids.loose(person.student().id()));
        boolean typed = person.origin() != Person.Origin.ROSTER && row.student().hasName();
        return (ownId || typed) && namesAgree(row, person);
    }

    private static boolean namesAgree(Roster.Entry row, Person person) {
        return !row.student().hasName()
                || !person.student().hasName()
                || Names.shareAWord(row.student().name(), person.student().name());
    }
}
