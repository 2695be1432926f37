package org.nimarena.course;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.nimarena.course.RosterIndex.RowKey;
import org.nimarena.text.BadInputException;

/** What each course system's download tells of who a sender is, the surest clue first. */
final class Clues {
    private final Roster roster;
    private final CourseSystem download;
    private final RosterIndex index;

    Clues(Roster roster, CourseSystem download) {
        this.roster = roster;
        this.download = download;
        this.index = new RosterIndex(roster);
        if (download == CourseSystem.CANVAS
                && !List.of(CourseSystem.CANVAS, CourseSystem.PLAIN).contains(roster.system())) {
            throw new BadInputException(
                    "the submissions are from Canvas, but the roster is not; give Canvas's gradebook export");
        }
        if (download == CourseSystem.MOODLE && roster.system() != CourseSystem.MOODLE) {
            throw new BadInputException("the submissions are from Moodle, but the roster is not; give Moodle's"
                    + " grading worksheet for this assignment");
        }
    }

    List<Clue> about(Student sender) {
        return switch (download) {
            case CANVAS -> canvas(sender);
            case MOODLE -> moodle(sender);
            case BRIGHTSPACE -> brightspace(sender);
            case BLACKBOARD, GITHUB_CLASSROOM -> byUsername(sender);
            case GRADESCOPE, PLAIN -> byAnyId(sender);
        };
    }

    /** What ends a doubt about whose a submission is. */
    String remedy() {
        return switch (download) {
            case MOODLE -> "give the groups names that differ in letters or digits, and download both files again";
            case BRIGHTSPACE -> "put the username before the name, in the name of the submission's folder";
            case GRADESCOPE -> "correct the student's id in Gradescope, and export the submissions again";
            default -> "keep one submission for each student, named by their login";
        };
    }

    /** Canvas writes "doejane" for Jane Doe, or else the name of her group. The id is hers in both cases. */
    private List<Clue> canvas(Student sender) {
        List<Roster.Entry> byId = byOwnId(sender);
        return List.of(
                Clue.student(
                        those(byId, row -> !row.groupKey().isEmpty() || isCanvasName(sender.name(), row.student())),
                        ""),
                new Clue(byId, Clue.Sender.PERHAPS_A_GROUP, "by id alone"));
    }

    /** A roster without names can tell only by its groups. */
    private boolean isCanvasName(String name, Student student) {
        String letters = String.join("", Names.words(name));
        List<String> words = Names.words(student.name());
        return (!student.hasName() && roster.hasGroups())
                || (words.stream().allMatch(letters::contains)
                        && String.join("", words).length() == letters.length());
    }

    /** Moodle files a group's work under the group's name and id, and that id may equal some participant's. */
    private List<Clue> moodle(Student sender) {
        String name = MoodleLayout.inFolder(sender.name());
        List<Roster.Entry> byId = byOwnId(sender);
        return List.of(
                Clue.student(
                        those(byId, row -> Names.inAnyOrder(participant(row)).equals(Names.inAnyOrder(name))), ""),
                Clue.group(index.find(RowKey.MOODLE_FOLDER, name), ""),
                Clue.group(index.find(RowKey.LIKE_MOODLE_FOLDER, name), "by its likeness to the group's name"),
                // Before Moodle 4.1, each member has a copy, named like "Team A-Jane Doe".
                Clue.student(those(byId, row -> Names.words(name).containsAll(Names.words(participant(row)))), ""),
                new Clue(
                        those(byId, row -> row.group().isEmpty() && Names.shareAWord(participant(row), name)),
                        Clue.Sender.PERHAPS_A_GROUP,
                        "by id and a part of the name"));
    }

    /** A name as it is in a folder. An anonymous participant's number is not in it. */
    private static String participant(Roster.Entry row) {
        return MoodleLayout.inFolder(row.student().name()).replace(row.student().id(), "");
    }

