package org.nimarena.solver.theory;

import java.util.Arrays;

/** Finds the least number that is missing from a set, for one set after another, without clearing anything. */
final class Mex {
    /** The last set that held each number. */
    private int[] heldBy = new int[16];

    private int set = 1;

    void mark(int value) {
        if (value >= heldBy.length) {
            heldBy = Arrays.copyOf(heldBy, 2 * value);
        }
        heldBy[value] = set;
    }

    /** The least number not marked, if it is known to be at least {@code floor}. */
    int leastMissing(int floor) {
        int value = floor;
        while (value < heldBy.length && heldBy[value] == set) {
            value++;
        }
        return value;
    }

    void clear() {
        set++;
    }
}
