package org.nimarena.reports;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.nimarena.api.Ending;
import org.nimarena.records.GameRecord;

/**
 * A game as the sample keeps it: small, since there may be tens of thousands.
 *
 * @param joinedMoves the moves in one string; no move's text holds the separator
 */
record SampledGame(
        long id,
        String variant,
        String first,
        String second,
        boolean firstWon,
        Ending ending,
        String start,
        String joinedMoves,
        String verdicts,
        String joinedBetter,
        GameRecord.@Nullable Fault fault) {
    private static final int LONGEST_FAULT_TEXT = 2000;

    static SampledGame of(GameRecord game) {
        GameRecord.Fault fault = game.fault();
        return new SampledGame(
                game.id(),
                game.variant(),
                game.first(),
                game.second(),
                VariantTally.firstWon(game),
                game.ending(),
                game.start(),
                String.join("|", game.moves()),
                game.verdicts(),
                String.join("|", game.better()),
                fault == null
                        ? null
                        : new GameRecord.Fault(
                                cut(fault.position()),
                                cut(fault.reason()),
                                cut(fault.move()),
                                cut(fault.trace()),
                                cut(fault.log())));
    }

    /** About how many bytes a game would take here, apart from its fault. */
    static long size(GameRecord game) {
        long size = game.start().length() + 2L * game.verdicts().length();
        for (int turn = 0; turn < game.moves().size(); turn++) {
            size += game.moves().get(turn).length();
        }
        return size;
    }

    List<String> moves() {
        return split(joinedMoves);
    }

    List<String> better() {
        return split(joinedBetter);
    }

    private static List<String> split(String joined) {
        return joined.isEmpty() ? List.of() : List.of(joined.split("\\|", -1));
    }

    private static String cut(@Nullable String text) {
        if (text == null) {
            return "";
        }
        return text.length() <= LONGEST_FAULT_TEXT ? text : text.substring(0, LONGEST_FAULT_TEXT) + "...";
    }
}
