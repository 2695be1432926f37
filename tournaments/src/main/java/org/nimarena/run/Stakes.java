package org.nimarena.run;

import static org.nimarena.settings.TournamentKeys.FORMAT;
import static org.nimarena.settings.TournamentKeys.GAMES;
import static org.nimarena.settings.TournamentKeys.ROUNDS;
import static org.nimarena.settings.TournamentKeys.VARIANTS;

import java.math.BigDecimal;
import java.util.Collections;
import java.util.List;
import org.nimarena.records.ScoreRules;
import org.nimarena.schedule.Format;
import org.nimarena.settings.Settings;
import org.nimarena.text.EnumWords;

/**
 * What a tournament's games count for, beyond its settings.
 *
 * @param weights what a win counts for, by variant
 * @param prizes how many of the first ranks earn something
 * @param scored whether even a round-robin or a gauntlet is ranked by score, as a class is
 */
public record Stakes(List<BigDecimal> weights, int prizes, boolean scored) {
    private static final int DEFAULT_ROUNDS = 40;
    private static final int LEAST_TOP = 16;

    /** Those of a plain run, in which all variants count alike. */
    public static Stakes even(Settings settings) {
        return new Stakes(Collections.nCopies(settings.get(VARIANTS).size(), BigDecimal.ONE), 0, false);
    }

    /** How so many entrants are ranked. A ladder that is no larger than its top is a round-robin. */
    public ScoreRules rules(Settings settings, int entrants) {
        Format format = settings.get(FORMAT);
        int top = Math.max(LEAST_TOP, 2 * prizes);
        if (format == Format.LADDER) {
            return entrants > top ? ladder(settings, top) : allMeet(ScoreRules.ROUND_ROBIN, settings);
        }
        return scored && !format.isInRounds() ? allMeet(EnumWords.text(format), settings) : ScoreRules.NONE;
    }

    /** How a league is ranked. Its ladder has no top, however few have entered. */
    public ScoreRules leagueRules(Settings settings) {
        return settings.get(FORMAT) == Format.LADDER ? ladder(settings, 0) : allMeet(ScoreRules.ROUND_ROBIN, settings);
    }

    private ScoreRules ladder(Settings settings, int top) {
        return new ScoreRules(
                ScoreRules.LADDER,
                weights,
                settings.get(GAMES),
                settings.get(ROUNDS).orElse(DEFAULT_ROUNDS),
                top);
    }

    private ScoreRules allMeet(String format, Settings settings) {
        return new ScoreRules(format, weights, settings.get(GAMES), 0, 0);
    }
}
