package org.nimarena.league.ranking;

import static org.nimarena.settings.TournamentKeys.GAMES;
import static org.nimarena.settings.TournamentKeys.THREADS;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.nimarena.entrants.Entrant;
import org.nimarena.league.store.LeagueFolder;
import org.nimarena.league.store.Matches;
import org.nimarena.league.store.Retirements;
import org.nimarena.league.store.Version;
import org.nimarena.loading.BotLoader;
import org.nimarena.match.SeededVariant;
import org.nimarena.progress.Cancellation;
import org.nimarena.records.GameRecord;
import org.nimarena.run.Field;
import org.nimarena.run.MatchExecutor;
import org.nimarena.run.Tournament;
import org.nimarena.run.Workers;
import org.nimarena.schedule.Format;
import org.nimarena.schedule.Match;
import org.nimarena.schedule.MatchListener;
import org.nimarena.schedule.Schedule;
import org.nimarena.settings.Settings;

/** Plays one newcomer's games against the bots in the standings, and saves them. One thread uses it. */
public final class Pairings {
    private static final int MATCHES_A_SAVE = 64;

    private final Settings settings;
    private final List<SeededVariant> variants;
    private final BotLoader loader;
    private final VersionBots bots;
    private final Matches stored;
    private final Retirements retirements;
    private final MatchExecutor executor;
    private final Cancellation cancellation;

    public Pairings(
            Settings settings,
            BotLoader loader,
            VersionBots bots,
            LeagueFolder folder,
            MatchExecutor executor,
            Cancellation cancellation) {
        this.settings = settings;
        this.variants = SeededVariant.allOf(settings, loader.catalog());
        this.loader = loader;
        this.bots = bots;
        this.stored = folder.matches();
        this.retirements = folder.retirements();
        this.executor = executor;
        this.cancellation = cancellation;
    }

    public List<SeededVariant> variants() {
        return variants;
    }

    BotLoader loader() {
        return loader;
    }

    /** Builds those that aren't loaded, side by side, and gets them ready. */
    void load(List<Version> versions, int threads, Cancellation turn) {
        new Workers(threads, turn).drain(versions.iterator(), version -> new Field(variants).add(entrant(version)));
    }

    /**
     * Plays what is missing until it has to give way. If nothing is missing then, returns the variants that the newcomer sits out.
     *
     * @param turn stops it at once; the matches that have ended by then are saved
     */
    Optional<List<String>> play(
            Version newcomer, List<Version> opponents, int threads, BooleanSupplier givesWay, Cancellation turn) {
        List<Version> versions =
                Stream.concat(Stream.of(newcomer), opponents.stream()).toList();
        load(versions, threads, turn);
        Field field = new Field(variants);
        versions.forEach(version -> field.add(entrant(version)));
        List<List<Integer>> players = field.players();
        forEachSeat(players, (variant, entrant) -> {
            if (retirements
                    .of(versions.get(entrant))
                    .contains(variants.get(variant).name())) {
                field.retirement(variant, entrant).retire();
            }
        });
        Schedule schedule = Format.GAUNTLET.schedule(players, settings.get(GAMES));
        Function<Match, Matches.Key> keys = match -> Matches.Key.of(
                versions.get(match.one()).number(),
                versions.get(match.other()).number(),
                match.variant(),
                match.firstOpening());
        Set<Matches.Key> done =
                stored.of(newcomer.number()).stream().map(Matches.Score::key).collect(Collectors.toSet());
        List<Match> missing = new ArrayList<>();
        schedule.remaining(new BitSet(), 1).forEachRemaining(missing::add);
        missing.removeIf(match -> done.contains(keys.apply(match)));

        Unsaved unsaved = new Unsaved();
        MatchListener saving = (match, games) -> {
            turn.throwIfRequested(); // The stop itself may have spoilt a game.
            noteRetirements(field, match, versions);
            unsaved.add(keys.apply(match), games);
        };
        try {
            if (!missing.isEmpty()) {
                executor.play(
                        new Tournament(settings.with(THREADS, threads), loader, field, schedule),
                        until(givesWay, missing),
                        saving,
                        turn);
            }
        } finally {
            unsaved.save();
        }
        return unsaved.heard() < missing.size()
                ? Optional.empty()
                : Optional.of(IntStream.range(0, variants.size())
                        .filter(variant -> !players.get(variant).contains(0))
                        .mapToObj(variant -> variants.get(variant).name())
                        .toList());
    }

    /** Lets go of all that belongs to other versions. */
    void keepOnly(Set<Long> versions) {
        bots.keepOnly(versions);
    }

    /** They are stored, so that a bot that hangs holds up no later newcomer, and so that its owner hears of it. */
    private void noteRetirements(Field field, Match match, List<Version> versions) {
        for (int entrant : List.of(match.one(), match.other())) {
            if (field.retirement(match.variant(), entrant).isRetired()) {
                retirements.add(
                        versions.get(entrant), variants.get(match.variant()).name());
            }
        }
    }

    private Entrant entrant(Version version) {
        String name = Version.entrant(version.number());
        return new Entrant(name, name, bots.of(version));
    }

    private static void forEachSeat(List<List<Integer>> players, BiConsumer<Integer, Integer> action) {
        IntStream.range(0, players.size())
                .forEach(variant -> players.get(variant).forEach(entrant -> action.accept(variant, entrant)));
    }

    /** The first is always given, so that every turn gets somewhere. */
    private static Iterator<Match> until(BooleanSupplier givesWay, List<Match> matches) {
        return IntStream.range(0, matches.size())
                .boxed()
                .takeWhile(index -> index == 0 || !givesWay.getAsBoolean())
                .map(matches::get)
                .iterator();
    }

    /** Matches are saved in batches. Those that a crash loses are played again, and come out the same. */
    private final class Unsaved {
        private final Map<Matches.Key, List<GameRecord>> matches = new HashMap<>();
        private int heard;

        synchronized void add(Matches.Key key, List<GameRecord> games) {
            matches.put(key, games);
            heard++;
            if (matches.size() >= MATCHES_A_SAVE) {
                save();
            }
        }

        synchronized void save() {
            cancellation.throwIfRequested(); // The folder is being closed.
            stored.add(matches);
            matches.clear();
        }

        synchronized int heard() {
            return heard;
        }
    }
}
