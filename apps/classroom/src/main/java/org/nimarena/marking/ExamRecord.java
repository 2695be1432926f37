package org.nimarena.marking;

import java.util.List;
import java.util.stream.IntStream;
import org.nimarena.quiz.Quiz;
import org.nimarena.records.Declined;
import org.nimarena.records.GameRecord;

/**
 * How one bot did in an exam. Its mark is worked out from this alone.
 *
 * @param bot which of the submission's bots it was, by its id
 * @param hash of the submission
 * @param games numbered from 1; a question is a game against {@link Quiz#NOBODY_NAME}
 * @param declined the variants that it sat out
 */
public record ExamRecord(String bot, String hash, List<GameRecord> games, List<Declined> declined) {
    /** Every bot that is marked plays under this name and id, so that its random numbers don't depend on whose it is. */
    static final String STUDENT = "student";

    static boolean isQuestion(GameRecord game) {
        return game.second().equals(Quiz.NOBODY_NAME);
    }

    static boolean isFault(GameRecord game) {
        return game.ending().isForfeit() && !STUDENT.equals(game.winner());
    }

    boolean hasALegalMove() {
        return games.stream()
                .anyMatch(game -> game.moves().size() > (game.first().equals(STUDENT) ? 0 : 1));
    }

    /** How long the bot thought in its median game. The mean would be that of a JVM that is still warming up. */
    double microsPerGame() {
        long[] micros = games.stream()
                .filter(game -> !isQuestion(game) && !isFault(game))
                .mapToLong(game -> IntStream.range(0, game.micros().length)
                        .filter(turn -> game.mover(turn).equals(STUDENT))
                        .mapToLong(turn -> game.micros()[turn])
                        .sum())
                .sorted()
                .toArray();
        return micros.length == 0 ? 0 : (double) micros[micros.length / 2];
    }
}
