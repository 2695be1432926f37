package org.nimarena.grading;

import static org.nimarena.settings.TournamentKeys.BOTS;

import org.nimarena.loading.BotLoader;
import org.nimarena.marking.Assignment;
import org.nimarena.ranking.ScoredGames;
import org.nimarena.records.ScoreRules;
import org.nimarena.run.PlayingTime;
import org.nimarena.settings.Settings;
import org.nimarena.text.Words;

/** Tells the instructor, before any game, how long a grading takes with bots that use their time. */
final class Forecast {
    private Forecast() {}

    static String of(Plan plan, BotLoader loader, boolean withTournament) {
        Assignment assignment = plan.assignment();
        int bots = GradingSettings.bots(assignment, plan.file().classList());
        int cores = PlayingTime.cores(assignment.settings(), loader);
        double marking = (bots - assignment.get(BOTS).size()) * assignment.secondsToMark(loader.catalog());
        String text = "If every bot uses all of its time, on " + Words.count(cores, "core") + " marking takes "
                + PlayingTime.roughly(marking / cores);
        if (!withTournament || bots < 2) {
            return text + ".";
        }
        Settings contest = assignment.contestSettings();
        ScoreRules rules = assignment.stakes().rules(contest, bots);
        long games = ScoredGames.gamesAmong(bots, rules);
        return text + ", and the class tournament, a " + rules.format() + " of about " + Words.count(games, "game")
                + ", " + PlayingTime.roughly(games * PlayingTime.secondsPerGame(contest, loader.catalog()) / cores)
                + ".";
    }
}
