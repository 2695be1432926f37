package org.nimarena.run;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.Objects;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.BooleanSupplier;
import org.nimarena.config.UserPaths;
import org.nimarena.console.Feedback;
import org.nimarena.console.FileErrors;
import org.nimarena.records.Manifest;
import org.nimarena.records.ManifestFile;
import org.nimarena.reports.Report;
import org.nimarena.reports.ReportFiles;
import org.nimarena.reports.Tally;
import org.nimarena.schedule.Match;

/** Plays whatever a folder still lacks of a tournament, and writes the reports. */
public final class Runner {
    private static final long FLUSH_MILLIS = 100;

    private final MatchExecutor executor;
    private final Feedback feedback;
    private final BooleanSupplier stopRequested;

    /** An interrupt of the running thread stops a run too. */
    public Runner(MatchExecutor executor, Feedback feedback, BooleanSupplier stopRequested) {
        this.executor = executor;
        this.feedback = feedback;
        this.stopRequested = stopRequested;
    }

    /** What a run came to. It is not complete if it was stopped. */
    public record Result(Path folder, Manifest manifest, Report report, long games) {
        public boolean isComplete() {
            return games == manifest.scheduledGames();
        }
    }

    /** A folder that already holds a run must hold this one. */
    public Result run(Tournament tournament, Manifest wanted, RunFolder folder) throws IOException {
        SandboxClaim claim = new SandboxClaim(settle(wanted, folder.path()), folder.path());
        claim.allowFor(wanted.isolation());
        Manifest manifest = claim.manifest();
        Ledger ledger = new Ledger(tournament, manifest, folder.path());
        boolean interrupted = false;
        try (ledger;
                Feedback.Progress progress =
                        feedback.progress("Playing", "games", ledger.games(), manifest.scheduledGames())) {
            play(tournament, ledger, claim, progress);
        } catch (InterruptedException e) {
            interrupted = true;
        } catch (IOException e) {
            throw unsaved(folder, e);
        } catch (UncheckedIOException e) {
            throw unsaved(folder, Objects.requireNonNull(e.getCause()));
        }
        Tally tally = claim.manifest().equals(manifest) ? ledger.tally() : Tally.of(folder.path());
        Report report = ReportFiles.write(tally, folder.path());
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
        return new Result(folder.path(), claim.manifest(), report, ledger.games());
    }

    private static Manifest settle(Manifest wanted, Path folder) throws IOException {
        if (RunFolder.holdsRun(folder)) {
            Manifest saved = ManifestFile.read(folder);
            ResumeCheck.verify(saved, wanted);
            return saved;
        }
        ManifestFile.write(folder, wanted);
        return wanted;
    }

    private void play(Tournament tournament, Ledger ledger, SandboxClaim claim, Feedback.Progress progress)
            throws IOException, InterruptedException {
        int tileSize = Math.max(1, tournament.venue().outside().maxMatchesAtOnce() - 1);
        Iterator<Match> matches = tournament.schedule().remaining(ledger.done(), tileSize);
        FutureTask<Boolean> playing = new FutureTask<>(() -> {
            executor.play(tournament, matches, games -> {
                if (tournament.hasLostSandbox()) {
                    claim.allowFor("process");
                }
                if (!stopRequested.getAsBoolean() && ledger.add(games)) {
                    progress.advance(games.size());
                }
            });
            return true;
        });
        Workers.daemon(playing).start();
        try {
            while (!stopRequested.getAsBoolean() && !finishesSoon(playing)) {
                ledger.flush();
            }
        } catch (ExecutionException e) {
            if (!stopRequested.getAsBoolean()) {
                throw Workers.unchecked(e);
            }
        } finally {
            playing.cancel(true);
        }
    }

    private static boolean finishesSoon(Future<Boolean> playing) throws InterruptedException, ExecutionException {
        try {
            return playing.get(FLUSH_MILLIS, TimeUnit.MILLISECONDS);
        } catch (TimeoutException notYet) {
            return false;
        }
    }

    private static IOException unsaved(RunFolder folder, IOException cause) {
        return new IOException(
                "the run in " + UserPaths.shown(folder.path()) + " stopped: " + FileErrors.describe(cause)
                        + ". The games saved so far are kept; mend that, then go on with --resume and --out",
                cause);
    }
}
