package org.nimarena.stats;

import org.apache.commons.math3.special.Erf;

/** The standard normal distribution. */
public final class Normal {
    private Normal() {}

    /** The z for which this share of the distribution lies between -z and z. */
    public static double z(double confidence) {
        if (!(confidence > 0 && confidence < 1)) {
            throw new IllegalArgumentException("a confidence level lies between 0 and 1, not at " + confidence);
        }
        return Math.sqrt(2) * Erf.erfInv(confidence);
    }
}
