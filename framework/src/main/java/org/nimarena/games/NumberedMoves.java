package org.nimarena.games;

import java.util.AbstractList;
import java.util.Objects;
import java.util.RandomAccess;
import java.util.function.IntFunction;
import org.nimarena.api.Move;

/** A list that makes each move when it is asked for. */
final class NumberedMoves extends AbstractList<Move> implements RandomAccess {
    private final int size;
    private final IntFunction<Move> numbered;

    NumberedMoves(int size, IntFunction<Move> numbered) {
        this.size = size;
        this.numbered = numbered;
    }

    @Override
    public Move get(int index) {
        return numbered.apply(Objects.checkIndex(index, size));
    }

    @Override
    public int size() {
        return size;
    }
}
