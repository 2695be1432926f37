package org.nimarena.schedule;

/**
 * A block of openings between two entrants on one variant, each opening from both seats: the unit of scheduling, of
 * class loading and of saving. Variant and entrants are indexes into the tournament's lists.
 *
 * @param firstId the number of its first game; the others follow
 */
public record Match(int variant, int one, int other, int firstOpening, int openings, long firstId) {
    public int games() {
        return 2 * openings;
    }
}
