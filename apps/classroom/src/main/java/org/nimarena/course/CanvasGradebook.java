package org.nimarena.course;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.nimarena.text.Words;

/**
 * Canvas's gradebook export: who each student is, then a column for each assignment, headed like "Nim bot (4711)". Any
 * other table with ids and names is read alike, and goes back whole.
 */
final class CanvasGradebook {
    private static final Pattern ASSIGNMENT_ID = Pattern.compile("\\h*[(\uff08]\\d+[)\uff09]$");
    private static final Pattern IDENTIFYING = Pattern.compile("(?i).*(\\bid\\b|mail|login|user).*");
    private static final Pattern POSTING = Pattern.compile("(?i)muted|manual posting.*");

    private static final List<String> NAMES = List.of("student", "name", "full name", "last name");

    private final CsvTable table;
    private final int id;
    private final int name;
    private final int pointsRow;
    private final boolean canvas;

    private CanvasGradebook(CsvTable table, int id, int name) {
        this.table = table;
        this.id = id;
        this.name = name;
        this.pointsRow = IntStream.range(1, table.rows().size())
                .filter(row -> Words.fold(table.cell(row, name)).equals("points possible"))
                .findFirst()
                .orElse(-1);
        this.canvas = pointsRow >= 0
                || table.column("sis login id", "sis user id") >= 0
                || (table.column("student") >= 0 && table.column("section") >= 0)
                || (table.column("student") >= 0
                        && IntStream.range(0, table.width()).anyMatch(this::isAssignment));
    }

    static Optional<Roster> read(CsvTable table, MarkColumn marks, Consumer<Notice> notices) {
        return read(table, table.column("id"), table.column(NAMES.toArray(String[]::new)), marks, notices);
    }

    /** For a table that no course system wrote. Without names, email addresses stand in for them. */
    static Optional<Roster> readAnyList(CsvTable table, MarkColumn marks, Consumer<Notice> notices) {
        int name = table.column(NAMES.toArray(String[]::new));
        return read(
                table,
                table.column("id", "student id", "student number", "sid", "username", "login"),
                name < 0 ? table.column("email", "email address", "mail") : name,
                marks,
                notices);
    }

    private static Optional<Roster> read(CsvTable table, int id, int name, MarkColumn marks, Consumer<Notice> notices) {
        if (id < 0 || name < 0) {
            return Optional.empty();
        }
        CanvasGradebook gradebook = new CanvasGradebook(table, id, name);
        return IntStream.range(1, table.rows().size()).anyMatch(gradebook::isStudent)
                ? Optional.of(gradebook.roster(marks, notices))
                : Optional.empty();
    }

    private Roster roster(MarkColumn marks, Consumer<Notice> notices) {
        int column = marks.in(table, ASSIGNMENT_ID, notices);
        BigDecimal maximum = pointsRow < 0 ? null : Cells.maximum(table.cell(pointsRow, column));
        int[] aliases = IntStream.range(0, table.width())
                .filter(other -> other != id && !isAssignment(other))
                .filter(other -> IDENTIFYING.matcher(table.cell(0, other)).matches())
                .toArray();
        int group = Roster.groupColumn(table);
        List<String> headings = identityHeadings();
        int[] identity = canvas
                ? headings.stream().mapToInt(table::column).toArray()
                : IntStream.range(0, table.width()).toArray();
        int markColumn = canvas || column < 0 ? identity.length : column;
        List<List<String>> rows = new ArrayList<>();
        List<Roster.Entry> entries = new ArrayList<>();
        for (int index = 0; index < table.rows().size(); index++) {
            int row = index;
            List<String> cells = table.cells(row, IntStream.of(identity));
            if (markColumn == identity.length) {
                cells.add(row == 0 && column < 0 ? marks.title() : table.cell(row, column));
            }
            if (isStudent(row)) {
                String own = Cells.id(table.cell(row, id));
                Student student = new Student(own, fullName(row).isEmpty() ? own : fullName(row), "");
                List<String> known = IntStream.of(aliases)
                        .mapToObj(alias -> Cells.id(table.cell(row, alias)))
                        .toList();
                entries.add(new Roster.Entry(rows.size(), student, known, table.cell(row, group), false));
                if (canvas) {
                    // Canvas would read an id like 1,001 as 1.
                    cells.set(0, student.name());
                    cells.set(1, student.id());
                }
            } else if (row == pointsRow) {
                cells.set(0, "    Points Possible");
                BigDecimal possible = column < 0 ? marks.points() : maximum;
                if (possible != null) {
                    cells.set(markColumn, possible.toPlainString());
                }
            } else if (row == 0) {
                for (int at = 0; canvas && at < headings.size(); at++) {
                    cells.set(at, headings.get(at));
                }
            } else if (!isPosting(row)) {
                if (!table.cell(row, name).isEmpty() && table.cell(row, id).isEmpty()) {
                    notices.accept(
                            Notice.Kind.LEFT_OUT.of("the roster's row " + Words.quote(fullName(row)) + " has no ID"));
                }
                if (canvas) {
                    continue; // Canvas would take it for a student.
                }
            }
            rows.add(cells);
        }
        return Roster.of(
                canvas ? CourseSystem.CANVAS : CourseSystem.PLAIN,
                entries,
                group >= 0,
                rows,
                canvas ? new Gradebook.Columns(1, 0, markColumn) : new Gradebook.Columns(id, name, markColumn),
                maximum);
    }

    /** Canvas's importer takes these in this order, and writes every column after them over what it holds. */
    private List<String> identityHeadings() {
        List<String> headings = new ArrayList<>(List.of("Student", "ID"));
        if (table.column("sis login id") >= 0) {
            List<String> optional = table.column("sis user id") < 0
                    ? List.of("SIS Login ID")
                    : List.of("SIS User ID", "SIS Login ID", "Integration ID", "Root Account");
            optional.stream().filter(heading -> table.column(heading) >= 0).forEach(headings::add);
        }
        headings.add("Section");
        return headings;
    }

    private String fullName(int row) {
        int firstName = table.column("first name");
        return table.cell(row, name) + (firstName < 0 ? "" : ", " + table.cell(row, firstName));
    }

    private boolean isAssignment(int column) {
        return ASSIGNMENT_ID.matcher(table.cell(0, column)).find();
    }

    private boolean isStudent(int row) {
        String cell = table.cell(row, id);
        return row != pointsRow && !cell.isEmpty() && !cell.equals(table.cell(0, id));
    }

    private boolean isPosting(int row) {
        return table.rows().get(row).stream().anyMatch(POSTING.asMatchPredicate());
    }
}
