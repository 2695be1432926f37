package org.nimarena.league.ranking;

import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;
import org.nimarena.ranking.Place;

/** What is kept from turn to turn of one version's games for its place. Any thread may read its progress. */
final class Placement {
    /** Matches that have been chosen and not begun. They outlast a turn, so that the games don't depend on when it ends. */
    final Deque<Planned> planned = new ArrayDeque<>();

    private long games;
    private long gamesLeft;
    private @Nullable Place provisional;

    /** A match against the version with this number. */
    record Planned(long opponent, int variant, int firstOpening, int openings) {}

    Placement(long gamesExpected) {
        gamesLeft = gamesExpected;
    }

    synchronized void expect(long played, long left, @Nullable Place soFar) {
        games = played;
        gamesLeft = left;
        provisional = soFar;
    }

    synchronized void advance(int played) {
        games += played;
        gamesLeft = Math.max(0, gamesLeft - played);
    }

    synchronized long gamesLeft() {
        return gamesLeft;
    }

    synchronized RankProgress progress(double secondsLeft) {
        return new RankProgress(games, gamesLeft, secondsLeft, provisional);
    }
}
