package org.nimarena.solver;

import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.nimarena.api.Move;
import org.nimarena.api.Position;

/** The definitions of a win and of a Grundy value, with no theory and no canonical forms, to hold solvers to. */
final class PlainSearch {
    private final Map<Position, Integer> values = new HashMap<>();

    /** The Grundy value; in misère play only its being 0 means anything. */
    int value(Position position) {
        Integer known = values.get(position);
        if (known != null) {
            return known;
        }
        BitSet options = new BitSet();
        position.moves().forEach(move -> options.set(value(position.play(move))));
        int value = position.moverHasWon() ? 1 : options.nextClearBit(0);
        values.put(position, value);
        return value;
    }

    List<Move> winningMoves(Position position) {
        return position.moves().stream()
                .filter(move -> value(position.play(move)) == 0)
                .toList();
    }

    /** Every position met so far. */
    List<Position> positions() {
        return List.copyOf(values.keySet());
    }
}
