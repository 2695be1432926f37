package org.nimarena.bots;

import java.util.Iterator;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.nimarena.api.Move;
import org.nimarena.api.Position;
import org.nimarena.random.SeededRandom;
import org.nimarena.random.Seeds;

/**
 * The moves that a bot considers in a position, in a scrambled order: all of them, or a sample where there are too
 * many. A move is made only when it is asked for.
 */
final class Candidates {
    /** A prime above the length of any list of moves, so that stepping by it visits each move once. */
    private static final long STRIDE = 999_999_937;

    /** So few moves are worth listing even for a smaller sample, which then has no repeats. */
    private static final int ALWAYS_LISTED = 1_000;

    private final Position position;
    private final int size;
    private final boolean complete;
    private final boolean listable;
    private final int seed;
    private @Nullable List<Move> listed;

    /** At most {@code limit} moves of a position that has one. */
    Candidates(Position position, int limit, RandomGenerator random) {
        double count = position.moveCount();
        this.position = position;
        this.size = (int) Math.min(count, limit);
        this.complete = count <= limit;
        this.listable = complete || count <= ALWAYS_LISTED;
        this.seed = random.nextInt(Integer.MAX_VALUE);
    }

    int size() {
        return size;
    }

    /** Whether these are all the legal moves, so that a loss by each of them is a loss. */
    boolean complete() {
        return complete;
    }

    /** How many moves this holds in memory. A game's list may make each move anew when asked, and then holds none. */
    int movesHeld() {
        if (!listable) {
            return 0;
        }
        Move first = listed().get(0);
        return listed().get(0) == first ? listed().size() : 0;
    }

    Move get(int index) {
        return listable
                ? listed().get((int) ((seed + index * STRIDE) % listed().size()))
                : position.randomMove(new SeededRandom(Seeds.derive(seed, index)));
    }

    private List<Move> listed() {
        if (listed == null) {
            listed = position.moves();
        }
        return listed;
    }

    /** The positions that they lead to, in their scrambled order. */
    Iterable<Position> successors() {
        return () -> new Iterator<>() {
            private int index;

            @Override
            public boolean hasNext() {
                return index < size;
            }

            @Override
            public Position next() {
                return position.play(get(index++));
            }
        };
    }

    /** The same as {@link Position#successors} gives them, which is the quickest way to a proof. A sample has no such order. */
    Iterable<Position> inSearchOrder() {
        return complete ? position.successors() : successors();
    }

    /** A move to the successor, or to a position that plays alike. */
    Move leadingTo(Position successor) {
        Position wanted = successor.canonical();
        return IntStream.range(0, size)
                .mapToObj(this::get)
                .filter(move -> position.play(move).canonical().equals(wanted))
                .findFirst()
                .orElseGet(() -> get(0));
    }

    /** Of the first {@code count} moves, the earliest with the highest score. */
    Move best(int count, IntToDoubleFunction score) {
        int best = 0;
        double bestScore = Double.NEGATIVE_INFINITY;
        for (int index = 0; index < count; index++) {
            double value = score.applyAsDouble(index);
            if (value > bestScore) {
                best = index;
                bestScore = value;
            }
        }
        return get(best);
    }
}
