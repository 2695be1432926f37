package org.nimarena.ranking;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import java.math.BigDecimal;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.nimarena.records.ScoreRules;
import org.nimarena.rounds.Lineup;
import org.nimarena.stats.Pairs;

class RankingTest {
    private static final List<String> BOTS = List.of("a", "b", "c");

    private static Crosstable table(String format, int bots, Set<Integer> playSecond) {
        return new Crosstable(
                new Lineup(
                        BOTS.subList(0, bots),
                        List.of("heavy", "light"),
                        List.of(IntStream.range(0, bots).boxed().collect(Collectors.toSet()), playSecond)),
                new ScoreRules(format, List.of(BigDecimal.valueOf(3), BigDecimal.ONE), 2_000, 40, 0));
    }

    private static Result won(int ofAThousand) {
        return new Result(new Pairs(ofAThousand, 0, 1_000 - ofAThousand), 1_000, Play.FLAWED, Play.FLAWED);
    }

    /** The odds are 4 to 2 to 1, and c declines the light variant. */
    private static Crosstable three(String format) {
        Crosstable table = table(format, 3, Set.of(0, 1));
        table.add(0, 0, 1, won(667));
        table.add(0, 2, 0, won(200));
        table.add(0, 1, 2, won(667));
        table.add(1, 0, 1, won(667));
        return table;
    }

    @Test
    void whereAllHaveMetTheExpectedScoreIsTheCountedOne() {
        List<Double> byHand = List.of((3 * 1.467 + 1.667) / 8, (3 * 1.0 + 1.333) / 8, 3 * 0.533 / 8);

        for (Ranking ranking : List.of(
                Ranking.byWins(three(ScoreRules.ROUND_ROBIN), 0.95),
                Ranking.byRating(three(ScoreRules.LADDER), 0.95))) {
            assertThat(ranking.places()).extracting(Place::bot).isEqualTo(BOTS);
            IntStream.range(0, 3)
                    .forEach(bot ->
                            assertThat(ranking.places().get(bot).score()).isCloseTo(byHand.get(bot), within(0.001)));
            assertThat(ranking.places())
                    .extracting(place -> place.range().text())
                    .containsExactly("1", "2", "3");
        }
    }

    @Test
    void aBotThatWonLessOftenAgainstABetterOpponentRanksHigher() {
        Crosstable table = table(ScoreRules.LADDER, 3, Set.of());
        table.add(0, 1, 0, won(400));
        table.add(0, 2, 0, won(100));

        assertThat(Ranking.byRating(table, 0.95).places())
                .extracting(Place::bot)
                .isEqualTo(BOTS);
    }

    @Test
    void twoThatSplitEveryOpeningShareARankAndOneThatWonAllIsSureOfIts() {
        Crosstable even = table(ScoreRules.LADDER, 2, Set.of(0, 1));
        even.add(0, 0, 1, new Result(new Pairs(0, 40, 0), 40, Play.FLAWLESS, Play.FLAWLESS));
        Crosstable swept = table(ScoreRules.LADDER, 2, Set.of(0, 1));
        swept.add(0, 1, 0, new Result(new Pairs(40, 0, 0), 40, Play.FLAWLESS, Play.FLAWED));

        assertThat(Ranking.byRating(even, 0.95).places())
                .containsExactly(
                        new Place("a", 1, new RankRange(1, 2), 0.5, null),
                        new Place("b", 1, new RankRange(1, 2), 0.5, null));
        Place winner = Ranking.byRating(swept, 0.95).places().get(0);
        assertThat(List.of(winner.bot(), winner.range().text())).containsExactly("b", "1");
        assertThat(winner.score()).isStrictlyBetween(0.98, 1.0);
    }

    @Test
    void aBotWithoutGamesHasNoPlace() {
        assertThat(Ranking.byRating(table(ScoreRules.LADDER, 1, Set.of(0)), 0.95)
                        .places())
                .isEmpty();
        assertThat(Ranking.byWins(table(ScoreRules.ROUND_ROBIN, 0, Set.of()), 0.95)
                        .places())
                .isEmpty();
    }

    @Test
    void aBotOfTheInstructorsTakesNoRankFromAStudent() {
        assertThat(Ranking.byWins(three(ScoreRules.ROUND_ROBIN), 0.95)
                        .among(Set.of("b", "c"))
                        .places())
                .extracting(Place::bot, Place::rank, Place::range)
                .containsExactly(tuple("b", 1, new RankRange(1, 1)), tuple("c", 2, new RankRange(2, 2)));
    }
}
