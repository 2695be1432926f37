package org.nimarena.stats;

/** Wilson's score interval (1927) for a single proportion. */
public final class Wilson {
    private Wilson() {}

    /** The counts need not be whole, so that a caller can scale them to an effective sample size. */
    public static Interval interval(double successes, double trials, double confidence) {
        if (trials == 0) {
            return Interval.ANY_RATE;
        }
        double z = Normal.z(confidence);
        double centre = (successes + z * z / 2) / (trials + z * z);
        double reach = z * Math.sqrt(successes * (trials - successes) / trials + z * z / 4) / (trials + z * z);
        return new Interval(successes == 0 ? 0 : centre - reach, successes == trials ? 1 : centre + reach);
    }
}
