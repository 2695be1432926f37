package org.nimarena.league.people;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.stream.Stream;
import org.nimarena.course.Ids;
import org.nimarena.course.Names;
import org.nimarena.course.Roster;
import org.nimarena.course.Student;
import org.nimarena.league.store.Person;
import org.nimarena.text.BadInputException;

/** Which of a league's people each row of a roster is. It takes an id that both have, and a name that doesn't speak against it. */
public final class RosterMatch {
    /** The surest first. Each is tried on the rows and the people that those before it have left. */
    private static final List<BiPredicate<Roster.Entry, Person>> RULES = List.of(
            (row, person) -> hasSameId(row, person) && hasSameName(row, person),
            // The course system knows them by another of their ids now.
            (row, person) -> person.enrolled()
                    && hasSameName(row, person)
                    && row.student().hasName(),
            (row, person) -> hasSameId(row, person) && hasLikeName(row, person),
            (row, person) -> hasLikeId(row, person) && hasLikeName(row, person),
            // They were added, or joined, under their login or their student number.
            (row, person) -> person.origin() != Person.Origin.ROSTER && holdsName(row, person),
            RosterMatch::isRenamed);

    private RosterMatch() {}

    /** A row that is nobody's yet is left out. */
    public static Map<Roster.Entry, Person> of(Roster roster, List<Person> people) {
        Map<String, Set<Person>> byId = new HashMap<>();
        people.forEach(person -> ids(person.student(), person.aliases())
                .forEach(
                        id -> byId.computeIfAbsent(id, first -> new HashSet<>()).add(person)));
        Map<Roster.Entry, Person> matched = new HashMap<>();
        for (BiPredicate<Roster.Entry, Person> rule : RULES) {
            Set<Person> taken = Set.copyOf(matched.values());
            Map<Person, List<Roster.Entry>> rowsOf = new HashMap<>();
            for (Roster.Entry row : roster.entries()) {
                List<Person> fitting = matched.containsKey(row)
                        ? List.of()
                        : ids(row.student(), row.aliases())
                                .flatMap(id -> byId.getOrDefault(id, Set.of()).stream())
                                .distinct()
                                .filter(person -> !taken.contains(person) && rule.test(row, person))
                                .toList();
                if (fitting.size() == 1) {
                    rowsOf.computeIfAbsent(fitting.get(0), first -> new ArrayList<>())
                            .add(row);
                }
            }
            rowsOf.values().removeIf(rows -> rows.size() > 1);
            rowsOf.forEach((person, rows) -> matched.put(rows.get(0), person));
        }
        refuseRenumbering(matched, people);
        return matched;
    }

    /** If ids are the rows' numbers, taking one row out gives everybody below it a neighbour's. */
    private static void refuseRenumbering(Map<Roster.Entry, Person> matched, List<Person> people) {
        Set<Person> recognised = new HashSet<>();
        matched.forEach((row, person) -> {
            if (hasSameName(row, person)) {
                recognised.add(person);
            }
        });
        Map<String, Person> others = new HashMap<>();
        people.stream()
                .filter(person ->
                        person.enrolled() && person.origin() == Person.Origin.ROSTER && !recognised.contains(person))
                .forEach(person -> others.put(Names.inAnyOrder(person.student().name()), person));
        matched.forEach((row, person) -> {
            Person namesake = others.get(Names.inAnyOrder(row.student().name()));
            if (namesake != null && !hasSameName(row, person)) {
                throw new BadInputException("the roster gives " + namesake.label() + " the id of " + person.label()
                        + "; keep each student's id as it was");
            }
        });
    }

    private static Stream<String> ids(Student student, List<String> aliases) {
        return Stream.concat(Stream.of(student.id()), aliases.stream())
                .filter(id -> !id.isEmpty())
                .map(Ids::login);
    }

    private static boolean hasSameId(Roster.Entry row, Person person) {
        return row.student().id().equals(person.student().id());
    }

    private static boolean hasLikeId(Roster.Entry row, Person person) {
        return Ids.loose(row.student().id()).equals(Ids.loose(person.student().id()));
    }

    private static boolean hasSameName(Roster.Entry row, Person person) {
        return Names.inAnyOrder(row.student().name())
                .equals(Names.inAnyOrder(person.student().name()));
    }

    private static boolean holdsName(Roster.Entry row, Person person) {
        return Names.oneHoldsTheOther(row.student().name(), person.student().name());
    }

    /** A joiner chose their own id, so a family name in common is not enough. */
    static boolean hasLikeName(Roster.Entry row, Person person) {
        return !row.student().hasName()
                || !person.student().hasName()
                || (person.origin() == Person.Origin.JOIN_CODE
                        ? holdsName(row, person)
                        : Names.shareAWord(
                                row.student().name(), person.student().name()));
    }

    /** A wholly new name. Under a dropped student's id, it is a new student's. */
    private static boolean isRenamed(Roster.Entry row, Person person) {
        return hasSameId(row, person) && person.enrolled() && person.origin() == Person.Origin.ROSTER;
    }
}
