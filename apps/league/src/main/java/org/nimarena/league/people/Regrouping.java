package org.nimarena.league.people;

import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.nimarena.grading.Pseudonyms;
import org.nimarena.league.store.LeagueFolder;
import org.nimarena.league.store.Person;
import org.nimarena.league.store.Team;
import org.nimarena.league.store.Teams;
import org.nimarena.league.store.Version;

/**
 * Puts each student in the team of their group. Versions never move: a group takes over the team that has the best claim, so
 * somebody who worked alone brings theirs to a group that has none, and a group that is renamed keeps its own. No group gets
 * the versions of a team that none of its students was ever in.
 */
final class Regrouping {
    private final Teams store;
    private final List<Team> teams;
    private final Map<Long, Version> work;
    private final Map<Person, Team> teamOf = new HashMap<>();
    private final Map<String, Team> named = new HashMap<>();
    /** The students, by the name of the team that they belong in. */
    private final Map<String, List<Person>> groups;

    private final List<Person> people;
    private @Nullable Pseudonyms lot;

    Regrouping(LeagueFolder folder) {
        store = folder.teams();
        teams = store.all();
        work = folder.versions().sent();
        people = folder.people().all();
        for (Team team : teams) {
            team.members().forEach(person -> teamOf.put(person, team));
            named.put(team.name(), team);
        }
        groups = people.stream()
                .filter(Person::enrolled)
                .collect(Collectors.groupingBy(Person::teamName, LinkedHashMap::new, Collectors.toList()));
    }

    /** It writes nothing if all is in place. */
    void apply() {
        Map<String, Team> chosen = new HashMap<>();
        Set<Team> taken = new HashSet<>();
        List<Function<String, Stream<Team>>> claims =
                List.of(this::keptWithWork, this::broughtWithWork, this::returnedTo, this::withoutWork);
        for (Function<String, Stream<Team>> claim : claims) {
            for (String group : groups.keySet()) {
                chosen.computeIfAbsent(
                        group,
                        unplaced -> claim.apply(group)
                                .filter(team -> !taken.contains(team))
                                .findFirst()
                                .filter(taken::add)
                                .orElse(null));
            }
        }

        for (Map.Entry<String, List<Person>> group : groups.entrySet()) {
            Team team = Optional.ofNullable(chosen.get(group.getKey())).orElseGet(() -> newTeam(group.getKey()));
            if (!team.name().equals(group.getKey())) {
                store.rename(team, group.getKey());
            }
            store.setGroupName(team, group.getValue().get(0).group());
            for (Person person : group.getValue()) {
                if (!team.equals(teamOf.get(person))) {
                    store.move(person, team);
                }
            }
        }
        for (Team team : teams) {
            if (!team.isHouse() && team.inField() != taken.contains(team)) {
                store.setInField(team, taken.contains(team));
            }
        }
        placeTheDropped();
    }

    /** Somebody who was dropped before the assignment came has a team too, outside the field, in case they return once it is fixed. */
    private void placeTheDropped() {
        people.stream()
                .filter(person -> !person.enrolled() && !teamOf.containsKey(person))
                .forEach(person -> store.setInField(placeAlone(person), false));
    }

    /** While the teams are fixed, a newcomer works alone. */
    void placeNewcomers() {
        people.stream().filter(person -> !teamOf.containsKey(person)).forEach(this::placeAlone);
    }

    private Team placeAlone(Person person) {
        Team team = newTeam(person.aloneName());
        store.rename(team, person.aloneName());
        store.move(person, team);
        return team;
    }

    /** The team of the group's name, if some of its students stay. */
    private Stream<Team> keptWithWork(String group) {
        return Stream.ofNullable(named.get(group)).filter(team -> hasWork(team) && share(team, group) > 0);
    }

    private Stream<Team> broughtWithWork(String group) {
        return arrivals(group).filter(this::hasWork).sorted(Comparator.comparing(this::newestFirst));
    }

    /** A team that they left, or one that they brought to a group that is now undone. */
    private Stream<Team> returnedTo(String group) {
        return Stream.concat(
                Stream.ofNullable(named.get(group))
                        .filter(team ->
                                hasWork(team) && !Collections.disjoint(store.formerMembers(team), numbersIn(group))),
                teamsOf(group).filter(team -> team.formerName().equals(group) && !groups.containsKey(team.name())));
    }

    /** Only so that its pseudonym stays. */
    private Stream<Team> withoutWork(String group) {
        return Stream.concat(Stream.ofNullable(named.get(group)), arrivals(group))
                .filter(team -> !hasWork(team));
    }

    private List<Long> numbersIn(String group) {
        return groups.getOrDefault(group, List.of()).stream()
                .map(Person::number)
                .toList();
    }

    /** Those that its students come from. */
    private Stream<Team> teamsOf(String group) {
        return groups.getOrDefault(group, List.of()).stream()
                .flatMap(person -> Stream.ofNullable(teamOf.get(person)))
                .distinct();
    }

    /** The teams that come to a group as one: with all their students, or with most of them if their own name is gone. */
    private Stream<Team> arrivals(String group) {
        return teamsOf(group)
                .filter(team ->
                        share(team, group) == 1 || (share(team, group) > 0.5 && !groups.containsKey(team.name())));
    }

    /** Of a team's students, who belong in a group. */
    private static double share(Team team, String group) {
        return team.students().stream()
                .mapToInt(person -> person.teamName().equals(group) ? 1 : 0)
                .average()
                .orElse(0);
    }

    private boolean hasWork(Team team) {
        return work.containsKey(team.number());
    }

    private long newestFirst(Team team) {
        return -Objects.requireNonNull(work.get(team.number())).number();
    }

    /** It has the pseudonym that these people go by in the other assignments. */
    private Team newTeam(String name) {
        return store.add(store.pseudonymElsewhere(name).orElseGet(this::drawPseudonym), false);
    }

    private String drawPseudonym() {
        if (lot == null) {
            lot = new Pseudonyms(
                    store.pseudonymsOfTheCourse(),
                    people.stream().map(person -> person.student().name()).toList());
        }
        return lot.draw();
    }
}
