package org.nimarena.course;

import com.fasterxml.jackson.databind.MappingIterator;
import com.fasterxml.jackson.dataformat.csv.CsvMapper;
import com.fasterxml.jackson.dataformat.csv.CsvParser;
import com.fasterxml.jackson.dataformat.csv.CsvSchema;
import java.io.IOException;
import java.math.BigDecimal;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.nimarena.text.BadInputException;
import org.nimarena.text.Words;

/** A table as a spreadsheet saves it, without its empty rows and columns. All rows are equally long. */
record CsvTable(List<List<String>> rows) {

    private static final Pattern MARKDOWN_FENCE = Pattern.compile("(?m)^\\h*(`{3,}|~{3,})[\\w\\h]*$\\n?");
    private static final Pattern SEPARATOR_LINE = Pattern.compile("\\A\"?sep=.\"?\\n");

    /** The file as read with each separator that it may have. */
    static List<CsvTable> readings(CsvFile file) {
        return readings(file.name(), file.text());
    }

    static List<CsvTable> readings(String name, String content) {
        String text = SEPARATOR_LINE
                .matcher(MARKDOWN_FENCE.matcher(content).replaceAll(""))
                .replaceFirst("");
        List<CsvTable> readings = new ArrayList<>();
        String problem = "";
        for (char separator : new char[] {',', ';', '\t', '|'}) {
            try {
                CsvTable table = parse(text, separator);
                if (table.width() > 1) {
                    readings.add(table);
                }
            } catch (IOException e) {
                boolean likely =
                        problem.isEmpty() && text.lines().findFirst().orElse("").indexOf(separator) >= 0;
                problem = likely
                        ? String.valueOf(e.getMessage()).replaceAll("(?s)\\s*at \\[Source.*?(line: \\d+).*", ", at $1")
                        : problem;
            }
        }
        if (readings.isEmpty() && !problem.isEmpty()) {
            throw new BadInputException(name + " is not valid CSV: " + problem);
        }
        return readings;
    }

    private static CsvTable parse(String text, char separator) throws IOException {
        List<List<String>> rows;
        try (MappingIterator<List<String>> lines = new CsvMapper()
                .readerForListOf(String.class)
                .with(CsvParser.Feature.WRAP_AS_ARRAY)
                .with(CsvSchema.emptySchema().withColumnSeparator(separator))
                .readValues(text)) {
            rows = lines.readAll().stream()
                    .filter(row -> !row.stream().allMatch(String::isBlank))
                    .toList();
        }
        return of(rows);
    }

    private static CsvTable of(List<List<String>> rows) {
        int[] used = IntStream.range(0, rows.stream().mapToInt(List::size).max().orElse(0))
                .filter(column -> rows.stream()
                        .anyMatch(row -> column < row.size() && !row.get(column).isBlank()))
                .toArray();
        return new CsvTable(rows.stream()
                .map(row -> IntStream.of(used)
                        .mapToObj(column -> column < row.size() ? row.get(column) : "")
                        .toList())
                .toList());
    }

    /** Without the rows above this one. */
    CsvTable from(int row) {
        return of(rows.subList(row, rows.size()));
    }

    int width() {
        return rows.isEmpty() ? 0 : rows.get(0).size();
    }

    /** A cell without the space around it; empty in column -1. */
    String cell(int row, int column) {
        return column < 0
                ? ""
                : Normalizer.normalize(rows.get(row).get(column), Normalizer.Form.NFC)
                        .replaceAll("\\h", " ")
                        .strip();
    }

    /** The first column that has one of these headings, or -1. */
    int column(String... headings) {
        return IntStream.range(0, width())
                .filter(column -> Words.find(cell(0, column), List.of(headings)).isPresent())
                .findFirst()
                .orElse(-1);
    }

    /** The cells of a row in these columns; empty in column -1. */
    List<String> cells(int row, IntStream columns) {
        return columns.mapToObj(column -> column < 0 ? "" : rows.get(row).get(column))
                .collect(Collectors.toCollection(ArrayList::new));
    }

    /** A cell as a number. */
    Optional<BigDecimal> number(int row, int column) {
        return Cells.number(cell(row, column));
    }
}
