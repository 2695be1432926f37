package org.nimarena.course;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The table that goes back to a course system, before any mark is in it.
 *
 * @param rows the headings first; none if there is no gradebook
 * @param ids for each row, the id of its student; empty for a row that is nobody's
 * @param maximum what the course system takes full marks to be; 0 if it doesn't say
 */
public record Gradebook(
        CourseSystem system, List<List<String>> rows, List<String> ids, Columns columns, BigDecimal maximum) {
    public static final Gradebook NONE =
            new Gradebook(CourseSystem.PLAIN, List.of(), List.of(), new Columns(-1, -1, -1), BigDecimal.ZERO);

    private static final Pattern EXCUSED = Pattern.compile("(?i)ex|excused|exempt(ed)?");
    /** Blackboard's words for an attempt that has no mark yet, and Moodle's dash. */
    private static final Pattern UNMARKED = Pattern.compile("(?i)-?|needs (grading|marking).*|in progress.*");

    /** Where a student's id, name and mark go; -1 for nowhere. */
    public record Columns(int id, int name, int mark) {}

    /** For a class that has no roster. It has no student yet. */
    public static Gradebook plain(String title) {
        return new Gradebook(
                CourseSystem.PLAIN,
                List.of(List.of("ID", "Name", title)),
                List.of(""),
                new Columns(0, 1, 2),
                BigDecimal.ZERO);
    }

    /** With a row for each of these students too, in which only the id and the name are known. */
    public Gradebook with(List<Student> students) {
        List<List<String>> more = new ArrayList<>(rows);
        for (Student student : students) {
            Map<Integer, String> known = new HashMap<>();
            known.put(columns.name, student.name());
            known.put(columns.id, student.id());
            if (system == CourseSystem.BRIGHTSPACE) {
                known.put(rows.get(0).size() - 1, UsernameGradebook.LINE_END);
            }
            more.add(IntStream.range(0, rows.get(0).size())
                    .mapToObj(column -> known.getOrDefault(column, ""))
                    .toList());
        }
        List<String> moreIds =
                Stream.concat(ids.stream(), students.stream().map(Student::id)).toList();
        return new Gradebook(system, more, moreIds, columns, maximum);
    }

    /** With nothing in the marks' cells of the students with these ids. */
    public Gradebook clearing(Set<String> students) {
        List<List<String>> cleared = copyOfRows();
        IntStream.range(0, ids.size())
                .filter(row -> students.contains(ids.get(row)))
                .forEach(row -> cleared.get(row).set(columns.mark, ""));
        return new Gradebook(system, cleared, ids, columns, maximum);
    }

    /**
     * The rows with the marks filled in. An excused student stays excused, and any other row as it is.
     *
     * @param marks out of {@code points}
     * @param sentNothing get 0, unless their cell holds something already
     * @param notices hears of each cell that held another mark
     */
    public List<List<String>> filled(
            Map<Student, BigDecimal> marks, Set<Student> sentNothing, BigDecimal points, Consumer<Notice> notices) {
        Map<String, Student> students = new HashMap<>();
        Stream.concat(marks.keySet().stream(), sentNothing.stream())
                .forEach(student -> students.put(student.id(), student));
        List<List<String>> filled = copyOfRows();
        for (int row = 0; row < rows.size(); row++) {
            Student student = students.get(ids.get(row));
            if (student != null) {
                String before = rows.get(row).get(columns.mark).strip();
                BigDecimal mark = marks.get(student);
                filled.get(row)
                        .set(
                                columns.mark,
                                mark == null
                                        ? before.isEmpty() ? "0" : before
                                        : replace(before, scaled(mark, points), student, notices));
            }
        }
        return filled;
    }

    private static String replace(String before, BigDecimal mark, Student student, Consumer<Notice> notices) {
        if (EXCUSED.matcher(before).matches()) {
            notices.accept(Notice.Kind.LEFT_OUT.of(
                    student.label() + " handed something in, but stays excused in the gradebook"));
            return before;
        }
        boolean same = Cells.number(before)
                .filter(number -> number.compareTo(mark) == 0)
                .isPresent();
        if (!same && !UNMARKED.matcher(before).matches()) {
            notices.accept(Notice.Kind.CHANGED.of(
                    "the mark of " + student.label() + " changes from " + before + " to " + mark.toPlainString()));
        }
        return mark.toPlainString();
    }

    private BigDecimal scaled(BigDecimal mark, BigDecimal points) {
        if (maximum.signum() == 0) {
            return mark;
        }
        BigDecimal scaled = mark.multiply(maximum).divide(points, 2, RoundingMode.HALF_UP);
        // Moodle passes over a grade above the maximum, which a bonus can bring about.
        return (system == CourseSystem.MOODLE ? scaled.min(maximum) : scaled).stripTrailingZeros();
    }

    private List<List<String>> copyOfRows() {
        return rows.stream().<List<String>>map(ArrayList::new).toList();
    }
}
