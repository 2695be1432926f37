package org.nimarena.grading;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.nimarena.marking.AssignmentKeys.POINTS;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.nimarena.course.Member;
import org.nimarena.course.Notice;
import org.nimarena.course.Student;
import org.nimarena.marking.SubmissionStatus;
import org.nimarena.pages.Csv;
import org.nimarena.records.AtomicFiles;

/** Writes what an instructor takes away from a grading. */
public final class GradeFiles {
    public static final String GRADES = "grades.csv";
    public static final String GRADEBOOK = "gradebook.csv";
    public static final String FEEDBACK = "feedback.zip";
    public static final String REVIEW = "review.txt";
    public static final String LEADERBOARD = "leaderboard.html";
    public static final String OVERRIDES = "overrides.csv";
    public static final String CHANGES = "changes.csv";
    public static final String SIMILARITY = "similarity.csv";

    private static final String PAGES = "feedback";

    private GradeFiles() {}

    /** A CSV of a grading, or the one that was saved beside it because it was held open. */
    public static Path latest(Path folder, String csv) {
        Path spare = folder.resolve(csv.replace(".csv", ".new.csv"));
        return Files.exists(spare) ? spare : folder.resolve(csv);
    }

    public static boolean hasMarks(Path folder) {
        return Files.isRegularFile(latest(folder, GRADES));
    }

    /** {@code name} is an entry's {@code folder} in {@code grades.csv}. */
    public static Path feedbackPage(Path folder, String name) {
        return folder.resolve(PAGES).resolve(name + ".html");
    }

    /** Returns what it wrote for the instructor to look over. */
    static Review write(Path folder, Plan plan, List<Grade> grades, ClassResults results) throws IOException {
        List<Notice> notices = new ArrayList<>(plan.notices());
        grades.forEach(grade -> grade.misreading().ifPresent(notices::add));
        notices.addAll(results.notices());
        List<List<?>> rows = new ArrayList<>();
        rows.add(List.copyOf(grades.get(0).rows().get(0).keySet()));
        grades.forEach(grade -> grade.rows().forEach(row -> rows.add(new ArrayList<>(row.values()))));
        Csv.write(folder.resolve(GRADES), rows);
        if (!plan.file().classList().gradebook().rows().isEmpty()) {
            Csv.write(folder.resolve(GRADEBOOK), gradebook(plan, grades, notices::add));
        }
        Review review = new Review(notices);
        review.write(folder.resolve(REVIEW));
        writeFeedback(folder, grades, results);
        return review;
    }

    private static List<List<String>> gradebook(Plan plan, List<Grade> grades, Consumer<Notice> notices) {
        Map<Student, BigDecimal> marks = new HashMap<>();
        Set<Student> sentNothing = new HashSet<>();
        for (Grade grade : grades) {
            for (Member member : grade.entry().members()) {
                BigDecimal mark = grade.mark(member);
                if (mark == null || member.row() == Member.Row.NONE) {
                    continue;
                }
                if (grade.result().status() != SubmissionStatus.MISSING
                        || plan.overrides().of(member.student()).setsMark()) {
                    marks.put(member.student(), mark);
                } else {
                    sentNothing.add(member.student());
                }
            }
        }
        return plan.file()
                .classList()
                .gradebook()
                .filled(marks, sentNothing, plan.assignment().get(POINTS), notices);
    }

    /** There is no page where nobody has a mark, since it would tell of a 0. */
    private static void writeFeedback(Path folder, List<Grade> grades, ClassResults results) throws IOException {
        Files.createDirectories(folder.resolve(PAGES));
        AtomicFiles.replace(folder.resolve(FEEDBACK), out -> {
            try (ZipOutputStream zip = new ZipOutputStream(out, UTF_8)) {
                for (Grade grade : grades.stream()
                        .filter(each ->
                                each.inDoubt().size() < each.entry().members().size())
                        .toList()) {
                    byte[] page = grade.feedback(results.gamesOf(grade.entry().key()))
                            .render()
                            .getBytes(UTF_8);
                    Path file = feedbackPage(folder, grade.counted().entry().folder());
                    try {
                        Files.write(file, page);
                    } catch (IOException e) {
                        throw AtomicFiles.naming(file, e);
                    }
                    for (String name : grade.entry().feedbackNames()) {
                        zip.putNextEntry(new ZipEntry(name));
                        zip.write(page);
                    }
                }
            }
        });
    }
}
