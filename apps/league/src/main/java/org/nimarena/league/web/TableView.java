package org.nimarena.league.web;

import static org.nimarena.settings.TournamentKeys.CONFIDENCE;

import org.nimarena.league.League;
import org.nimarena.league.ranking.Standings;
import org.nimarena.ranking.RankingText;

/**
 * The standings as somebody may see them.
 *
 * @param pending how many teams they are behind on; 0 in a freeze, when that would tell who is busy
 * @param timeLeft for the games that are waiting, in words; empty if there are none, and in a freeze
 * @param method how the ranks come about, and how sure they are
 */
public record TableView(Standings standings, int pending, String timeLeft, boolean frozen, String method) {
    /** For everybody but the instructor. */
    static TableView shown(League league) {
        boolean frozen = league.scoreboard().isFrozen();
        Standings standings = league.scoreboard().shown();
        return new TableView(
                standings,
                frozen ? 0 : league.pending(standings),
                frozen ? "" : league.timeLeft(),
                frozen,
                RankingText.of(league.scoreRules(), league.assignment().get(CONFIDENCE)));
    }

    String stamp() {
        return Visit.stamp(standings.updated(), pending, timeLeft, frozen);
    }
}
