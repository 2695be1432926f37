package org.nimarena.grading;

import java.util.List;
import org.nimarena.pages.Figures;
import org.nimarena.pages.GameView;
import org.nimarena.pages.Page;
import org.nimarena.reports.Report;

/**
 * What one student may see of a tournament. It holds no name but labels, no seed, and no other bot's fault. Nor has it
 * the games' numbers, from which an opponent's place in the class list could be worked out.
 *
 * @param ranking how the ranks came about, and how sure they are
 * @param totals for each variant
 * @param opponents best first; in a large class, those nearest in the standings
 * @param allOpponents how many it played
 * @param neverMet how many bots it didn't
 * @param forfeits the first few of {@code allForfeits}
 */
public record OwnGames(
        String ranking,
        List<String> variants,
        List<Result> totals,
        List<Opponent> opponents,
        int allOpponents,
        int neverMet,
        List<Forfeit> forfeits,
        long allForfeits,
        List<GameView> losses) {
    /** The template that shows it, within a page that {@link #addTo} has prepared. */
    public static final String TEMPLATE = "grading/ownGames.jte";

    /** The student's wins. Without games, one of the two declined. */
    public record Result(long wins, long games) {
        public String text() {
            return games == 0 ? "not played" : Figures.count(wins) + " of " + Figures.count(games);
        }
    }

    /** The results against one bot, for each variant. */
    public record Opponent(String label, List<Result> results) {}

    /** A game that the student's bot lost by its own fault. */
    public record Forfeit(String variant, String opponent, String ending, String position, String reason) {}

    /** Gives a page that has the viewer the styles, scripts and data that the template needs. */
    public Page addTo(Page page) {
        page.style(Report.class, "report.css").style(OwnGames.class, "own-games.css");
        return losses.isEmpty() ? page : page.data("losses", losses).script(OwnGames.class, "losses.js");
    }
}
