package org.nimarena.schedule;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.nimarena.schedule.MadeUpRun.lineup;

import java.math.BigDecimal;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.nimarena.random.SeededRandom;
import org.nimarena.records.TieRules;
import org.nimarena.rounds.DecidedBy;
import org.nimarena.rounds.Lineup;
import org.nimarena.rounds.Placing;
import org.nimarena.rounds.Rounds;
import org.nimarena.rounds.Tie;
import org.nimarena.schedule.MadeUpRun.Results;

/** Holds knockout and Swiss to their rules, for every size of field from 2 to 200. */
class RoundScheduleTest {
    private static final List<BigDecimal> ONE_VARIANT = List.of(BigDecimal.ONE);

    private static Rounds knockout(int entrants, Results results) {
        return new MadeUpRun(Rounds.knockout(entrants, 2, ONE_VARIANT), lineup(entrants, 1), results).finish();
    }

    private static Rounds swiss(int entrants, Optional<Integer> rounds, Results results) {
        return new MadeUpRun(Rounds.swiss(entrants, rounds, 2, ONE_VARIANT), lineup(entrants, 1), results).finish();
    }

    private static List<Integer> botsIn(List<Tie> round) {
        return round.stream()
                .flatMap(tie -> Stream.of(tie.bot(0), tie.bot(1)))
                .filter(bot -> bot != Tie.NOBODY)
                .sorted()
                .toList();
    }

    private static List<Integer> upTo(int count) {
        return IntStream.range(0, count).boxed().toList();
    }

    private static List<Tie> tiesOf(Rounds rounds) {
        return rounds.paired().stream().flatMap(List::stream).toList();
    }

    private static List<String> story(Rounds rounds) {
        return tiesOf(rounds).stream()
                .map(tie -> tie.bot(0) + "-" + tie.bot(1) + ":" + tie.winner())
                .toList();
    }

    @Test
    void aKnockoutKeepsItsWinnersAndGivesItsByesToTheTopSeeds() {
        for (int entrants = 2; entrants <= 200; entrants++) {
            Rounds rounds = knockout(entrants, Results.byLot(entrants));
            List<Integer> left = upTo(entrants);
            for (List<Tie> round : rounds.paired()) {
                assertThat(botsIn(round)).isEqualTo(left);
                assertThat(round).allMatch(tie -> tie.winner() == tie.bot(0) || tie.winner() == tie.bot(1));
                left = round.stream().map(Tie::winner).sorted().toList();
            }
            assertThat(left).containsExactly(Integer.valueOf(rounds.champion().orElseThrow()));
            assertThat(tiesOf(rounds).stream()
                            .filter(Tie::isBye)
                            .map(Tie::winner)
                            .sorted())
                    .isEqualTo(upTo(2 * Integer.highestOneBit(entrants - 1) - entrants));
            assertThat(rounds.table().stream().map(Placing::rank))
                    .isEqualTo(upTo(entrants).stream()
                            .map(place -> Integer.highestOneBit(place) + 1)
                            .toList());
        }
    }

    @Test
    void inAnAllPerfectKnockoutTheTopSeedsLastLongest() {
        for (int entrants = 2; entrants <= 200; entrants++) {
            Rounds rounds = knockout(entrants, Results.ALL_PERFECT);
            for (List<Tie> round : rounds.paired()) {
                assertThat(round.stream().map(Tie::winner).sorted()).isEqualTo(upTo(round.size()));
                assertThat(round)
                        .allMatch(tie -> tie.isBye() || (tie.decidedBy() == DecidedBy.SEEDING && tie.games() == 22));
            }
        }
    }

    private static void assertIsSwiss(Rounds rounds, int entrants, int count) {
        assertThat(rounds.paired()).hasSize(count).allSatisfy(round -> {
            assertThat(botsIn(round)).isEqualTo(upTo(entrants));
            assertThat(round).hasSize((entrants + 1) / 2);
        });
        List<Tie> ties = tiesOf(rounds);
        assertThat(ties.stream()
                        .map(tie -> List.of(tie.bot(0), tie.bot(1)))
                        .distinct()
                        .count())
                .as("different pairings and byes of %d entrants in %d rounds", entrants, count)
                .isEqualTo(ties.size());
        Map<Integer, Long> wins = ties.stream().collect(Collectors.groupingBy(Tie::winner, Collectors.counting()));
        assertThat(rounds.table())
                .allMatch(placing -> placing.points() == wins.getOrDefault(placing.bot(), 0L))
                .isSortedAccordingTo(Comparator.comparingInt(Placing::points)
                        .thenComparingInt(Placing::opponentPoints)
                        .reversed());
    }

    @Test
    void swissRepeatsNoPairingAndNoByeAndLeavesAtMostOneUnbeaten() {
        for (int entrants = 2; entrants <= 200; entrants++) {
            Results results = entrants % 3 == 0 ? Results.ALL_PERFECT : Results.byLot(entrants);
            int count = Integer.SIZE - Integer.numberOfLeadingZeros(entrants - 1);
            Rounds rounds = swiss(entrants, Optional.empty(), results);
            assertIsSwiss(rounds, entrants, count);
            assertThat(rounds.table().get(1).points()).isLessThan(count);
        }
    }

