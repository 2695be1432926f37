package org.nimarena.reports;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.nimarena.pages.Figures;
import org.nimarena.ranking.RankRange;
import org.nimarena.ranking.Ranking;
import org.nimarena.rounds.Placing;
import org.nimarena.stats.Interval;
import org.nimarena.stats.Pairs;
import org.nimarena.text.Words;

/**
 * One bot's results against the field.
 *
 * @param rank from 1; equal bots share one
 * @param rankRange the ranks that the games leave open
 * @param score in a class or a ladder, what it is ranked by; otherwise null, as it is without games
 * @param topScore its score among a ladder's top, if it is one of them
 * @param games the games in whole, finished pairs; win rates and ratings count only these
 * @param winRate 0 if there were no games
 * @param forfeits the games that it lost by a fault
 * @param faults its forfeits, by ending
 * @param elo its rating in a field whose average is 1500
 * @param result what its overall rank in a knockout or a Swiss tournament rests on; otherwise empty
 */
public record Standing(
        String bot,
        int rank,
        RankRange rankRange,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Double score,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Double topScore,
        long games,
        long wins,
        Pairs pairs,
        double winRate,
        Interval interval,
        SeatResults asFirst,
        SeatResults asSecond,
        long forfeits,
        Map<String, Long> faults,
        Accuracy accuracy,
        Conversion conversion,
        MoveMicros moveMicros,
        double elo,
        Interval eloInterval,
        @JsonInclude(JsonInclude.Include.NON_EMPTY) String result) {
    public Standing {
        faults = Collections.unmodifiableMap(new LinkedHashMap<>(faults));
    }

    /**
     * What a bot made of the games that it could have won.
     *
     * @param winnable the finished games in which it had a chance
     * @param converted those of them that it won
     */
    public record Conversion(long winnable, long converted) {}

    /** How long a bot's turns took, in microseconds. The median and the 95th percentile are good to 1%. */
    public record MoveMicros(long turns, long median, long p95, long worst) {}

    /** The same figures, at the rank that its ties give it. */
    Standing placed(Placing placing) {
        return at(placing.rank(), new RankRange(placing.rank(), placing.rank()), null, null, placing.result());
    }

    /** The same figures, at the rank that its score gives it. Without games it comes last, and could be anywhere. */
    Standing placed(Ranking ranking, int bots) {
        return ranking.of(bot)
                .map(place -> at(place.rank(), place.range(), place.score(), place.topScore(), ""))
                .orElseGet(() -> at(ranking.places().size() + 1, new RankRange(1, bots), null, null, ""));
    }

    private Standing at(
            int newRank, RankRange range, @Nullable Double newScore, @Nullable Double amongTop, String newResult) {
        return new Standing(
                bot,
                newRank,
                range,
                newScore,
                amongTop,
                games,
                wins,
                pairs,
                winRate,
                interval,
                asFirst,
                asSecond,
                forfeits,
                faults,
                accuracy,
                conversion,
                moveMicros,
                elo,
                eloInterval,
                newResult);
    }

    static Standing find(List<Standing> standings, String bot) {
        return standings.stream()
                .filter(standing -> standing.bot.equals(bot))
                .findFirst()
                .orElseThrow(() -> Words.unknown(
                        "bot", bot, standings.stream().map(Standing::bot).toList()));
    }

    /** Such as "slow forfeited 6 games (timeout: 5, retired: 1)". */
    public String forfeitsInWords() {
        return faults.entrySet().stream()
                .map(fault -> fault.getKey() + ": " + Figures.count(fault.getValue()))
                .collect(Collectors.joining(", ", bot + " forfeited " + Words.count(forfeits, "game") + " (", ")"));
    }
}
