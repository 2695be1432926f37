package org.nimarena.grading;

import static org.nimarena.marking.AssignmentKeys.DUE;
import static org.nimarena.settings.TournamentKeys.BOTS;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.nimarena.course.ClassEntry;
import org.nimarena.course.ClassList;
import org.nimarena.course.CsvFile;
import org.nimarena.course.Gradebook;
import org.nimarena.course.Ids;
import org.nimarena.course.Member;
import org.nimarena.course.Moments;
import org.nimarena.course.Roster;
import org.nimarena.course.SentFiles;
import org.nimarena.course.StoredCopy;
import org.nimarena.course.Student;
import org.nimarena.course.StudentTable;
import org.nimarena.files.ContentHash;
import org.nimarena.files.UserPaths;
import org.nimarena.marking.Assignment;
import org.nimarena.records.BotNameMigration;
import org.nimarena.submission.Archive;
import org.nimarena.submission.SubmissionException;
import org.nimarena.text.BadInputException;
import org.nimarena.text.EnumWords;

/**
 * Migrates a grading of format 1, which stored its submissions but not its people. {@link #upgrade} gives all that {@code --from}
 * and a final need. A resume goes on to {@link #recover} the rest from what the grading wrote, and stores it.
 */
final class GradingFormatOne {
    private static final ObjectMapper JSON = new ObjectMapper();

    private final Path folder;
    private final GradingFile old;
    private final StudentTable grades;

    private GradingFormatOne(Path folder, GradingFile old) {
        this.folder = folder;
        this.old = old;
        this.grades = StudentTable.read(GradeFiles.latest(folder, GradeFiles.GRADES), "folder", notice -> {});
    }

    static void upgrade(ObjectNode tree) {
        List<ClassEntry> entries = new ArrayList<>();
        for (JsonNode entry : tree.required("submissions")) {
            entries.add(new ClassEntry(
                    entry.required("key").asText(),
                    entry.required("name").asText(),
                    entry.required("folder").asText(),
                    List.of(),
                    new SentFiles(entry.required("digest").asText(), List.of(), "", ""),
                    entry.required("late").asBoolean(),
                    true,
                    List.of()));
        }
        tree.set("classList", JSON.valueToTree(new ClassList(entries, Gradebook.NONE, List.of())));
        tree.putObject("inputs");
        tree.putObject("ranks");
        tree.put("encoding", tree.path("encoding").asText());
        // It was stored in UTC, and a download's times were read in the machine's zone.
        if (tree.required("assignment") instanceof ObjectNode settings) {
            Moments.parse(settings.path(DUE.key()).asText(), ZoneOffset.UTC)
                    .map(due -> due.atZone(ZoneId.systemDefault()).format(DateTimeFormatter.ISO_OFFSET_DATE_TIME))
                    .ifPresent(due -> settings.put(DUE.key(), due));
            BotNameMigration.withoutEntrants(settings).apply(settings, BOTS.key());
        }
    }

    static boolean lacksPeople(GradingFile file) {
        return file.classList().members().isEmpty();
    }

    /** A grading that has given no mark has decided nothing, so its class is taken in anew. */
    static ClassSource.Intake recover(
            Path folder, GradingFile old, ClassSource source, Assignment assignment, Consumer<String> notes)
            throws IOException {
        if (!GradeFiles.hasMarks(folder)) {
            return source.read(assignment, notes);
        }
        Optional<ClassSource.Intake> today;
        try {
            today = Optional.of(source.read(assignment, note -> {}));
        } catch (BadInputException gone) {
            today = Optional.empty();
        }
        GradingFormatOne results = new GradingFormatOne(folder, old);
        ClassList list = results.classList(assignment, today.map(ClassSource.Intake::list));
        Optional<ClassSource.Intake> same =
                today.filter(intake -> digests(intake.list()).equals(digests(list)));
        if (today.isPresent() && same.isEmpty()) {
            notes.accept(
                    "warning: the submissions now read otherwise than this grading stored them, and it goes on with"
                            + " its own; to take them in anew, grade into a new folder with --from");
        }
        return new ClassSource.Intake(
                list, Map.of(), same.map(ClassSource.Intake::inputs).orElse(Map.of()));
    }

    /** By key. The first release ranked by games won, and a rank that was given stays. */
    static Map<String, Integer> ranks(Path folder, GradingFile old) {
        Map<String, Integer> ranks = new TreeMap<>();
        if (GradeFiles.hasMarks(folder)) {
            GradingFormatOne results = new GradingFormatOne(folder, old);
            results.rowsByEntry()
                    .forEach((entry, rows) -> results.grades
                            .number(rows.get(0), "rank")
                            .ifPresent(rank -> ranks.put(entry.key(), rank.intValue())));
        }
        return ranks;
    }

