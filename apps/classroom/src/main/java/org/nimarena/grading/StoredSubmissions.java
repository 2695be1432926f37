package org.nimarena.grading;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.nimarena.course.ClassEntry;
import org.nimarena.course.StoredCopy;
import org.nimarena.files.UserPaths;
import org.nimarena.host.Janitor;
import org.nimarena.records.AtomicFiles;
import org.nimarena.text.BadInputException;

/** A grading's own copies of what was handed in. */
public final class StoredSubmissions {
    static final String SUBMISSIONS = "submissions";

    private StoredSubmissions() {}

    public static Path files(Path grading, ClassEntry entry) {
        return grading.resolve(SUBMISSIONS).resolve(entry.folder());
    }

    /** Copies all of them or none, unless they are there already and whole. */
    static void store(Path grading, Plan plan) throws IOException {
        Path copies = grading.resolve(SUBMISSIONS);
        if (Files.exists(copies)
                && damage(grading, plan.file().classList().work()).isEmpty()) {
            return;
        }
        Path draft = grading.resolve(SUBMISSIONS + AtomicFiles.DRAFT_SUFFIX);
        Janitor.delete(draft);
        Files.createDirectories(draft);
        Map<String, Path> folders = new HashMap<>();
        accepted(plan.file().classList().work())
                .forEach(entry -> folders.put(entry.key(), draft.resolve(entry.folder())));
        try {
            plan.source().copyTo(plan.file(), folders);
            Janitor.delete(copies);
            Files.move(draft, copies);
        } finally {
            Janitor.delete(draft);
        }
        List<String> damage =
                plan.resumed() ? damage(grading, plan.file().classList().work()) : List.of();
        if (!damage.isEmpty()) {
            throw new BadInputException("cannot resume: "
                    + UserPaths.shown(Path.of(plan.file().download())) + " no longer holds what was graded, so "
                    + damage.get(0) + "; grade into a new folder with --from");
        }
    }

    /** Each copy that is no longer what was handed in, in words. */
    static List<String> damage(Path grading, List<ClassEntry> entries) throws IOException {
        List<String> damage = new ArrayList<>();
        if (Files.exists(grading.resolve(SUBMISSIONS))) {
            for (ClassEntry entry : accepted(entries)) {
                StoredCopy.difference(files(grading, entry), entry.files().copies())
                        .ifPresent(difference -> damage.add("the stored submission of " + entry.name() + ", "
                                + UserPaths.shown(files(grading, entry)) + ", has changed (" + difference + ")"));
            }
        }
        return damage;
    }

    private static List<ClassEntry> accepted(List<ClassEntry> entries) {
        return entries.stream()
                .filter(entry -> entry.files().problem().isEmpty())
                .toList();
    }
}
