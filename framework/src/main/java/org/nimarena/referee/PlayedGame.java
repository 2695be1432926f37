package org.nimarena.referee;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.nimarena.api.Ending;
import org.nimarena.api.Move;
import org.nimarena.api.Position;

/**
 * A finished game. Seat 0 moved first.
 *
 * @param last the position in which the game ended
 * @param nanos how long each turn took: one more than there are moves if the last turn was forfeited
 * @param winner the winning seat, or {@link #NOBODY}
 * @param fault what the loser did, if the ending is a forfeit
 * @param log what the loser had printed by then
 */
@SuppressWarnings("ArrayRecordComponent") // Millions are made, and none is compared.
public record PlayedGame(
        Position start,
        Position last,
        List<Move> moves,
        long[] nanos,
        int winner,
        Ending ending,
        @Nullable Forfeit fault,
        String log) {
    public static final int NOBODY = -1;
}
