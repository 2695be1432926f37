package org.nimarena.run;

import static org.nimarena.settings.TournamentKeys.THREADS;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.concurrent.FutureTask;
import java.util.stream.IntStream;
import org.nimarena.files.FileErrors;
import org.nimarena.files.UserPaths;
import org.nimarena.progress.Cancellation;
import org.nimarena.progress.ProgressListener;
import org.nimarena.records.BotHashMigration;
import org.nimarena.records.GameLog;
import org.nimarena.records.Manifest;
import org.nimarena.records.ManifestFile;
import org.nimarena.referee.Isolation;
import org.nimarena.reports.Report;
import org.nimarena.reports.ReportFiles;
import org.nimarena.schedule.Match;
import org.nimarena.schedule.MatchListener;

/** Plays whatever a folder still lacks of a tournament, and writes the reports. */
public final class Runner {

    private final MatchExecutor executor;
    private final ProgressListener listener;
    private final Cancellation cancellation;

    public Runner(MatchExecutor executor, ProgressListener listener, Cancellation cancellation) {
        this.executor = executor;
        this.listener = listener;
        this.cancellation = cancellation;
    }

    /** What a run came to. It is not complete if it was stopped. */
    public record Result(Path folder, Manifest manifest, Report report, long games) {
        public boolean isComplete() {
            return !report.partial();
        }
    }

    /** A folder that already holds a run must hold this one. {@code results} hears every match in turn, the saved ones first. */
    public Result run(Tournament tournament, Manifest wanted, RunFolder folder, MatchListener results)
            throws IOException {
        Conditions conditions = new Conditions(settle(wanted, folder.path()), folder.path());
        Manifest manifest = conditions.manifest();
        SavedMatches saved = new SavedMatches(tournament, new GameLog(folder.path(), manifest), results);
        boolean interrupted = false;
        try (saved;
                ProgressListener.Task progress = listener.progress(
                        "Playing", "games", saved.games(), tournament.schedule().gamesDue())) {
            // These may write, so the saved games have been checked first.
            conditions.keepMigration();
            conditions.allowFor(wanted.isolation());
            play(tournament, saved, conditions, progress);
        } catch (CancellationException stopped) {
            interrupted = Thread.interrupted(); // Else it would keep the reports from being written.
        } catch (IOException e) {
            throw unsaved(folder, e);
        } catch (UncheckedIOException e) {
            throw unsaved(folder, Objects.requireNonNull(e.getCause()));
        }
        saved.tally().amend(conditions.manifest());
        Report report = ReportFiles.write(saved.tally(), folder.path());
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
        return new Result(folder.path(), conditions.manifest(), report, saved.games());
    }

    private Manifest settle(Manifest wanted, Path folder) throws IOException {
        if (RunFolder.holdsRun(folder)) {
            Manifest saved = ManifestFile.read(folder, new BotHashMigration(wanted.entrants(), listener::note));
            ResumeCheck.verify(saved, wanted);
            return saved.scoredBy(wanted.scoring()); // A class tournament of format 2 left its weights to the grading.
        }
        ManifestFile.write(folder, wanted);
        return wanted;
    }

    private void play(
            Tournament tournament, SavedMatches saved, Conditions conditions, ProgressListener.Task progress) {
        int tileSize = tileSize(
                tournament.loader().maxProcesses(), tournament.settings().get(THREADS));
        Iterator<Match> matches = tournament.schedule().remaining(saved.done(), tileSize);
        List<Manifest.Entrant> entrants = conditions.manifest().entrants();
        MatchListener saving = (match, games) -> {
            if (tournament.hasLostSandbox()) {
                conditions.allowFor(Isolation.PROCESS);
            }
            if (tournament.wasOverloaded() || Timeouts.anyStarved(games)) {
                conditions.allowForOverload();
            }
            if (IntStream.of(match.one(), match.other())
                    .anyMatch(bot -> entrants.get(bot).hash().isEmpty())) {
                conditions.allowForBuiltInBot();
            }
            if (!cancellation.isRequested() && saved.add(match, games)) {
                progress.advance(games.size());
            }
        };
        FutureTask<Boolean> playing =
                new FutureTask<>(() -> executor.play(tournament, matches, saving, cancellation), true);
        Workers.daemon(playing).start();
        try {
            cancellation.await(playing, saved::flush);
        } finally {
            playing.cancel(true);
        }
    }

    /** The pool ends the least recently used process, so beside the tile it needs room for each thread's last two visitors. */
    static int tileSize(int processes, int threads) {
        return Math.max(processes / 2, processes - 2 * threads);
    }

    private static IOException unsaved(RunFolder folder, IOException cause) {
        return new IOException(
                "the run in " + UserPaths.shown(folder.path()) + " stopped: " + FileErrors.describe(cause)
                        + ". The games saved so far are kept; mend that, then go on with --resume and --out",
                cause);
    }
}
