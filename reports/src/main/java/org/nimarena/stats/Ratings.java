package org.nimarena.stats;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.apache.commons.math3.distribution.TDistribution;
import org.nimarena.random.SeededRandom;

/** Elo ratings for a field, with intervals from a bootstrap over blocks of openings. */
public final class Ratings {
    /** The mean of a field's ratings. */
    public static final double AVERAGE = 1500;

    private static final int RESAMPLES = 1000;

    private Ratings() {}

    /** Each bot's wins and games in one block of openings. Blocks are independent of each other. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    public record Block(double[] wins, double[] games) {}

    /**
     * Rates every bot. A bootstrap sees no doubt where every block is alike, as between perfect bots, so an interval is
     * never narrower than the model's own, which takes the games as independent.
     *
     * @param blocks the same games, by block; none is empty
     */
    public static List<Elo> of(
            int bots, List<BradleyTerry.Wins> pairings, List<Block> blocks, double confidence, long seed) {
        BradleyTerry fit = new BradleyTerry(bots, pairings);
        double[][] resampled = resample(influences(fit, blocks, bots), bots, new SeededRandom(seed));
        double z = Normal.z(confidence);
        double stretch = stretch(blocks.size(), confidence);
        int tail = (int) (RESAMPLES * (1 - confidence) / 2);
        List<Elo> ratings = new ArrayList<>();
        for (int bot = 0; bot < bots; bot++) {
            double[] shifts = resampled[bot];
            Arrays.sort(shifts);
            double least = z * fit.standardError(bot);
            double points = AVERAGE + Elo.SCALE * fit.strength(bot);
            double low = points + Elo.SCALE * Math.min(-least, stretch * shifts[tail]);
            double high = points + Elo.SCALE * Math.max(least, stretch * shifts[RESAMPLES - 1 - tail]);
            // Tenths, so that rounding errors don't part equal bots; the ends move outwards, so they never meet.
            ratings.add(new Elo(
                    Math.rint(points * 10) / 10,
                    new Interval(Math.ceil(low * 10 - 1) / 10, Math.floor(high * 10 + 1) / 10)));
        }
        return ratings;
    }

    /** For each block, how counting it once more would move each bot. A resample is a sum of these. */
    private static double[][] influences(BradleyTerry fit, List<Block> blocks, int bots) {
        double[] rates = new double[bots];
        Arrays.setAll(rates, bot -> {
            double wins = blocks.stream().mapToDouble(block -> block.wins[bot]).sum();
            double games =
                    blocks.stream().mapToDouble(block -> block.games[bot]).sum();
            return games == 0 ? 0 : wins / games;
        });
        return blocks.stream()
                .map(block -> fit.shift(IntStream.range(0, bots)
                        .mapToDouble(bot -> block.wins[bot] - block.games[bot] * rates[bot])
                        .toArray()))
                .toArray(double[][]::new);
    }

    private static double[][] resample(double[][] influences, int bots, Random random) {
        double[][] shifts = new double[bots][RESAMPLES];
        for (int resample = 0; resample < RESAMPLES; resample++) {
            for (int drawn = 0; drawn < influences.length; drawn++) {
                double[] influence = influences[random.nextInt(influences.length)];
                for (int bot = 0; bot < bots; bot++) {
                    shifts[bot][resample] += influence[bot];
                }
            }
        }
        return shifts;
    }

    /** Percentiles from few blocks are too close together; this widens them as Student's t widens z. */
    private static double stretch(int blocks, double confidence) {
        if (blocks < 2) {
            return 1;
        }
        double t = new TDistribution(null, blocks - 1).inverseCumulativeProbability((1 + confidence) / 2);
        return Math.sqrt(blocks / (blocks - 1.0)) * t / Normal.z(confidence);
    }
}
