package org.nimarena.course;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.nimarena.text.BadInputException;

/**
 * Moodle's offline grading worksheet. Unless its headings are in English, it is read by its shape: "Participant 4711" and,
 * unless marking is anonymous, a name come first, and the grade stands just before the maximum, which is the same in every
 * row.
 */
final class MoodleWorksheet {
    private static final Pattern PARTICIPANT = Pattern.compile("[\\p{L}\\p{M}][^\\d,]*(\\d+)");
    /** As in "Submitted for grading - 2 days 3 hours late". An extension has a date, and overdue work a colon. */
    private static final Pattern SPAN_OF_TIME = Pattern.compile("[^\\d:]*(\\d{1,3}[^\\d:]+){1,2}");

    private static final Pattern TIME_OR_DASH = Pattern.compile("-|.*\\d{4}.*\\d[:.h]\\d\\d.*");

    private MoodleWorksheet() {}

    static Optional<Roster> read(CsvTable table, Consumer<Notice> notices) {
        int id = Math.max(0, table.column("identifier"));
        int[] rows = IntStream.range(1, table.rows().size())
                .filter(row -> PARTICIPANT.matcher(table.cell(row, id)).matches())
                .toArray();
        boolean headed = table.width() > 3
                && !table.cell(0, 1).isEmpty()
                && !table.cell(0, table.width() - 1).isEmpty();
        if (!headed
                || rows.length == 0
                || PARTICIPANT.matcher(table.cell(0, id)).matches()) {
            return Optional.empty();
        }
        boolean english = table.column("grade") >= 0 && table.column("maximum grade") >= 0;
        int maximum = english
                ? table.column("maximum grade")
                : IntStream.range(3, table.width())
                        .filter(column -> isMaximum(table, rows, column))
                        .max()
                        .orElse(-1);
        Optional<BigDecimal> most = IntStream.of(rows)
                .boxed()
                .flatMap(row -> Stream.ofNullable(Cells.maximum(table.cell(row, maximum))))
                .findFirst();
        if (most.isEmpty()) {
            if (table.column("identifier") >= 0) {
                throw new BadInputException(
                        "it has no Maximum Grade column with a number in it; have the assignment graded in points, and download the worksheet again");
            }
            return Optional.empty();
        }
        int grade = english ? table.column("grade") : maximum - 1;
        int status = table.column(
                "status", "statut", "estado", "estatus", "stato", "estat", "durum", "stav", "stan", "tila", "állapot",
                "статус", "状态", "ステータス");
        if (status < 0) {
            notices.accept(
                    Notice.Kind.LOOSE.of("the worksheet has no column called Status, so no work counts as late"));
        }
        int group = Roster.groupColumn(table);
        // An anonymous worksheet has no names, and in an unknown language its status is known by standing before the
        // grade.
        boolean anonymous = status == 1 || group == 1 || (status < 0 && grade <= (group < 0 ? 2 : 3));
        int name = table.column("full name") >= 0 ? table.column("full name") : anonymous ? id : 1;
        List<Roster.Entry> entries = IntStream.of(rows)
                .mapToObj(row -> new Roster.Entry(
                        1 + Arrays.binarySearch(rows, row),
                        new Student(
                                PARTICIPANT.matcher(table.cell(row, id)).replaceFirst("$1"), table.cell(row, name), ""),
                        IntStream.range(2, name == id ? 2 : Math.max(3, status))
                                .mapToObj(column -> Cells.id(table.cell(row, column)))
                                .toList(),
                        table.cell(row, group),
                        isLate(table.cell(row, status))))
                .toList();
        int width = english ? table.width() : withoutComments(table, rows, maximum);
        int comments = table.column("feedback comments");
        int[] kept =
                IntStream.range(0, width).filter(column -> column != comments).toArray();
        List<List<String>> gradebook = IntStream.concat(IntStream.of(0), IntStream.of(rows))
                .mapToObj(row -> table.cells(row, IntStream.of(kept)))
                .toList();
        // Moodle alone knows a participant's identifier.
        Gradebook.Columns columns =
                new Gradebook.Columns(-1, Arrays.binarySearch(kept, name), Arrays.binarySearch(kept, grade));
        return Optional.of(Roster.of(CourseSystem.MOODLE, entries, group >= 0, gradebook, columns, most.get()));
    }

    /** Moodle would write the comments over its own. They follow the time of the last mark, which its importer needs. */
    private static int withoutComments(CsvTable table, int[] rows, int maximum) {
        int[] times = IntStream.range(maximum, table.width())
                .filter(column -> IntStream.of(rows)
                        .allMatch(row ->
                                TIME_OR_DASH.matcher(table.cell(row, column)).matches()))
                .toArray();
        // The first is the time of the submission.
        return times.length < 2 ? table.width() : times[times.length - 1] + 1;
    }

    private static boolean isMaximum(CsvTable table, int[] rows, int column) {
        Optional<BigDecimal> first = table.number(rows[0], column).filter(number -> number.signum() > 0);
        return first.isPresent()
                && IntStream.of(rows)
                        .allMatch(row -> table.number(row, column)
                                        .filter(number -> number.compareTo(first.get()) == 0)
                                        .isPresent()
                                && (table.cell(row, column - 1).matches("-?")
                                        || table.number(row, column - 1).isPresent()));
    }

    private static boolean isLate(String status) {
        return Stream.of(status.split("\\h+[-–]\\h+", -1)).skip(1).anyMatch(SPAN_OF_TIME.asMatchPredicate());
    }
}
