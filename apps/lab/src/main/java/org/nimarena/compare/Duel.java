package org.nimarena.compare;

import static org.nimarena.settings.TournamentKeys.BOTS;
import static org.nimarena.settings.TournamentKeys.CONFIDENCE;
import static org.nimarena.settings.TournamentKeys.GAMES;
import static org.nimarena.settings.TournamentKeys.OUT;
import static org.nimarena.settings.TournamentKeys.SEED;
import static org.nimarena.settings.TournamentKeys.VARIANTS;

import java.io.IOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Iterator;
import java.util.List;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.StreamSupport;
import org.nimarena.bench.Clocks;
import org.nimarena.bench.NamedBot;
import org.nimarena.entrants.Entrant;
import org.nimarena.loading.BotLoader;
import org.nimarena.match.PreparedEntrant;
import org.nimarena.match.SeededVariant;
import org.nimarena.progress.Cancellation;
import org.nimarena.progress.ProgressListener;
import org.nimarena.records.GameRecord;
import org.nimarena.run.MatchExecutor;
import org.nimarena.run.OutFolder;
import org.nimarena.run.RunFolder;
import org.nimarena.run.Runner;
import org.nimarena.run.Tournament;
import org.nimarena.run.WorkKind;
import org.nimarena.run.Workers;
import org.nimarena.schedule.Format;
import org.nimarena.schedule.Match;
import org.nimarena.schedule.MatchListener;
import org.nimarena.schedule.Schedule;
import org.nimarena.settings.SavedSettings;
import org.nimarena.settings.Settings;
import org.nimarena.text.BadInputException;

/** Plays the games that a tournament of two bots would, until the test has decided or the games run out. */
public final class Duel {
    /** Quick bots are warm before the time is up. */
    private static final int MOST_WARM_UP_PAIRS = 20;

    private final Settings settings;
    private final BotLoader loader;
    private final ProgressListener listener;
    private final SeededVariant seeded;
    private final List<Entrant> entrants;
    private final Workers workers;

    /** The settings name two bots and one variant, and their games are the cap. */
    public Duel(Settings given, BotLoader loader, ProgressListener listener) {
        if (given.get(VARIANTS).size() != 1) {
            throw new BadInputException("--variant: a comparison is on one variant; make one for each");
        }
        this.settings =
                given.with(BOTS, given.get(BOTS).stream().map(NamedBot::split).toList());
        this.loader = loader;
        this.listener = listener;
        this.seeded = SeededVariant.allOf(settings, loader.catalog()).get(0);
        this.entrants = Entrant.distinct(
                settings.get(BOTS).stream().map(loader::enterOne).toList());
        this.workers = Workers.of(settings, loader, listener, new Cancellation());
    }

    /** If the settings name a folder, the games go there, as a finished run of just so many. */
    public DuelResult play(Thresholds thresholds) throws IOException {
        try (OutFolder out = new OutFolder(WorkKind.RUN, settings.get(OUT), false)) {
            PreparedEntrant a = prepare(0);
            PreparedEntrant b = prepare(1);
            if (settings.get(OUT).isEmpty()) {
                return play(a, b, thresholds, game -> {});
            }
            RunFolder folder = out.take();
            List<GameRecord> games = new ArrayList<>();
            DuelResult result = play(a, b, thresholds, games::add);
            keep(games, folder);
            return result;
        }
    }

    private PreparedEntrant prepare(int seat) {
        return seeded.prepareOrRefuse(Clocks.chargingOwnTime(entrants.get(seat)));
    }

    private DuelResult play(PreparedEntrant a, PreparedEntrant b, Thresholds thresholds, Consumer<GameRecord> counted) {
        if (entrants.stream().map(Entrant::bot).anyMatch(Clocks::mayBeReadBy)) {
            warmUp(prepare(0), prepare(1));
        }
        OrderedTally tally = new OrderedTally(a.name(), b.name(), thresholds, counted);
        Schedule schedule = Format.ROUND_ROBIN.schedule(List.of(List.of(0, 1)), settings.get(GAMES));
        Iterator<Match> matches = StreamSupport.stream(
                        Spliterators.spliteratorUnknownSize(schedule.remaining(new BitSet(), 1), Spliterator.ORDERED),
                        false)
                .takeWhile(match -> !tally.hasEnough())
                .iterator();
        try (ProgressListener.Task progress = listener.progress("Comparing", "games at most", 0, schedule.games())) {
            workers.drain(matches, match -> {
                tally.add(seeded.playPairs(a, b, match.firstOpening(), match.openings(), match.firstId()));
                progress.advance(match.games());
            });
        }
        return tally.result(seeded.name(), settings.get(SEED), settings.get(CONFIDENCE));
    }

    /** Every thread plays pairs that don't count, since each has processes of its own. No tournament has these openings. */
    private void warmUp(PreparedEntrant a, PreparedEntrant b) {
        long deadline = System.nanoTime() + Clocks.WARM_UP.multipliedBy(2).toNanos();
        workers.drain(
                IntStream.rangeClosed(1, MOST_WARM_UP_PAIRS)
                        .takeWhile(pair -> System.nanoTime() - deadline < 0)
                        .iterator(),
                pair -> seeded.playPairs(a, b, -pair, 1, 1));
    }

    private void keep(List<GameRecord> games, RunFolder folder) throws IOException {
        Tournament run = Tournament.of(settings.with(GAMES, games.size()), loader, entrants, listener);
        MatchExecutor played =
                (tournament, matches, results, cancellation) -> matches.forEachRemaining(match -> results.played(
                        match, games.subList(2 * match.firstOpening(), 2 * match.firstOpening() + match.games())));
        List<String> command =
                SavedSettings.command(run.savedSettings(), folder.path().resolve(WorkKind.RUN.file()));
        new Runner(played, ProgressListener.SILENT, new Cancellation())
                .run(run, run.manifest(command), folder, MatchListener.NONE);
    }
}
