package org.nimarena.grading;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.nimarena.files.UserPaths;
import org.nimarena.marking.Assignment;
import org.nimarena.text.BadInputException;

/** Goes on with the class that a grading stored, and refuses whatever asks for another. */
final class Resumption {
    private static final int MOST_NAMED = 5;

    private Resumption() {}

    /** The grading's file, brought up to date. */
    static GradingFile of(
            Request request,
            GradingFile saved,
            ClassSource source,
            Assignment assignment,
            String from,
            Consumer<String> notes)
            throws IOException {
        Path out = request.out().orElseThrow();
        List<String> changes = new ArrayList<>(GradingSettings.changes(saved, assignment));
        changes.addAll(source.changesSince(saved));
        if (!changes.isEmpty()) {
            throw new BadInputException("cannot resume: " + some(changes)
                    + ". Undo that, or grade into a new folder with --from " + UserPaths.shown(out));
        }
        boolean old = GradingFormatOne.lacksPeople(saved);
        ClassSource.Intake stored = old
                ? GradingFormatOne.recover(out, saved, source, assignment, notes)
                : new ClassSource.Intake(saved.classList(), Map.of(), saved.inputs());
        List<String> damage = GradeFiles.hasMarks(out)
                ? StoredSubmissions.damage(out, stored.list().work())
                : List.of();
        if (!damage.isEmpty()) {
            throw new BadInputException("cannot resume: " + some(damage) + ". Undo that, or delete "
                    + UserPaths.shown(out.resolve(StoredSubmissions.SUBMISSIONS))
                    + " to have it copied from the download again");
        }
        return new GradingFile(
                GradingFile.FORMAT_VERSION,
                Plan.absolute(request.source()),
                saved.assignmentFile(),
                saved.roster(),
                saved.encoding(),
                stored.inputs(),
                from,
                assignment.saved(),
                saved.starters(),
                stored.list(),
                Pseudonyms.extend(saved.pseudonyms(), stored.list().entries()),
                old ? GradingFormatOne.ranks(out, saved) : saved.ranks());
    }

    private static String some(List<String> items) {
        return items.stream().limit(MOST_NAMED).collect(Collectors.joining("; "))
                + (items.size() > MOST_NAMED ? "; and " + (items.size() - MOST_NAMED) + " more" : "");
    }
}
