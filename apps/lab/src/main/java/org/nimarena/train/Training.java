package org.nimarena.train;

import static org.nimarena.settings.TournamentKeys.MOVE_LIMIT;
import static org.nimarena.settings.TournamentKeys.SEED;
import static org.nimarena.settings.TournamentKeys.VARIANTS;
import static org.nimarena.train.TrainingKeys.AGAINST;
import static org.nimarena.train.TrainingKeys.GAMES;
import static org.nimarena.train.TrainingKeys.POSITIONS;
import static org.nimarena.train.TrainingKeys.REPEATS;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.nimarena.api.DeclinedException;
import org.nimarena.api.Outcome;
import org.nimarena.api.Variant;
import org.nimarena.bench.Yardstick;
import org.nimarena.bench.Yardstick.Score;
import org.nimarena.entrants.Entrant;
import org.nimarena.entrants.LoadedBot;
import org.nimarena.loading.BotLoader;
import org.nimarena.match.PreparedEntrant;
import org.nimarena.match.SeededVariant;
import org.nimarena.progress.Cancellation;
import org.nimarena.progress.ProgressListener;
import org.nimarena.random.SeededRandom;
import org.nimarena.random.Seeds;
import org.nimarena.referee.Referee;
import org.nimarena.run.Workers;
import org.nimarena.settings.SavedSettings;
import org.nimarena.settings.Settings;
import org.nimarena.settings.TournamentKeys;
import org.nimarena.text.BadInputException;
import org.nimarena.text.Words;

/** A training whose variant and opponent have been checked. Its repeats go from checkpoint to checkpoint side by side. */
final class Training {
    private static final int TEST_GAMES = 100;
    private static final int LONGEST_GAME = 1_000;

    private final Settings settings;
    private final BotLoader loader;
    private final ProgressListener listener;
    private final SeededVariant seeded;
    private final Yardstick yardstick;
    private final @Nullable PreparedEntrant opponent;
    private final Optional<Entrant> against;
    private final AtomicBoolean warnedOfForfeits = new AtomicBoolean();

    Training(Settings settings, BotLoader loader, ProgressListener listener) {
        if (settings.get(VARIANTS).size() != 1) {
            throw new BadInputException("--variant: a training is on one variant; make one for each");
        }
        this.settings = settings;
        this.loader = loader;
        this.listener = listener;
        this.seeded = SeededVariant.allOf(settings, loader.catalog()).get(0);
        if (seeded.opening(0).playout(new SeededRandom(0), LONGEST_GAME) == Outcome.UNKNOWN) {
            throw new BadInputException(
                    "--variant: a random game of " + seeded.name() + " lasts over " + Words.count(LONGEST_GAME, "move")
                            + ", which is too long to train on; use fewer or smaller piles");
        }
        this.yardstick = new Yardstick(seeded, settings.get(POSITIONS), TEST_GAMES, settings, loader, listener);
        this.against = settings.get(AGAINST).map(loader::enterOne);
        this.opponent = against.map(seeded::prepareOrRefuse).orElse(null);
    }

    /** Empty for self-play. */
    Optional<Entrant> against() {
        return against;
    }

    Variant variant() {
        return seeded.rules();
    }

    /** Refuses a bot that can't be trained here, and fails with one that can't save. */
    void tryOut(Entrant learner) {
        try {
            games(learner, 1).firstState();
        } catch (DeclinedException declined) {
            throw new BadInputException(learner.name() + " can't be trained on " + seeded.name(), declined);
        }
    }

    /** The report before any checkpoint. */
    TrainReport describe(String bot, String fingerprint) {
        Map<String, Object> saved = SavedSettings.of(settings, TrainingKeys.all(), loader.names()::isRegistered);
        saved.remove(TournamentKeys.BOTS.key());
        return new TrainReport(
                TrainReport.FORMAT_VERSION,
                bot,
                seeded.name(),
                opponent == null ? "" : opponent.name(),
                settings.get(SEED),
                yardstick.positions(),
                yardstick.chanceRate(),
                TEST_GAMES,
                saved,
                new TrainReport.Fingerprints(
                        fingerprint,
                        against.map(entrant -> TrainReport.Fingerprints.of(entrant.bot()))
                                .orElse(""),
                        loader.catalog().pluginHash()),
                List.of());
    }

