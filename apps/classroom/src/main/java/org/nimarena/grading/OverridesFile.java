package org.nimarena.grading;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.nimarena.course.Ids;
import org.nimarena.course.Member;
import org.nimarena.course.Notice;
import org.nimarena.course.Student;
import org.nimarena.course.StudentTable;
import org.nimarena.files.UserPaths;
import org.nimarena.text.BadInputException;
import org.nimarena.text.Words;

/** Reads a table of overrides. */
final class OverridesFile {
    static final List<String> HEADINGS = Stream.concat(Stream.of("id", "name"), StudentOverride.HEADINGS.stream())
            .toList();

    private static final String COLUMNS = "any of " + String.join(", ", StudentOverride.HEADINGS);
    private static final List<String> BEARING_ON_MARKS = List.of("late", "score", "adjust", "ranked");

    private OverridesFile() {}

    /** In a file that is {@code carriedOver} from an earlier grading, a student may have left the class. */
    static Map<Student, StudentOverride> read(
            Path file, boolean carriedOver, List<Member> members, Consumer<Notice> notices) {
        StudentTable table = StudentTable.read(file, COLUMNS, notices);
        Ids<Member> ids = new Ids<>(members, member -> member.student().id());
        return BadInputException.at(UserPaths.shown(file).toString(), () -> {
            checkHeadings(table.headings(), notices);
            Map<Student, StudentOverride> rows = new LinkedHashMap<>();
            for (int row = 0; row < table.size(); row++) {
                String id = Words.quote(table.cell(row, "id"));
                Student student = student(table, row, ids).orElse(null);
                if (student == null && carriedOver) {
                    notices.accept(Notice.Kind.LEFT_OUT.of(
                            "the earlier override for " + id + " is dropped, since nobody in this class has that id"));
                } else if (student == null) {
                    throw new BadInputException("nobody in this class has the id " + id
                            + "; use the ids that --dry-run shows, and --roster for those who sent nothing");
                } else if (rows.put(student, override(table, row)) != null) {
                    throw new BadInputException(student.label() + " has two rows; keep one");
                }
            }
            return rows;
        });
    }

    /** Another column is passed over, unless it looks like a slip for one that is missing. */
    private static void checkHeadings(List<String> headings, Consumer<Notice> notices) {
        Set<String> seen = new HashSet<>();
        List<String> others = new ArrayList<>();
        for (String heading : headings) {
            if (heading.isEmpty()) {
                throw new BadInputException("a column has no heading; put a note or a number with a comma in quotes");
            }
            Optional<String> known = Words.find(heading, HEADINGS);
            if (known.isEmpty()) {
                others.add(heading);
            } else if (!seen.add(known.get())) {
                throw new BadInputException("there are two columns " + Words.quote(heading) + "; keep one");
            }
        }
        for (String heading : others) {
            List<String> alike = BEARING_ON_MARKS.stream()
                    .filter(known ->
                            !seen.contains(known) && Words.fold(heading).startsWith(known.substring(0, 1)))
                    .toList();
            if (Words.nearest(heading, alike).isPresent()) {
                throw Words.unknown("column", heading, alike);
            }
            notices.accept(Notice.Kind.LEFT_OUT.of("the overrides' column " + Words.quote(heading) + " is not read"));
        }
        if (StudentOverride.HEADINGS.stream().noneMatch(seen::contains)) {
            throw new BadInputException("it overrides nothing; add " + COLUMNS);
        }
    }

    /** A sender who is nobody on the roster may have the id of somebody who is, and the row is then the latter's. */
    private static Optional<Student> student(StudentTable table, int row, Ids<Member> ids) {
        String typed = table.cell(row, "id");
        List<Member> found = ids.find(typed).isEmpty() ? ids.find(table.id(row)) : ids.find(typed);
        boolean anyListed = found.stream().anyMatch(member -> member.row() != Member.Row.NONE);
        List<Student> students = found.stream()
                .filter(member -> !anyListed || member.row() != Member.Row.NONE)
                .map(Member::student)
                .distinct()
                .toList();
        if (students.size() > 1) {
            throw new BadInputException("the id " + Words.quote(typed) + " fits both "
                    + students.get(0).label() + " and " + students.get(1).label());
        }
        return students.stream().findFirst();
    }

    private static StudentOverride override(StudentTable table, int row) {
        return StudentOverride.typed(table.cell(row, "id"), heading -> table.cell(row, heading));
    }
}
