package org.nimarena.grading;

import static org.nimarena.marking.AssignmentKeys.POINTS;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.nimarena.course.ClassEntry;
import org.nimarena.course.ClassList;
import org.nimarena.course.Notice;
import org.nimarena.course.Student;
import org.nimarena.files.UserPaths;
import org.nimarena.marking.Assignment;
import org.nimarena.pages.Csv;
import org.nimarena.text.BadInputException;

/** The instructor's extensions and hand marks. Lateness and rank belong to an entry, and marks and notes to a student. */
public final class Overrides {
    private final @Nullable Path source;
    private final Map<Student, StudentOverride> rows;

    private Overrides(@Nullable Path source, Map<Student, StudentOverride> rows) {
        this.source = source;
        this.rows = rows;
    }

    /** In a file that is {@code carriedOver} from an earlier grading, a student may have left the class. */
    static Overrides read(Path file, boolean carriedOver, ClassList list, Consumer<Notice> notices) {
        Overrides overrides = new Overrides(file, OverridesFile.read(file, carriedOver, list.members(), notices));
        list.entries()
                .forEach(entry -> overrides.checkGroup(UserPaths.shown(file).toString(), entry, notices));
        return overrides;
    }

    /** These replace all the earlier ones, also for the students whom they don't mention. */
    void noteEnded(Overrides earlier, Consumer<Notice> notices) {
        earlier.rows.forEach((student, override) -> {
            if (!override.text().isEmpty() && !rows.containsKey(student)) {
                notices.accept(Notice.Kind.CHANGED.of("the override for " + student.label() + " (" + override.text()
                        + ") ends, since the new file has no row for them"));
            }
        });
    }

    /** Those that a league keeps. */
    static Overrides of(Map<Student, StudentOverride> rows, ClassList list, Consumer<Notice> notices) {
        Overrides overrides = new Overrides(null, rows);
        list.entries().forEach(entry -> overrides.checkGroup("the league's overrides", entry, notices));
        return overrides;
    }

    /** Empty if there was no file to read them from. */
    public Optional<Map<Student, StudentOverride>> fromAFile() {
        return source == null ? Optional.empty() : Optional.of(rows);
    }

    /** Those that a grading's folder keeps, if any. */
    static Overrides keptIn(@Nullable Path folder, boolean carriedOver, ClassList list, Consumer<Notice> notices) {
        Path kept = folder == null ? null : GradeFiles.latest(folder, GradeFiles.OVERRIDES);
        return kept == null || !Files.exists(kept)
                ? new Overrides(null, Map.of())
                : read(kept, carriedOver, list, notices);
    }

    private void checkGroup(String place, ClassEntry entry, Consumer<Notice> notices) {
        if (entry.students().size() == 1) {
            return;
        }
        if (said(entry, StudentOverride::late).size() > 1
                || said(entry, StudentOverride::ranked).size() > 1) {
            throw new BadInputException(place + ": " + entry.name()
                    + " share one submission, so their rows must agree on 'late' and 'ranked'");
        }
        for (Student student : entry.students()) {
            StudentOverride own = of(student);
            if (own.late() != null || own.ranked() != null) {
                notices.accept(Notice.Kind.SHARED.of("'late' and 'ranked' in the override for " + student.label()
                        + " hold for all of " + entry.name()));
            }
            if (own.setsMark()) {
                notices.accept(Notice.Kind.SHARED.of("'score' and 'adjust' in the override for " + student.label()
                        + " hold for no other member of the group"));
            }
        }
    }

    /** The overrides that may not be what the instructor means now. */
    List<Notice> surprises(Assignment assignment, GradingFile file, @Nullable GradingFile earlier) {
        List<Notice> notices = new ArrayList<>();
        for (ClassEntry entry : file.entries()) {
            for (Student student : entry.students()) {
                StudentOverride override = of(student);
                if (override.score() != null && override.score().compareTo(assignment.get(POINTS)) > 0) {
                    notices.add(Notice.Kind.CHANGED.of("the override for " + student.label() + " (" + override.text()
                            + ") is above the assignment's "
                            + assignment.get(POINTS).toPlainString() + " points"));
                }
                if (earlier != null && !override.text().isEmpty() && !earlier.has(entry)) {
                    notices.add(Notice.Kind.CHANGED.of("the submission of " + student.label()
                            + " has changed, and its override (" + override.text() + ") applies to the new one"));
                }
            }
        }
        return notices;
    }

    StudentOverride of(Student student) {
        return rows.getOrDefault(student, StudentOverride.NONE);
    }

    boolean isLate(ClassEntry entry) {
        return said(entry, StudentOverride::late).stream().findFirst().orElse(entry.late());
    }

    boolean isRanked(ClassEntry entry) {
        return !said(entry, StudentOverride::ranked).contains(false);
    }

    private List<Boolean> said(ClassEntry entry, Function<StudentOverride, @Nullable Boolean> column) {
        return entry.students().stream()
                .flatMap(student -> Stream.ofNullable(column.apply(of(student))))
                .distinct()
                .toList();
    }

    /** Keeps them in a grading's folder, unless that is where they were read. */
    void keepIn(Path folder) throws IOException {
        Path file = folder.resolve(GradeFiles.OVERRIDES);
        if (source == null ? rows.isEmpty() : Files.exists(file) && Files.isSameFile(file, source)) {
            return;
        }
        List<List<String>> lines = new ArrayList<>(List.of(OverridesFile.HEADINGS));
        rows.forEach((student, row) ->
                lines.add(Stream.concat(Stream.of(student.id(), student.name()), row.cells().stream())
                        .toList()));
        Csv.write(file, lines);
    }
}
