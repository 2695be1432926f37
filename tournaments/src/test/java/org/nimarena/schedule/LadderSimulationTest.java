package org.nimarena.schedule;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.math3.stat.correlation.SpearmansCorrelation;
import org.apache.commons.math3.stat.descriptive.rank.Median;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.nimarena.records.ScoreRules;
import org.nimarena.reports.Report;
import org.nimarena.reports.Standing;

/** The figures of docs/reference/statistics.md for a ladder of 120. */
@Tag("slow")
class LadderSimulationTest {
    private static final int BOTS = 120;
    private static final int FIELDS = 10;
    private static final int NEWCOMERS = 40;

    @Test
    void aLadderRanksAlmostAsWellAsARoundRobinOnATenthOfTheGames() {
        List<Report> ladders = reports(SimulatedRun.ladder(1, 40, 20));
        List<Report> roundRobins = reports(new ScoreRules(ScoreRules.ROUND_ROBIN, List.of(BigDecimal.ONE), 20, 0, 0));

        assertThat(ladders).extracting(Report::games).containsOnly(7_200L);
        assertThat(roundRobins).extracting(Report::games).containsOnly(142_800L);
        assertThat(correlation(ladders)).isGreaterThan(correlation(roundRobins) - 0.02);
        assertThat(coverage(ladders)).isGreaterThanOrEqualTo(0.93);
        assertThat(coverage(roundRobins)).isGreaterThanOrEqualTo(0.93);
        assertThat(medianWidth(ladders)).isLessThanOrEqualTo(40);
    }

    /** Each joins a league whose bots all came one after another, as it does. */
    @Test
    void aNewcomerToALeagueEndsNearItsTrueRank() {
        List<Integer> errors = IntStream.range(0, FIELDS)
                .boxed()
                .flatMap(seed -> errorsOfNewcomers(seed).stream())
                .toList();

        assertThat(errors.stream().filter(error -> error <= 12).count()).isGreaterThanOrEqualTo(errors.size() * 4L / 5);
    }

    private static List<Integer> errorsOfNewcomers(int seed) {
        SimulatedField field = new SimulatedField(BOTS + NEWCOMERS, seed);
        SimulatedLeague league = new SimulatedLeague(field);
        IntStream.range(0, BOTS - 1).forEach(league::join);
        return IntStream.range(BOTS, BOTS + NEWCOMERS)
                .mapToObj(newcomer -> {
                    league.join(newcomer);
                    int error = league.ranking()
                                    .of(String.valueOf(newcomer))
                                    .orElseThrow()
                                    .rank()
                            - field.trueRank(String.valueOf(newcomer), league.bots());
                    league.undoLastJoin();
                    return Math.abs(error);
                })
                .toList();
    }

    private static List<Report> reports(ScoreRules rules) {
        return IntStream.range(0, FIELDS)
                .mapToObj(seed -> new SimulatedField(BOTS, seed))
                .map(field -> new SimulatedRun(field, field.lineup(1), rules, 1)
                        .finish()
                        .report())
                .toList();
    }

    private record Ranked(Standing standing, int trueRank) {}

    private static List<Ranked> ranked(List<Report> reports, int seed) {
        SimulatedField field = new SimulatedField(BOTS, seed);
        List<String> bots = field.lineup(1).bots();
        return reports.get(seed).standings().stream()
                .map(bot -> new Ranked(bot, field.trueRank(bot.bot(), bots)))
                .toList();
    }

    private static Stream<Ranked> all(List<Report> reports) {
        return IntStream.range(0, FIELDS).boxed().flatMap(seed -> ranked(reports, seed).stream());
    }

    private static double correlation(List<Report> reports) {
        return IntStream.range(0, FIELDS)
                .mapToObj(seed -> ranked(reports, seed))
                .mapToDouble(bots -> new SpearmansCorrelation()
                        .correlation(
                                bots.stream()
                                        .mapToDouble(bot -> bot.standing.rank())
                                        .toArray(),
                                bots.stream().mapToDouble(Ranked::trueRank).toArray()))
                .average()
                .orElseThrow();
    }

    private static double coverage(List<Report> reports) {
        return all(reports)
                .mapToInt(bot -> bot.standing.rankRange().best() <= bot.trueRank
                                && bot.trueRank <= bot.standing.rankRange().worst()
                        ? 1
                        : 0)
                .average()
                .orElseThrow();
    }

    private static double medianWidth(List<Report> reports) {
        return new Median()
                .evaluate(all(reports)
                        .map(bot -> bot.standing.rankRange())
                        .mapToDouble(range -> range.worst() - range.best() + 1)
                        .toArray());
    }
}
