package org.nimarena.games;

import org.jspecify.annotations.Nullable;
import org.nimarena.api.Move;
import org.nimarena.api.Options;
import org.nimarena.api.RuleSheet;

/** Grundy's game: split a pile into two unequal ones. */
public final class Grundy extends PileGame {
    public Grundy() {
        super("grundy", "18", "Split a pile into two unequal piles.");
    }

    @Override
    public RuleSheet ruleSheet() {
        return new RuleSheet(
                "Split one pile into two piles of different sizes. Nothing is taken, and a pile of 1 or 2 has"
                        + " no move.",
                SPLITS,
                "9,4",
                "split A into 6 and 3");
    }

    @Override
    PileRule rule(Options options) {
        return new Rule();
    }

    public record Rule() implements OnePileRule {
        @Override
        public long maxTake(long size) {
            return 0;
        }

        @Override
        public long movesAt(PilePosition piles, int pile) {
            return (piles.size(pile) - 1) / 2;
        }

        @Override
        public Move moveAt(PilePosition piles, int pile, long number) {
            return Move.split(pile, number + 1, piles.size(pile) - number - 1);
        }

        @Override
        public @Nullable String objection(PilePosition piles, Move move) {
            if (!(move instanceof Move.Split split) || split.count() != 0) {
                return "a move splits one pile and takes nothing";
            }
            return split.larger() == split.smaller() ? "the two parts must be unequal" : null;
        }

        /** Splitting adds piles as a game goes on, so a position may have any number. */
        @Override
        public void checkPileCount(int piles) {}
    }
}