    @Test
    @Tag("slow")
    void swissNeverComesToADeadEndInASmallField() {
        for (int entrants = 2; entrants <= 21; entrants++) {
            for (int count = 1; count < entrants; count++) {
                for (Results results :
                        List.of(Results.ALL_PERFECT, Results.byLot(1), Results.byLot(2), Results.byLot(3))) {
                    assertIsSwiss(swiss(entrants, Optional.of(count), results), entrants, count);
                }
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"200, 100", "199, 100", "200, 199", "199, 198"})
    @Tag("slow")
    void norInALargeOne(int entrants, int count) {
        assertIsSwiss(swiss(entrants, Optional.of(count), Results.byLot(1)), entrants, count);
    }

    /** Saved runs depend on these. */
    @Test
    void swissPairsTheUpperHalfOfEqualPointsWithTheLower() {
        assertThat(story(swiss(8, Optional.empty(), Results.BETTER_SEED_WINS)))
                .containsExactly(
                        "0-4:0", "1-5:1", "2-6:2", "3-7:3", "0-2:0", "1-3:1", "4-6:4", "5-7:5", "0-1:0", "2-4:2",
                        "3-5:3", "6-7:6");
        assertThat(story(swiss(5, Optional.of(2), Results.BETTER_SEED_WINS)))
                .containsExactly("1-3:1", "2-4:2", "0--1:0", "0-2:0", "1-4:1", "3--1:3");
    }

    @Test
    void moreRoundsThanOpponentsAreRefused() {
        assertThatThrownBy(() -> Rounds.swiss(5, Optional.of(5), 2, ONE_VARIANT))
                .hasMessageContaining("only 4 opponents");
    }

    @Property(seed = "1", tries = 40)
    void theMatchesAreTheSameInAnyOrderAndAfterAnyStop(
            @ForAll @IntRange(min = 2, max = 200) int entrants,
            @ForAll @IntRange(min = 1, max = 12) int openings,
            @ForAll boolean isSwiss,
            @ForAll long seed) {
        Random random = new SeededRandom(seed);
        Lineup all = lineup(entrants, 2);
        Lineup lineup = new Lineup(
                all.bots(),
                all.variants(),
                all.players().stream()
                        .map(players -> players.stream()
                                .filter(bot -> random.nextInt(5) > 0)
                                .collect(Collectors.toSet()))
                        .toList());
        List<BigDecimal> weights = List.of(BigDecimal.ONE, new BigDecimal("2.5"));
        TieRules rules = isSwiss
                ? Rounds.swiss(entrants, Optional.empty(), 2 * openings, weights)
                : Rounds.knockout(entrants, 2 * openings, weights);
        MadeUpRun alone = new MadeUpRun(rules, lineup, Results.byLot(seed));
        MadeUpRun parallel = new MadeUpRun(rules, lineup, Results.byLot(seed));
        MadeUpRun resumed = new MadeUpRun(rules, lineup, Results.byLot(seed));

        List<String> expected = story(alone.finish());
        assertThat(story(parallel.finish(7, seed))).isEqualTo(expected);
        parallel.played.subList(0, random.nextInt(parallel.played.size() + 1)).forEach(resumed::play);
        assertThat(story(resumed.finish(3, seed))).isEqualTo(expected);
        assertThat(Set.copyOf(resumed.played)).isEqualTo(Set.copyOf(alone.played));
        assertThat(alone.played)
                .allMatch(match ->
                        lineup.players().get(match.variant()).containsAll(List.of(match.one(), match.other())));
    }

    @Property(seed = "1", tries = 500)
    void decliningAVariantNeverWinsATieThatPlayingItLoses(
            @ForAll @IntRange(max = 1) int bot,
            @ForAll @IntRange(max = 7) int ownVariants,
            @ForAll @IntRange(max = 7) int opponentsVariants,
            @ForAll @IntRange(max = 2) int dropped,
            @ForAll long seed) {
        IntPredicate wins = own -> {
            Lineup all = lineup(2, 3);
            List<Set<Integer>> players = IntStream.range(0, 3)
                    .mapToObj(variant -> Stream.of(0, 1)
                            .filter(each -> ((each == bot ? own : opponentsVariants) >> variant & 1) == 1)
                            .collect(Collectors.toSet()))
                    .toList();
            TieRules rules = Rounds.knockout(2, 2, Collections.nCopies(3, BigDecimal.ONE));
            return new MadeUpRun(rules, new Lineup(all.bots(), all.variants(), players), Results.byLot(seed))
                            .finish()
                            .table()
                            .get(0)
                            .bot()
                    == bot;
        };
        assertThat(wins.test(ownVariants & ~(1 << dropped)) && !wins.test(ownVariants))
                .isFalse();
    }
}