    private static Map<String, String> digests(ClassList list) {
        return list.entries().stream()
                .filter(entry -> !entry.files().digest().isEmpty())
                .collect(
                        Collectors.toMap(ClassEntry::key, entry -> entry.files().digest()));
    }

    private ClassList classList(Assignment assignment, Optional<ClassList> today) throws IOException {
        Gradebook gradebook = gradebook(assignment);
        Ids<String> listed = new Ids<>(new HashSet<>(gradebook.ids()), id -> id);
        Map<ClassEntry, List<Integer>> rowsByEntry = rowsByEntry();
        Map<String, List<String>> feedbackNames = feedbackNamesByPage();
        List<ClassEntry> entries = new ArrayList<>();
        for (ClassEntry entry : old.entries()) {
            List<Integer> rows = rowsByEntry.get(entry);
            if (rows == null) {
                throw new BadInputException(UserPaths.shown(folder.resolve(GradeFiles.GRADES)) + " has no row for "
                        + entry.name() + "; restore it, or grade into a new folder with --from");
            }
            Path page = GradeFiles.feedbackPage(folder, entry.folder());
            Optional<ClassEntry> same = today.flatMap(list -> list.entry(entry.key()))
                    .filter(now -> now.files().digest().equals(entry.files().digest()));
            entries.add(new ClassEntry(
                    entry.key(),
                    entry.name(),
                    entry.folder(),
                    rows.stream().map(row -> member(row, listed)).toList(),
                    same.isPresent() ? same.get().files() : files(entry, grades.cell(rows.get(0), "status")),
                    entry.late(),
                    true,
                    feedbackNames.getOrDefault(
                            Files.isRegularFile(page) ? ContentHash.of(page) : "",
                            same.map(ClassEntry::feedbackNames).orElse(List.of()))));
        }
        return new ClassList(entries, gradebook, Review.read(folder.resolve(GradeFiles.REVIEW)));
    }

    private Map<ClassEntry, List<Integer>> rowsByEntry() {
        Ids<ClassEntry> byFolder = new Ids<>(old.entries(), ClassEntry::folder);
        Map<ClassEntry, List<Integer>> rows = new HashMap<>();
        for (int row = 0; row < grades.size(); row++) {
            for (ClassEntry entry : byFolder.find(grades.cell(row, "folder"))) {
                rows.computeIfAbsent(entry, first -> new ArrayList<>()).add(row);
            }
        }
        return rows;
    }

    private Member member(int row, Ids<String> listed) {
        String id = grades.cell(row, "id").replaceFirst("^'(?=[=+@-])", "");
        String name = grades.cell(row, "name").replaceFirst("^'(?=[=+@-])", "");
        List<String> known = listed.find(id);
        return grades.cell(row, "note").contains("not on the roster")
                ? Member.unlisted(new Student(id, name, ""), "not on the roster")
                : Member.listed(new Student(known.size() == 1 ? known.get(0) : id, name, ""));
    }

    /** As the grading's own copy has them. */
    private SentFiles files(ClassEntry entry, String status) throws IOException {
        if (!entry.files().digest().isEmpty()) {
            Path copy = StoredSubmissions.files(folder, entry);
            if (!Files.isDirectory(copy)) {
                throw new BadInputException("cannot resume: the stored submission of " + entry.name() + ", "
                        + UserPaths.shown(copy) + ", is gone; restore it, or name the download that it came from");
            }
            return entry.files().copiedAs(StoredCopy.filesIn(copy));
        }
        SubmissionException.Kind kind = EnumWords.parse(SubmissionException.Kind.class, status);
        return kind == SubmissionException.Kind.MISSING
                ? SentFiles.NOTHING
                : SentFiles.refused(kind, "its files could not be taken from the download");
    }

    /** A hand mark is left out, since its override may yet be taken back. */
    private Gradebook gradebook(Assignment assignment) {
        Path file = GradeFiles.latest(folder, GradeFiles.GRADEBOOK);
        if (!Files.isRegularFile(file)) {
            return Gradebook.NONE;
        }
        return Roster.read(CsvFile.read(file, null), assignment.markColumn(), notice -> {})
                .gradebook()
                .clearing(IntStream.range(0, grades.size())
                        .filter(row -> grades.cell(row, "override").matches(".*(score|adjust).*"))
                        .mapToObj(grades::id)
                        .collect(Collectors.toSet()));
    }

    /** The names in the zip of feedback, by the hash of the page under them. */
    private Map<String, List<String>> feedbackNamesByPage() throws IOException {
        Map<String, List<String>> names = new HashMap<>();
        Path zip = folder.resolve(GradeFiles.FEEDBACK);
        if (Files.isRegularFile(zip)) {
            Archive.walk(
                    zip,
                    (file, content) -> names.computeIfAbsent(
                                    ContentHash.of(content.readAllBytes()), page -> new ArrayList<>())
                            .add(file.name()));
        }
        return names;
    }
}
