package org.nimarena.league.store;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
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
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.nimarena.course.CsvColumns;
import org.nimarena.course.CsvFile;
import org.nimarena.course.MarkColumn;
import org.nimarena.course.Names;
import org.nimarena.course.Roster;
import org.nimarena.files.TextFiles;
import org.nimarena.grading.GradingFile;
import org.nimarena.random.Seeds;
import org.nimarena.records.BotHashMigration;
import org.nimarena.records.BotNameMigration;
import org.nimarena.text.BadInputException;
import org.nimarena.text.Words;

/**
 * The part of a league's migration from format 1 that {@code 2.sql} can't do, since it takes the files in the folder. It moves
 * nobody to another team.
 */
public final class LeagueFormatOne {
    private final LeagueFolder folder;
    private final List<Team> teams;
    /** The last roster's rows, by their ids as format 1 compared them. */
    private final Map<String, Roster.Entry> rows = new HashMap<>();

    private boolean hasGroups;

    LeagueFormatOne(LeagueFolder folder) {
        this.folder = folder;
        this.teams =
                folder.teams().all().stream().filter(team -> !team.isHouse()).toList();
    }

    /** Gives a house bot that {@code 2.sql} marked the key that it has today, as {@link BotHashMigration} would. */
    public static void renewKey(LeagueFolder folder, Team house, String id, String key, Consumer<String> notes) {
        for (Version version : folder.versions().of(house)) {
            if (version.bot().startsWith("format 1 " + id + " ")) {
                folder.database().execute("UPDATE versions SET bot = ? WHERE number = ?", key, version.number());
                if (!version.bot().endsWith(key)) {
                    notes.accept(BotHashMigration.warning(house.pseudonym()));
                }
            }
        }
    }

    void migrate() {
        keepGradings();
        folder.property("assignment").ifPresent(json -> {
            JsonNode settings = StoredJson.read(json, JsonNode.class);
            BotNameMigration.withoutEntrants(settings).apply(settings, "bots");
            folder.setProperty("assignment", StoredJson.write(settings));
        });
        if (Files.exists(folder.rosterCopy())) {
            keepRoster(CsvFile.read(folder.rosterCopy(), null));
        }
        Set<String> invited = invited();
        Set<String> named = new HashSet<>();
        teams.forEach(team -> describe(team, groupOf(team, named), invited));
        folder.splitTeams().set(split());
    }

    /** The seed of the last grading becomes the assignment's. */
    private void keepGradings() {
        Gradings gradings = folder.gradings();
        folder.property("grading").ifPresent(number -> gradings.add(gradings.numbered(Integer.parseInt(number))));
        Optional<Path> last = gradings.last();
        try {
            gradings.setSeed(
                    last.isEmpty()
                            ? Seeds.draw()
                            : Long.parseLong(String.valueOf(
                                    GradingFile.read(last.get()).assignment().get("seed"))));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** It stays in the encoding that gave the stored names, whatever today's guess would be. */
    private void keepRoster(CsvFile guessed) {
        List<String> words = folder.people().all().stream()
                .flatMap(person -> Stream.of(person.student().name().split("[, ]+", -1)))
                .filter(word -> !Names.isAscii(word))
                .distinct()
                .toList();
        Charset guess = TextFiles.charsetOf(guessed.bytes());
        Charset fitting = Stream.concat(Stream.of(guess), Charset.availableCharsets().values().stream())
                .max(Comparator.comparingLong(charset -> words.stream()
                        .filter(new String(guessed.bytes(), charset)::contains)
                        .count()))
                .orElse(guess);
        CsvFile file = fitting.equals(guess) ? guessed : new CsvFile(guessed.name(), guessed.bytes(), fitting);
        folder.people().keep(file);
        try {
            Roster roster = Roster.read(file, MarkColumn.NONE, notice -> {});
            hasGroups = roster.hasGroups();
            roster.entries()
                    .forEach(row -> rows.putIfAbsent(Words.fold(row.student().id()), row));
        } catch (BadInputException unreadable) {
            // The league opens all the same, and a grading says what is wrong with the roster.
        }
    }

    private Set<String> invited() {
        try {
            return CsvColumns.read(folder.path().resolve("invitations.csv"), "id").stream()
                    .map(row -> row.get(0))
                    .collect(Collectors.toSet());
        } catch (BadInputException deleted) {
            return Set.of();
        }
    }

    private Optional<Roster.Entry> rowOf(Person person) {
        return Optional.ofNullable(rows.get(Words.fold(person.student().id())));
    }

    /** A team is the group that most of its members have on the roster, unless an older team is that already. */
    private String groupOf(Team team, Set<String> named) {
        List<String> groups = team.members().stream()
                .flatMap(person -> rowOf(person).stream())
                .map(Roster.Entry::group)
                .toList();
        return groups.stream()
                .max(Comparator.comparingInt(name -> Collections.frequency(groups, name)))
                .filter(name -> !Roster.groupKey(name).isEmpty() && named.add(Roster.groupKey(name)))
                .orElse(team.members().size() == 1 ? "" : team.pseudonym());
    }

    /** Format 1 didn't store how somebody came. Only a roster made groups and invitations, and only a code let anybody join. */
    private void describe(Team team, String group, Set<String> invited) {
        for (Person person : team.members()) {
            Optional<Roster.Entry> row = rowOf(person);
            Person.Origin origin = row.isPresent()
                            || team.members().size() > 1
                            || invited.contains(person.student().id())
                    ? Person.Origin.ROSTER
                    : folder.database().property("join-code").isPresent()
                            ? Person.Origin.JOIN_CODE
                            : Person.Origin.STAFF;
            folder.people()
                    .update(new Person(
                            person.number(),
                            person.student(),
                            row.map(Roster.Entry::aliases).orElse(List.of()),
                            row.filter(given -> hasGroups)
                                    .map(Roster.Entry::group)
                                    .orElse(group),
                            origin,
                            true));
        }
        folder.teams().setGroupName(team, group);
        folder.teams().rename(team, Person.teamName(group, team.members().get(0).number()));
    }

    /** Everybody in a team that has somebody of another group, or whose group has somebody elsewhere. */
    private Set<Long> split() {
        List<Team> stored = folder.teams().all();
        Set<String> torn = new HashSet<>();
        stored.forEach(team -> team.members().stream()
                .filter(person -> !person.teamName().equals(team.name()))
                .forEach(person -> Collections.addAll(torn, team.name(), person.teamName())));
        return stored.stream()
                .filter(team -> torn.contains(team.name()))
                .flatMap(team -> team.members().stream())
                .map(Person::number)
                .collect(Collectors.toCollection(TreeSet::new));
    }
}
