package org.nimarena.schedule;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.nimarena.ranking.ScoredGames;
import org.nimarena.records.GameRecord;
import org.nimarena.records.ScoreRules;
import org.nimarena.reports.Report;
import org.nimarena.reports.Standing;
import org.nimarena.rounds.Lineup;

class LadderScheduleTest {
    private static final int ROUNDS = 12;
    private static final ScoreRules RULES = SimulatedRun.ladder(2, ROUNDS, 24);

    private static SimulatedRun run(int bots, long seed) {
        SimulatedField field = new SimulatedField(bots, 1);
        return new SimulatedRun(field, field.lineup(2), RULES, seed);
    }

    /** Of the first variant, by round. */
    private static Map<Integer, List<Match>> rounds(List<Match> played) {
        return played.stream()
                .filter(match -> match.variant() == 0 && RULES.roundOf(match.firstOpening()) >= 0)
                .collect(Collectors.groupingBy(match -> RULES.roundOf(match.firstOpening())));
    }

    private static List<Integer> players(Match match) {
        return List.of(match.one(), match.other());
    }

    @ParameterizedTest
    @ValueSource(ints = {17, 18, 31, 64})
    void everybodyPlaysEveryRoundAndNobodyARecentOpponent(int bots) {
        SimulatedRun run = run(bots, 1).finish();

        Map<Set<Integer>, Integer> lastMet = new HashMap<>();
        for (int round = 0; round < ROUNDS; round++) {
            List<Match> matches = rounds(run.played).get(round);
            assertThat(matches).hasSize((bots + 1) / 2);
            assertThat(matches.stream()
                            .flatMap(match -> players(match).stream())
                            .distinct())
                    .hasSize(bots);
            for (Match match : matches) {
                assertThat(round - lastMet.getOrDefault(Set.copyOf(players(match)), -ROUNDS))
                        .isGreaterThan(8);
                lastMet.put(Set.copyOf(players(match)), round);
            }
        }
        assertThat(run.report().games())
                .isEqualTo(ScoredGames.gamesAmong(bots, RULES))
                .isEqualTo(run.report().scheduledGames());
    }

    @Test
    void theGamesOfTheTopAloneOrderThemAndTheScoreOrdersTheRest() {
        SimulatedField field = new SimulatedField(30, 1);
        SimulatedRun run = run(30, 1).finish();
        Map<String, Long> winsInTop = run.played.stream()
                .filter(match -> RULES.roundOf(match.firstOpening()) < 0)
                .flatMap(match -> field.play(match).stream())
                .collect(Collectors.groupingBy(GameRecord::winner, Collectors.counting()));

        List<Standing> standings = run.report().standings();

        assertThat(winsInTop).hasSize(16);
        assertThat(standings.subList(0, 16)).allSatisfy(bot -> {
            long wins = winsInTop.get(bot.bot());
            assertThat(bot.topScore()).isEqualTo(wins / (15 * 2 * 24.0));
            assertThat(bot.rank())
                    .isEqualTo(1
                            + winsInTop.values().stream()
                                    .filter(other -> other > wins)
                                    .count());
        });
        assertThat(standings.subList(16, 30))
                .extracting(Standing::score)
                .isSortedAccordingTo(Comparator.reverseOrder());
        assertThat(standings.subList(16, 30))
                .extracting(Standing::rank)
                .startsWith(17)
                .endsWith(30);
        assertThat(standings)
                .allSatisfy(bot -> assertThat(bot.rank())
                        .isBetween(bot.rankRange().best(), bot.rankRange().worst()));
    }

    @Property(seed = "1", tries = 15)
    void threadsAndStopsChangeNothing(
            @ForAll @IntRange(min = 17, max = 30) int bots, @ForAll @IntRange(min = 1, max = 700) int stop) {
        SimulatedRun whole = run(bots, stop).finish();
        SimulatedRun stopped = run(bots, stop).play(4, stop);
        SimulatedRun resumed = run(bots, stop);

        stopped.played.forEach(resumed::hear);
        resumed.play(3, Integer.MAX_VALUE);

        assertThat(resumed.played).hasSameSizeAs(whole.played);
        assertThat(Set.copyOf(resumed.played)).isEqualTo(Set.copyOf(whole.played));
        assertThat(stopped.report().partial()).isEqualTo(stop < whole.played.size());
        assertThat(resumed.report().ranking()).isEqualTo(whole.report().ranking());
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 45, 300})
    void savedGamesStandThoughTheLadderWouldNowBePairedOtherwise(int stop) {
        SimulatedRun stopped = run(20, 1).play(4, stop);
        SimulatedRun resumed = run(20, 2);

        stopped.played.forEach(resumed::hear);

        assertThat(resumed.finish().report().partial()).isFalse();
        assertThat(resumed.played).doesNotHaveDuplicates().hasSizeBetween(ROUNDS * 20 + 480, ROUNDS * 20 + 486);
    }

    @Test
    void onlyABotThatBringsNoGamesIsPlaced() {
        SimulatedRun again = run(30, 1);
        for (Match match : run(30, 1).finish().played) {
            if (!players(match).contains(7)) {
                ((LadderSchedule) again.schedule)
                        .bring(match.variant(), match.one(), match.other(), match.firstOpening())
                        .ifPresent(again::hear);
            }
        }
        int brought = again.played.size();

        again.finish();

        assertThat(rounds(again.played.subList(brought, again.played.size())).values())
                .hasSize(ROUNDS)
                .allSatisfy(round ->
                        assertThat(round).singleElement().extracting(Match::one).isEqualTo(7));
    }

    @Test
    void theUnbeatenTheWinlessAndThoseWhoDeclineGetSensibleFigures() {
        double[] strengths = new double[21];
        strengths[0] = 100;
        strengths[1] = 50;
        strengths[2] = -100;
        SimulatedField field = new SimulatedField(strengths, 1);
        Lineup all = field.lineup(2);
        all.players().get(0).remove(3);
        Set<Integer> second = new HashSet<>(all.players().get(0));
        second.remove(1);

        Report report = new SimulatedRun(
                        field,
                        new Lineup(
                                all.bots(),
                                all.variants(),
                                List.of(all.players().get(0), second)),
                        RULES,
                        1)
                .finish()
                .report();

        assertThat(report.partial()).isFalse();
        assertThat(report.standing("0").rank()).isEqualTo(1);
        assertThat(report.standing("0").score()).isBetween(0.95, 1.0);
        assertThat(report.standing("1").score()).isBetween(0.43, 0.5);
        assertThat(report.standing("2").rank()).isEqualTo(20);
        assertThat(report.standing("2").score()).isBetween(0.0, 0.12);
        assertThat(report.standing("3").score()).isNull();
        assertThat(report.standing("3").rank()).isEqualTo(21);
        assertThat(report.standings())
                .allMatch(bot -> Double.isFinite(
                        bot.elo() + bot.eloInterval().low() + bot.eloInterval().high()));
    }

    @Test
    void aSavedGameWhosePlayersDontFitItsIdIsRefused() {
        SimulatedRun run = run(18, 1).play(1, 1);
        Match first = run.played.get(0);
        int stranger = IntStream.range(0, 3)
                .filter(bot -> !players(first).contains(bot))
                .findFirst()
                .orElseThrow();

        for (int opponent : List.of(first.one(), stranger)) {
            assertThatThrownBy(() ->
                            run.hear(new Match(1, first.one(), opponent, first.firstOpening(), 1, first.firstId() + 2)))
                    .hasMessageContaining("is out of place");
        }
    }
}
