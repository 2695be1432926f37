package org.nimarena.league.people;

import java.io.IOException;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.nimarena.course.CsvFile;
import org.nimarena.course.Ids;
import org.nimarena.course.MarkColumn;
import org.nimarena.course.Names;
import org.nimarena.course.Roster;
import org.nimarena.course.Student;
import org.nimarena.files.UserPaths;
import org.nimarena.league.store.LeagueFolder;
import org.nimarena.league.store.Person;
import org.nimarena.records.AtomicFiles;
import org.nimarena.text.BadInputException;
import org.nimarena.text.Words;

/** Each way in which people come, go and change teams. Every change is one transaction, and leaves every student a link. */
public final class Enrolments {
    private static final int MOST_PEOPLE = 5_000;
    private static final int LONGEST_NAME = 200;
    private static final Pattern ID = Pattern.compile("[\\p{L}\\p{N}][\\p{L}\\p{M}\\p{N}@.,_+#' -]{0,79}");

    private final LeagueFolder folder;
    private final Closing closing;
    private final Runnable onChange;

    public Enrolments(LeagueFolder folder, Closing closing, Runnable onChange) {
        this.folder = folder;
        this.closing = closing;
        this.onChange = onChange;
    }

    /** Lets somebody in who knows the join code, as a person of their own. Returns their token. */
    public String join(String id, String name) {
        Student student = typed(id, name);
        return change(() -> {
            if (folder.people().all().stream().anyMatch(person -> person.goesBy(student.id()))) {
                throw new BadInputException("Somebody in the class has the id " + Words.quote(student.id())
                        + " already. If it is you, ask for your link: your instructor can send it.");
            }
            return admit(student, Person.Origin.JOIN_CODE);
        });
    }

    /** Adds a student on the staff's word, or takes a dropped one back. Returns their token. */
    public String add(String id, String name) {
        Student student = typed(id, name);
        return change(() -> {
            List<Person> known =
                    new Ids<>(folder.people().all(), person -> person.student().id()).find(student.id());
            if (known.size() == 1
                    && !known.get(0).enrolled()
                    && Names.shareAWord(name, known.get(0).student().name())) {
                folder.people().update(known.get(0).with(Person.Origin.STAFF, true));
                regroup();
                return folder.people().addLink(known.get(0));
            }
            for (Person person : folder.people().all()) {
                if (person.goesBy(student.id())) {
                    throw new BadInputException(Words.quote(student.id()) + " is " + person.label() + " already. "
                            + (person.enrolled()
                                    ? "Renew their link if it is lost."
                                    : "To take them back, give that id and name."));
                }
            }
            return admit(student, Person.Origin.STAFF);
        });
    }

    /** Takes in a roster, unless it is the one that was given last. Returns what to tell the instructor. */
    public List<String> takeRoster(CsvFile file, MarkColumn marks, String address) throws IOException {
        if (folder.people().roster().filter(file::isSameAs).isPresent()) {
            return List.of("The roster is the same as last time, so nothing is changed.");
        }
        Roster roster = Roster.read(file, marks, notice -> {});
        List<String> lines = change(() -> {
            List<Person> before = folder.people().all();
            List<String> told = new RosterUpdate(folder.people()).apply(roster, file.name());
            folder.people().keep(file);
            mendSplitTeams();
            regroup();

            if (closing.fixesTeams() && !told.isEmpty()) {
                told.add(
                        "The assignment has closed, so its teams and ranks stay as they are until it is opened again.");
            }
            int links = invite(before, address).size();
            if (links > 0) {
                told.add("Invited " + Words.count(links, "student") + "; the links are in "
                        + UserPaths.shown(folder.path().resolve(Invitations.FILE)));
            }
            return told.isEmpty() ? List.of("The roster changes nobody.") : told;
        });

        AtomicFiles.replace(folder.rosterCopy(), out -> out.write(file.bytes()));
        return Stream.concat(lines.stream(), roster.guessedNames(file).map(guess -> "note: " + guess).stream())
                .toList();
    }

    /** Ends a person's links. Returns their new one, and one for each partner who shared the old. */
    public Map<Person, String> renewLink(Person person, String address) {
        return change(() -> {
            folder.people().endLinks(person);
            return invite(List.of(), address);
        });
    }

    /** Opens the assignment again, and lets its teams follow the roster. */
    public void reopen(String address) {
        change(() -> {
            closing.reopen();
            mendSplitTeams();
            return catchUp(address);
        });
    }

    /** Lets the teams follow a roster that came while they were fixed, if they no longer are. Returns any new links. */
    public Map<Person, String> catchUp(String address) {
        return change(() -> {
            regroup();
            return invite(List.of(), address);
        });
    }

    private String admit(Student student, Person.Origin origin) {
        refusePastTheLimit(folder.people().all().size() + 1);
        Person person = folder.people().add(student, origin);
        new Regrouping(folder).placeNewcomers();
        return folder.people().addLink(person);
    }

    /** Teams that an earlier release has split stay so until the instructor does something about the teams. */
    private void mendSplitTeams() {
        if (!closing.fixesTeams()) {
            folder.splitTeams().set(Set.of());
        }
    }

    private void regroup() {
        if (closing.fixesTeams() || !folder.splitTeams().people().isEmpty()) {
            new Regrouping(folder).placeNewcomers();
        } else {
            new Regrouping(folder).apply();
        }
    }

    /**
     * Gives a link to each student who has none. One who is back gets another beside the old, which may never have been sent.
     * The file is written before the commit: a link that nobody has is worse than one that is replaced.
     */
    private Map<Person, String> invite(List<Person> before, String address) {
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
        invited.forEach(person ->
                links.put(person, address + Invitations.ENTER + folder.people().addLink(person)));
        Invitations.update(folder, links, changed);
        return links;
    }

    private <T> T change(Supplier<T> work) {
        T result = folder.database().inTransaction(work);
        onChange.run();
        return result;
    }

    static void refusePastTheLimit(int people) {
        if (people > MOST_PEOPLE) {
            throw new BadInputException("A league takes at most " + Words.count(MOST_PEOPLE, "student") + ".");
        }
    }

    private static Student typed(String id, String name) {
        if (!ID.matcher(id.strip()).matches()) {
            throw new BadInputException(
                    Words.quote(id) + " can't be an id; use a student number, a login or an email address.");
        }
        if (name.isBlank()
                || name.length() > LONGEST_NAME
                || name.strip().chars().anyMatch(Character::isISOControl)) {
            throw new BadInputException(
                    "The name of " + Words.quote(id) + " must be one line of 1 to " + LONGEST_NAME + " characters.");
        }
        return new Student(id.strip(), name.strip(), "");
    }
}
