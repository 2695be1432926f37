package org.nimarena.stats;

import org.apache.commons.math3.analysis.UnivariateFunction;
import org.apache.commons.math3.analysis.solvers.BrentSolver;

/**
 * Tango's score interval for a difference of paired proportions (Statistics in Medicine 17, 1998), as a win rate. With
 * d = (won - lost) / pairs, the win rate is (1 + d) / 2.
 */
final class Tango {
    private static final double TOLERANCE = 1e-13;
    private static final int MOST_STEPS = 10_000;

    private Tango() {}

    /** The counts need not be whole, so that a caller can scale them to an effective sample size. */
    static Interval interval(double won, double split, double lost, double confidence) {
        double pairs = won + split + lost;
        if (pairs == 0) {
            return Interval.ANY_RATE;
        }
        double z = Normal.z(confidence);
        return new Interval((1 - highest(lost, won, pairs, z)) / 2, (1 + highest(won, lost, pairs, z)) / 2);
    }

    /** The largest d that the score test doesn't reject. */
    private static double highest(double won, double lost, double pairs, double z) {
        // The estimate is itself a root when every pair is split, so the bracket starts beyond it. It starts short of
        // the true root, which is about z^2 / pairs away at the least.
        double from = (won - lost) / pairs + z * z / (pairs + z * z) / 1000;
        if (won == pairs || from >= 1) {
            return 1;
        }
        UnivariateFunction excess = d -> pairs * d - (won - lost) - z * Math.sqrt(variance(won, lost, pairs, d));
        if (excess.value(from) >= 0) {
            return from;
        }
        return new BrentSolver(TOLERANCE).solve(MOST_STEPS, excess, from, 1);
    }

    /** The variance of won - lost if the true difference is d, with the likeliest share of lost pairs given d. */
    private static double variance(double won, double lost, double pairs, double d) {
        double b = (2 * pairs - won + lost) * d - won - lost;
        double c = -lost * d * (1 - d);
        double lostShare = (Math.sqrt(Math.max(0, b * b - 8 * pairs * c)) - b) / (4 * pairs);
        return Math.max(0, pairs * (2 * lostShare + d * (1 - d)));
    }
}
