package org.nimarena.games;

import java.util.List;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import org.nimarena.api.Move;
import org.nimarena.api.Option;
import org.nimarena.api.Options;
import org.nimarena.api.RuleSheet;
import org.nimarena.text.BadInputException;

/**
 * Fibonacci Nim on two or three piles, where every move takes from exactly two (after Ali and Barbara, 2022). The
 * paper's abstract fits two readings, which {@code amounts} selects.
 */
public final class Exact2Fibonacci extends PileGame {
    public Exact2Fibonacci() {
        super(
                "exact2-fibonacci",
                "7,10,12",
                "Take from exactly two piles, each within its own Fibonacci limit.",
                Option.choice(
                        "amounts",
                        "equal",
                        List.of("equal", "independent"),
                        "equal: the same amount from both piles; independent: any two amounts"));
    }

    @Override
    public RuleSheet ruleSheet() {
        return new RuleSheet(
                "Take from exactly two piles: from each at least one object, and at most its limit. With "
                        + "amounts=equal both amounts must be the same. At the start a limit is one less than its pile."
                        + " After a take, the limit of that pile is twice the amount taken from it, or all that is left"
                        + " if that is less. A pile that is not touched keeps its limit. No move is left once fewer "
                        + "than two piles can be taken from.",
                LIMITS,
                "7,10,12;6,9,11",
                "take 2 from A and 2 from C");
    }

    @Override
    PileRule rule(Options options) {
        return new Rule(options.text("amounts").equals("equal"));
    }

    @Override
    String readPiles(String text) {
        return super.readPiles(Fibonacci.withoutLimits(text));
    }

    public record Rule(boolean equal) implements PileRule {
        @Override
        public long maxTake(long size) {
            return Fibonacci.firstLimit(size);
        }

        @Override
        public boolean hasLimits() {
            return true;
        }

        @Override
        public void checkPileCount(int piles) {
            if (piles != 2 && piles != 3) {
                throw new BadInputException("exact2-fibonacci has 2 or 3 piles, not " + piles);
            }
        }

        @Override
        public double moveCount(PilePosition piles) {
            double count = 0;
            for (Pair pair : Pair.among(piles)) {
                count += movesAt(piles, pair);
            }
            return count;
        }

        @Override
        public List<Move> moves(PilePosition piles) {
            return new NumberedMoves((int) moveCount(piles), number -> numbered(piles, number));
        }

        private Move numbered(PilePosition piles, long number) {
            for (Pair pair : Pair.among(piles)) {
                long here = (long) movesAt(piles, pair);
                if (number < here) {
                    long limit = piles.maxTake(pair.second);
                    return equal
                            ? pair.take(number + 1, number + 1)
                            : pair.take(number / limit + 1, number % limit + 1);
                }
                number -= here;
            }
            throw new IndexOutOfBoundsException(number);
        }

        @Override
        public Move randomMove(PilePosition piles, RandomGenerator random) {
            List<Pair> pairs = Pair.among(piles);
            double total = moveCount(piles);
            Pair pair;
            do {
                pair = pairs.get(random.nextInt(pairs.size()));
            } while (random.nextDouble() * total >= movesAt(piles, pair));
            long first = piles.maxTake(pair.first);
            long second = piles.maxTake(pair.second);
            long count = 1 + random.nextLong(equal ? Math.min(first, second) : first);
            return pair.take(count, equal ? count : 1 + random.nextLong(second));
        }

        @Override
        public @Nullable String objection(PilePosition piles, Move move) {
            if (!(move instanceof Move.TakeMany many) || many.takes().size() != 2) {
                return "a move takes from exactly two piles";
            }
            Move.Take first = many.takes().get(0);
            Move.Take second = many.takes().get(1);
            if (equal && first.count() != second.count()) {
                return "a move takes the same amount from both piles";
            }
            String tooMany = PileRule.aboveMaxTake(piles, first);
            return tooMany != null ? tooMany : PileRule.aboveMaxTake(piles, second);
        }

        private double movesAt(PilePosition piles, Pair pair) {
            long first = piles.maxTake(pair.first);
            long second = piles.maxTake(pair.second);
            return equal ? Math.min(first, second) : (double) first * second;
        }
    }

    private record Pair(int first, int second) {
        private static final List<Pair> OF_TWO = List.of(new Pair(0, 1));
        private static final List<Pair> OF_THREE = List.of(new Pair(0, 1), new Pair(0, 2), new Pair(1, 2));

        static List<Pair> among(PilePosition piles) {
            return piles.count() == 2 ? OF_TWO : OF_THREE;
        }

        Move take(long fromFirst, long fromSecond) {
            return Move.take(first, fromFirst, second, fromSecond);
        }
    }
}
