package org.nimarena.stats;

import java.util.Arrays;
import java.util.List;
import org.apache.commons.math3.linear.ArrayRealVector;
import org.apache.commons.math3.linear.ConjugateGradient;
import org.apache.commons.math3.linear.JacobiPreconditioner;
import org.apache.commons.math3.linear.RealLinearOperator;
import org.apache.commons.math3.linear.RealVector;

/**
 * The likeliest strengths, in log-odds, under Bradley and Terry's model (1952) and a weak normal prior. The prior keeps
 * an unbeaten bot finite, and makes the strengths add up to 0. The work grows with the pairings that were played, and
 * every machine gets the same digits, since a ladder is paired by them.
 */
public final class BradleyTerry {
    private static final double PRIOR_DEVIATION = 700 / Elo.SCALE;

    /** What the prior tells of a strength, where a game between equals tells a quarter. */
    public static final double PRIOR_PRECISION = 1 / (PRIOR_DEVIATION * PRIOR_DEVIATION);

    private static final double CLOSE_ENOUGH = 1e-5;
    private static final int MOST_STEPS = 100;

    private final int bots;
    private final Wins[] pairings;
    private final RealVector average;
    private final RealVector strengths;
    private final Curvature curvature;

    /** The games that each of two bots won against the other. A game may count for more or less than 1. */
    public record Wins(int bot, int opponent, double won, double lost) {}

    /** Fits by Newton's method. */
    public BradleyTerry(int bots, List<Wins> played) {
        this.bots = bots;
        this.pairings = played.toArray(Wins[]::new);
        this.average = averageOfThoseWhoPlayed();
        RealVector guess = new ArrayRealVector(bots);
        for (int steps = 0; steps < MOST_STEPS; steps++) {
            RealVector step = new Curvature(guess).solve(gradient(guess));
            // Far from the top a whole step can overshoot it, so halve the step until it still ends uphill.
            while (step.getLInfNorm() > 0.5 && gradient(guess.add(step)).dotProduct(step) < 0) {
                step = step.mapDivide(2);
            }
            guess = guess.add(step);
            if (step.getLInfNorm() < CLOSE_ENOUGH) {
                break;
            }
        }
        strengths = guess;
        curvature = new Curvature(guess);
    }

    public double strength(int bot) {
        return strengths.getEntry(bot);
    }

    /** The standard error of a bot's distance from the average, if all games were independent. */
    double standardError(int bot) {
        RealVector contrast = average.mapMultiply(-1);
        contrast.addToEntry(bot, 1);
        return Math.sqrt(Math.max(0, curvature.solve(contrast).dotProduct(contrast)));
    }

    /** How each bot's distance from the average would move if each had this many more wins: one Newton step. */
    double[] shift(double[] extraWins) {
        RealVector shift = curvature.solve(new ArrayRealVector(extraWins));
        return shift.mapSubtract(shift.dotProduct(average)).toArray();
    }

    private RealVector averageOfThoseWhoPlayed() {
        RealVector played = new ArrayRealVector(bots);
        for (Wins wins : pairings) {
            played.setEntry(wins.bot, 1);
            played.setEntry(wins.opponent, 1);
        }
        return played.mapDivide(Math.max(1, played.getL1Norm()));
    }

    private RealVector gradient(RealVector at) {
        double[] odds = at.map(StrictMath::exp).toArray();
        double[] gradient = at.mapMultiply(-PRIOR_PRECISION).toArray();
        for (Wins wins : pairings) {
            double surplus = (wins.won * odds[wins.opponent] - wins.lost * odds[wins.bot])
                    / (odds[wins.bot] + odds[wins.opponent]);
            gradient[wins.bot] += surplus;
            gradient[wins.opponent] -= surplus;
        }
        return new ArrayRealVector(gradient, false);
    }

    /** The second derivatives: a matrix with an entry for each pairing, which is never written out. */
    private final class Curvature extends RealLinearOperator {
        private final double[] variances = new double[pairings.length];
        private final double[] diagonal = new double[bots];

        Curvature(RealVector at) {
            double[] odds = at.map(StrictMath::exp).toArray();
            Arrays.fill(diagonal, PRIOR_PRECISION);
            for (int index = 0; index < pairings.length; index++) {
                Wins wins = pairings[index];
                double sum = odds[wins.bot] + odds[wins.opponent];
                variances[index] = (wins.won + wins.lost) * (odds[wins.bot] / sum) * (odds[wins.opponent] / sum);
                diagonal[wins.bot] += variances[index];
                diagonal[wins.opponent] += variances[index];
            }
        }

        RealVector solve(RealVector product) {
            return new ConjugateGradient(Integer.MAX_VALUE, 1e-8, false)
                    .solve(this, new JacobiPreconditioner(diagonal, false), product);
        }

        @Override
        public RealVector operate(RealVector vector) {
            double[] given = vector.toArray();
            double[] product = vector.mapMultiply(PRIOR_PRECISION).toArray();
            for (int index = 0; index < pairings.length; index++) {
                Wins wins = pairings[index];
                double pull = variances[index] * (given[wins.bot] - given[wins.opponent]);
                product[wins.bot] += pull;
                product[wins.opponent] -= pull;
            }
            return new ArrayRealVector(product, false);
        }

        @Override
        public int getRowDimension() {
            return bots;
        }

        @Override
        public int getColumnDimension() {
            return bots;
        }
    }
}
