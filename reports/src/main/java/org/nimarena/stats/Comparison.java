package org.nimarena.stats;

import org.nimarena.stats.SequentialTest.Decision;

/**
 * Is A stronger than B, or B than A, by a margin? Two sequential tests, of 0 against +margin and of 0 against -margin,
 * each stopping at its own first bound. The result depends on the order of the pairs, so add them in a fixed one.
 */
public final class Comparison {
    /** What the pairs so far show. */
    public enum Conclusion {
        A_STRONGER,
        B_STRONGER,
        /** No difference as large as the margin. */
        NO_DIFFERENCE,
        /** More pairs are needed. */
        UNDECIDED
    }

    private final Side forA;
    private final Side forB;
    private Pairs pairs = Pairs.NONE;

    /** The margin is in Elo points; each of the two tests has these error rates. */
    public Comparison(double margin, double alpha, double beta) {
        if (!(margin > 0)) {
            throw new IllegalArgumentException("the margin must be above 0");
        }
        forA = new Side(new SequentialTest(0, margin, alpha, beta));
        forB = new Side(new SequentialTest(0, -margin, alpha, beta));
    }

    /** Counts a pair of whose games A won 0, 1 or 2. Once there is a conclusion, further pairs are ignored. */
    public Conclusion add(int winsOfA) {
        if (conclusion() == Conclusion.UNDECIDED) {
            pairs = pairs.plus(Pairs.one(winsOfA));
            forA.update(pairs);
            forB.update(pairs);
        }
        return conclusion();
    }

    public Conclusion conclusion() {
        if (forA.decision == Decision.ELO1) {
            return Conclusion.A_STRONGER;
        }
        if (forB.decision == Decision.ELO1) {
            return Conclusion.B_STRONGER;
        }
        boolean bothRejected = forA.decision == Decision.ELO0 && forB.decision == Decision.ELO0;
        return bothRejected ? Conclusion.NO_DIFFERENCE : Conclusion.UNDECIDED;
    }

    /** A's results in the pairs that were counted. */
    public Pairs pairs() {
        return pairs;
    }

    /** The log-likelihood ratio for "A is stronger by the margin", as of when that test stopped. */
    public double llrForA() {
        return forA.test.llr(forA.seen);
    }

    /** The log-likelihood ratio for "B is stronger by the margin", as of when that test stopped. */
    public double llrForB() {
        return forB.test.llr(forB.seen);
    }

    /** The ratios at which either test stops. */
    public Interval bounds() {
        return new Interval(forA.test.lowerBound(), forA.test.upperBound());
    }

    private static final class Side {
        private final SequentialTest test;
        private Decision decision = Decision.CONTINUE;
        private Pairs seen = Pairs.NONE;

        Side(SequentialTest test) {
            this.test = test;
        }

        void update(Pairs pairs) {
            if (decision == Decision.CONTINUE) {
                seen = pairs;
                decision = test.decide(pairs);
            }
        }
    }
}
