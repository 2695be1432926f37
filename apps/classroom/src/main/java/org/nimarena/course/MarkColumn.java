package org.nimarena.course;

import java.math.BigDecimal;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.nimarena.text.BadInputException;
import org.nimarena.text.Words;

/** The assignment whose column is looked for in a roster. */
public record MarkColumn(String title, BigDecimal points) {
    /** For reading only the people. No heading is called so. */
    public static final MarkColumn NONE = new MarkColumn("\0", BigDecimal.ONE);

    /**
     * The column that is headed by the title, or -1 if one has to be added.
     *
     * @param details what the course system adds to a title in a heading
     */
    int in(CsvTable table, Pattern details, Consumer<Notice> notices) {
        List<Integer> columns = IntStream.range(0, table.width())
                .filter(column -> {
                    String heading = table.cell(0, column);
                    return Words.find(
                                    title,
                                    List.of(heading, details.matcher(heading).replaceFirst("")))
                            .isPresent();
                })
                .boxed()
                .toList();
        if (columns.size() > 1) {
            throw new BadInputException(columns.size() + " columns are called " + Words.quote(title)
                    + "; make one's whole heading the assignment's title, such as "
                    + Words.quote(table.cell(0, columns.get(0))));
        }
        if (columns.isEmpty()) {
            notices.accept(Notice.Kind.LOOSE.of("the roster has no column " + Words.quote(title)
                    + ", so one is added; to fill one that it has, make its name the assignment's title"));
        }
        return columns.isEmpty() ? -1 : columns.get(0);
    }
}
