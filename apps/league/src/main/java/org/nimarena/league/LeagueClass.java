package org.nimarena.league;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.nimarena.course.ClassEntry;
import org.nimarena.course.ClassList;
import org.nimarena.course.CsvFile;
import org.nimarena.course.Gradebook;
import org.nimarena.course.MarkColumn;
import org.nimarena.course.Member;
import org.nimarena.course.Notice;
import org.nimarena.course.PortableNames;
import org.nimarena.course.Roster;
import org.nimarena.course.SentFiles;
import org.nimarena.course.Student;
import org.nimarena.grading.ClassSource;
import org.nimarena.league.people.RosterMatch;
import org.nimarena.league.store.LeagueFolder;
import org.nimarena.league.store.Person;
import org.nimarena.league.store.Team;
import org.nimarena.league.store.Version;

/** A league's people, teams and versions as the class that is graded. Nothing is matched by name, and nothing is guessed. */
final class LeagueClass {
    private final LeagueFolder folder;
    private final List<Person> people;
    private final Set<Long> split;
    private final boolean hasRoster;
    private final Map<Person, Roster.Entry> rows = new HashMap<>();
    private final List<Notice> notices = new ArrayList<>();
    private final Gradebook gradebook;

    /** The roster only gives the gradebook its rows. Without one, everybody has a row in a plain one. */
    LeagueClass(LeagueFolder folder, Optional<CsvFile> rosterFile, MarkColumn marks) {
        this.folder = folder;
        this.people = folder.people().all();
        this.split = folder.splitTeams().people();
        this.hasRoster = rosterFile.isPresent();
        List<Person> enrolled = people.stream().filter(Person::enrolled).toList();
        Optional<Roster> roster = rosterFile.map(file -> Roster.read(file, marks, notices::add));
        roster.ifPresent(given -> {
            Map<Roster.Entry, Person> matched = RosterMatch.of(given, enrolled);
            matched.forEach((row, person) -> rows.put(person, row));
            given.entries().stream()
                    .filter(row -> !matched.containsKey(row))
                    .forEach(
                            row -> notices.add(
                                    Notice.Kind.LEFT_OUT.of(
                                            row.student().label()
                                                    + " is not in the league, so that row gets no mark; add them to the league's class first")));
        });
        this.gradebook = roster.map(Roster::gradebook)
                .orElse(Gradebook.plain(marks.title()))
                .with(enrolled.stream()
                        .filter(this::needsARow)
                        .map(Person::student)
                        .toList());
    }

    private boolean needsARow(Person person) {
        return !rows.containsKey(person) && (!hasRoster || person.origin() == Person.Origin.STAFF);
    }

    ClassSource.Intake intake() {
        Map<Long, Version> late = folder.versions().countedLate();
        Map<Long, Version> displaced = folder.versions().displaced();
        Map<Long, Version> timely = folder.versions().counted();
        PortableNames folders = new PortableNames();
        PortableNames pages = new PortableNames();
        List<ClassEntry> entries = new ArrayList<>();
        List<ClassEntry> lateWork = new ArrayList<>();
        Map<String, Long> seeds = new HashMap<>();
        Map<String, String> pseudonyms = new HashMap<>();
        for (Team team : folder.teams().all()) {
            Version lateOne = late.get(team.number());
            Version version = ownWork(timely.get(team.number()), lateOne);
            // A team whose students were all dropped after the close keeps its place, so that no other rank moves.
            boolean holdsAPlace = team.students().isEmpty() && team.inField() && version != null;
            List<Member> members = (holdsAPlace ? team.members() : team.students())
                    .stream().map(person -> member(person, version != null)).toList();
            if (members.isEmpty()) {
                continue;
            }
            pseudonyms.put(team.key(), team.pseudonym());
            ClassEntry entry = ClassEntry.of(
                    team.key(),
                    members,
                    version == null ? SentFiles.NOTHING : folder.uploads().sentFiles(version),
                    version != null && version.late(),
                    team.inField() && version != null && version.competes(),
                    version == null
                            ? List.of()
                            : members.stream()
                                    .map(member -> pages.claim(member.student().id()) + ".html")
                                    .toList(),
                    folders);
            entries.add(entry);
            keepSeed(seeds, entry, version);
            Version earlier = displaced.get(team.number());
            if (earlier != null) {
                lateWork.add(entry.withEarlierWork(folder.uploads().sentFiles(earlier), folders));
                keepSeed(seeds, lateWork.get(lateWork.size() - 1), earlier);
            }
            if (lateOne != null && !lateOne.equals(version) && lateOne.state() == Version.State.ACCEPTED) {
                lateWork.add(entry.withLateWork(folder.uploads().sentFiles(lateOne), folders));
                keepSeed(seeds, lateWork.get(lateWork.size() - 1), lateOne);
            }
        }
        notices.addAll(
                new LeagueReview(folder, people, folder.versions().sent(), split).notices(rows.keySet(), hasRoster));
        return new ClassSource.Intake(
                new ClassList(entries, gradebook, notices, lateWork, seeds), pseudonyms, Map.of());
    }

    private static void keepSeed(Map<String, Long> seeds, ClassEntry work, @Nullable Version version) {
        Optional.ofNullable(version).map(Version::seed).ifPresent(seed -> seeds.put(work.key(), seed));
    }

    /** The timely work, unless there is none or only the late work has passed. */
    private static @Nullable Version ownWork(@Nullable Version timely, @Nullable Version lateOne) {
        boolean onlyLatePassed = timely != null
                && timely.state() != Version.State.ACCEPTED
                && lateOne != null
                && lateOne.state() == Version.State.ACCEPTED;
        return timely == null || onlyLatePassed ? lateOne : timely;
    }

    /** What the grading knows each student as, by their number. */
    Map<Long, Student> students() {
        return people.stream()
                .filter(Person::enrolled)
                .collect(Collectors.toMap(
                        Person::number, person -> member(person, true).student(), (one, same) -> one, TreeMap::new));
    }

    private Member member(Person person, boolean hasWork) {
        Roster.Entry row = rows.get(person);
        Student student = new Student(
                (row == null ? person.student() : row.student()).id(),
                person.student().name(),
                "");
        if (!person.enrolled()) {
            return Member.unlisted(student, "dropped after the close");
        }
        if (row == null && !needsARow(person)) {
            return Member.unlisted(student, "not on the roster");
        }
        return hasWork || !split.contains(person.number())
                ? Member.listed(student)
                : Member.inDoubt(student, "their group is split over several teams; " + LeagueReview.JOIN_THEM);
    }
}
