package org.nimarena.league.people;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.nimarena.course.CsvColumns;
import org.nimarena.course.Student;
import org.nimarena.league.store.FolderGuards;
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
     * Gives a link to each student who has none. One who is back gets another beside the old, which may never have been sent.
     * The file is written before the commit: a link that nobody has is worse than one that is replaced.
     */
    static Map<Person, String> issue(LeagueFolder folder, List<Person> before, String address) {
        Map<Long, Person> people =
                folder.people().all().stream().collect(Collectors.toMap(Person::number, person -> person));
        Set<Person> invited = new LinkedHashSet<>(folder.people().withoutALink());
        Map<String, Person> changed = new HashMap<>();
        for (Person was : before) {
            Person now = Objects.requireNonNull(people.get(was.number()));
            if (now.enrolled() && !was.enrolled()) {
                invited.add(now);
            } else if (now.enrolled() != was.enrolled() || !now.student().equals(was.student())) {
                changed.put(was.student().id(), now);
            }
        }
        Map<Person, String> links = new LinkedHashMap<>();
        invited.forEach(
                person -> links.put(person, address + ENTER + folder.people().addLink(person)));
        update(folder, links, changed);
        return links;
    }

    /**
     * Puts these links in place of those that their people had.
     *
     * @param changed by the id that they had, those who have another id or name now, or were dropped
     */
    private static void update(LeagueFolder folder, Map<Person, String> links, Map<String, Person> changed) {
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
            folder.restoreOnRollback(file);
            Csv.write(
                    file,
                    Stream.concat(Stream.of(List.of("id", "name", "link")), rows.values().stream())
                            .toList());
            FolderGuards.restrict(file, "rw-------");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
