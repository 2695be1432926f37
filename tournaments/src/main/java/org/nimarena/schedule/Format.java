package org.nimarena.schedule;

import java.util.List;

/** Who plays whom. */
public enum Format {
    ROUND_ROBIN,
    /** The first entrant against each of the others. */
    GAUNTLET,
    KNOCKOUT,
    SWISS,
    /** Rounds against opponents of about one's own rating, and then a round-robin of the best. */
    LADDER;

    /** Whether it is decided by ties, so that it takes a {@link RoundSchedule}. */
    public boolean isInRounds() {
        return this == KNOCKOUT || this == SWISS;
    }

    /**
     * The schedule of a round-robin or a gauntlet. For each variant, {@code fields} has the entrants that play it, in
     * order; {@code games} is for each pairing.
     */
    public Schedule schedule(List<List<Integer>> fields, int games) {
        if (this != ROUND_ROBIN && this != GAUNTLET) {
            throw new IllegalStateException(this + " has no pairings that are known at the start");
        }
        return new FixedSchedule(this, fields, games);
    }
}
