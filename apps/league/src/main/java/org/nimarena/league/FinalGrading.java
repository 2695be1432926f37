package org.nimarena.league;

import static org.nimarena.settings.TournamentKeys.OUT;
import static org.nimarena.settings.TournamentKeys.SANDBOX;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.nimarena.finals.FinalRequest;
import org.nimarena.grading.Grade;
import org.nimarena.grading.GradeFiles;
import org.nimarena.grading.Grader;
import org.nimarena.grading.GradingFile;
import org.nimarena.grading.Plan;
import org.nimarena.grading.Request;
import org.nimarena.league.ranking.Background;
import org.nimarena.league.ranking.Checker;
import org.nimarena.league.store.LeagueFolder;
import org.nimarena.marking.AssignmentKeys;
import org.nimarena.progress.ProgressListener;
import org.nimarena.reports.ReportFiles;
import org.nimarena.run.MatchExecutor;
import org.nimarena.sandbox.SandboxMode;
import org.nimarena.settings.SettingsBuilder;
import org.nimarena.text.BadInputException;
import org.nimarena.text.EnumWords;

/** Grades an assignment and plays its final in the background, and keeps the files that the instructor takes away. */
public final class FinalGrading {

    private static final String UNDER_WAY = "grading-under-way";
    private static final String FINAL = "final";
    private static final List<String> FILES = List.of(
            GradeFiles.GRADEBOOK,
            GradeFiles.GRADES,
            GradeFiles.FEEDBACK,
            GradeFiles.LEADERBOARD,
            GradeFiles.SIMILARITY,
            GradeFiles.REVIEW,
            GradeFiles.CHANGES,
            FINAL + "/" + ReportFiles.SHOW);

    private final LeagueFolder folder;
    private final MatchExecutor executor;
    private final Checker checker;
    private final Background background;
    private final String sandbox;

    private volatile boolean running;
    private volatile GradingProgress progress = new GradingProgress();

    /** One that was under way when the server stopped goes on, with the sandbox of this start. */
    FinalGrading(
            LeagueFolder folder, MatchExecutor executor, Checker checker, Background background, SandboxMode sandbox) {
        this.folder = folder;
        this.executor = executor;
        this.checker = checker;
        this.background = background;
        this.sandbox = EnumWords.text(sandbox);
        this.running = underWay().isPresent();
    }

    /** Unless one is under way. */
    public void start() {
        folder.database().atomically(() -> {
            if (!running) {
                folder.setProperty(UNDER_WAY, String.valueOf(folder.gradings().drawNumber()));
                GradingProgress before = progress;
                folder.database().onRollback(() -> {
                    progress = before;
                    running = false;
                });
                progress = new GradingProgress();
                running = true;
            }
        });
        background.wake();
    }

    public boolean isRunning() {
        return running;
    }

    /** Of the last grading since the server started. */
    public GradingProgress progress() {
        return progress;
    }

    /** Those of the last grading, the page's or a terminal's, by name. There are none while one is under way. */
    public Map<String, Path> files() {
        Map<String, Path> files = new LinkedHashMap<>();
        folder.gradings()
                .last()
                .filter(out -> !running)
                .ifPresent(out -> FILES.stream()
                        .map(out::resolve)
                        .filter(Files::exists)
                        .forEach(file -> files.put(String.valueOf(file.getFileName()), file)));
        return files;
    }

    boolean step() {
        // The transaction waits for one that is starting it, and may yet be rolled back.
        if (!running || !folder.database().inTransaction(() -> running)) {
            return false;
        }
        try {
            grade(underWay().orElseThrow());
        } catch (IOException | UncheckedIOException | BadInputException failure) {
            progress.note("error: " + failure.getMessage());
        }
        background.cancellation().throwIfRequested();
        finish();
        return true;
    }

    private Optional<Integer> underWay() {
        return folder.property(UNDER_WAY).filter(number -> !number.isEmpty()).map(Integer::valueOf);
    }

    private void finish() {
        folder.database().atomically(() -> {
            folder.database().onRollback(() -> running = true);
            running = false;
            folder.setProperty(UNDER_WAY, "");
        });
    }

    private void grade(int number) throws IOException {
        Path out = folder.gradings().numbered(number);
        boolean begun = GradingFile.isIn(out);
        SettingsBuilder flags = new SettingsBuilder(AssignmentKeys.all())
                .flag(OUT, out.toString())
                .flag(SANDBOX, sandbox);
        Request request = new Request(begun ? null : folder.path(), null, null, null, null, null, flags, begun);
        ProgressListener listener = progress;
        Plan plan = Plan.of(request, new LeagueSource(folder, request, checker::decideAll, true), listener::note);
        Grader.Outcome outcome = new Grader(plan, listener, background.cancellation()).grade(executor);
        if (outcome.complete()) {
            Grade.doubts(outcome.grades()).ifPresent(listener::note);
        }
        if (outcome.complete()
                && outcome.grades().stream().filter(grade -> grade.rank() > 0).count() > 1) {
            SettingsBuilder place = new SettingsBuilder()
                    .flag(OUT, out.resolve(FINAL).toString())
                    .flag(SANDBOX, sandbox);
            new FinalRequest(out, Optional.empty(), false, place, true)
                    .play(executor, listener, background.cancellation());
        }
    }
}