    /** Goes on from the report's last checkpoint to the end. */
    TrainReport run(Entrant learner, TrainReport begun, TrainingFolder folder) throws IOException {
        Workers workers = Workers.of(settings, loader, listener, new Cancellation());
        int repeats = settings.get(REPEATS);
        List<TrainReport.Checkpoint> checkpoints = new ArrayList<>(begun.checkpoints());
        OptionalInt played = begun.played();
        try (ProgressListener.Task progress = listener.progress(
                "Training", "games", (long) repeats * played.orElse(0), (long) repeats * settings.get(GAMES))) {
            while (played.orElse(-1) < settings.get(GAMES)) {
                OptionalInt from = played;
                int to = from.isEmpty() ? 0 : TrainingKeys.nextCheckpoint(settings, from.getAsInt());
                Map<Integer, Score> scores = new ConcurrentSkipListMap<>();
                workers.drain(
                        IntStream.rangeClosed(1, repeats).iterator(),
                        repeat -> scores.put(repeat, advance(learner, repeat, from, to, folder, progress)));
                checkpoints.add(TrainReport.Checkpoint.of(to, List.copyOf(scores.values())));
                folder.commit(begun.with(checkpoints));
                folder.show(begun.with(checkpoints));
                played = OptionalInt.of(to);
            }
        } catch (TrainingStopped fault) {
            throw new TrainingStopped(fault, folder.path());
        }
        return begun.with(checkpoints);
    }

    /** Takes one repeat to its next checkpoint, and measures a frozen copy there. */
    private Score advance(
            Entrant learner,
            int repeat,
            OptionalInt from,
            int to,
            TrainingFolder folder,
            ProgressListener.Task progress) {
        try {
            TrainingGames games = games(learner, repeat);
            byte[] state = from.isEmpty()
                    ? games.firstState()
                    : withOneRetry(games, folder.state(repeat, from.getAsInt()), from.getAsInt(), to, progress);
            folder.saveState(repeat, to, state);
            return measure(learner, state, repeat, to);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** A stall of the machine, or a process that somebody killed, shouldn't end a long training. A bug will recur. */
    private byte[] withOneRetry(TrainingGames games, byte[] state, int from, int to, ProgressListener.Task progress) {
        AtomicLong counted = new AtomicLong();
        try {
            return games.stateAfter(state, from, to, steps -> {
                counted.addAndGet(steps);
                progress.advance(steps);
            });
        } catch (TrainingStopped once) {
            listener.note("warning: "
                    + String.valueOf(once.getMessage()).lines().findFirst().orElse("")
                    + "; trying once more from the last checkpoint");
            return games.stateAfter(
                    state, from, to, steps -> progress.advance(counted.addAndGet(-steps) < 0 ? steps : 0));
        }
    }

    private Score measure(Entrant learner, byte[] state, int repeat, int games) {
        LoadedBot frozen = learner.bot().knowing(state);
        try {
            // The id gives each repeat luck of its own in the games, whatever the learner's files are.
            return yardstick.measure(new Entrant(learner.name(), "repeat " + repeat, frozen), fault -> {
                if (!warnedOfForfeits.getAndSet(true)) {
                    listener.note("warning: after " + Words.count(games, "game") + ", the frozen " + learner.name()
                            + " forfeited: " + fault);
                }
            });
        } finally {
            frozen.release();
        }
    }

    private TrainingGames games(Entrant learner, int repeat) {
        return new TrainingGames(
                seeded.rules(),
                new Referee(settings.get(MOVE_LIMIT), seeded.solution()),
                learner,
                opponent,
                Seeds.derive(Seeds.derive(settings.get(SEED), "training"), repeat));
    }
}
