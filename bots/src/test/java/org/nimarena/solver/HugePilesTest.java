package org.nimarena.solver;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.LongRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.nimarena.api.Move;
import org.nimarena.api.Outcome;
import org.nimarena.api.Position;
import org.nimarena.api.Solution;
import org.nimarena.random.SeededRandom;
import org.nimarena.solver.theory.WythoffTheory;
import org.nimarena.text.Numbers;

/** The closed forms where no move can be listed. */
class HugePilesTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "nim:5x1..10^18",
                "nim:5x1..10^18:misere",
                "nim:5x1..10^18:max=999999999",
                "half:4x1..10^18",
                "subtraction:4x1..10^18:set=2,3,7",
                "subtraction:2x1..10^18:set=10^15,3000000000000000",
                "fibonacci:1..10^18",
                "exact2-fibonacci:2x1..10^18",
                "wythoff:2x1..10^18",
                "moore:7x1..10^18:k=3",
                "moore:1000x1..10^18:k=400",
                "kayles:3x1..10^18",
                "dawson:3x1..10^18",
                "octal:1..10^18"
            })
    void aWinAlwaysHasMovesToALossAndALossHasNone(String text) {
        Solved game = Solved.of(text);
        Solution solution = game.solution();
        assertThat(solution.whyIncomplete()).isEmpty();
        SeededRandom random = new SeededRandom(1);
        Position position = game.variant().deal(random);
        for (int turn = 0; turn < 12 && !position.isOver(); turn++) {
            List<Move> winning = solution.winningMoves(position, 20);
            assertThat(solution.outcome(position)).isEqualTo(Outcome.winIf(!winning.isEmpty()));
            assertThat(winning).doesNotHaveDuplicates().hasSizeLessThanOrEqualTo(20);
            for (Move move : winning) {
                assertThat(solution.outcome(position.play(move))).isEqualTo(Outcome.LOSS);
            }
            Position next = position.play(winning.isEmpty() ? position.randomMove(random) : winning.get(0));
            assertThat(solution.outcome(next))
                    .isEqualTo(solution.outcome(position).opposite());
            position = next;
        }
    }

    @Property(tries = 500, seed = "2")
    void wythoffPairsAreExact(@ForAll @LongRange(min = 0, max = Numbers.LARGEST_PILE) long n) {
        BigInteger big = BigInteger.valueOf(n);
        long smaller = big.pow(2)
                .multiply(BigInteger.valueOf(5))
                .sqrt()
                .add(big)
                .shiftRight(1)
                .longValueExact();
        assertThat(WythoffTheory.smallerPile(n)).isEqualTo(smaller);
        assertThat(WythoffTheory.partner(WythoffTheory.partner(n / 2))).isEqualTo(n / 2);
    }

    /** A Fibonacci number times the golden ratio comes closest to a whole number, on alternate sides. */
    @Test
    void wythoffIsExactWhereRoundingIsHardest() {
        assertThat(WythoffTheory.smallerPile(259_695_496_911_122_585L)).isEqualTo(420_196_140_727_489_673L);
        assertThat(WythoffTheory.smallerPile(420_196_140_727_489_673L)).isEqualTo(679_891_637_638_612_257L);
    }

    @Test
    void largestFibonacciNumberIsLostAndItsNeighbourWon() {
        Solved game = Solved.of("fibonacci");
        assertThat(game.outcome(679_891_637_638_612_258L)).isEqualTo(Outcome.LOSS);
        assertThat(game.winningMoves(679_891_637_638_612_259L)).containsExactly("take 1 from A");
    }

    @Test
    void aListIsTruncatedExactlyWhenMoreMovesWin() {
        Solved nim = Solved.of("nim");
        assertThat(Analysis.of(nim.solution(), nim.at("1,1,1"), 3).truncated()).isFalse();
        assertThat(Analysis.of(nim.solution(), nim.at("1,1,1"), 2))
                .returns(true, Analysis::truncated)
                .returns(2, analysis -> analysis.winningMoves().size());
    }
}
