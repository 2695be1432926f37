package org.nimarena.league.people;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.nimarena.course.CsvColumns;
import org.nimarena.league.store.LeagueFolder;
import org.nimarena.league.store.Person;
import org.nimarena.pages.Csv;

/** The file of personal links, which the instructor sends out and may then delete. */
public final class Invitations {
    public static final String FILE = "invitations.csv";
    /** What stands between the league's address and the token in a personal link. */
    public static final String ENTER = "/enter/";

    private Invitations() {}

    /** Puts these links in place of those that their people had, and takes the dropped out. */
    static void update(LeagueFolder folder, Map<Person, String> links, Collection<Person> dropped) {
        Path file = folder.path().resolve(FILE);
        if (links.isEmpty() && (dropped.isEmpty() || !Files.exists(file))) {
            return;
        }
        Map<String, List<String>> rows = new LinkedHashMap<>();
        try {
            if (Files.exists(file)) {
                CsvColumns.read(file, "id", "name", "link").forEach(row -> rows.put(row.get(0), row));
            }
            dropped.forEach(person -> rows.remove(person.student().id()));
            links.forEach((person, link) -> rows.put(
                    person.student().id(),
                    List.of(person.student().id(), person.student().name(), link)));
            Csv.write(
                    file,
                    Stream.concat(Stream.of(List.of("id", "name", "link")), rows.values().stream())
                            .toList());
            LeagueFolder.restrict(file, "rw-------");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
