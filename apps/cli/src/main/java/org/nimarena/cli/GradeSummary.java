package org.nimarena.cli;

import static org.nimarena.marking.AssignmentKeys.POINTS;
import static org.nimarena.settings.TournamentKeys.SEED;
import static org.nimarena.settings.TournamentKeys.TITLE;

import java.io.IOException;
import java.io.PrintWriter;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.nimarena.console.Console;
import org.nimarena.console.JsonOutput;
import org.nimarena.files.UserPaths;
import org.nimarena.grading.Grade;
import org.nimarena.grading.GradeFiles;
import org.nimarena.grading.Grader;
import org.nimarena.grading.MarkChanges;
import org.nimarena.grading.Plan;
import org.nimarena.marking.Assignment;
import org.nimarena.reports.ReportFiles;
import org.nimarena.text.Table;
import org.nimarena.text.Words;

/** What is printed after a grading: a line for each student, and where the files are. */
final class GradeSummary {
    private static final int LONGEST_NOTE = 100;

    private GradeSummary() {}

    record Json(
            String title,
            BigDecimal points,
            long seed,
            String folder,
            boolean partial,
            List<Map<String, @Nullable Object>> students,
            List<MarkChanges.Change> changes) {}

    static void printDryRun(Console console, List<Grade> grades, boolean json) throws IOException {
        List<Map<String, @Nullable Object>> rows = rows(grades);
        rows.forEach(row -> row.keySet().retainAll(List.of("id", "name", "status", "late", "note", "override")));
        if (json) {
            JsonOutput.print(console.out(), Map.of("students", rows));
        } else {
            printTable(console.out(), rows, false);
            console.out()
                    .println(
                            "This was a dry run: 'ok' means that there is a bot to mark. Nothing was played or written.");
        }
        printDoubts(console, grades, json);
    }

    /** It comes last, where it is not missed. */
    private static void printDoubts(Console console, List<Grade> grades, boolean json) {
        Grade.doubts(grades).ifPresent(json ? line -> console.note("warning: " + line) : console.out()::println);
    }

    static void print(Console console, Plan plan, Grader.Outcome outcome, boolean json, boolean tournament)
            throws IOException {
        Path folder = UserPaths.shown(outcome.folder());
        List<Map<String, @Nullable Object>> rows = rows(outcome.grades());
        Assignment assignment = plan.assignment();
        if (json) {

            JsonOutput.print(
                    console.out(),
                    new Json(
                            assignment.get(TITLE),
                            assignment.get(POINTS),
                            assignment.get(SEED),
                            folder.toString(),
                            !outcome.complete(),
                            rows,
                            Objects.requireNonNullElse(outcome.changes(), List.of())));
        } else if (!rows.isEmpty()) {
            console.out()
                    .println(assignment.get(TITLE) + ", out of "
                            + assignment.get(POINTS).toPlainString());
            console.out().println();
            printTable(console.out(), rows, true);
            if (outcome.changes() != null) {
                printChanges(console.out(), outcome.changes());
            }
            printFiles(console.out(), folder);
        }
        printDoubts(console, outcome.grades(), json);
        if (!outcome.complete()) {
            console.note((rows.isEmpty()
                            ? "Stopped. The bots marked so far are saved."
                            : "Stopped. The marks and the games so far are saved.")
                    + " To go on:");
            List<String> words = new ArrayList<>(List.of("grade", "--resume", "--out", folder.toString()));
            if (!tournament) {
                words.add("--no-tournament");
            }
            console.note("  " + CommandText.of(words));
        }
    }

    private static List<Map<String, @Nullable Object>> rows(List<Grade> grades) {
        return grades.stream().flatMap(grade -> grade.rows().stream()).toList();
    }

    private static void printTable(PrintWriter out, List<Map<String, @Nullable Object>> rows, boolean marked) {
        boolean ranked = marked && rows.stream().anyMatch(row -> row.get("rank") instanceof Integer);
        Table table = new Table()
                .left("Id")
                .left("Name")
                .left("Status")
                .left("Late")
                .right(marked ? "Score" : "")
                .right(ranked ? "Rank" : "")
                .left("Note");
        Map<String, Integer> statuses = new LinkedHashMap<>();
        for (Map<String, @Nullable Object> row : rows) {
            Function<String, String> cell =
                    key -> Objects.toString(row.get(key), "").replaceAll("\\s", " ");
            String override = cell.apply("override");
            String note = ((override.isEmpty() ? "" : "override (" + override + ") ") + cell.apply("note")).strip();
            table.row(
                    cell.apply("id"),
                    cell.apply("name"),
                    cell.apply("status"),
                    Objects.equals(row.get("late"), true) ? "late" : "",
                    cell.apply("score"),
                    cell.apply("rank"),
                    note.length() > LONGEST_NOTE ? note.substring(0, LONGEST_NOTE) + "..." : note);
            statuses.merge(cell.apply("status"), 1, Integer::sum);
        }
        table.print(out);
        out.println();
        out.println(Words.count(rows.size(), "student") + ": "
                + statuses.entrySet().stream()
                        .map(status -> status.getValue() + " " + status.getKey())
                        .collect(Collectors.joining(", ")));
    }

    private static void printChanges(PrintWriter out, List<MarkChanges.Change> changes) {
        out.println();
        if (changes.isEmpty()) {
            out.println("No mark has changed since the earlier grading.");
            return;
        }
        out.println(Words.count(changes.size(), "mark") + " changed since the earlier grading:");
        out.println();
        Table table = new Table()
                .left("Id")
                .left("Name")
                .right("Before")
                .right("After")
                .left("Why");
        changes.forEach(change -> table.row(
                change.id(),
                change.name().replaceAll("\\s", " "),
                Objects.toString(change.before(), ""),
                Objects.toString(change.after(), ""),
                change.why()));
        table.print(out);
    }

    private static void printFiles(PrintWriter out, Path folder) {
        Table files = new Table().left("").left("");
        BiConsumer<String, String> add = (label, name) -> {
            if (Files.exists(folder.resolve(name))) {
                files.row(label, folder.resolve(name));
            }
        };
        add.accept("Grades:", GradeFiles.GRADES);
        add.accept("To look over:", GradeFiles.REVIEW);
        add.accept("Changed marks:", GradeFiles.CHANGES);
        add.accept("To import:", GradeFiles.GRADEBOOK);
        add.accept("Feedback:", GradeFiles.FEEDBACK);
        add.accept("To publish:", GradeFiles.LEADERBOARD);
        add.accept("For you alone:", ReportFiles.HTML);
        add.accept("For you alone:", GradeFiles.SIMILARITY);
        out.println();
        files.print(out);
    }
}
