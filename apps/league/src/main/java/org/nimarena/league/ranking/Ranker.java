package org.nimarena.league.ranking;

import static org.nimarena.settings.TournamentKeys.CONFIDENCE;

import java.time.Clock;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BooleanSupplier;
import java.util.function.IntConsumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.nimarena.league.store.LeagueFolder;
import org.nimarena.league.store.Version;
import org.nimarena.marking.Assignment;
import org.nimarena.match.SeededVariant;
import org.nimarena.progress.Cancellation;
import org.nimarena.records.ScoreRules;
import org.nimarena.run.PlayingTime;
import org.nimarena.settings.Settings;

/**
 * Brings the standings up to the active versions. A newcomer takes its team's place once it has played its games against those
 * who have one. Newcomers take turns, so a slow one holds up nobody for long, and they get the threads that the checks leave.
 * When there are none, a ladder's bots make up the rounds whose opponents have left.
 */
public final class Ranker {
    /** While newcomers wait, working out the standings gets at most one part in so many of the time. */
    private static final int TALLY_SHARE = 8;

    private final LeagueFolder folder;
    private final Scoreboard scoreboard;
    private final Pairings pairings;
    private final Turns checks;
    private final BooleanSupplier isOver;
    private final ScoreRules rules;
    private final PairingCounts counts;
    private final StandingsTally tally;
    private final Newcomers newcomers;
    private final AtomicInteger openings;
    private final PlacementMatches.Context context;
    private final Cancellation cancellation;
    private final Clock clock;

    /** The versions in the standings, each with the variants that it sits out. */
    private final Map<Long, List<String>> placed = new HashMap<>();

    /** Those of them that lack rounds, but had nobody to play. */
    private final Set<Long> alone = new HashSet<>();

    private long nextTally = System.nanoTime();
    private volatile boolean stale;
    private volatile boolean resting;
    private boolean loaded;
    private volatile Pairings.@Nullable Turn current;

    /** {@code isOver} says whether nobody can upload. */
    public Ranker(
            Assignment assignment,
            LeagueFolder folder,
            Scoreboard scoreboard,
            Pairings pairings,
            Checker checker,
            BooleanSupplier isOver,
            Cancellation cancellation,
            Clock clock) {
        this.isOver = isOver;
        stale = !isOver.getAsBoolean();
        Settings settings = assignment.contestSettings();
        this.folder = folder;
        this.scoreboard = scoreboard;
        this.pairings = pairings;
        this.checks = checker.turns();
        this.cancellation = cancellation;
        this.clock = clock;
        rules = assignment.stakes().leagueRules(settings);
        counts = new PairingCounts(folder, rules);
        tally = new StandingsTally(
                pairings.variants().stream().map(SeededVariant::name).toList(),
                counts,
                folder,
                settings.get(CONFIDENCE));
        newcomers = new Newcomers(
                PlayingTime.secondsPerGame(settings, pairings.loader().catalog())
                        / PlayingTime.cores(settings, pairings.loader()));
        openings = new AtomicInteger(Math.max(
                folder.matches().unusedOpening(),
                Objects.requireNonNullElse(scoreboard.live().openings(), 0)));
        context = new PlacementMatches.Context(settings, counts, openings::getAndIncrement);
        scoreboard.live().rows().forEach(row -> placed.put(row.version(), row.declined()));
    }

    /** How many games place a newcomer among so many others. */
    public static long gamesToPlace(ScoreRules rules, int others) {
        return rules.weights().size() * (rules.ladder() ? 2L * rules.rounds() : (long) others * rules.games());
    }

    /** Empty unless the version is playing for its place. */
    public Optional<RankProgress> progress(Version version) {
        return newcomers.progress(version);
    }

    /** Until all that have passed their checks are placed. */
    public double secondsLeft() {
        return newcomers.secondsLeft();
    }

    /** Whether it has let go of its bots, since no upload can come. */
    public boolean isResting() {
        return resting;
    }

    /** Hears that versions have moved to another team. */
    public void refresh() {
        stale = true;
    }

    /** Does the next piece of work, and says whether there was any. One thread takes all the steps. */
    public boolean step() {
        departed(placed.keySet()).forEach(this::leave);
        List<Version> waiting = waiting();
        newcomers.are(waiting, gamesToPlace(rules, placed.size()));
        int free = checks.leftForGames(!waiting.isEmpty());
        boolean canPlay = !waiting.isEmpty() && free > 0;
        if ((stale || !placed.keySet().equals(scoreboard.live().versions()))
                && (!canPlay || System.nanoTime() - nextTally > 0)) {
            publish();
            return true;
        }
        resting = waiting.isEmpty() && isOver.getAsBoolean();
        if (resting) {
            pairings.keepOnly(Set.of());
            pairings.loader().endIdle();
            counts.keepOnly(Set.of());
            return false;
        }
        pairings.keepOnly(needed());
        counts.keepOnly(needed());
        if (canPlay) {
            place(newcomers.next(waiting), free);
        } else if (!loaded && free > 0) {
            loaded = true; // After a restart, so that the first upload doesn't wait for the whole class to compile.
            pairings.load(folder.versions().numbered(placed.keySet()), free, cancellation);
        } else {
            return rules.ladder() && free > 0 && topUp(free);
        }
        return true;
    }

