package org.nimarena.games;

import java.util.List;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import org.nimarena.api.Move;
import org.nimarena.api.Option;
import org.nimarena.api.Options;
import org.nimarena.api.RuleSheet;
import org.nimarena.text.BadInputException;

/** First take less than the whole pile, then at most twice the last take from it. A Fibonacci number loses. */
public final class Fibonacci extends PileGame {
    public Fibonacci() {
        super(
                "fibonacci",
                "20",
                "Take less than a whole pile at first, then at most twice the last take from it.",
                Option.choice(
                                "limit",
                                "own",
                                List.of("own", "shared"),
                                "own: each pile has its limit; shared: a take from any pile sets the limit of all")
                        .omittedAtDefault());
    }

    @Override
    public RuleSheet ruleSheet() {
        return new RuleSheet(
                "Take from one pile at least one object, and at most its limit. At the start the limit is one"
                        + " less than the pile. After a take, the limit of that pile is twice the amount taken, or all "
                        + "that is left if that is less. With limit=shared, a take sets the limit of every pile in that"
                        + " way.",
                LIMITS,
                "10,12;9,11",
                "take 2 from B");
    }

    @Override
    PileRule rule(Options options) {
        return options.text("limit").equals("shared") ? new SharedRule() : new Rule();
    }

    @Override
    String readPiles(String text) {
        return super.readPiles(withoutLimits(text));
    }

    /** In these games {@code 10;9} is a pile and its limit, so it must not pass for two piles. */
    static String withoutLimits(String piles) {
        if (piles.contains(";") || piles.contains("/")) {
            throw new BadInputException("a start has no limits; separate its piles with commas");
        }
        return piles;
    }

    static long firstLimit(long size) {
        return Math.max(0, size - 1);
    }

    public record Rule() implements TakeRule {
        @Override
        public long maxTake(long size) {
            return firstLimit(size);
        }

        @Override
        public boolean hasLimits() {
            return true;
        }
    }

    /** One limit for all piles (Larsson and Rubinstein-Salzedo, arXiv 1509.08527), which are then not independent. */
    public record SharedRule() implements PileRule {
        /** The moves under given limits are the same. */
        private static final Rule MOVES = new Rule();

        @Override
        public long maxTake(long size) {
            return firstLimit(size);
        }

        @Override
        public boolean hasLimits() {
            return true;
        }

        @Override
        public boolean sharesLimit() {
            return true;
        }

        @Override
        public boolean canDrop(PilePosition piles, int pile) {
            return piles.size(pile) == 0;
        }

        @Override
        public double moveCount(PilePosition piles) {
            return MOVES.moveCount(piles);
        }

        @Override
        public List<Move> moves(PilePosition piles) {
            return MOVES.moves(piles);
        }

        @Override
        public Move randomMove(PilePosition piles, RandomGenerator random) {
            return MOVES.randomMove(piles, random);
        }

        @Override
        public @Nullable String objection(PilePosition piles, Move move) {
            return MOVES.objection(piles, move);
        }
    }
}
