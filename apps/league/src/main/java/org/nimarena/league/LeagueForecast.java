package org.nimarena.league;

import static org.nimarena.settings.TournamentKeys.BOTS;

import org.nimarena.catalog.Catalog;
import org.nimarena.league.ranking.Ranker;
import org.nimarena.marking.Assignment;
import org.nimarena.run.PlayingTime;
import org.nimarena.text.Words;

/** Tells the instructor, at the start, how long a league's work takes with bots that use their time. */
public final class LeagueForecast {
    /** Stands in for a class that has yet to join. */
    private static final int USUAL_CLASS = 30;

    private LeagueForecast() {}

    public static String of(League league) {
        Assignment assignment = league.assignment();
        Catalog catalog = league.loader().catalog();
        int cores = PlayingTime.cores(assignment.settings(), league.loader());
        long enrolled = league.folder().teams().all().stream()
                .filter(team -> !team.students().isEmpty())
                .count();
        int teams = enrolled > 1 ? (int) enrolled : USUAL_CLASS;
        long games = Ranker.gamesToPlace(
                league.scoreRules(), teams - 1 + assignment.get(BOTS).size());
        double marking = assignment.secondsToMark(catalog);
        double playing = games * PlayingTime.secondsPerGame(assignment.contestSettings(), catalog) / cores;
        // In a round-robin the first to come have fewer to play.
        double everybody = teams * (marking / cores + (league.scoreRules().ladder() ? playing : playing / 2));
        return "If every bot uses all of its time, on " + Words.count(cores, "core") + " an upload's mark takes "
                + PlayingTime.roughly(marking) + ", and its " + Words.count(games, "game") + " in the "
                + league.scoreRules().format() + " " + PlayingTime.roughly(playing) + ". One upload from each of "
                + teams
                + " students or teams takes " + PlayingTime.roughly(everybody) + ".";
    }
}
