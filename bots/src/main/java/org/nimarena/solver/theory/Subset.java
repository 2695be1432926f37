package org.nimarena.solver.theory;

import java.util.Arrays;
import java.util.function.IntConsumer;

/** A cursor over the ways to choose a number of items, in dictionary order. */
final class Subset {
    private final int[] items;
    private final int[] chosen;
    private boolean exists = true;

    /** The size is at most the number of items. */
    Subset(int[] items, int size) {
        this.items = items;
        this.chosen = new int[size];
        Arrays.setAll(chosen, i -> i);
    }

    boolean exists() {
        return exists;
    }

    void advance() {
        int last = chosen.length - 1;
        while (last >= 0 && chosen[last] == items.length - chosen.length + last) {
            last--;
        }
        exists = last >= 0;
        if (exists) {
            chosen[last]++;
            for (int i = last + 1; i < chosen.length; i++) {
                chosen[i] = chosen[i - 1] + 1;
            }
        }
    }

    void forEach(IntConsumer action) {
        for (int index : chosen) {
            action.accept(items[index]);
        }
    }
}
