package org.nimarena.games;

import org.jspecify.annotations.Nullable;
import org.nimarena.api.Move;
import org.nimarena.api.Option;
import org.nimarena.api.Options;
import org.nimarena.api.RuleSheet;

/** Take from one pile an amount that is in a set. */
public final class Subtraction extends PileGame {
    public Subtraction() {
        super(
                "subtraction",
                "21",
                "Take from one pile an amount that is in the set.",
                Option.of(
                        "set",
                        "1,2,3",
                        "the amounts that a move may take: a list, or squares, primes, fibonacci or powers (of 2)",
                        text -> Amounts.parse(text).text()));
    }

    @Override
    public RuleSheet ruleSheet() {
        return new RuleSheet(
                "Take from one pile an amount that is in the set. A pile that is smaller than every amount "
                        + "has no move.",
                PILES,
                "9,4",
                "take 3 from A");
    }

    @Override
    PileRule rule(Options options) {
        return new Rule(Amounts.parse(options.text("set")));
    }

    public record Rule(Amounts amounts) implements OnePileRule {
        @Override
        public long maxTake(long size) {
            int fitting = amounts.countUpTo(size);
            return fitting == 0 ? 0 : amounts.get(fitting - 1);
        }

        @Override
        public long largestPile() {
            return amounts.largestPile();
        }

        @Override
        public long movesAt(PilePosition piles, int pile) {
            return amounts.countUpTo(piles.size(pile));
        }

        @Override
        public Move moveAt(PilePosition piles, int pile, long number) {
            return Move.take(pile, amounts.get((int) number));
        }

        @Override
        public @Nullable String objection(PilePosition piles, Move move) {
            return move instanceof Move.Take take && maxTake(take.count()) == take.count()
                    ? null
                    : "a move takes one of "
                            + (amounts instanceof Amounts.Listed listed
                                    ? listed.amounts()
                                    : "the set " + amounts.text())
                            + " from one pile";
        }
    }
}
