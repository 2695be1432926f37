package org.nimarena.games;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.nimarena.api.Move;
import org.nimarena.api.Option;
import org.nimarena.api.Options;
import org.nimarena.api.RuleSheet;
import org.nimarena.text.Words;

/** Moore's Nim: take from up to k piles. The player to move loses when every binary column sums to 0 mod k + 1. */
public final class Moore extends PileGame {
    public Moore() {
        super(
                "moore",
                "3,5,7,9",
                "Take any amounts from up to k piles.",
                Option.number("k", 2, 1, 1_000, "the most piles that one move may take from"));
    }

    @Override
    public RuleSheet ruleSheet() {
        return new RuleSheet(
                "Choose from 1 to k piles, and take one or more from each of them. The amounts may differ.",
                PILES,
                "3,5,7",
                "take 1 from A and 4 from C");
    }

    @Override
    PileRule rule(Options options) {
        return new Rule((int) options.number("k"));
    }

    public record Rule(int k) implements PileRule {
        @Override
        public long maxTake(long size) {
            return size;
        }

        @Override
        public boolean canDrop(PilePosition piles, int pile) {
            return piles.size(pile) == 0;
        }

        @Override
        public boolean isOver(PilePosition piles) {
            return IntStream.range(0, piles.count()).allMatch(pile -> piles.size(pile) == 0);
        }

        @Override
        public @Nullable String objection(PilePosition piles, Move move) {
            return move instanceof Move.Take
                            || (move instanceof Move.TakeMany many
                                    && many.takes().size() <= k)
                    ? null
                    : "a move takes from at most " + Words.count(k, "pile");
        }

        @Override
        public double moveCount(PilePosition piles) {
            // ways[j]: the ways to take from at most j of the piles seen so far, taking nothing among them.
            double[] ways = new double[reach(piles) + 1];
            Arrays.fill(ways, 1);
            for (int pile = 0; pile < piles.count(); pile++) {
                for (int j = ways.length - 1; j > 0; j--) {
                    ways[j] = Math.min(Double.MAX_VALUE, ways[j] + piles.size(pile) * ways[j - 1]);
                }
            }
            return ways[ways.length - 1] - 1;
        }

        @Override
        public List<Move> moves(PilePosition piles) {
            List<Move> moves = new ArrayList<>();
            extend(piles, new long[piles.count()], 0, k, moves);
            return moves;
        }

        private static void extend(PilePosition piles, long[] counts, int from, int pilesLeft, List<Move> moves) {
            for (int pile = from; pile < counts.length && pilesLeft > 0; pile++) {
                for (counts[pile] = 1; counts[pile] <= piles.size(pile); counts[pile]++) {
                    moves.add(Move.takeEach(counts));
                    extend(piles, counts, pile + 1, pilesLeft - 1, moves);
                }
                counts[pile] = 0;
            }
        }

        /** Decides pile by pile whether to take, with the odds of the moves that do against those that don't. */
        @Override
        public Move randomMove(PilePosition piles, RandomGenerator random) {
            double[][] ratios = ratios(piles);
            long[] counts = new long[piles.count()];
            int pilesLeft = reach(piles);
            while (pilesLeft == reach(piles)) {
                for (int pile = 0; pile < counts.length; pile++) {
                    double odds = piles.size(pile) * ratios[pile + 1][pilesLeft];
                    if (random.nextDouble() * (1 + odds) < odds) {
                        counts[pile] = 1 + random.nextLong(piles.size(pile));
                        pilesLeft--;
                    }
                }
            }
            return Move.takeEach(counts);
        }

        /**
         * At {@code [i][j]}: the ways to take from at most j - 1 of the piles from i on, over the ways for j. The ways
         * themselves overflow even a {@code double}.
         */
        private double[][] ratios(PilePosition piles) {
            double[][] ratios = new double[piles.count() + 1][reach(piles) + 1];
            Arrays.fill(ratios[piles.count()], 1, reach(piles) + 1, 1);
            for (int pile = piles.count() - 1; pile >= 0; pile--) {
                double[] later = ratios[pile + 1];
                for (int j = 1; j < later.length; j++) {
                    ratios[pile][j] =
                            later[j] * (1 + piles.size(pile) * later[j - 1]) / (1 + piles.size(pile) * later[j]);
                }
            }
            return ratios;
        }

        private int reach(PilePosition piles) {
            return Math.min(k, piles.count());
        }
    }
}
