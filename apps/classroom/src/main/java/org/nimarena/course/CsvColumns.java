package org.nimarena.course;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.nimarena.files.UserPaths;
import org.nimarena.text.BadInputException;

/** Reads columns of a table that a spreadsheet may have saved again. */
public final class CsvColumns {
    private CsvColumns() {}

    /** Each row's cells under these headings, in their order. */
    public static List<List<String>> read(Path file, String... headings) {
        CsvTable table = CsvTable.readings(CsvFile.read(file, null)).stream()
                .filter(reading -> Stream.of(headings).allMatch(heading -> reading.column(heading) >= 0))
                .findFirst()
                .orElseThrow(() -> new BadInputException(
                        UserPaths.shown(file) + " needs the columns " + String.join(" and ", headings)));
        List<Integer> columns =
                Stream.of(headings).map(heading -> table.column(heading)).toList();
        return IntStream.range(1, table.rows().size())
                .mapToObj(row ->
                        columns.stream().map(column -> table.cell(row, column)).toList())
                .toList();
    }
}
