package org.nimarena.solver;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.nimarena.api.Move;
import org.nimarena.api.Outcome;
import org.nimarena.api.Piles;
import org.nimarena.api.Position;
import org.nimarena.api.Solution;
import org.nimarena.random.SeededRandom;
import org.nimarena.solver.search.GameGraph;
import org.nimarena.solver.search.Inquiry;
import org.nimarena.solver.search.MemoryBudget;
import org.nimarena.text.Numbers;

/** The misère rules, beyond the small games that {@link AgainstPlainSearchTest} walks. */
class MisereTest {
    private static final Solved KAYLES = Solved.of("kayles:misere");

    @Test
    @Tag("slow")
    void kaylesUpTo38PinsAgreesWithSearchAndHas952Exceptions() {
        Solved normal = Solved.of("kayles");
        Solution search = kaylesBySearch();
        List<Piles> positions = new ArrayList<>();
        addRows(new long[] {0}, 1, 38, positions);
        assertThat(positions).hasSize(146_785);
        assertThat(positions).allMatch(rows -> KAYLES.solution().outcome(rows) == search.outcome(rows));
        assertThat(positions.stream().filter(rows -> KAYLES.solution().outcome(rows) != normal.outcome(rows.text())))
                .hasSize(952);
    }

    private static void addRows(long[] rows, int shortest, int pinsLeft, List<Piles> positions) {
        positions.add((Piles) KAYLES.at(Numbers.join(rows)));
        for (int row = shortest; row <= pinsLeft; row++) {
            addRows(
                    LongStream.concat(LongStream.of(rows), LongStream.of(row)).toArray(),
                    row,
                    pinsLeft - row,
                    positions);
        }
    }

    @Test
    void aRowOf25WithTwoOf9IsAnExceptionBySearchToo() {
        Position rows = KAYLES.at("25,9,9,1");
        assertThat(Solved.of("kayles").outcome("25,9,9,1")).isEqualTo(Outcome.LOSS);
        assertThat(KAYLES.solution().outcome(rows))
                .isEqualTo(Outcome.WIN)
                .isEqualTo(kaylesBySearch().outcome(rows));
    }

    private static Solution kaylesBySearch() {
        return new Inquiry(GameGraph.of(KAYLES.variant()), MemoryBudget.of(Solvers.DEFAULT_BUDGET));
    }

    /** One move deep, on the rule's own outcomes, around the exceptions and past the rows that are tried move by move. */
    @Test
    void kaylesOutcomesAndMovesFollowTheDefinition() {
        long[] exceptional = {1, 4, 5, 9, 12, 17, 20, 25};
        SeededRandom random = new SeededRandom(1);
        for (int trial = 0; trial < 2_000; trial++) {
            long[] rows = random.ints(1 + random.nextInt(5), 0, exceptional.length)
                    .mapToLong(index -> exceptional[index])
                    .toArray();
            rows[0] = random.nextBoolean() ? rows[0] : 1 + random.nextInt(70);
            Position position = KAYLES.at(Numbers.join(rows));
            List<Move> winning = position.moves().stream()
                    .filter(move -> KAYLES.solution().outcome(position.play(move)) == Outcome.LOSS)
                    .toList();
            assertThat(KAYLES.solution().winningMoves(position, 1_000))
                    .as(position.text())
                    .isEqualTo(winning);
            assertThat(KAYLES.solution().outcome(position))
                    .as(position.text())
                    .isEqualTo(Outcome.winIf(!winning.isEmpty()));
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    kayles:misere      | 5,1 1 9 12 20 25,9,4 17,9,20 10^18,10^18 | 0 5,5 4,1 9,12 25,1 10^18
                    wythoff:misere     | 0,1 2,2 3,5 4,7                          | 0,0 1,2 1,1
                    moore:k=2:misere   | 1 1,1,1,1 7,7,7                          | 0 1,1 1,1,1
                    half:misere        | 2 5 11 2,5,11 4,4                        | 1 3 7 2,5
                    subtraction:misere | 1 21 1,5,9 2,6                           | 0 4 1,5
                    """)
    void thesePositionsAreLostAndThoseWon(String variant, String lost, String won) {
        Solved game = Solved.of(variant);
        assertThat(lost.split(" ")).allMatch(position -> game.outcome(position) == Outcome.LOSS);
        assertThat(won.split(" ")).allMatch(position -> game.outcome(position) == Outcome.WIN);
    }

    @Test
    void aSubtractionGameThatNoTableReachesIsStillSearched() {
        assertThat(Solved.of("subtraction:10^18:set=10^17,100000000000000001:misere")
                        .solution()
                        .whyIncomplete())
                .isEmpty();
    }
}
