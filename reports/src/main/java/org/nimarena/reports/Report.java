package org.nimarena.reports;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.nimarena.ranking.Place;
import org.nimarena.ranking.Ranking;
import org.nimarena.records.ScoreRules;

/**
 * The results of a run: {@code report.json}. Rates are fractions from 0 to 1.
 *
 * @param confidence the level of every interval
 * @param partial whether fewer games were played than were scheduled
 * @param games every game that was played
 * @param uncountedGames the games that are in no win rate, since their pair is unfinished or incomplete
 * @param isolation how outside bots were kept apart
 * @param overloaded whether a game was lost on time while the machine was overloaded
 * @param newerBots whether the run went on under a release whose built-in bots play differently
 * @param standings over all variants, best first
 * @param circles lists of bots in which each clearly beat the next, and the last beat the first
 * @param format {@code knockout}, {@code swiss} or {@code ladder}; otherwise empty
 * @param scoring how a class or a ladder is ranked; otherwise null
 * @param rounds those of a knockout or a Swiss tournament
 * @param champion empty until the last tie is over
 */
public record Report(
        int formatVersion,
        String title,
        long seed,
        double confidence,
        boolean partial,
        long games,
        long scheduledGames,
        long uncountedGames,
        String isolation,
        boolean overloaded,
        boolean newerBots,
        List<Standing> standings,
        List<List<String>> circles,
        List<VariantReport> variants,
        @JsonInclude(JsonInclude.Include.NON_EMPTY) String format,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable ScoreRules scoring,
        @JsonInclude(JsonInclude.Include.NON_EMPTY) List<RoundReport> rounds,
        @JsonInclude(JsonInclude.Include.NON_EMPTY) String champion) {
    static final int FORMAT_VERSION = 1;

    public Report {
        standings = List.copyOf(standings);
        circles = circles.stream().map(List::copyOf).toList();
        variants = List.copyOf(variants);
        rounds = List.copyOf(rounds);
    }

    /** Whether it is a knockout or a Swiss tournament, whose overall ranks are by ties and not by win rate. */
    public boolean inRounds() {
        return !rounds.isEmpty();
    }

    /** Whether the number of its games is known from the start. */
    public boolean hasFixedLength() {
        return format.isEmpty();
    }

    /** The order of a class or a ladder; empty for any other run. */
    public Ranking ranking() {
        return new Ranking(standings.stream()
                .flatMap(row -> Stream.ofNullable(row.score())
                        .map(score -> new Place(row.bot(), row.rank(), row.rankRange(), score, row.topScore())))
                .toList());
    }

    /**
     * The overall standing of the bot with this name.
     *
     * @throws IllegalArgumentException if no entrant has the name
     */
    public Standing standing(String bot) {
        return Standing.find(standings, bot);
    }
}
