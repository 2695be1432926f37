package org.nimarena.records;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.nimarena.api.Ending;

/**
 * One line of {@code games.jsonl}. A <em>turn</em> is a move, or the forfeited attempt at one that ends a game.
 *
 * @param id the game's number in the schedule, from 1; games 2k - 1 and 2k are one opening from both seats
 * @param variant the variant's name in the manifest
 * @param first the name of the entrant that moved first
 * @param winner the winner's name; null only if the game is unfinished
 * @param micros how long each turn took, in microseconds
 * @param verdicts a {@link Verdict#symbol} for each turn
 * @param shares for each chance, in order: the share of the legal moves that win
 * @param better for each missed chance, in order: a move that wins
 * @param fault what the loser did, if the ending is a forfeit
 */
@SuppressWarnings("ArrayRecordComponent") // Millions are made, and none is compared whole.
public record GameRecord(
        long id,
        String variant,
        int opening,
        String first,
        String second,
        String start,
        List<String> moves,
        @Nullable String winner,
        Ending ending,
        long[] micros,
        String verdicts,
        double[] shares,
        List<String> better,
        @Nullable Fault fault) {

    /**
     * The details of a forfeit. All but the first two may be empty.
     *
     * @param position where it happened
     * @param move the text of the offending move
     * @param trace the bot's own stack trace
     * @param log what the bot had printed
     */
    public record Fault(String position, String reason, String move, String trace, String log) {}

    /** The name of the entrant whose turn this was, counting turns from 0. */
    public String mover(int turn) {
        return turn % 2 == 0 ? first : second;
    }

    public Verdict verdict(int turn) {
        return Verdict.of(verdicts.charAt(turn));
    }
}
