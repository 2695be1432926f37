package org.nimarena.stats;

/**
 * Results pooled over opponents and variants, with how many independent observations they are worth. Pairs that share
 * an opening rise and fall together, so a thousand pairs on ten random openings are a sample of ten.
 *
 * @param size the effective number of observations
 */
public record Sample(Pairs pairs, double size) {
    public static final Sample NONE = new Sample(Pairs.NONE, 0);

    /** Pairs that each count in full: those of one pairing, or those from a fixed start, where only the play varies. */
    public static Sample independent(Pairs pairs) {
        return new Sample(pairs, (double) pairs.count());
    }

    /** Pairs that share this many random openings. */
    public static Sample fromOpenings(Pairs pairs, long openings) {
        return new Sample(pairs, (double) openings);
    }

    /** Pools two independent samples. For k samples with equally many pairs, the size is k^2 / sum(1 / size). */
    public Sample plus(Sample other) {
        if (pairs.count() == 0 || other.pairs.count() == 0) {
            return pairs.count() == 0 ? other : this;
        }
        Pairs pooled = pairs.plus(other.pairs);
        double share = (double) pairs.count() / pooled.count();
        return new Sample(pooled, 1 / (share * share / size + (1 - share) * (1 - share) / other.size));
    }

    /** The win rate's interval. */
    public Interval interval(double confidence) {
        return Tango.interval(scaled(pairs.won()), scaled(pairs.split()), scaled(pairs.lost()), confidence);
    }

    /** The interval of the win rate from one seat, from which each pair holds one game. */
    public Interval seatInterval(long wins, double confidence) {
        return Wilson.interval(scaled(wins), size, confidence);
    }

    private double scaled(long count) {
        return count == 0 ? 0 : (double) count / pairs.count() * size;
    }
}