    /** Brightspace's own numbers are in no gradebook of its. Some schools have the username before the name. */
    private List<Clue> brightspace(Student sender) {
        String[] parts = (sender.name() + " ").split(" ", 2);
        List<Roster.Entry> named = index.find(RowKey.NAME, parts[1]);
        return List.of(
                Clue.student(those(index.find(RowKey.ANY_ID, parts[0]), named::contains), ""),
                Clue.student(index.find(RowKey.NAME, sender.name()), "by name"),
                Clue.group(index.find(RowKey.GROUP, sender.name()), ""),
                new Clue(
                        roster.system() == CourseSystem.PLAIN ? byOwnId(sender) : List.of(),
                        Clue.Sender.PERHAPS_A_GROUP,
                        "by id alone"));
    }

    /** The course system's own roster has the very usernames of its download. GitHub Classroom names a group's by the group. */
    private List<Clue> byUsername(Student sender) {
        List<Clue> clues = new ArrayList<>();
        if (download == CourseSystem.GITHUB_CLASSROOM) {
            clues.add(Clue.group(index.find(RowKey.GROUP, sender.name()), ""));
        }
        if (download == roster.system()) {
            clues.add(Clue.student(index.find(RowKey.ID, sender.id()), ""));
        }
        clues.addAll(byAnyId(sender));
        return clues;
    }

    private List<Clue> byAnyId(Student sender) {
        List<Roster.Entry> named = index.find(RowKey.NAME, sender.name());
        List<Roster.Entry> byId = index.find(RowKey.ANY_ID, sender.id(), sender.email());
        // Canvas's and Moodle's own numbers mean little outside them.
        boolean foreign = List.of(CourseSystem.CANVAS, CourseSystem.MOODLE).contains(roster.system())
                && !index.find(RowKey.ID, sender.id()).isEmpty();
        return List.of(
                checked(byId, sender, named, foreign ? "by id alone" : ""),
                checked(
                        index.find(RowKey.ANY_LOOSE_ID, sender.id()),
                        sender,
                        named,
                        "by an id without its leading zeros"),
                checked(
                        index.find(RowKey.LOGIN, sender.id(), sender.email()),
                        sender,
                        named,
                        "by the start of an email address"),
                Clue.student(named, "by name"),
                Clue.group(index.find(RowKey.GROUP, sender.name()), ""),
                Clue.student(byUsernameAtTheEnd(sender), "by the username at its end"));
    }

    /**
     * An id may be one student's number and another's login, or be mistyped. A name beside it settles which, or shows that it
     * is in doubt.
     */
    private static Clue checked(List<Roster.Entry> byId, Student sender, List<Roster.Entry> named, String caveat) {
        if (byId.isEmpty() || named.isEmpty() || !sender.hasName()) {
            return Clue.student(byId, caveat);
        }
        List<Roster.Entry> both = those(byId, named::contains);
        return Clue.student(
                both.isEmpty() ? Stream.concat(byId.stream(), named.stream()).toList() : both, caveat);
    }

    /** For repositories in a folder that has lost its name. A username may hold hyphens, so the longest counts. */
    private List<Roster.Entry> byUsernameAtTheEnd(Student sender) {
        String name = sender.id();
        return IntStream.range(0, roster.system() == CourseSystem.GITHUB_CLASSROOM ? name.length() : 0)
                .filter(at -> name.charAt(at) == '-')
                .mapToObj(at -> index.find(RowKey.ID, name.substring(at + 1)))
                .filter(rows -> !rows.isEmpty())
                .findFirst()
                .orElse(List.of());
    }

    private List<Roster.Entry> byOwnId(Student sender) {
        List<Roster.Entry> same = index.find(RowKey.ID, sender.id());
        return same.isEmpty() ? index.find(RowKey.LOOSE_ID, sender.id()) : same;
    }

    private static List<Roster.Entry> those(List<Roster.Entry> rows, Predicate<Roster.Entry> test) {
        return rows.stream().filter(test).toList();
    }
}
