package org.nimarena.train;

import static org.nimarena.settings.TournamentKeys.BOTS;
import static org.nimarena.settings.TournamentKeys.OUT;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.nimarena.bench.BenchKeys;
import org.nimarena.entrants.BotEntry;
import org.nimarena.entrants.Entrant;
import org.nimarena.entrants.LoadedBot;
import org.nimarena.loading.BotLoader;
import org.nimarena.pages.Csv;
import org.nimarena.pages.Figures;
import org.nimarena.progress.ProgressListener;
import org.nimarena.run.OutFolder;
import org.nimarena.run.ResumeChanges;
import org.nimarena.run.WorkKind;
import org.nimarena.settings.Setting;
import org.nimarena.settings.Settings;
import org.nimarena.settings.SettingsBuilder;
import org.nimarena.settings.TournamentKeys;
import org.nimarena.text.BadInputException;
import org.nimarena.trained.StoredLearner;
import org.nimarena.trained.TrainedBotFile;

/** Takes a training from what the user asked for to its folder. Nothing is written until the learner has been tried. */
public final class TrainingLauncher {
    /** The others say how long it goes on or what a bot may use, and can change when it resumes. */
    private static final List<Setting<?>> FIXED = List.of(
            TournamentKeys.SEED,
            TournamentKeys.MOVE_LIMIT,
            TrainingKeys.REPEATS,
            TrainingKeys.POSITIONS,
            BenchKeys.SAMPLE);

    private final ProgressListener listener;

    public record Result(TrainingFolder folder, TrainReport report) {}

    public TrainingLauncher(ProgressListener listener) {
        this.listener = listener;
    }

    /** Starts a training of the settings' one bot, or goes on with the one in {@code out} under its saved settings. */
    public Result launch(SettingsBuilder given, boolean resume, SettingsBuilder defaults) throws IOException {
        try (OutFolder out = new OutFolder(WorkKind.TRAINING, given.read(OUT), resume)) {
            if (given.given(BOTS).isEmpty()) {
                out.refuseIfNothingToResume();
            }
            TrainReport saved = out.resumed().isPresent()
                    ? new TrainingFolder(out.take().path()).report(Map.of(), listener::note)
                    : null;
            SettingsBuilder base = saved == null ? defaults : out.storedSettings(TrainingKeys.all(), saved.settings());
            Settings settings = base.overlay(given).build(listener::note);
            try (BotLoader loader = settings.openLoader(listener)) {
                Training training = new Training(settings, loader, listener);
                TrainReport report =
                        saved == null ? begin(training, out, settings, loader) : goOn(training, out, settings, loader);
                return finish(training, report, new TrainingFolder(out.take().path()), settings, loader);
            }
        }
    }

    private static TrainReport begin(Training training, OutFolder out, Settings settings, BotLoader loader)
            throws IOException {
        BotEntry entry = settings.get(BOTS).stream()
                .findFirst()
                .orElseThrow(() -> new BadInputException("name the bot to train, as in 'train q-learning'"));
        Entrant original = loader.enterOne(entry);
        training.tryOut(original);
        TrainingFolder folder = new TrainingFolder(out.take().path());
        StoredLearner stored = StoredLearner.copy(entry, original.bot(), loader, folder.path());
        TrainReport report = training.describe(original.name(), TrainReport.Fingerprints.of(original.bot()));
        folder.begin(TrainedBotFile.untrained(stored, training.variant()), report);
        original.bot().release();
        return report;
    }

    private TrainReport goOn(Training training, OutFolder out, Settings settings, BotLoader loader) throws IOException {
        TrainingFolder folder = new TrainingFolder(out.take().path());
        Optional<Entrant> named = settings.get(BOTS).stream().findFirst().map(loader::enterOne);
        Map<String, Entrant> bots = new TreeMap<>();
        named.ifPresent(bot -> bots.put("learner", bot));
        training.against().ifPresent(bot -> bots.put("opponent", bot));
        TrainReport saved = folder.report(bots, listener::note);
        String fingerprint = named.map(entrant -> TrainReport.Fingerprints.of(entrant.bot()))
                .orElse(saved.fingerprints().learner());
        TrainReport now = training.describe(saved.bot(), fingerprint);
        refuseChanges(
                saved,
                now,
                TrainedBotFile.read(folder.path()).variant(),
                training.variant().text(),
                settings);
        TrainReport report = now.with(saved.checkpoints());
        folder.save(report);
        return report;
    }

    private static void refuseChanges(
            TrainReport saved, TrainReport now, String savedVariant, String variant, Settings settings) {
        ResumeChanges changes = new ResumeChanges(saved.settings(), now.settings(), FIXED);
        changes.compare("the variant", savedVariant, variant);
        changes.addIf(
                !saved.fingerprints().learner().equals(now.fingerprints().learner()),
                "the bot is not the one that it began with (name none to go on with the folder's own)");
        changes.addIf(
                !saved.fingerprints().opponent().equals(now.fingerprints().opponent()), "the opponent has changed");
        changes.comparePlugins(
                saved.fingerprints().plugins(), now.fingerprints().plugins());
        long played = saved.played().orElse(0);
        changes.addIf(
                played > settings.get(TrainingKeys.GAMES),
                "--games is fewer than the " + Figures.count(played) + " that it has played");
        changes.refuseAny("training");
    }

    /** The folder's copy is what is trained, so that the folder alone is known to be enough. */
    private Result finish(
            Training training, TrainReport begun, TrainingFolder folder, Settings settings, BotLoader loader)
            throws IOException {
        LoadedBot learner =
                TrainedBotFile.read(folder.path()).learner().enter(folder.path(), settings.limits(), List.of(), loader);
        TrainReport report = training.run(new Entrant(begun.bot(), learner.id(), learner), begun, folder);
        folder.show(report);
        Csv.warnOfHeldFiles(folder.path(), listener::note);
        return new Result(folder, report);
    }
}
