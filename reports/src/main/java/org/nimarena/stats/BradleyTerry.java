package org.nimarena.stats;

import org.apache.commons.math3.linear.Array2DRowRealMatrix;
import org.apache.commons.math3.linear.ArrayRealVector;
import org.apache.commons.math3.linear.CholeskyDecomposition;
import org.apache.commons.math3.linear.DecompositionSolver;
import org.apache.commons.math3.linear.RealVector;

/**
 * The likeliest strengths, in log-odds, under Bradley and Terry's model (1952) and a weak normal prior. The prior keeps
 * an unbeaten bot finite, and makes the strengths add up to 0.
 */
final class BradleyTerry {
    private static final double PRIOR_DEVIATION = 700 / Elo.SCALE;
    private static final double PRIOR_VARIANCE = PRIOR_DEVIATION * PRIOR_DEVIATION;
    private static final double CLOSE_ENOUGH = 1e-5;
    private static final int MOST_STEPS = 100;

    private final long[][] wins;
    private final int bots;
    private final RealVector average;
    private final RealVector strengths;
    private final DecompositionSolver curvature;

    /** Fits by Newton's method. {@code wins[a][b]} is how often a beat b. */
    BradleyTerry(long[][] wins) {
        this.wins = wins;
        this.bots = wins.length;
        this.average = averageOfThoseWhoPlayed(wins);
        RealVector guess = new ArrayRealVector(bots);
        DecompositionSolver solver = curvature(guess);
        for (int steps = 0; steps < MOST_STEPS; steps++) {
            RealVector step = solver.solve(gradient(guess));
            // Far from the top a whole step can overshoot it, so halve the step until it still ends uphill.
            while (step.getLInfNorm() > 0.5 && gradient(guess.add(step)).dotProduct(step) < 0) {
                step = step.mapDivide(2);
            }
            guess = guess.add(step);
            if (step.getLInfNorm() < CLOSE_ENOUGH) {
                break;
            }
            solver = curvature(guess);
        }
        strengths = guess;
        curvature = solver;
    }

    double strength(int bot) {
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

    private static RealVector averageOfThoseWhoPlayed(long[][] wins) {
        RealVector played = new ArrayRealVector(wins.length);
        for (int a = 0; a < wins.length; a++) {
            for (int b = 0; b < wins.length; b++) {
                if (wins[a][b] + wins[b][a] > 0) {
                    played.setEntry(a, 1);
                }
            }
        }
        return played.mapDivide(Math.max(1, played.getL1Norm()));
    }

    private RealVector gradient(RealVector at) {
        double[] odds = at.map(Math::exp).toArray();
        double[] gradient = at.mapDivide(-PRIOR_VARIANCE).toArray();
        for (int a = 0; a < bots; a++) {
            for (int b = 0; b < a; b++) {
                double surplus = (wins[a][b] * odds[b] - wins[b][a] * odds[a]) / (odds[a] + odds[b]);
                gradient[a] += surplus;
                gradient[b] -= surplus;
            }
        }
        return new ArrayRealVector(gradient, false);
    }

    private DecompositionSolver curvature(RealVector at) {
        double[] odds = at.map(Math::exp).toArray();
        double[][] matrix = new double[bots][bots];
        for (int a = 0; a < bots; a++) {
            matrix[a][a] += 1 / PRIOR_VARIANCE;
            for (int b = 0; b < a; b++) {
                double sum = odds[a] + odds[b];
                double variance = (wins[a][b] + wins[b][a]) * (odds[a] / sum) * (odds[b] / sum);
                matrix[a][a] += variance;
                matrix[b][b] += variance;
                matrix[a][b] = -variance;
                matrix[b][a] = -variance;
            }
        }
        return new CholeskyDecomposition(new Array2DRowRealMatrix(matrix, false)).getSolver();
    }
}
