package org.nimarena.grading;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.nimarena.course.StudentTable;
import org.nimarena.text.BadInputException;
import org.nimarena.text.Words;

/**
 * What the instructor decided for one student. Null leaves a thing as it is.
 *
 * @param score stands in for the mark, with its penalty and bonus
 * @param adjust is added last
 * @param note for the instructor alone; may be empty
 */
public record StudentOverride(
        @Nullable Boolean late,
        @Nullable BigDecimal score,
        @Nullable BigDecimal adjust,
        @Nullable Boolean ranked,
        String note) {
    public static final StudentOverride NONE = new StudentOverride(null, null, null, null, "");
    static final List<String> HEADINGS = List.of("late", "score", "adjust", "ranked", "note");

    private static final BigDecimal MOST_POINTS = BigDecimal.valueOf(999_999);

    /** Reads what was typed for the student with this id. {@code cells} gives the text under each of the {@link #HEADINGS}. */
    public static StudentOverride typed(String id, UnaryOperator<String> cells) {
        return new StudentOverride(
                truth(id, cells, "late"),
                points(id, cells, "score", BigDecimal.ZERO),
                points(id, cells, "adjust", MOST_POINTS.negate()),
                truth(id, cells, "ranked"),
                cells.apply("note").replaceAll("\\s+", " "));
    }

    private static @Nullable Boolean truth(String id, UnaryOperator<String> cells, String heading) {
        String cell = cells.apply(heading);
        try {
            return switch (Words.fold(cell)) {
                case "" -> null;
                case "y" -> Boolean.TRUE;
                case "n" -> Boolean.FALSE;
                default -> Boolean.valueOf(Words.truth(cell));
            };
        } catch (BadInputException neither) {
            throw refusal(id, heading, cell, "yes or no");
        }
    }

    private static @Nullable BigDecimal points(
            String id, UnaryOperator<String> cells, String heading, BigDecimal least) {
        String cell = cells.apply(heading);
        if (cell.isEmpty()) {
            return null;
        }
        return StudentTable.number(cell)
                .filter(points -> points.stripTrailingZeros().scale() <= 2)
                .filter(points -> points.compareTo(least) >= 0 && points.compareTo(MOST_POINTS) <= 0)
                .orElseThrow(() -> refusal(
                        id,
                        heading,
                        cell,
                        "points like " + (least.signum() < 0 ? "-5" : "85") + " or 2.5, with at most two decimals"));
    }

    private static BadInputException refusal(String id, String heading, String cell, String wanted) {
        return new BadInputException("the '" + heading + "' of " + Words.quote(id) + " is " + Words.quote(cell)
                + "; write " + wanted + ", or leave it empty");
    }

    /** The text under one of the {@link #HEADINGS}. */
    public String cell(String heading) {
        return cells().get(HEADINGS.indexOf(heading));
    }

    boolean setsMark() {
        return score != null || adjust != null;
    }

    /** No mark falls below 0. */
    double applyTo(double earned) {
        return Math.max(
                0, (score == null ? earned : score.doubleValue()) + (adjust == null ? 0 : adjust.doubleValue()));
    }

    /** Under the {@link #HEADINGS}. */
    List<String> cells() {
        return List.of(text(late), text(score), text(adjust), text(ranked), note);
    }

    /** Such as "late: no; adjust: -5". */
    String text() {
        List<String> parts = new ArrayList<>();
        List<String> cells = cells();
        for (int index = 0; index < HEADINGS.indexOf("note"); index++) {
            if (!cells.get(index).isEmpty()) {
                parts.add(HEADINGS.get(index) + ": " + cells.get(index));
            }
        }
        return String.join("; ", parts);
    }

    public String textWithNote() {
        return note.isEmpty() ? text() : (text() + " (" + note + ")").strip();
    }

    private static String text(@Nullable Boolean truth) {
        return truth == null ? "" : truth ? "yes" : "no";
    }

    private static String text(@Nullable BigDecimal points) {
        return points == null ? "" : points.stripTrailingZeros().toPlainString();
    }
}
