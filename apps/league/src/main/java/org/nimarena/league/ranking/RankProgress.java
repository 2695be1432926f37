package org.nimarena.league.ranking;

import org.jspecify.annotations.Nullable;
import org.nimarena.ranking.Place;
import org.nimarena.run.PlayingTime;

/**
 * How far a version is with the games that place it.
 *
 * @param provisional its place among the students so far; null until its games are enough to tell
 */
public record RankProgress(
        long games,
        long gamesLeft,
        double secondsLeft,
        @Nullable Place provisional) {
    public double share() {
        return games == 0 ? 0 : (double) games / (games + gamesLeft);
    }

    public String timeLeft() {
        return PlayingTime.roughly(secondsLeft);
    }

    /** For one who may not know the live standings. */
    public RankProgress withoutRank() {
        return new RankProgress(games, gamesLeft, secondsLeft, null);
    }
}
