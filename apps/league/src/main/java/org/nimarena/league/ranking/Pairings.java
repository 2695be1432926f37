package org.nimarena.league.ranking;

import static org.nimarena.settings.TournamentKeys.GAMES;
import static org.nimarena.settings.TournamentKeys.THREADS;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.BooleanSupplier;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.nimarena.entrants.Entrant;
import org.nimarena.league.store.LeagueFolder;
import org.nimarena.league.store.Retirements;
import org.nimarena.league.store.Version;
import org.nimarena.loading.BotLoader;
import org.nimarena.match.SeededVariant;
import org.nimarena.progress.Cancellation;
import org.nimarena.run.Field;
import org.nimarena.run.MatchExecutor;
import org.nimarena.run.Tournament;
import org.nimarena.run.Workers;
import org.nimarena.schedule.Format;
import org.nimarena.schedule.Match;
import org.nimarena.schedule.MatchListener;
import org.nimarena.schedule.Schedule;
import org.nimarena.settings.Settings;

/** Plays one version's games against the bots in the standings, and saves them. One thread uses it. */
public final class Pairings {

    private final Settings settings;
    private final List<SeededVariant> variants;
    private final BotLoader loader;
    private final VersionBots bots;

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

        this.retirements = folder.retirements();
        this.executor = executor;
        this.cancellation = cancellation;
    }

    /**
     * A version's turn at playing those in the standings.
     *
     * @param cancellation stops it at once; the matches that have ended by then are saved
     */
    record Turn(
            Version version,
            List<Version> opponents,
            Placement placement,
            int threads,
            BooleanSupplier givesWay,
            Cancellation cancellation) {}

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
     * Plays until the version has to give way. If it is placed by then, returns the variants that it sits out.
     *
     * @param onPlayed hears how many games each match had
     */
    Optional<List<String>> play(Turn turn, PlacementMatches.Context context, IntConsumer onPlayed) {
        List<Version> versions = Stream.concat(Stream.of(turn.version()), turn.opponents().stream())
                .toList();
        load(versions, turn.threads(), turn.cancellation());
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
        PlacementMatches matches =
                new PlacementMatches(versions, field.lineup(), turn.placement(), context, turn.givesWay());
        MatchListener saving = (match, games) -> {
            turn.cancellation().throwIfRequested(); // The stop itself may have spoilt a game.
            noteRetirements(field, match, versions);
            matches.played(match, games);
            onPlayed.accept(games.size());
        };
        try {
            if (matches.hasNext()) {
                Schedule oneAgainstAll = Format.GAUNTLET.schedule(players, settings.get(GAMES));
                executor.play(
                        new Tournament(settings.with(THREADS, turn.threads()), loader, field, oneAgainstAll),
                        matches,
                        saving,
                        turn.cancellation());
            }
        } finally {
            matches.end(!cancellation.isRequested()); // Else the folder is being closed.
        }
        return Optional.of(IntStream.range(0, variants.size())
                        .filter(variant -> !players.get(variant).contains(0))
                        .mapToObj(variant -> variants.get(variant).name())
                        .toList())
                .filter(declined -> matches.isPlaced());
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
}
