package org.nimarena.games;

import java.util.List;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import org.nimarena.api.Move;
import org.nimarena.api.Options;
import org.nimarena.api.RuleSheet;
import org.nimarena.text.BadInputException;

/** Two piles: take from one, or equally from both. The losing pairs follow the golden ratio. */
public final class Wythoff extends PileGame {
    public Wythoff() {
        super("wythoff", "12,17", "Two piles: take any amount from one, or the same amount from both.");
    }

    @Override
    public RuleSheet ruleSheet() {
        return new RuleSheet(
                "There are two piles. Take one or more from one of them, or the same amount from both.",
                PILES,
                "5,8",
                "take 2 from A and 2 from B");
    }

    @Override
    PileRule rule(Options options) {
        return new Rule();
    }

    public record Rule() implements PileRule {
        @Override
        public long maxTake(long size) {
            return size;
        }

        @Override
        public void checkPileCount(int piles) {
            if (piles != 2) {
                throw new BadInputException("wythoff has exactly 2 piles, not " + piles);
            }
        }

        @Override
        public double moveCount(PilePosition piles) {
            return count(piles);
        }

        @Override
        public List<Move> moves(PilePosition piles) {
            return new NumberedMoves((int) count(piles), number -> numbered(piles, number));
        }

        @Override
        public Move randomMove(PilePosition piles, RandomGenerator random) {
            return numbered(piles, random.nextLong(count(piles)));
        }

        @Override
        public @Nullable String objection(PilePosition piles, Move move) {
            boolean equally = move instanceof Move.TakeMany both
                    && both.takes().get(0).count() == both.takes().get(1).count();
            return equally || move instanceof Move.Take
                    ? null
                    : "a move takes from one pile, or the same amount from both";
        }

        private static long count(PilePosition piles) {
            return piles.size(0) + piles.size(1) + Math.min(piles.size(0), piles.size(1));
        }

        private static Move numbered(PilePosition piles, long number) {
            long fromA = number + 1;
            long fromB = fromA - piles.size(0);
            long fromBoth = fromB - piles.size(1);
            if (fromBoth > 0) {
                return Move.take(0, fromBoth, 1, fromBoth);
            }
            return fromB > 0 ? Move.take(1, fromB) : Move.take(0, fromA);
        }
    }
}
