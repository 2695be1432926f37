package org.nimarena.solver.search;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.random.RandomGenerator;
import org.nimarena.api.Position;
import org.nimarena.api.Variant;

/** Finds the starts of a variant that doesn't list them, by dealing once for each way that its draws can fall. */
final class EveryDeal implements RandomGenerator {
    private static final int MOST_DEALS = 100_000;
    private static final int MOST_DRAWS = 64;

    private final long[] draws = new long[MOST_DRAWS];
    private final long[] bounds = new long[MOST_DRAWS];
    private int drawn;

    private EveryDeal() {}

    /** Empty if the deal has too many ways to fall, as it does when it draws a fraction or deals again. */
    static Optional<List<Position>> of(Variant variant) {
        EveryDeal script = new EveryDeal();
        Set<Position> starts = new LinkedHashSet<>();
        try {
            for (int deal = 0; deal < MOST_DEALS; deal++) {
                starts.add(variant.deal(script));
                if (!script.advance()) {
                    return Optional.of(List.copyOf(starts));
                }
            }
            return Optional.empty();
        } catch (GaveUp tooManyWays) {
            return Optional.empty();
        }
    }

    /** Counts up like an odometer; false after the last deal. */
    private boolean advance() {
        while (drawn > 0) {
            drawn--;
            if (++draws[drawn] < bounds[drawn]) {
                drawn = 0;
                return true;
            }
            draws[drawn] = 0;
        }
        return false;
    }

    @Override
    public long nextLong(long bound) {
        if (drawn == MOST_DRAWS || bound < 1 || bound > MOST_DEALS) {
            throw GaveUp.tooLarge();
        }
        bounds[drawn] = bound;
        return draws[drawn++];
    }

    @Override
    public long nextLong(long origin, long bound) {
        return origin + nextLong(bound - origin);
    }

    @Override
    public int nextInt(int bound) {
        return (int) nextLong(bound);
    }

    @Override
    public int nextInt(int origin, int bound) {
        return (int) nextLong(origin, bound);
    }

    @Override
    public boolean nextBoolean() {
        return nextLong(2) == 1;
    }

    /** Every other kind of draw ends up here. */
    @Override
    public long nextLong() {
        throw GaveUp.tooLarge();
    }
}
