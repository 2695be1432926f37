package org.nimarena.stats;

/** A rating, or a difference of two, on the scale where 400 points are odds of ten to one. */
public record Elo(double points, Interval interval) {
    /** Points per unit of natural log-odds. */
    static final double SCALE = 400 / Math.log(10);

    /**
     * How much stronger a bot is than its one opponent: Tango's interval, put on the Elo scale. A clean sweep has no
     * finite difference, so it is scored as if one more game had been halved; the far end of its interval then equals
     * the estimate, and only the near end says anything.
     */
    public static Elo difference(Pairs pairs, double confidence) {
        Interval rate = pairs.interval(confidence);
        double margin = 0.5 / (Math.max(pairs.games(), 2) + 1);
        double points = pairs.count() == 0 ? 0 : points(pairs.winRate(), margin);
        return new Elo(points, new Interval(points(rate.low(), margin), points(rate.high(), margin)));
    }

    /** The win rate of a bot that is this many points stronger than its opponent. */
    public static double winRate(double difference) {
        return 1 / (1 + Math.exp(-difference / SCALE));
    }

    private static double points(double winRate, double margin) {
        double rate = winRate == 0 ? margin : winRate == 1 ? 1 - margin : winRate;
        return SCALE * Math.log(rate / (1 - rate));
    }
}
