package org.nimarena.league.people;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.regex.Pattern;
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

/** Each way in which people come, go and change groups. Every change is one transaction, and leaves every student a link. */
public final class Enrolments {
    private static final int MOST_PEOPLE = 5_000;
    private static final int LONGEST_NAME = 200;
    private static final Pattern ID = Pattern.compile("[\\p{L}\\p{N}][\\p{L}\\p{M}\\p{N}@.,_+#' -]{0,79}");

    private final LeagueFolder folder;
    private final Supplier<List<Closing>> assignments;
    private final ClassTeams teams;
    private final Runnable onChange;

    /** The assignments come oldest first. */
    public Enrolments(LeagueFolder folder, Supplier<List<Closing>> assignments, Runnable onChange) {
        this.folder = folder;
        this.assignments = assignments;
        this.teams = new ClassTeams(folder, assignments);
        this.onChange = onChange;
    }

    public ClassTeams teams() {
        return teams;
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
                teams.follow();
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

    /**
     * Takes in a roster, unless it is the one that was given last. Returns what to tell the instructor.
     *
     * @param confirm is shown the changes before any file is written, and may throw to undo them
     */
    public List<String> takeRoster(CsvFile file, MarkColumn marks, String address, Consumer<List<String>> confirm) {
        if (hasRoster(file)) {
            return List.of("The roster is the same as last time, so nothing is changed.");
        }
        Roster roster = Roster.read(file, marks, notice -> {});
        return change(() -> {
            List<Person> before = folder.people().all();
            List<String> told = new RosterUpdate(folder.people()).apply(roster, file.name());
            folder.people().keep(file);
            if (told.isEmpty()) {
                told.add("The roster changes nobody.");
            } else {
                told.addAll(teams.fixedAssignments());
            }
            if (new Admission(folder.database()).endDrawnJoinCode()) {
                told.add("The join code ends, since the roster now says who is in the class.");
            }
            roster.guessedNames(file).ifPresent(guess -> told.add("note: " + guess));
            confirm.accept(told);
            teams.mendThoseThatAreOpen();
            teams.follow();
            int links = Invitations.issue(folder, before, address).size();
            if (links > 0) {
                told.add("Invited " + Words.count(links, "student") + "; the links are in "
                        + UserPaths.shown(folder.path().resolve(Invitations.FILE)));
            }
            keepACopy(file);
            return told;
        });
    }

    public boolean hasRoster(CsvFile file) {
        return folder.people().roster().filter(file::isSameAs).isPresent();
    }

    private void keepACopy(CsvFile roster) {
        try {
            folder.restoreOnRollback(folder.rosterCopy());
            AtomicFiles.replace(folder.rosterCopy(), out -> out.write(roster.bytes()));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public void rename(Person person, String name, String address) {
        edit(person.with(typed(person.student().id(), name)), address);
    }

    /** They have no link, rank or mark until they are added again, and lose nothing. */
    public void drop(Person person, String address) {
        edit(person.with(person.origin(), false), address);
    }

    /** With no name, they work alone. */
    public void regroup(Person person, String group, String address) {
        edit(person.inGroup(group.isBlank() ? "" : oneLine("The name of a group", group)), address);
    }

    /** Somebody who joined by code turns out to be a student of the roster, who gets their links and their work. */
    public void merge(Person joiner, Person listed, String address) {
        if (joiner.origin() == Person.Origin.ROSTER || listed.origin() != Person.Origin.ROSTER) {
            throw new BadInputException(
                    "Only somebody who is not on the roster can be merged, and only into somebody who is.");
        }
        change(() -> {
            if (listed.group().isEmpty() && !joiner.group().isEmpty()) {
                regroup(listed, joiner.group(), address);
            }
            assignments.get().forEach(closing -> Merging.moveWork(closing.folder(), joiner, listed));
            folder.people().moveLinks(joiner, listed);
            drop(joiner, address);
            return listed;
        });
    }

    private void edit(Person person, String address) {
        change(() -> {
            List<Person> before = folder.people().all();
            folder.people().update(person);
            teams.follow();
            return Invitations.issue(folder, before, address);
        });
    }

    /** Ends a person's links. Returns their new one, and one for each partner who shared the old. */
    public Map<Person, String> renewLink(Person person, String address) {
        return change(() -> {
            folder.people().endLinks(person);
            return Invitations.issue(folder, List.of(), address);
        });
    }

    /** Lets the teams follow a roster that came while they were fixed, if they no longer are. Returns any new links. */
    public Map<Person, String> catchUp(String address) {
        return change(() -> {
            teams.follow();
            return Invitations.issue(folder, List.of(), address);
        });
    }

    private String admit(Student student, Person.Origin origin) {
        refusePastTheLimit(folder.people().all().size() + 1);
        Person person = folder.people().add(student, origin);
        assignments.get().forEach(closing -> new Regrouping(closing.folder()).placeNewcomers());
        return folder.people().addLink(person);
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
        return new Student(id.strip(), oneLine("The name of " + Words.quote(id), name), "");
    }

    /** A name as it was typed, without the spaces around it. */
    public static String oneLine(String what, String name) {
        if (name.isBlank()
                || name.length() > LONGEST_NAME
                || name.strip().chars().anyMatch(Character::isISOControl)) {
            throw new BadInputException(what + " must be one line of 1 to " + LONGEST_NAME + " characters.");
        }
        return name.strip();
    }
}
