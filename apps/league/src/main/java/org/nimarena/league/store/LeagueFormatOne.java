package org.nimarena.league.store;

import org.nimarena.records.BotNameMigration;
import com.fasterxml.jackson.databind.JsonNode;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.nimarena.course.CsvFile;
import org.nimarena.course.MarkColumn;
import org.nimarena.course.Roster;
import org.nimarena.grading.GradingFile;
import org.nimarena.random.Seeds;
import org.nimarena.text.Words;

/**
 * The part of a league's migration from format 1 that {@code 2.sql} can't do, since it takes the roster and the gradings in the
 * folder. It changes no team.
 */
final class LeagueFormatOne {
    private LeagueFormatOne() {}

    static void migrate(LeagueFolder folder) {
        try {
            keepGradings(folder);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        folder.database().property("assignment").ifPresent(json -> {
            JsonNode settings = StoredJson.read(json, JsonNode.class);
            BotNameMigration.withoutEntrants(settings).apply(settings, "bots");
            folder.database().setProperty("assignment", StoredJson.write(settings));
        });
        Optional<CsvFile> file = Optional.of(folder.rosterCopy()).filter(Files::exists).map(copy -> CsvFile.read(copy, null));
        file.ifPresent(folder.people()::keep);
        Optional<Roster> roster = file.map(csv -> Roster.read(csv, MarkColumn.NONE, notice -> {}));
        Map<String, Roster.Entry> rows = new HashMap<>();
        roster.ifPresent(given -> given.entries()
                .forEach(row -> rows.putIfAbsent(Words.fold(row.student().id()), row)));

        Set<String> named = new HashSet<>();
        for (Team team : folder.teams().all()) {
            if (!team.isHouse()) {
                nameGroup(folder, team, rows, named);
            }
        }
        folder.splitTeams()
                .set(split(
                        folder.teams().all(),
                        rows,
                        roster.filter(Roster::hasGroups).isPresent()));
    }

    /** The seed of the last grading becomes the assignment's. */
    private static void keepGradings(LeagueFolder folder) throws IOException {
        Gradings gradings = folder.gradings();
        for (int number = 1; Files.exists(gradings.numbered(number)); number++) {
            gradings.add(gradings.numbered(number));
        }
        folder.database()
                .property("grading")
                .ifPresent(number -> gradings.add(gradings.numbered(Integer.parseInt(number))));
        Optional<Path> last = gradings.last();
        gradings.setSeed(
                last.isEmpty()
                        ? Seeds.draw()
                        : Long.parseLong(String.valueOf(
                                GradingFile.read(last.get()).assignment().get("seed"))));
    }

    /** A team is the group that most of its members have on the roster, unless an older team is that already. */
    private static void nameGroup(LeagueFolder folder, Team team, Map<String, Roster.Entry> rows, Set<String> named) {
        List<String> groups = team.members().stream()
                .flatMap(person ->
                        Stream.ofNullable(rows.get(Words.fold(person.student().id()))))
                .map(Roster.Entry::group)
                .toList();
        boolean alone = team.members().size() == 1;
        String group = groups.stream()
                .max(Comparator.comparingInt(name -> Collections.frequency(groups, name)))
                .filter(name -> !Roster.groupKey(name).isEmpty() && named.add(Roster.groupKey(name)))
                .orElse(alone ? "" : team.pseudonym());
        for (Person person : team.members()) {
            Roster.Entry row = rows.get(Words.fold(person.student().id()));
            // Only a roster made groups. Of anybody else who is not on the last one, nothing says how they came.
            Person known = new Person(
                    person.number(),
                    person.student(),
                    row == null ? List.of() : row.aliases(),
                    group,
                    row == null && alone ? Person.Origin.JOIN_CODE : Person.Origin.ROSTER,
                    true);
            folder.people().update(known);
            folder.teams().rename(team, known.teamName());
        }
    }

    /** Those whose partners on the roster are not their team's members. */
    private static Set<Long> split(List<Team> teams, Map<String, Roster.Entry> rows, boolean hasGroups) {
        Map<Person, String> wanted = new HashMap<>();
        for (Team team : teams) {
            for (Person person : team.members()) {
                Roster.Entry row = rows.get(Words.fold(person.student().id()));
                String group = row == null ? "" : hasGroups ? Roster.groupKey(row.group()) : person.teamName();
                wanted.put(person, group.isEmpty() ? person.aloneName() : group);
            }
        }
        Map<String, Set<Person>> groups =
                wanted.keySet().stream().collect(Collectors.groupingBy(wanted::get, Collectors.toSet()));
        return teams.stream()
                .flatMap(team -> team.members().stream()
                        .filter(person -> !Set.copyOf(team.members()).equals(groups.get(wanted.get(person)))))
                .map(Person::number)
                .collect(Collectors.toCollection(TreeSet::new));
    }
}
