package org.nimarena.bench;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import org.nimarena.api.Ending;
import org.nimarena.quiz.Answer;
import org.nimarena.records.GameRecord;
import org.nimarena.records.Manifest;
import org.nimarena.records.StoredFormat;
import org.nimarena.text.Words;

/**
 * What one bot has done so far on one variant, as a benchmark's folder keeps it.
 *
 * @param replies in the order of their questions
 * @param firstFault the ending, position and reason of its first forfeit; empty if it had none
 * @param botRevision the {@link Manifest#BOT_REVISION} of the release that measured it
 * @param machines each that measured some of it; format 1 recorded none
 */
record TrialResult(
        int formatVersion,
        String variant,
        String bot,
        List<Reply> replies,
        int games,
        int wins,
        int gameForfeits,
        String firstFault,
        int botRevision,
        List<Machine> machines) {
    static final StoredFormat<TrialResult> FORMAT = StoredFormat.of(TrialResult.class, 2, TrialResult::fromFormat1);

    /**
     * What it did with one position.
     *
     * @param question the position's number, from 0
     * @param move empty if it gave none
     * @param found whether the move keeps the win
     * @param fault the ending by which it forfeited; empty if it didn't
     */
    record Reply(int question, String position, String move, boolean found, String fault, long nanos) {
        static Reply of(int question, Answer answer) {
            GameRecord game = answer.game();
            GameRecord.Fault fault = game.fault();
            return new Reply(
                    question,
                    game.start(),
                    fault == null ? game.moves().get(0) : fault.move(),
                    answer.found(),
                    fault == null ? "" : game.ending().text(),
                    answer.nanos());
        }

        boolean isForfeit() {
            return !fault.isEmpty();
        }

        boolean wasAsked() {
            return !fault.equals(Ending.RETIRED.text());
        }
    }

    /** Such a trial was saved only when it was whole. */
    private static void fromFormat1(ObjectNode tree) {
        int question = 0;
        for (JsonNode reply : tree.required("replies")) {
            if (reply instanceof ObjectNode fields) {
                fields.put("question", question++);
            }
        }
        tree.put("botRevision", 1).putArray("machines");
    }

    static TrialResult empty(String variant, String bot) {
        return new TrialResult(
                FORMAT.version(), variant, bot, List.of(), 0, 0, 0, "", Manifest.BOT_REVISION, List.of());
    }

    /** The ending, position and reason of a game's forfeit; empty if it had none. */
    static String faultIn(GameRecord game) {
        GameRecord.Fault fault = game.fault();
        return fault == null
                ? ""
                : game.ending().text() + " in " + Words.quote(fault.position()) + ": " + fault.reason();
    }

    /** The positions and games that are done. */
    int length() {
        return replies.size() + games;
    }
}
