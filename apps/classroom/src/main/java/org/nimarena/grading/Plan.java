package org.nimarena.grading;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.nimarena.api.Ending;
import org.nimarena.course.ClassList;
import org.nimarena.course.Notice;
import org.nimarena.files.UserPaths;
import org.nimarena.marking.Assignment;
import org.nimarena.records.GameRecord;

/**
 * A request with its files read and checked. Making one writes nothing to the grading's folder.
 *
 * @param file what the folder will say, or says already
 * @param earlier the grading of {@code --from}
 * @param withoutFile whether no assignment file chose the variants
 * @param notices those of the class, and of the overrides
 * @param hidden the files and folders that it reads, which no bot may
 */
public record Plan(
        Assignment assignment,
        ClassSource source,
        GradingFile file,
        @Nullable GradingFile earlier,
        Overrides overrides,
        boolean resumed,
        boolean withoutFile,
        List<Notice> notices,
        List<Path> hidden) {

    public static Plan of(Request request, ClassSource source, Consumer<String> notes) throws IOException {
        GradingFile saved = request.saved();
        Path from = request.from() != null
                ? request.from()
                : saved == null ? source.lastGrading().orElse(null) : stillThere(saved.from());
        GradingFile earlier = from == null ? null : GradingFile.read(from);
        Assignment assignment = GradingSettings.of(request, saved, source.settings(), earlier, notes);
        Path assignmentFile = Optional.ofNullable(request.assignment())
                .or(source::assignmentFile)
                .orElse(null);
        GradingFile file;
        if (saved == null) {
            ClassSource.Intake intake = source.read(assignment, notes);
            assignment = GradingSettings.forClass(assignment, intake.list(), earlier);
            file = begin(
                    request, intake, source.starters(assignment), assignment, assignmentFile, from, earlier, notes);
        } else {
            file = Resumption.of(request, saved, source, assignment, absolute(from), notes);
        }
        List<Notice> notices = new ArrayList<>(file.classList().notices());
        Overrides overrides = overrides(request, source, saved != null, from, file.classList(), notices::add);
        notices.addAll(overrides.surprises(assignment, file, earlier));
        boolean withoutFile = request.assignment() == null && GradingSettings.hasDefaultVariants(assignment);
        List<Path> hidden = Stream.concat(
                        Stream.concat(file.sources().stream(), source.hidden().stream()),
                        Stream.of(assignmentFile, request.overrides()).filter(Objects::nonNull))
                .toList();
        return new Plan(
                assignment, source, file, earlier, overrides, saved != null, withoutFile, List.copyOf(notices), hidden);
    }

    private static Overrides overrides(
            Request request,
            ClassSource source,
            boolean resumed,
            @Nullable Path from,
            ClassList list,
            Consumer<Notice> notices) {
        Consumer<Notice> ofEarlier = request.overrides() == null ? notices : replaced -> {};
        Overrides earlier = source.overrides()
                .filter(own -> !resumed)
                .map(own -> Overrides.of(own, list, ofEarlier))
                .orElseGet(() ->
                        Overrides.keptIn(resumed ? request.out().orElseThrow() : from, !resumed, list, ofEarlier));
        if (request.overrides() == null) {
            return earlier;
        }
        Overrides given = Overrides.read(request.overrides(), false, list, notices);
        given.noteEnded(earlier, notices);
        return given;
    }

    private static GradingFile begin(
            Request request,
            ClassSource.Intake intake,
            Map<String, String> starters,
            Assignment assignment,
            @Nullable Path assignmentFile,
            @Nullable Path from,
            @Nullable GradingFile earlier,
            Consumer<String> notes)
            throws IOException {
        if (earlier != null
                && !earlier.roster().isEmpty()
                && intake.list().gradebook().rows().isEmpty()) {
            // Last week's is not taken unasked: Moodle's says who was late, and either may hold stale marks.
            notes.accept("warning: the earlier grading had a roster, " + UserPaths.shown(Path.of(earlier.roster()))
                    + "; without --roster there is no gradebook, and no group or late work that only it shows");
        }
        Map<String, String> pseudonyms = new HashMap<>(earlier == null ? Map.of() : earlier.pseudonyms());
        pseudonyms.putAll(intake.pseudonyms());
        return new GradingFile(
                GradingFile.FORMAT_VERSION,
                absolute(request.source()),
                absolute(assignmentFile),
                absolute(request.roster()),
                request.encoding() == null ? "" : request.encoding().name(),
                intake.inputs(),
                absolute(from),
                assignment.saved(),
                request.assignment() == null && earlier != null && starters.isEmpty() ? earlier.starters() : starters,
                intake.list(),
                Pseudonyms.extend(pseudonyms, intake.list().entries()),
                Map.of());
    }

    /** Whether feedback would give a hidden variant away in time to be of use. Anything that a bot wrote may tell of one. */
    boolean withholdsDetails() {
        return !assignment.hidden().isEmpty() && source.isTooEarlyForFeedback(assignment);
    }

    /** Whether an earlier grading's games stand for those that their bots would play now. */
    boolean keeps(List<GameRecord> games) {
        // A crash, or a lack of time or memory, may have been the machine's fault or ours.
        return source.keepsFaults()
                || games.stream()
                        .map(GameRecord::ending)
                        .noneMatch(end -> end.isForfeit() && end != Ending.ILLEGAL_MOVE);
    }

    private static @Nullable Path stillThere(String folder) {
        return !folder.isEmpty() && GradingFile.isIn(Path.of(folder)) ? Path.of(folder) : null;
    }

    static String absolute(@Nullable Path path) {
        return path == null ? "" : path.toAbsolutePath().normalize().toString();
    }
}
