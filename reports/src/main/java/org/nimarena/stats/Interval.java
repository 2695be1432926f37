package org.nimarena.stats;

/** A confidence interval, with both its ends. */
public record Interval(double low, double high) {
    /** What is known of a rate before any data. */
    public static final Interval ANY_RATE = new Interval(0, 1);

    public boolean contains(double value) {
        return low <= value && value <= high;
    }

    public boolean overlaps(Interval other) {
        return low <= other.high && other.low <= high;
    }
}
