package org.nimarena.league.ranking;

import java.time.Clock;
import java.time.Duration;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.nimarena.league.store.LeagueFolder;
import org.nimarena.league.store.Version;
import org.nimarena.marking.Assignment;
import org.nimarena.progress.Cancellation;

/**
 * Brings the standings up to the active versions. A newcomer takes its team's place once it has played everybody else
 * who has one. Newcomers take turns, so a slow one holds up nobody for long, and they get the threads that the checks leave.
 */
public final class Ranker {
    private static final Duration TURN = Duration.ofSeconds(10);

    /** While newcomers wait, working out the standings gets at most one part in so many of the time. */
    private static final int TALLY_SHARE = 8;

    private final LeagueFolder folder;
    private final Scoreboard scoreboard;
    private final Pairings pairings;
    private final Turns checks;
    private final StandingsTally tally;
    private final Cancellation cancellation;
    private final Clock clock;

    /** The versions that have all played one another, each with the variants that it sits out. */
    private final Map<Long, List<String>> placed = new HashMap<>();

    private final Map<Long, Long> nanosPlayed = new HashMap<>();
    private long nextTally = System.nanoTime();
    private boolean loaded;
    private volatile @Nullable Turn current;

    /** A newcomer's turn at playing those in the standings. */
    private record Turn(Version newcomer, List<Version> opponents, Cancellation cancellation) {}

    public Ranker(
            Assignment assignment,
            LeagueFolder folder,
            Scoreboard scoreboard,
            Pairings pairings,
            Checker checker,
            Cancellation cancellation,
            Clock clock) {
        this.folder = folder;
        this.scoreboard = scoreboard;
        this.pairings = pairings;
        this.checks = checker.turns();
        this.tally = new StandingsTally(assignment, pairings.variants(), pairings.loader(), folder);
        this.cancellation = cancellation;
        this.clock = clock;
        scoreboard.live().rows().forEach(row -> placed.put(row.version(), row.declined()));
    }

    /** Does the next piece of work, and says whether there was any. One thread takes all the steps. */
    public boolean step() {
        departed(placed.keySet()).forEach(version -> placed.remove(version.number()));
        List<Version> newcomers = newcomers();
        int free = checks.leftForGames(!newcomers.isEmpty());
        boolean canPlay = !newcomers.isEmpty() && free > 0;
        if (!placed.keySet().equals(scoreboard.live().versions()) && (!canPlay || System.nanoTime() - nextTally > 0)) {
            publish();
            return true;
        }
        Set<Long> needed = needed();
        pairings.keepOnly(needed);
        nanosPlayed.keySet().retainAll(needed);
        if (canPlay) {
            takeTurn(
                    Collections.min(
                            newcomers,
                            Comparator.comparingLong(this::turnsTaken).thenComparingLong(Version::number)),
                    free);
        } else if (!loaded && free > 0) {
            loaded = true; // After a restart, so that the first upload doesn't wait for the whole class to compile.
            pairings.load(folder.versions().numbered(placed.keySet()), free, cancellation);
            return true;
        }
        return canPlay;
    }

    /** Ends the turn under way if it is for a version that has been replaced or withdrawn. Any thread may call it. */
    public void stopStaleTurn() {
        Turn turn = current;
        if (turn != null
                && (!contenders().contains(turn.newcomer)
                        || !departed(turn.opponents.stream()
                                        .map(Version::number)
                                        .toList())
                                .isEmpty())) {
            turn.cancellation.request();
        }
    }

    private List<Version> departed(Collection<Long> versions) {
        Set<Long> field = folder.versions().active().stream().map(Version::team).collect(Collectors.toSet());
        return folder.versions().numbered(versions).stream()
                .filter(version -> !version.competes() || !field.contains(version.team()))
                .toList();
    }

    /** A version with a newer upload behind it plays on only if that one is rejected. */
    private List<Version> contenders() {
        return folder.versions().newest().stream().filter(Version::competes).toList();
    }

    private List<Version> newcomers() {
        return contenders().stream()
                .filter(version -> !placed.containsKey(version.number()))
                .toList();
    }

    private long turnsTaken(Version version) {
        return nanosPlayed.getOrDefault(version.number(), 0L) / TURN.toNanos();
    }

    private void takeTurn(Version newcomer, int free) {
        Map<Boolean, List<Version>> isOwn = folder.versions().numbered(placed.keySet()).stream()
                .collect(Collectors.partitioningBy(version -> version.team() == newcomer.team()));
        long started = System.nanoTime();
        Turn turn = new Turn(newcomer, isOwn.getOrDefault(false, List.of()), new Cancellation());
        BooleanSupplier givesWay = () -> checks.leftForGames(true) != free
                || (System.nanoTime() - started > TURN.toNanos() && !newcomers().equals(List.of(newcomer)));
        current = turn;
        try {
            stopStaleTurn();
            pairings.play(newcomer, turn.opponents, free, givesWay, turn.cancellation)
                    .ifPresent(declined -> {
                        isOwn.getOrDefault(true, List.of()).forEach(earlier -> placed.remove(earlier.number()));
                        placed.put(newcomer.number(), declined);
                    });
        } catch (CancellationException stale) {
            cancellation.throwIfRequested();
        } finally {
            current = null;
            nanosPlayed.merge(newcomer.number(), System.nanoTime() - started, Long::sum);
        }
    }

    private void publish() {
        long started = System.nanoTime();
        scoreboard.publish(tally.of(placed, scoreboard.live(), clock));
        Set<Long> viewed = needed();
        viewed.addAll(scoreboard.shown().versions());
        folder.matches().keepOnlyAmong(viewed);
        nextTally = started + TALLY_SHARE * (System.nanoTime() - started);
    }

    private Set<Long> needed() {
        Set<Long> needed = new HashSet<>(placed.keySet());
        folder.versions().active().forEach(version -> needed.add(version.number()));
        return needed;
    }
}
