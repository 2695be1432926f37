package org.nimarena.bench;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.nimarena.api.Ending;
import org.nimarena.quiz.Answer;
import org.nimarena.records.GameRecord;
import org.nimarena.records.Manifest;
import org.nimarena.records.StoredFormat;
import org.nimarena.text.Words;

/**
 * What one bot did on one variant, as a benchmark's folder keeps it.
 *
 * @param askingNanos how long it took to ask all the positions once, with starting the bot
 * @param timed whether the replies' times have been through {@link Timing}
 * @param firstFault the ending, position and reason of its first forfeit; empty if it had none
 * @param botRevision the {@link Manifest#BOT_REVISION} of the release that measured it
 */
record TrialResult(
        int formatVersion,
        String variant,
        String bot,
        List<Reply> replies,
        long askingNanos,
        boolean timed,
        int games,
        int wins,
        int gameForfeits,
        String firstFault,
        int botRevision) {
    static final StoredFormat<TrialResult> FORMAT =
            StoredFormat.of(TrialResult.class, 1).withAddedField("botRevision", 1);

    /**
     * What it did with one position.
     *
     * @param move empty if it gave none
     * @param found whether the move keeps the win
     * @param fault the ending by which it forfeited; empty if it didn't
     */
    record Reply(String position, String move, boolean found, String fault, long nanos) {
        static Reply of(Answer answer) {
            GameRecord game = answer.game();
            GameRecord.Fault fault = game.fault();
            return new Reply(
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

    /** The bot moved first in each of the games. */
    static TrialResult of(String variant, String bot, List<Answer> answers, long askingNanos, List<GameRecord> games) {
        return new TrialResult(
                FORMAT.version(),
                variant,
                bot,
                answers.stream().map(Reply::of).toList(),
                askingNanos,
                false,
                games.size(),
                (int) games.stream().filter(game -> bot.equals(game.winner())).count(),
                (int) games.stream().filter(game -> game.fault() != null).count(),
                Stream.concat(answers.stream().map(Answer::game), games.stream())
                        .map(TrialResult::faultIn)
                        .filter(fault -> !fault.isEmpty())
                        .findFirst()
                        .orElse(""),
                Manifest.BOT_REVISION);
    }

    private static String faultIn(GameRecord game) {
        GameRecord.Fault fault = game.fault();
        return fault == null
                ? ""
                : game.ending().text() + " in " + Words.quote(fault.position()) + ": " + fault.reason();
    }

    /** This result with its final time for each reply. */
    TrialResult withTimes(long[] nanos) {
        List<Reply> retimed = IntStream.range(0, nanos.length)
                .mapToObj(i -> {
                    Reply reply = replies.get(i);
                    return new Reply(reply.position, reply.move, reply.found, reply.fault, nanos[i]);
                })
                .toList();
        return new TrialResult(
                formatVersion,
                variant,
                bot,
                retimed,
                askingNanos,
                true,
                games,
                wins,
                gameForfeits,
                firstFault,
                botRevision);
    }
}
