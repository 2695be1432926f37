package org.nimarena.league.people;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.nimarena.league.store.Person;
import org.nimarena.league.store.Team;

/** Tells how an assignment's teams have changed. */
final class TeamChanges {
    private TeamChanges() {}

    /** A line for each student who has moved, and for each bot that leaves the field or comes back. */
    static List<String> between(List<Team> before, List<Team> after) {
        Map<Long, Team> earlier = before.stream().collect(Collectors.toMap(Team::number, team -> team));
        Map<Long, Team> earlierOf = new HashMap<>();
        before.forEach(team -> team.members().forEach(person -> earlierOf.put(person.number(), team)));
        List<String> lines = new ArrayList<>();
        for (Team team : after) {
            for (Person person : team.students()) {
                Team left = Objects.requireNonNull(earlierOf.get(person.number()));
                if (left.number() != team.number()) {
                    lines.add(person.label() + " leaves " + left.pseudonym() + " and gets the mark of "
                            + (earlier.containsKey(team.number())
                                    ? team.pseudonym()
                                    : "a new team, which has sent nothing"));
                }
            }
            if (earlier.getOrDefault(team.number(), team).inField() != team.inField()) {
                lines.add(team.pseudonym() + (team.inField() ? " is in the field again" : " leaves the field"));
            }
        }
        return lines.isEmpty() ? List.of("Every team is as the class has it.") : lines;
    }
}
