package org.nimarena.curves;

import org.nimarena.stats.Interval;
import org.nimarena.stats.Wilson;

/** Successes in independent trials, with Wilson's interval. */
public record Proportion(long successes, long trials, double rate, Interval interval) {
    public static Proportion of(long successes, long trials, double confidence) {
        return new Proportion(
                successes,
                trials,
                trials == 0 ? 0 : (double) successes / trials,
                Wilson.interval((double) successes, (double) trials, confidence));
    }
}
