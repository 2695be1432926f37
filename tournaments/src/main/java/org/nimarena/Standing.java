package org.nimarena;

import java.util.Locale;

/** One bot's results against the field. Rates are fractions from 0 to 1. */
public final class Standing {
    private final org.nimarena.reports.Standing figures;

    Standing(org.nimarena.reports.Standing figures) {
        this.figures = figures;
    }

    /** The entrant's name. */
    public String bot() {
        return figures.bot();
    }

    /** Its place, from 1. Equal bots share one. */
    public int rank() {
        return figures.rank();
    }

    /** The games that count towards its win rate. */
    public long games() {
        return figures.games();
    }

    /** Those of them that it won. */
    public long wins() {
        return figures.wins();
    }

    /** Wins over games. */
    public double winRate() {
        return figures.winRate();
    }

    /** The lower end of the win rate's confidence interval. */
    public double winRateLow() {
        return figures.interval().low();
    }

    /** The upper end of the win rate's confidence interval. */
    public double winRateHigh() {
        return figures.interval().high();
    }

    /** The games that it lost by a fault. */
    public long forfeits() {
        return figures.forfeits();
    }

    /** Its turns in positions that it could win. */
    public long chances() {
        return figures.accuracy().chances();
    }

    /** The chances at which its move kept the win. */
    public long found() {
        return figures.accuracy().found();
    }

    /** Its rating, in a field whose average is 1500. */
    public double elo() {
        return figures.elo();
    }

    @Override
    public String toString() {
        return String.format(
                Locale.ROOT,
                "%d. %s won %d of %d: %.1f%% (%.1f%% to %.1f%%)",
                rank(),
                bot(),
                wins(),
                games(),
                100 * winRate(),
                100 * winRateLow(),
                100 * winRateHigh());
    }
}
