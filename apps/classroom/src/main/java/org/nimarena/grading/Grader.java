package org.nimarena.grading;

import static org.nimarena.settings.TournamentKeys.OUT;
import static org.nimarena.settings.TournamentKeys.TRUST;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileSystemException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;
import org.nimarena.files.FileErrors;
import org.nimarena.files.UserPaths;
import org.nimarena.loading.BotLoader;
import org.nimarena.marking.Exam;
import org.nimarena.marking.MarkedSubmission;
import org.nimarena.marking.SubmittedBots;
import org.nimarena.pages.Csv;
import org.nimarena.process.TempFolder;
import org.nimarena.progress.Cancellation;
import org.nimarena.progress.ProgressListener;
import org.nimarena.run.MatchExecutor;
import org.nimarena.run.OutFolder;
import org.nimarena.run.RunFolder;
import org.nimarena.run.WorkKind;
import org.nimarena.settings.Settings;
import org.nimarena.similarity.StarterAnswers;

/** Takes a grading's steps in order: marks first, written out at once, and then the tournament. */
public final class Grader {
    private final Plan plan;
    private final ProgressListener listener;
    private final Cancellation cancellation;

    public Grader(Plan plan, ProgressListener listener, Cancellation cancellation) {
        this.plan = plan;
        this.listener = listener;
        this.cancellation = cancellation;
    }

    /**
     * What a grading came to.
     *
     * @param grades empty if it was stopped before all were marked
     * @param complete false if it was stopped
     * @param changes since the grading of {@code --from}; null without one
     */
    public record Outcome(
            Path folder,
            List<Grade> grades,
            boolean complete,
            @Nullable List<MarkChanges.Change> changes) {}

    /** Compiles every submission, but plays no game and keeps nothing. */
    public List<Grade> dryRun() throws IOException {
        try (TempFolder temp = new TempFolder();
                BotLoader loader = plan.assignment().openSandboxedLoader(plan.hidden(), listener)) {
            prepare(loader);
            listener.note(Forecast.of(plan, loader, true));
            StoredSubmissions.store(temp.path(), plan);
            ClassMarking marking = new ClassMarking(plan, temp.path(), loader, listener, cancellation);
            List<SubmittedBots> submissions = marking.enter();
            new Review(plan.notices()).printAll(listener::note);
            return marking.grades(
                    submissions.stream().map(MarkedSubmission::unmarked).toList());
        }
    }

    /** Without an executor there is no tournament. */
    public Outcome grade(@Nullable MatchExecutor executor) throws IOException {
        try (BotLoader loader = plan.assignment()
                .openSandboxedLoader(plan.hidden(), plan.source().temp(), listener)) {
            Prepared prepared = prepare(loader);
            try (OutFolder out = new OutFolder(WorkKind.GRADING, settings().get(OUT), plan.resumed())) {
                RunFolder held = out.take();
                if (!plan.resumed()) {
                    listener.note(Forecast.of(plan, loader, executor != null));
                }
                try {
                    return grade(held, loader, prepared, executor);
                } catch (IOException e) {
                    throw stopped(held.path(), e);
                } catch (UncheckedIOException e) {
                    throw stopped(held.path(), Objects.requireNonNull(e.getCause()));
                }
            }
        }
    }

    private Outcome grade(RunFolder held, BotLoader loader, Prepared prepared, @Nullable MatchExecutor executor)
            throws IOException {
        Path folder = held.path();
        plan.file().write(folder);
        plan.overrides().keepIn(folder);
        plan.source().started(folder, plan);
        StoredSubmissions.store(folder, plan);

        ClassMarking marking = new ClassMarking(plan, folder, loader, listener, cancellation);
        List<SubmittedBots> submissions;
        List<Grade> grades;
        try {
            submissions = marking.enter();
            grades = marking.mark(prepared.exam, submissions);
        } catch (CancellationException stopped) {
            return new Outcome(folder, List.of(), false, null);
        }

        ClassField field = new ClassField(plan, folder, grades, submissions, prepared.guests, listener::note);
        ClassResults results = ClassResults.saved(folder, plan, field);
        grades = results.rank(grades);
        Review review = GradeFiles.write(folder, plan, grades, results);
        MarkNotes.announce(folder, plan, grades, listener::note);

        boolean complete = true;
        try {
            SimilarityFile.write(
                    folder,
                    grades,
                    new StarterAnswers(prepared.exam, loader, settings().limits()),
                    listener::note);
            if (executor != null) {
                results = new ClassTournament(plan, field, grades, listener).play(loader, held, executor, cancellation);
                grades = results.rank(grades);
                review = GradeFiles.write(folder, plan, grades, results);
            }
        } catch (CancellationException stopped) {
            complete = false;
        }

        List<MarkChanges.Change> changes = MarkChanges.write(folder, plan, grades, listener::note);
        review.printSome(listener::note, folder.resolve(GradeFiles.REVIEW));
        MarkNotes.noteWithheldDetails(folder, plan, listener::note);
        MarkNotes.noteTies(plan, grades, listener::note);
        Csv.warnOfHeldFiles(folder, listener::note);
        return new Outcome(folder, grades, complete, changes);
    }

    /** Names the first cause, which the tournament's own advice may wrap. */
    private IOException stopped(Path folder, IOException error) throws IOException {
        IOException cause = !(error instanceof FileSystemException) && error.getCause() instanceof IOException inner
                ? inner
                : error;
        String place = cause instanceof FileSystemException
                ? ""
                : ", there or in the temporary folder " + plan.source().temp();
        return new IOException(
                "the grading in " + UserPaths.shown(folder) + " stopped: " + FileErrors.describe(cause) + place
                        + ". What is saved so far is kept; mend that, then "
                        + plan.source()
                                .advice(
                                        "run the same command with --resume --out " + UserPaths.shown(folder),
                                        "grade it again"),
                error);
    }

    /** The exam, and the instructor's own entrants. */
    private record Prepared(Exam exam, List<ClassField.Place> guests) {}

    /** Finds whatever is wrong with the settings, before anything is written. */
    private Prepared prepare(BotLoader loader) {
        if (settings().get(TRUST)) {
            listener.note(
                    "warning: with --trust, students' code runs inside the referee, where it can read the seed and change the marks");
        }
        plan.assignment().contest().forEach(variant -> variant.text().read(loader.catalog()::variant));
        return new Prepared(
                new Exam(plan.assignment(), loader, cancellation),
                ClassField.guests(plan.assignment().contestSettings(), loader));
    }

    private Settings settings() {
        return plan.assignment().settings();
    }
}
