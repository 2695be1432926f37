package org.nimarena.bench;

import static org.nimarena.settings.TournamentKeys.CONFIDENCE;
import static org.nimarena.settings.TournamentKeys.SEED;
import static org.nimarena.settings.TournamentKeys.VARIANTS;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.nimarena.loading.BotLoader;
import org.nimarena.match.Invigilator;
import org.nimarena.match.SeededVariant;
import org.nimarena.match.Supervision;
import org.nimarena.progress.Cancellation;
import org.nimarena.progress.ProgressListener;
import org.nimarena.records.Declined;
import org.nimarena.records.Manifest;
import org.nimarena.referee.PlayedGame;
import org.nimarena.run.Workers;
import org.nimarena.settings.SavedSettings;
import org.nimarena.settings.Settings;
import org.nimarena.text.BadInputException;
import org.nimarena.text.EnumWords;

/** A benchmark whose input has been checked, and whose bots are ready. */
final class Benchmark {
    private final Settings settings;
    private final BotLoader loader;
    private final ProgressListener listener;
    private final Supervision invigilator;
    private final Workers workers;
    private final Study study;
    private final List<BenchPositions> variants;
    private final List<Trial> trials = new ArrayList<>();
    private final List<Declined> declined = new ArrayList<>();

    Benchmark(Settings settings, BotLoader loader, ProgressListener listener, Cancellation cancellation) {
        this.settings = settings;
        this.loader = loader;
        this.listener = listener;
        this.invigilator = new Invigilator(cancellation);
        study = Study.of(settings, loader);
        variants = SeededVariant.allOf(settings.with(VARIANTS, study.variants()), loader.catalog()).stream()
                .map(seeded -> new BenchPositions(seeded, loader, settings, listener))
                .toList();
        for (BenchPositions asked : variants) {
            study.subjects().forEach(subject -> prepare(asked, subject));
        }
        if (trials.isEmpty()) {
            throw new BadInputException("every bot declines every variant; choose another with --variant");
        }
        workers = Workers.of(settings, loader, listener, cancellation);
    }

    private void prepare(BenchPositions asked, Study.Subject subject) {
        asked.seeded()
                .prepare(subject.entrant(), out -> {
                    declined.add(out);
                    listener.note("note: " + out.sentence());
                })
                .ifPresent(prepared -> trials.add(new Trial(trials.size() + 1, asked, subject, prepared)));
    }

    /** What a folder keeps of it, with the command that repeats it. */
    StudyFile describe(List<String> command) {
        return new StudyFile(
                StudyFile.FORMAT_VERSION,
                command,
                SavedSettings.of(settings, BenchKeys.all(), loader::isRegistered),
                study.subjects().stream()
                        .map(Study.Subject::entrant)
                        .map(entrant -> new Manifest.Entrant(
                                entrant.name(), entrant.id(), entrant.bot().hash()))
                        .toList(),
                variants.stream().map(asked -> asked.seeded().rules().text()).toList(),
                List.copyOf(declined),
                loader.catalog().pluginHash());
    }

    /** Does the trials that the folder lacks, and writes each position's result. */
    BenchReport run(BenchFolder folder, List<String> command) throws IOException {
        measure(folder);
        time(folder);
        PositionsCsv.write(trials, folder);
        double confidence = settings.get(CONFIDENCE);
        return new BenchReport(
                BenchReport.FORMAT_VERSION,
                settings.get(SEED),
                confidence,
                EnumWords.text(settings.get(BenchKeys.SAMPLE)),
                command,
                variants.stream().map(BenchPositions::describe).toList(),
                trials.stream()
                        .map(trial -> trial.measurement(folder.read(trial), confidence))
                        .toList(),
                List.copyOf(declined),
                trials.stream()
                                .filter(trial ->
                                        trial.subject().entrant().bot().hash().isEmpty())
                                .map(trial -> folder.read(trial).botRevision())
                                .distinct()
                                .count()
                        > 1);
    }

    private void measure(BenchFolder folder) {
        List<Trial> missing =
                trials.stream().filter(trial -> folder.find(trial).isEmpty()).toList();
        Set<String> warm = new HashSet<>();
        workers.drain(
                missing.stream()
                        .filter(trial -> trial.subject().searchesByClock()
                                && warm.add(trial.subject().entrant().id()))
                        .toList()
                        .iterator(),
                trial -> trial.warmUp(invigilator));
        long total = length(trials);
        try (ProgressListener.Task progress =
                listener.progress("Measuring", "positions and games", total - length(missing), total)) {
            // Studies usually grow. With the large trials first, no thread is left alone with one at the end.
            workers.drain(
                    new ArrayDeque<>(missing).descendingIterator(),
                    trial -> folder.save(trial, trial.run(counting(progress))));
        }
    }

    private void time(BenchFolder folder) {
        List<Timing> timings = new ArrayList<>();
        for (Trial trial : trials) {
            TrialResult result = folder.read(trial);
            if (!result.timed()) {
                timings.add(new Timing(trial, result));
            }
        }
        Timing.steady(timings, workers, invigilator, listener);
        for (Timing timing : timings) {
            folder.save(timing.trial(), folder.read(timing.trial()).withTimes(timing.nanos()));
        }
    }

    private Supervision counting(ProgressListener.Task progress) {
        return game -> {
            PlayedGame played = invigilator.play(game);
            progress.advance(1);
            return played;
        };
    }

    private static long length(List<Trial> trials) {
        return trials.stream().mapToLong(trial -> trial.asked().length()).sum();
    }
}
