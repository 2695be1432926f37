package org.nimarena.league;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.nimarena.course.Names;
import org.nimarena.course.Notice;
import org.nimarena.course.Student;
import org.nimarena.league.store.LeagueFolder;
import org.nimarena.league.store.Person;
import org.nimarena.league.store.Team;
import org.nimarena.league.store.Version;

/**
 * What the instructor should know of a league's people and teams before importing its marks.
 *
 * @param split the numbers of those whose team is not their group, since before the league's format 2
 */
record LeagueReview(LeagueFolder folder, List<Person> people, Map<Long, Version> counted, Set<Long> split) {
    static final String JOIN_THEM = "to move them, close the assignment and press 'Make its teams follow the class'";

    /** {@code listed} are those who have a row on the roster. */
    List<Notice> notices(Set<Person> listed, boolean hasRoster) {
        List<Notice> notices = new ArrayList<>();
        List<Person> concerned = people.stream()
                .filter(person -> person.enrolled() && split.contains(person.number()))
                .toList();
        if (!concerned.isEmpty()) {
            notices.add(Notice.Kind.OTHER_TEAM.of("the league has " + labels(concerned)
                    + " in other teams than the roster has, and each is marked for the league's; " + JOIN_THEM));
        }
        for (Person person : people) {
            if (hasRoster && person.enrolled() && !listed.contains(person)) {
                notices.add(aboutUnlisted(person, listed));
            }
        }
        folder.teams().all().stream().filter(team -> !team.isHouse()).forEach(team -> notices.addAll(about(team)));
        return notices;
    }

    private static Notice aboutUnlisted(Person person, Set<Person> listed) {
        if (person.origin() == Person.Origin.STAFF) {
            return Notice.Kind.LOOSE.of(
                    person.label()
                            + " was added on the page and is not on the roster, so their row in the gradebook has only an id and a name");
        }
        List<Person> alike = listed.stream()
                .filter(other -> other.goesBy(person.student().id())
                        || Names.inAnyOrder(other.student().name())
                                .equals(Names.inAnyOrder(person.student().name())))
                .sorted(Comparator.comparingLong(Person::number))
                .toList();
        return Notice.Kind.LEFT_OUT.of(person.label()
                + (person.origin() == Person.Origin.JOIN_CODE ? " joined by code, and" : "")
                + " is not on the roster; this mark is not in the gradebook"
                + (alike.isEmpty()
                        ? ""
                        : ". If it is that of " + labels(alike).replace(" & ", " or ")
                                + ", merge them on the joiner's page"));
    }

    private List<Notice> about(Team team) {
        List<Notice> notices = new ArrayList<>();
        Version version = counted.get(team.number());
        if (version != null && team.students().isEmpty()) {
            Set<Long> left = folder.teams().formerMembers(team);
            List<Person> authors = people.stream()
                    .filter(person -> person.enrolled() && left.contains(person.number()))
                    .toList();
            if (!authors.isEmpty()) {
                notices.add(Notice.Kind.LEFT_OUT.of("the versions that " + labels(authors) + " had as "
                        + team.pseudonym() + " don't count, since each is marked for the team that they are in now"));
            }
        }
        if (version != null && version.withdrawn() && !team.students().isEmpty()) {
            notices.add(Notice.Kind.LEFT_OUT.of(
                    "the bot of " + team.names() + " is withdrawn, so it has a mark but no rank"));
        }
        team.students().stream()
                .filter(person -> !person.teamName().equals(team.name()) && !split.contains(person.number()))
                .forEach(person -> notices.add(Notice.Kind.OTHER_TEAM.of(person.label()
                        + " changed groups after the assignment closed, and is marked as before; " + JOIN_THEM)));
        if (version != null && team.students().size() > 1) {
            notices.add(Notice.Kind.SHARED.of(team.names() + " share one submission and its mark"));
        }
        return notices;
    }

    private static String labels(List<Person> people) {
        return Student.labels(people.stream().map(Person::student).toList());
    }
}
