package org.nimarena.league.people;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.nimarena.course.Roster;
import org.nimarena.course.Student;
import org.nimarena.league.store.People;
import org.nimarena.league.store.Person;
import org.nimarena.text.BadInputException;
import org.nimarena.text.Words;

/** Makes a league's people what a roster says, and tells each change. It drops only those whom a roster has listed. */
final class RosterUpdate {
    private final People people;
    private final List<String> changes = new ArrayList<>();

    RosterUpdate(People people) {
        this.people = people;
    }

    /** Call it once, inside a transaction. Returns a line for each change. */
    List<String> apply(Roster roster, String file) {
        List<Person> before = people.all();
        Map<Roster.Entry, Person> matched = RosterMatch.of(roster, before);
        Set<Person> listed = Set.copyOf(matched.values());
        List<Person> droppable = before.stream()
                .filter(person -> person.enrolled() && person.origin() == Person.Origin.ROSTER)
                .toList();
        // Another course may have an id of ours by chance.
        if (!listed.containsAll(droppable)
                && matched.entrySet().stream()
                        .noneMatch(match -> droppable.contains(match.getValue())
                                && RosterMatch.hasLikeName(match.getKey(), match.getValue()))) {
            throw new BadInputException(file + " has none of the " + Words.count(droppable.size(), "student")
                    + " on the league's roster, so it seems to be another course's; nothing is changed");
        }
        Enrolments.refusePastTheLimit(before.size() + roster.entries().size() - matched.size());

        droppable.stream().filter(person -> !listed.contains(person)).forEach(this::drop);
        freeIds(roster, matched, listed);
        for (Roster.Entry row : roster.entries()) {
            Person person = matched.get(row);
            if (person == null) {
                add(row);
            } else {
                update(person, row, roster.hasGroups());
            }
        }
        return changes;
    }

    /** Whoever has the id of somebody else's row stays a person of their own, under another id. */
    private void freeIds(Roster roster, Map<Roster.Entry, Person> matched, Set<Person> listed) {
        Map<String, Person> byId = new HashMap<>();
        people.all().forEach(person -> byId.put(person.student().id(), person));
        for (Roster.Entry row : roster.entries()) {
            Person holder = byId.get(row.student().id());
            if (holder != null && !holder.equals(matched.get(row))) {
                String id = holder.student().id() + "-" + holder.number() + "-earlier";
                people.update(holder.with(new Student(id, holder.student().name(), "")));
                if (!listed.contains(holder)) {
                    changes.add(holder.label() + " has another name than "
                            + row.student().label() + ", so stays a person of their own, with the id " + id);
                }
            }
        }
    }

    private void drop(Person person) {
        people.update(person.with(person.origin(), false));

        changes.add("Dropped " + person.label());
    }

    private void add(Roster.Entry row) {
        Person person = people.add(row.student(), Person.Origin.ROSTER);
        Person listed =
                new Person(person.number(), row.student(), row.aliases(), row.group(), Person.Origin.ROSTER, true);
        people.update(listed);
        changes.add("Added " + listed.label() + (Roster.groupKey(row.group()).isEmpty() ? "" : " to " + place(listed)));
    }

    private void update(Person before, Roster.Entry row, boolean hasGroups) {
        String name =
                (row.student().hasName() || !before.student().hasName() ? row.student() : before.student()).name();
        Person now = new Person(
                before.number(),
                new Student(row.student().id(), name, ""),
                row.aliases(),
                hasGroups ? row.group() : before.group(),
                Person.Origin.ROSTER,
                true);
        if (!now.equals(before)) {
            people.update(now);
        }
        if (!before.enrolled()) {

            changes.add(now.label() + " is back");
        } else if (before.origin() != Person.Origin.ROSTER) {
            changes.add(before.label() + " is now on the roster, as " + now.label());
        } else if (!now.student().equals(before.student())) {
            changes.add(before.label() + " is now " + now.label());
        }
        if (!now.teamName().equals(before.teamName())) {
            changes.add("Moved " + now.label() + " from " + place(before) + " to " + place(now));
        }
    }

    private static String place(Person person) {
        return Roster.groupKey(person.group()).isEmpty() ? "working alone" : Words.quote(person.group());
    }
}
