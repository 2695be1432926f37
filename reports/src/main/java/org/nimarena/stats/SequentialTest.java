package org.nimarena.stats;

import org.apache.commons.math3.analysis.UnivariateFunction;
import org.apache.commons.math3.analysis.solvers.BrentSolver;

/**
 * The generalised sequential probability ratio test on pair scores, in the logistic model: is the bot {@code elo0} or
 * {@code elo1} points stronger than its opponent?
 *
 * @param alpha the chance of accepting {@code elo1} when {@code elo0} is true
 * @param beta the chance of accepting {@code elo0} when {@code elo1} is true
 */
record SequentialTest(double elo0, double elo1, double alpha, double beta) {
    /** Beyond this a win rate is too near 0 or 1 to test for. */
    static final double LARGEST_ELO = 1000;

    private static final double[] SCORES = {0, 0.5, 1};
    private static final double IN_PLACE_OF_ZERO = 0.001;
    private static final int MOST_STEPS = 10_000;

    /** Where a test stands. */
    enum Decision {
        ELO0,
        ELO1,
        CONTINUE
    }

    SequentialTest {
        if (!(Math.abs(elo0) <= LARGEST_ELO && Math.abs(elo1) <= LARGEST_ELO) || elo0 == elo1) {
            throw new IllegalArgumentException("the two hypotheses must differ, and lie within 1000 Elo of 0");
        }
        if (!(alpha > 0 && beta > 0 && alpha + beta < 1)) {
            throw new IllegalArgumentException("the error rates must be above 0, and add up to less than 1");
        }
    }

    double lowerBound() {
        return Math.log(beta / (1 - alpha));
    }

    double upperBound() {
        return Math.log((1 - beta) / alpha);
    }

    Decision decide(Pairs pairs) {
        double llr = llr(pairs);
        return llr <= lowerBound() ? Decision.ELO0 : llr >= upperBound() ? Decision.ELO1 : Decision.CONTINUE;
    }

    /** The log-likelihood ratio; above 0 it favours {@code elo1}. */
    double llr(Pairs pairs) {
        double[] counts = {nonZero(pairs.lost()), nonZero(pairs.split()), nonZero(pairs.won())};
        return logLikelihood(counts, Elo.winRate(elo1)) - logLikelihood(counts, Elo.winRate(elo0));
    }

    private static double nonZero(long count) {
        return count == 0 ? IN_PLACE_OF_ZERO : (double) count;
    }

    /**
     * Of the likeliest distribution of scores that has this mean, less that of the observed one. That distribution is
     * q / (1 + t d), for frequencies q, distances d from the mean and a Lagrange multiplier t.
     */
    private static double logLikelihood(double[] counts, double mean) {
        UnivariateFunction meanDistance = t -> {
            double sum = 0;
            for (int i = 0; i < SCORES.length; i++) {
                sum += counts[i] * (SCORES[i] - mean) / (1 + t * (SCORES[i] - mean));
            }
            return sum;
        };
        // No probability exceeds 1, so 1 + t d >= q: half of that brackets the root, clear of the poles.
        double total = counts[0] + counts[1] + counts[2];
        double from = (counts[2] / total / 2 - 1) / (1 - mean);
        double to = (1 - counts[0] / total / 2) / mean;
        double t = new BrentSolver(1e-15, 1e-15).solve(MOST_STEPS, meanDistance, from, to);
        double sum = 0;
        for (int i = 0; i < SCORES.length; i++) {
            sum -= counts[i] * Math.log1p(t * (SCORES[i] - mean));
        }
        return sum;
    }
}
