package org.nimarena.course;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.nimarena.text.BadInputException;
import org.nimarena.text.Words;

/**
 * Blackboard's and Brightspace's gradebook exports. Both know a student by username, and give a column's maximum in its
 * heading.
 *
 * @param identity the headings that go back with the marks
 * @param details what a heading has after its title; its group {@code points} is the maximum
 * @param suffix what a new column has after its title
 */
record UsernameGradebook(CourseSystem system, List<String> identity, Pattern details, String suffix) {
    /** As in "Nim bot [Total Pts: 100 Score] |4711". */
    private static final UsernameGradebook BLACKBOARD = new UsernameGradebook(
            CourseSystem.BLACKBOARD,
            List.of("Last Name", "First Name", "Username", "Student ID"),
            Pattern.compile(
                    "\\h*\\[[^\\[\\]:]*:\\h*(?<points>[^\\[\\]]*?)(?:\\h+\\p{L}[^\\[\\]\\d]*)?]\\h*(\\|\\d+)?$"),
            "");
    /** As in "Nim bot Points Grade &lt;Numeric MaxPoints:100 Weight:10&gt;". */
    private static final UsernameGradebook BRIGHTSPACE = new UsernameGradebook(
            CourseSystem.BRIGHTSPACE,
            List.of("OrgDefinedId", "Username"),
            Pattern.compile("(?i)\\h+Points Grade(?:\\h*<(?:.*?Max\\h*Points:\\h*(?<points>[^\\h>]*))?.*>)?$"),
            " Points Grade");

    /** What Brightspace wants in the last cell of a row. */
    static final String LINE_END = "#";

    private static final String END_OF_LINE = "End-of-Line Indicator";
    private static final Pattern NOT_IN_POINTS = Pattern.compile("(?i)\\h(percentage|letter|complete/incomplete)]");

    static Optional<Roster> read(CsvTable table, MarkColumn marks, Consumer<Notice> notices) {
        if (table.column("username", "org defined id") < 0) {
            return Optional.empty();
        }
        boolean brightspace = table.column("org defined id", END_OF_LINE) >= 0 || BRIGHTSPACE.hasColumnIn(table);
        if (!brightspace && table.column("last name") < 0 && !BLACKBOARD.hasColumnIn(table)) {
            return Optional.empty();
        }
        return Optional.of((brightspace ? BRIGHTSPACE : BLACKBOARD).roster(table, marks, notices))
                .filter(roster -> !roster.entries().isEmpty());
    }

    private boolean hasColumnIn(CsvTable table) {
        return table.rows().get(0).stream().anyMatch(details.asPredicate());
    }

    private Roster roster(CsvTable table, MarkColumn marks, Consumer<Notice> notices) {
        int column = marks.in(table, details, notices);
        List<String> headings =
                identity.stream().filter(heading -> table.column(heading) >= 0).toList();
        int[] kept = IntStream.concat(headings.stream().mapToInt(table::column), IntStream.of(column))
                .toArray();
        List<String> header = new ArrayList<>(headings);
        header.add(column < 0 ? marks.title() + suffix : table.cell(0, column));
        List<List<String>> rows = new ArrayList<>(List.of(header));
        List<Roster.Entry> entries = new ArrayList<>();
        int group = groupColumn(table);
        for (int row = 1; row < table.rows().size(); row++) {
            List<String> ids = ids(table, row, "username", "org defined id", "student id", "email");
            String name = String.join(", ", ids(table, row, "last name", "first name"));
            // A row like "Total" has its one word under the first heading.
            boolean nameless = name.isEmpty() && table.column("last name") >= 0;
            List<String> keys = nameless && table.column("username") >= 0
                    ? ids(table, row, "username")
                    : ids(table, row, "username", "org defined id");
            if (keys.isEmpty()) {
                notices.accept(Notice.Kind.LEFT_OUT.of(
                        "the roster's row " + Words.quote(nameless ? table.cell(row, 0) : name) + " has no username"));
            } else if (!table.rows().get(row).equals(table.rows().get(0))) {
                Student student = new Student(ids.get(0), name.isEmpty() ? ids.get(0) : name, "");
                entries.add(new Roster.Entry(rows.size(), student, ids, table.cell(row, group), false));
                rows.add(table.cells(row, IntStream.of(kept)));
            }
        }
        if (system == CourseSystem.BRIGHTSPACE) {
            rows.forEach(row -> row.add(LINE_END));
            header.set(header.size() - 1, END_OF_LINE);
        }
        Gradebook.Columns columns = new Gradebook.Columns(
                Math.max(0, headings.indexOf("Username")), headings.indexOf("Last Name"), headings.size());
        return Roster.of(system, entries, group >= 0, rows, columns, maximum(table.cell(0, column)));
    }

    /** The cells that aren't empty, without the sign that Brightspace puts before an id. */
    private static List<String> ids(CsvTable table, int row, String... headings) {
        return Stream.of(headings)
                .map(heading -> Cells.id(table.cell(row, table.column(heading)).replaceFirst("^#", "")))
                .filter(cell -> !cell.isEmpty())
                .toList();
    }

    /** A text column that was made in the course system has details in its heading too. */
    private int groupColumn(CsvTable table) {
        List<String> titles = table.rows().get(0).stream()
                .map(heading -> details.matcher(heading).replaceFirst(""))
                .toList();
        return IntStream.of(Roster.groupColumn(table), Roster.groupColumn(new CsvTable(List.of(titles))))
                .filter(column -> column >= 0
                        && (!details.matcher(table.cell(0, column)).find()
                                || table.cell(0, column).contains(" Text]")))
                .findFirst()
                .orElse(-1);
    }

    private @Nullable BigDecimal maximum(String heading) {
        if (NOT_IN_POINTS.matcher(heading).find()) {
            throw new BadInputException("the column " + Words.quote(heading)
                    + " is not shown in points; set its primary display to Score, and download the gradebook again");
        }
        Matcher parts = details.matcher(heading);
        return parts.find() && parts.group("points") != null ? Cells.maximum(parts.group("points")) : null;
    }
}
