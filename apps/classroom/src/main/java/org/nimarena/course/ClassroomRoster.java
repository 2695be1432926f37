package org.nimarena.course;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A roster of GitHub accounts. GitHub Classroom's has the instructor's identifier for each student, and Classroom 50's their
 * name and email address; the account is there once they have linked one. Neither imports marks, so it goes back whole.
 */
final class ClassroomRoster {
    private static final Pattern NO_DETAILS = Pattern.compile("$");

    private ClassroomRoster() {}

    static Optional<Roster> read(CsvTable table, MarkColumn marks, Consumer<Notice> notices) {
        // Blackboard's gradebook has these columns too, but spells them with spaces.
        boolean fifty = table.rows().get(0).contains("first_name") || table.column("github id") >= 0;
        int user = fifty ? table.column("github username", "username") : table.column("github username");
        int identifier = table.column("identifier", "roster identifier");
        int name = identifier < 0 && fifty ? table.column("last name") : identifier;
        if (name < 0 || user < 0 || table.rows().size() < 2) {
            return Optional.empty();
        }
        int group = Roster.groupColumn(table);
        int column = marks.in(table, NO_DETAILS, notices);
        List<List<String>> rows = new ArrayList<>();
        List<Roster.Entry> entries = new ArrayList<>();
        for (int row = 0; row < table.rows().size(); row++) {
            List<String> cells = table.cells(row, IntStream.range(0, table.width()));
            if (column < 0) {
                cells.add(row == 0 ? marks.title() : "");
            }
            rows.add(cells);
            String email = table.cell(row, table.column("email"));
            String known = identifier < 0
                    ? (table.cell(row, table.column("first name")) + " " + table.cell(row, name)).strip()
                    : Cells.id(table.cell(row, identifier));
            String id = firstGiven(table.cell(row, user), email, known);
            if (!id.isEmpty() && !id.equals(table.cell(0, user))) {
                entries.add(new Roster.Entry(
                        row,
                        new Student(id, firstGiven(known, id), ""),
                        List.of(email),
                        table.cell(row, group),
                        false));
            }
        }
        Gradebook.Columns columns = new Gradebook.Columns(user, name, column < 0 ? table.width() : column);
        return Optional.of(Roster.of(CourseSystem.GITHUB_CLASSROOM, entries, group >= 0, rows, columns, null));
    }

    private static String firstGiven(String... cells) {
        return Stream.of(cells).filter(cell -> !cell.isEmpty()).findFirst().orElse("");
    }
}
