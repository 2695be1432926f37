package org.nimarena.bench;

import static org.nimarena.settings.TournamentKeys.CONFIDENCE;
import static org.nimarena.settings.TournamentKeys.MOVE_TIME;
import static org.nimarena.settings.TournamentKeys.SEED;
import static org.nimarena.settings.TournamentKeys.VARIANTS;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.nimarena.loading.BotLoader;
import org.nimarena.match.Invigilator;
import org.nimarena.match.SeededVariant;
import org.nimarena.progress.Cancellation;
import org.nimarena.progress.ProgressListener;
import org.nimarena.records.Declined;
import org.nimarena.records.Manifest;
import org.nimarena.run.Workers;
import org.nimarena.settings.SavedSettings;
import org.nimarena.settings.Settings;
import org.nimarena.text.BadInputException;
import org.nimarena.text.EnumWords;
import org.nimarena.text.Units;

/** A benchmark whose input has been checked, and whose bots are ready. */
final class Benchmark {
    private final Settings settings;
    private final BotLoader loader;
    private final ProgressListener listener;
    private final Turns turns;
    private final Study study;
    private final List<BenchPositions> variants;
    private final List<Trial> trials = new ArrayList<>();
    private final List<Declined> declined = new ArrayList<>();

    Benchmark(Settings settings, BotLoader loader, ProgressListener listener, Cancellation cancellation) {
        this.settings = settings;
        this.loader = loader;
        this.listener = listener;
        study = Study.of(settings, loader);
        List<SeededVariant> seeded = SeededVariant.allOf(settings.with(VARIANTS, study.variants()), loader.catalog());
        variants = IntStream.range(0, seeded.size())
                .mapToObj(i -> BadInputException.at(
                        study.variants().get(i).place(),
                        () -> new BenchPositions(seeded.get(i), loader, settings, listener)))
                .toList();
        for (BenchPositions asked : variants) {
            study.subjects().forEach(subject -> prepare(asked, subject));
        }
        if (trials.isEmpty()) {
            throw new BadInputException("every bot declines every variant; choose another with --variant");
        }
        turns = new Turns(
                Workers.of(settings, loader, listener, cancellation),
                loader.maxProcesses(),
                new Invigilator(cancellation),
                listener);
    }

    private void prepare(BenchPositions asked, Study.Subject subject) {
        asked.seeded()
                .prepare(Clocks.chargingOwnTime(subject.entrant()), out -> {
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
                SavedSettings.of(settings, BenchKeys.all(), loader.names()::isRegistered),
                study.subjects().stream()
                        .map(Study.Subject::entrant)
                        .map(entrant -> new Manifest.Entrant(
                                entrant.name(), entrant.id(), entrant.bot().hash()))
                        .toList(),
                variants.stream().map(asked -> asked.seeded().rules().text()).toList(),
                List.copyOf(declined),
                loader.catalog().pluginHash());
    }

    /** Measures what the folder lacks, and writes each position's result. */
    BenchReport run(BenchFolder folder, List<String> command) throws IOException {
        turns.measure(trials, folder);
        PositionsCsv.write(trials, folder);
        Set<Machine> machines = new LinkedHashSet<>();
        Set<Integer> builtInRevisions = new HashSet<>();
        List<Measurement> measurements = new ArrayList<>();
        for (Trial trial : trials) {
            TrialResult result = folder.read(trial);
            measurements.add(trial.measurement(
                    result, trial.baselineAmong(trials).map(folder::read).orElse(null), settings.get(CONFIDENCE)));
            machines.addAll(result.machines());
            if (trial.subject().entrant().bot().hash().isEmpty()) {
                builtInRevisions.add(result.botRevision());
            }
        }
        return new BenchReport(
                BenchReport.FORMAT_VERSION,
                settings.get(SEED),
                settings.get(CONFIDENCE),
                EnumWords.text(settings.get(BenchKeys.SAMPLE)),
                Units.timeText(settings.get(MOVE_TIME)),
                command,
                List.copyOf(machines),
                variants.stream().map(BenchPositions::describe).toList(),
                measurements,
                List.copyOf(declined),
                builtInRevisions.size() > 1);
    }
}