    /** Ends the turn under way if it is for a version that has been replaced or withdrawn. Any thread may call it. */
    public void stopStaleTurn() {
        Pairings.Turn turn = current;
        if (turn != null
                && (!contenders().contains(turn.version())
                        || !departed(turn.opponents().stream()
                                        .map(Version::number)
                                        .toList())
                                .isEmpty())) {
            turn.cancellation().request();
        }
    }

    /** Those that are out of the field, and those whose team has a newer one among them. */
    private List<Version> departed(Collection<Long> numbers) {
        Set<Long> field = folder.versions().active().stream().map(Version::team).collect(Collectors.toSet());
        List<Version> versions = folder.versions().numbered(numbers);
        Map<Long, Version> staying = new HashMap<>();
        versions.stream()
                .filter(version -> version.competes() && field.contains(version.team()))
                .forEach(version -> staying.put(version.team(), version));
        return versions.stream()
                .filter(version -> !version.equals(staying.get(version.team())))
                .toList();
    }

    /** A version with a newer upload behind it plays on only if that one is rejected. */
    private List<Version> contenders() {
        return folder.versions().newest().stream().filter(Version::competes).toList();
    }

    private List<Version> waiting() {
        return contenders().stream()
                .filter(version -> !placed.containsKey(version.number()))
                .toList();
    }

    private void leave(Version version) {
        placed.remove(version.number());
    }

    private void place(Version newcomer, int free) {
        if (!counts.has(newcomer.number())) {
            ResentFiles.restoreGames(newcomer, folder);
        }
        long started = System.nanoTime();
        AtomicLong charged = new AtomicLong(started);
        IntConsumer charge = games -> {
            long now = System.nanoTime();
            newcomers.charge(newcomer, now - charged.getAndSet(now), games);
        };
        BooleanSupplier givesWay = () -> checks.leftForGames(true) != free
                || (System.nanoTime() - started > Newcomers.TURN.toNanos()
                        && !waiting().equals(List.of(newcomer)));
        try {
            play(newcomer, newcomers.placement(newcomer), free, givesWay, charge)
                    .ifPresent(declined -> {
                        folder.versions().numbered(placed.keySet()).stream()
                                .filter(earlier -> earlier.team() == newcomer.team())
                                .forEach(this::leave);
                        placed.put(newcomer.number(), declined);
                        alone.clear();
                    });
        } finally {
            charge.accept(0);
        }
    }

    /** Plays for a bot that lacks rounds, until there is other work, and says whether there was one. */
    private boolean topUp(int free) {
        counts.include(placed.keySet());
        Map<Long, SortedMap<Integer, Long>> rounds = counts.rounds(placed.keySet());
        Optional<Version> lacking = contenders().stream()
                .filter(version -> !alone.contains(version.number()))
                .filter(version -> Optional.ofNullable(rounds.get(version.number()))
                        .filter(played -> played.size() < rules.rounds())
                        .isPresent())
                .findFirst();
        lacking.ifPresent(version -> {
            int before = openings.get();
            stale = true;
            play(
                    version,
                    new Placement(0),
                    free,
                    () -> checks.leftForGames(false) != free || !waiting().isEmpty(),
                    games -> {});
            if (openings.get() == before) {
                alone.add(version.number());
            }
        });
        return lacking.isPresent();
    }

    private Optional<List<String>> play(
            Version version, Placement placement, int free, BooleanSupplier givesWay, IntConsumer onPlayed) {
        List<Version> opponents = folder.versions().numbered(placed.keySet()).stream()
                .filter(other -> other.team() != version.team())
                .toList();
        counts.include(placed.keySet());
        counts.include(List.of(version.number()));
        Pairings.Turn turn = new Pairings.Turn(version, opponents, placement, free, givesWay, new Cancellation());
        current = turn;
        try {
            stopStaleTurn();
            return pairings.play(turn, context, onPlayed);
        } catch (CancellationException staleTurn) {
            cancellation.throwIfRequested();
            return Optional.empty();
        } finally {
            current = null;
        }
    }

    private void publish() {
        long started = System.nanoTime();
        stale = false;
        Standings standings = new Standings(
                clock.millis(), rules.ladder() ? openings.get() : null, tally.rows(placed, scoreboard.live()));
        if (!standings.saysTheSameAs(scoreboard.live())) {
            folder.database().atomically(() -> {
                folder.database().onRollback(this::refresh);
                scoreboard.publish(standings);
            });
            if (!rules.ladder()) { // A ladder has few games, and keeps them for files that are sent again.
                Set<Long> viewed = needed();
                viewed.addAll(scoreboard.shown().versions());
                folder.matches().keepOnlyAmong(viewed);
            }
        }
        nextTally = started + TALLY_SHARE * (System.nanoTime() - started);
    }

    private Set<Long> needed() {
        Set<Long> needed = new HashSet<>(placed.keySet());
        folder.versions().active().forEach(version -> needed.add(version.number()));
        return needed;
    }
}
