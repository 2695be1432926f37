package org.nimarena.solver.theory;

import java.util.Arrays;
import java.util.OptionalLong;
import java.util.stream.IntStream;
import org.nimarena.api.Move;
import org.nimarena.api.Outcome;
import org.nimarena.api.Piles;
import org.nimarena.api.Position;
import org.nimarena.api.Solution;
import org.nimarena.solver.search.ExactSolution;
import org.nimarena.solver.search.FoundMoves;

/** Moore's rule: the player to move loses when every binary column of the piles sums to 0 modulo k + 1. */
final class MooreTheory implements ExactSolution {
    private final int k;
    private final Solution search;

    /** Only the Grundy values of won positions are searched. */
    MooreTheory(int k, Solution search) {
        this.k = k;
        this.search = search;
    }

    @Override
    public Outcome outcome(Position position) {
        long[] sizes = ((Piles) position).sizes();
        for (long column = topColumn(sizes); column != 0; column >>= 1) {
            int ones = 0;
            for (long size : sizes) {
                ones += (size & column) == 0 ? 0 : 1;
            }
            if (ones % (k + 1) != 0) {
                return Outcome.WIN;
            }
        }
        return Outcome.LOSS;
    }

    @Override
    public void findWinningMoves(Position position, FoundMoves found) {
        if (outcome(position) == Outcome.WIN) {
            long[] sizes = ((Piles) position).sizes();
            balance(sizes, sizes, topColumn(sizes), found);
        }
    }

    /**
     * Tries each way to balance this column, then the lower ones. A pile already lowered may have either digit; an
     * untouched pile with a 1 may be lowered, if the move has room for it. Every choice can be completed, so no effort
     * is wasted however many moves there are.
     *
     * @param left the piles after the move; a lowered pile has zeros from this column down
     */
    private void balance(long[] sizes, long[] left, long column, FoundMoves found) {
        if (column == 0) {
            found.add(Move.takeEach(IntStream.range(0, sizes.length)
                    .mapToLong(pile -> sizes[pile] - left[pile])
                    .toArray()));
            return;
        }
        int[] lowered = IntStream.range(0, sizes.length)
                .filter(pile -> left[pile] < sizes[pile])
                .toArray();
        int[] ones = IntStream.range(0, sizes.length)
                .filter(pile -> (left[pile] & column) != 0)
                .toArray();
        for (int clearing = 0; clearing <= Math.min(ones.length, k - lowered.length); clearing++) {
            int setting = Math.floorMod(clearing - ones.length, k + 1);
            if (setting > lowered.length) {
                continue;
            }
            for (Subset cleared = new Subset(ones, clearing); cleared.exists() && !found.isFull(); cleared.advance()) {
                for (Subset set = new Subset(lowered, setting); set.exists() && !found.isFull(); set.advance()) {
                    long[] next = left.clone();
                    cleared.forEach(pile -> next[pile] &= -2 * column);
                    set.forEach(pile -> next[pile] |= column);
                    balance(sizes, next, column >> 1, found);
                }
            }
        }
    }

    @Override
    public OptionalLong grundy(Position position) {
        long[] sizes = ((Piles) position).sizes();
        if (Arrays.stream(sizes).filter(size -> size > 0).count() <= k
                && Arrays.stream(sizes).asDoubleStream().sum() < 0x1p62) {
            // One move can leave any smaller total.
            return OptionalLong.of(Arrays.stream(sizes).sum());
        }
        return outcome(position) == Outcome.LOSS ? OptionalLong.of(0) : search.grundy(position);
    }

    private static long topColumn(long[] sizes) {
        long any = 0;
        for (long size : sizes) {
            any |= size;
        }
        return Long.highestOneBit(any);
    }
}
