package org.nimarena.league.ranking;

import java.time.Duration;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.nimarena.league.store.Version;

/** The versions that are playing for their places: whose turn is next, and how long they will take. Any thread may use it. */
final class Newcomers {
    static final Duration TURN = Duration.ofSeconds(10);

    private final Map<Long, Placement> placements = new HashMap<>();
    private final Map<Long, Long> nanosPlayed = new HashMap<>();

    /** All turns since the start, after one game at the pace of bots that use their time. */
    private double seconds;

    private long games = 1;

    Newcomers(double secondsPerGame) {
        seconds = secondsPerGame;
    }

    /** These are the ones now. One that is new is expected to have so many games. */
    synchronized void are(List<Version> versions, long gamesExpected) {
        Set<Long> numbers = versions.stream().map(Version::number).collect(Collectors.toSet());
        placements.keySet().retainAll(numbers);
        nanosPlayed.keySet().retainAll(numbers);
        numbers.forEach(number -> placements.computeIfAbsent(number, any -> new Placement(gamesExpected)));
    }

    synchronized Placement placement(Version version) {
        return Objects.requireNonNull(placements.get(version.number()));
    }

    /** The one that has had the fewest turns, and of those the oldest. */
    synchronized Version next(List<Version> versions) {
        return Collections.min(
                versions,
                Comparator.comparingLong(
                                (Version version) -> nanosPlayed.getOrDefault(version.number(), 0L) / TURN.toNanos())
                        .thenComparingLong(Version::number));
    }

    /** Hears of time that a version has had, and of the games that ended in it. */
    synchronized void charge(Version version, long nanos, int played) {
        nanosPlayed.merge(version.number(), nanos, Long::sum);
        seconds += nanos / 1e9;
        games += played;
    }

    /** Those who take turns with it get as far as it does. */
    synchronized Optional<RankProgress> progress(Version version) {
        return Optional.ofNullable(placements.get(version.number()))
                .map(own -> own.progress(secondsFor(own.gamesLeft())));
    }

    synchronized double secondsLeft() {
        return secondsFor(Long.MAX_VALUE);
    }

    private double secondsFor(long mostGamesEach) {
        return seconds
                / games
                * placements.values().stream()
                        .mapToLong(each -> Math.min(mostGamesEach, each.gamesLeft()))
                        .sum();
    }
}
