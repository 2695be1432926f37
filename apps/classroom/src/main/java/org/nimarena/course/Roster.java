package org.nimarena.course;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.nimarena.text.BadInputException;
import org.nimarena.text.Words;

/**
 * A course system's list of the class, and the gradebook that goes back to it.
 *
 * @param entries one for each student
 * @param hasGroups whether it has a column for them
 */
public record Roster(List<Entry> entries, boolean hasGroups, Gradebook gradebook) {
    private static final int MAX_TITLE_ROWS = 10;

    /**
     * A student's row.
     *
     * @param row in the gradebook
     * @param aliases what else identifies them, such as a login
     * @param group as it is written; may be empty
     */
    public record Entry(int row, Student student, List<String> aliases, String group, boolean late) {
        String groupKey() {
            return Roster.groupKey(group);
        }
    }

    /** What the spellings of one group's name have in common; empty for a cell that names no group. */
    public static String groupKey(String group) {
        return Cells.group(group);
    }

    /** {@code entries} may list a student twice, as an export does who is in two sections. */
    static Roster of(
            CourseSystem system,
            List<Entry> entries,
            boolean hasGroups,
            List<List<String>> rows,
            Gradebook.Columns columns,
            @Nullable BigDecimal maximum) {
        List<String> ids = new ArrayList<>(Collections.nCopies(rows.size(), ""));
        Map<String, Entry> byId = new LinkedHashMap<>();
        for (Entry entry : entries) {
            Student student = entry.student;
            if (Cells.isRounded(student.id())) {
                throw new BadInputException("a spreadsheet has rounded the id of " + student.name() + " to "
                        + student.id() + "; give the roster as it was exported");
            }
            ids.set(entry.row, student.id());
            byId.merge(student.id(), entry, Roster::oneOf);
        }
        return new Roster(
                List.copyOf(byId.values()),
                hasGroups,
                new Gradebook(system, rows, ids, columns, Objects.requireNonNullElse(maximum, BigDecimal.ZERO)));
    }

    private static Entry oneOf(Entry first, Entry second) {
        if (!Words.fold(first.student.name()).equals(Words.fold(second.student.name()))) {
            throw new BadInputException(first.student.name() + " and " + second.student.name() + " both have the id "
                    + Words.quote(first.student.id()) + "; correct one");
        }
        if (first.groupKey().isEmpty()) {
            return second;
        }
        if (!second.groupKey().isEmpty() && !second.groupKey().equals(first.groupKey())) {
            throw new BadInputException(first.student.label() + " is in both " + Words.quote(first.group) + " and "
                    + Words.quote(second.group) + "; keep one row");
        }
        return first;
    }

    /** Reads a course system's gradebook, worksheet or roster, or any table with ids and names or email addresses. */
    public static Roster read(CsvFile file, MarkColumn marks, Consumer<Notice> notices) {
        for (CsvTable whole : CsvTable.readings(file)) {
            for (int header = 0; header < Math.min(MAX_TITLE_ROWS, whole.rows().size()); header++) {
                CsvTable table = whole.from(header);
                Optional<Roster> roster = BadInputException.at(
                        file.name(),
                        () -> CanvasGradebook.read(table, marks, notices)
                                .or(() -> ClassroomRoster.read(table, marks, notices))
                                .or(() -> UsernameGradebook.read(table, marks, notices))
                                .or(() -> MoodleWorksheet.read(table, notices))
                                .or(() -> CanvasGradebook.readAnyList(table, marks, notices)));
                if (roster.isPresent()) {
                    roster.get().guessedNames(file).map(Notice.Kind.LOOSE::of).ifPresent(notices);
                    roster.get().noteScale(marks.points(), notices);
                    return roster.get();
                }
            }
        }
        throw new BadInputException(file.name() + " lists no students; give the course system's gradebook"
                + " export, grading worksheet or roster, or a CSV with the columns ID and Name");
    }

    /** A sentence with the names that depend on a guess at its file's encoding, if there are any. */
    public Optional<String> guessedNames(CsvFile file) {
        String names = entries.stream()
                .flatMap(entry -> Stream.of(entry.student.label(), entry.group))
                .filter(name -> !Names.isAscii(name))
                .distinct()
                .collect(Collectors.joining("; "));
        return file.guess()
                .filter(charset -> !names.isEmpty())
                .map(charset -> "the roster's encoding is guessed to be " + charset.name()
                        + "; name it (in a terminal, with --encoding) if these look wrong: " + names);
    }

    private void noteScale(BigDecimal points, Consumer<Notice> notices) {
        BigDecimal maximum = gradebook.maximum();
        if (maximum.signum() > 0 && maximum.compareTo(points) != 0) {
            notices.accept(Notice.Kind.LOOSE.of("the roster's column is out of "
                    + maximum.stripTrailingZeros().toPlainString() + ", not " + points.toPlainString()
                    + ", so the marks in it are scaled"));
        }
        if (maximum.signum() == 0 && system() != CourseSystem.PLAIN && system() != CourseSystem.GITHUB_CLASSROOM) {
            notices.accept(
                    Notice.Kind.LOOSE.of("the roster gives no maximum for the column, so the marks in it are out of "
                            + points.toPlainString()));
        }
    }

    /** Whose ids it holds. */
    CourseSystem system() {
        return gradebook.system();
    }

    /** The column that says who works together, or -1. */
    static int groupColumn(CsvTable table) {
        return table.column(
                "group",
                "team",
                "gruppe",
                "groupe",
                "grupo",
                "gruppo",
                "groep",
                "grupp",
                "grupa",
                "grup",
                "ryhmä",
                "skupina",
                "csoport",
                "группа",
                "група",
                "小组",
                "グループ",
                "group name",
                "team name");
    }
}
