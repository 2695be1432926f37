package org.nimarena.api;

import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;

/** Exact answers about the positions of one variant. It never guesses, and any number of threads may share it. */
@FunctionalInterface
public interface Solution {
    /** Who wins when both play perfectly; {@code UNKNOWN} if the position is too large to solve. */
    Outcome outcome(Position position);

    /**
     * Up to {@code limit} moves that are known to win, in a fixed order; at least one if the position is a known win.
     * The default tries every move, so replace it in a game that can have too many to list.
     */
    default List<Move> winningMoves(Position position, int limit) {
        return position.moves().stream()
                .filter(move -> outcome(position.play(move)) == Outcome.LOSS)
                .limit(limit)
                .toList();
    }

    /** The position's Grundy value, or empty if it has none or it is not known. */
    default OptionalLong grundy(Position position) {
        return OptionalLong.empty();
    }

    /**
     * Builds whatever tables the variant needs, which may take a while. Then says why some position that a game can
     * reach would be {@code UNKNOWN}, or is empty if none would.
     */
    default Optional<String> whyIncomplete() {
        return Optional.empty();
    }
}
