package org.nimarena.league.people;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.nimarena.course.CsvColumns;
import org.nimarena.course.Student;
import org.nimarena.league.store.LeagueFolder;
import org.nimarena.league.store.Person;
import org.nimarena.pages.Csv;

/** The file of personal links, which the instructor sends out and may then delete. */
public final class Invitations {
    public static final String FILE = "invitations.csv";
    /** What stands between the league's address and the token in a personal link. */
    public static final String ENTER = "/enter/";

    private Invitations() {}

    /**
     * Puts these links in place of those that their people had.
     *
     * @param changed by the id that they had, those who have another id or name now, or were dropped
     */
    static void update(LeagueFolder folder, Map<Person, String> links, Map<String, Person> changed) {
        Path file = folder.path().resolve(FILE);
        if (links.isEmpty() && (changed.isEmpty() || !Files.exists(file))) {
            return;
        }
        Map<String, List<String>> rows = new LinkedHashMap<>();
        BiConsumer<Student, String> add =
                (student, link) -> rows.put(student.id(), List.of(student.id(), student.name(), link));
        try {
            for (List<String> row :
                    Files.exists(file) ? CsvColumns.read(file, "id", "name", "link") : List.<List<String>>of()) {
                Person now = changed.get(row.get(0));
                if (now == null || now.enrolled()) {
                    add.accept(now == null ? new Student(row.get(0), row.get(1), "") : now.student(), row.get(2));
                }
            }
            links.forEach((person, link) -> add.accept(person.student(), link));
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
