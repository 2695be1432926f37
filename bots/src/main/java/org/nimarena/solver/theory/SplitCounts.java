package org.nimarena.solver.theory;

import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * An upper bound on the canonical positions that can follow piles which split. Weigh each live pile as its size plus the
 * least that a split takes: then no move adds weight, and what follows is a partition of at most the present weight.
 */
final class SplitCounts {
    /** No budget reaches this far. */
    private static final int HEAVIEST = 1_000;

    private final BreakingRule rule;
    private final int splitCost;
    private final int smallestLive;

    /** At each weight: the sets of live piles that weigh at most that. */
    private final double[] positions = new double[HEAVIEST + 1];

    SplitCounts(BreakingRule rule) {
        this.rule = rule;
        this.splitCost = rule.splittingCounts().findFirst().orElseThrow();
        this.smallestLive = IntStream.iterate(1, size -> size + 1)
                .filter(size -> rule.moves(size) > 0)
                .findFirst()
                .orElseThrow();
        Arrays.fill(positions, 1);
        for (int part = smallestLive + splitCost; part <= HEAVIEST; part++) {
            for (int weight = part; weight <= HEAVIEST; weight++) {
                positions[weight] += positions[weight - part];
            }
        }
    }

    /** A bound on the moves in all those positions. */
    double steps(long[] sizes) {
        double weight = 0;
        for (long size : sizes) {
            weight += size < smallestLive ? 0 : size + splitCost;
        }
        if (weight > HEAVIEST) {
            return Double.POSITIVE_INFINITY;
        }
        double takes = weight / (smallestLive + splitCost) * rule.digits().length();
        return positions[(int) weight]
                * (1 + takes + weight / 2 * rule.splittingCounts().count());
    }
}
