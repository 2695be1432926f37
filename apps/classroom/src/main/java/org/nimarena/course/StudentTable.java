package org.nimarena.course;

import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.nimarena.files.UserPaths;
import org.nimarena.text.BadInputException;

/** A table with an {@code id} column, read as a roster is. Rows count from 0, below the headings. */
public final class StudentTable {
    private static final int MAX_TITLE_ROWS = 10;

    private final CsvTable table;

    private StudentTable(CsvTable table) {
        this.table = table;
    }

    /** {@code others} says, for a refusal, which columns belong beside the id. */
    public static StudentTable read(Path file, String others, Consumer<Notice> notices) {
        CsvFile csv = CsvFile.read(file, null);
        if (csv.guess().isPresent() && !Names.isAscii(csv.text())) {
            notices.accept(Notice.Kind.LOOSE.of(
                    "the encoding of " + csv.name() + " is guessed; if it looks wrong, save it as CSV UTF-8"));
        }
        for (CsvTable whole : CsvTable.readings(csv)) {
            for (int header = 0; header < Math.min(MAX_TITLE_ROWS, whole.rows().size()); header++) {
                CsvTable table = whole.from(header);
                if (table.column("id") >= 0 && table.width() > 1) {
                    return new StudentTable(table);
                }
            }
        }
        throw new BadInputException(UserPaths.shown(file) + " needs a row of headings with id and " + others);
    }

    public List<String> headings() {
        return IntStream.range(0, table.width())
                .mapToObj(column -> table.cell(0, column))
                .toList();
    }

    public int size() {
        return table.rows().size() - 1;
    }

    /** Empty if there is no such column. */
    public String cell(int row, String heading) {
        return table.cell(row + 1, table.column(heading));
    }

    /** The id as it was before a spreadsheet took it for a number. */
    public String id(int row) {
        return Cells.id(cell(row, "id"));
    }

    public Optional<BigDecimal> number(int row, String heading) {
        return number(cell(row, heading));
    }

    /** With or without a sign. Empty if it is no number, or can be read in two ways. */
    public static Optional<BigDecimal> number(String cell) {
        return Cells.number(cell.replaceFirst("^'?(\\+(?=\\d))?", "")
                .replaceFirst("^[\u2212\u2013]", "-")
                .replaceFirst("^(-?)(?=[.,]\\d)", "$10"));
    }
}
