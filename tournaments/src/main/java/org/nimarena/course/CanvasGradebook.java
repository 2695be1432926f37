package org.nimarena.course;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.nimarena.text.BadInputException;
import org.nimarena.text.Words;

/** Canvas's gradebook export: who each student is, then a column for each assignment, headed like "Nim bot (4711)". */
final class CanvasGradebook {
    private static final Pattern ASSIGNMENT_ID = Pattern.compile("\\h*[(\uff08]\\d+[)\uff09]$");
    private static final Pattern IDENTIFYING = Pattern.compile("(?i).*(\\bid\\b|mail|login|user).*");

    private CanvasGradebook() {}

    static Optional<Roster> read(Sheet sheet, String title, BigDecimal points, Consumer<String> notes) {
        int id = sheet.column("id");
        int name = sheet.column("student", "name", "full name", "last name");
        if (id < 0 || name < 0) {
            return Optional.empty();
        }
        int firstName = sheet.column("first name");
        int group = Roster.groupColumn(sheet);
        int[] aliases = IntStream.range(0, sheet.width())
                .filter(column -> column != id
                        && IDENTIFYING.matcher(sheet.cell(0, column)).matches())
                .filter(column -> !ASSIGNMENT_ID.matcher(sheet.cell(0, column)).find())
                .toArray();
        List<Roster.Entry> entries = new ArrayList<>();
        int pointsRow = -1;
        for (int index = 1; index < sheet.rows().size(); index++) {
            int row = index;
            if (Words.fold(sheet.cell(row, name)).equals("points possible")) {
                pointsRow = row;
            } else if (!sheet.cell(row, id).isEmpty() && !sheet.cell(row, id).equals(sheet.cell(0, id))) {
                String fullName = sheet.cell(row, name) + (firstName < 0 ? "" : ", " + sheet.cell(row, firstName));
                entries.add(new Roster.Entry(
                        row,
                        new Student(Roster.plainId(sheet.cell(row, id)), fullName, ""),
                        IntStream.of(aliases)
                                .mapToObj(column -> Roster.plainId(sheet.cell(row, column)))
                                .toList(),
                        sheet.cell(row, group),
                        false));
            }
        }
        if (entries.isEmpty()) {
            return Optional.empty();
        }
        int marks = markColumn(sheet, title);
        if (marks == sheet.width()) {
            notes.accept("note: the roster has no column " + Words.quote(title)
                    + ", so one is added; to fill one that it has, give its name as --title");
            return Optional.of(
                    new Roster(CanvasLayout.SYSTEM, sheet, entries, marks, null, Map.of(0, title, pointsRow, points)));
        }
        BigDecimal maximum = pointsRow < 0
                ? null
                : sheet.number(pointsRow, marks)
                        .filter(most -> most.signum() > 0)
                        .orElse(null);
        return Optional.of(new Roster(CanvasLayout.SYSTEM, sheet, entries, marks, maximum, Map.of()));
    }

    private static int markColumn(Sheet sheet, String title) {
        List<Integer> columns = IntStream.range(0, sheet.width())
                .filter(column -> Words.find(
                                title,
                                List.of(
                                        sheet.cell(0, column),
                                        ASSIGNMENT_ID
                                                .matcher(sheet.cell(0, column))
                                                .replaceFirst("")))
                        .isPresent())
                .boxed()
                .toList();
        if (columns.size() > 1) {
            throw new BadInputException(columns.size() + " columns are called " + Words.quote(title)
                    + "; give one's whole heading as --title, such as " + Words.quote(sheet.cell(0, columns.get(0))));
        }
        return columns.isEmpty() ? sheet.width() : columns.get(0);
    }
}
