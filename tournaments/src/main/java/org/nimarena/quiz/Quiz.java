package org.nimarena.quiz;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import org.nimarena.api.Ending;
import org.nimarena.api.Move;
import org.nimarena.api.Position;
import org.nimarena.api.Solution;
import org.nimarena.api.Variant;
import org.nimarena.judge.Assessment;
import org.nimarena.random.SeededRandom;
import org.nimarena.random.Seeds;
import org.nimarena.records.Verdict;
import org.nimarena.referee.Forfeit;
import org.nimarena.referee.PlayedGame;
import org.nimarena.referee.Player;
import org.nimarena.referee.Referee;

/** Distinct winnable positions of one variant, to be put to any number of bots from any number of threads. */
public final class Quiz {
    /** A bot is asked nothing more after this many timeouts. */
    static final int MAX_TIMEOUTS = 5;

    /** The other seat of a game that ends before its turn. */
    private static final Player NOBODY = new Player() {
        @Override
        public void begin(long seed) {}

        @Override
        public Move choose(Position position, long since) {
            throw new IllegalStateException("a question has one move");
        }

        @Override
        public void end(boolean won, Ending ending) {}
    };

    private final Referee referee;
    private final List<Question> questions;

    private Quiz(Solution solution, List<Question> questions) {
        this.referee = new Referee(1, solution);
        this.questions = questions;
    }

    /**
     * Draws {@code size} questions, or all that the variant's games can reach if those are fewer. A position that the
     * solution doesn't know is never asked.
     */
    public static Quiz draw(Variant variant, Solution solution, int size, long seed) {
        long variantSeed = Seeds.derive(seed, "quiz " + variant.text());
        List<Question> questions = new ArrayList<>();
        new PositionSample(variant, solution, new SeededRandom(variantSeed))
                .draw(size)
                .forEach((position, distance) -> {
                    questions.add(new Question(
                            position,
                            distance,
                            Assessment.of(position, solution).share(),
                            Seeds.derive(variantSeed, questions.size())));
                });
        questions.sort(Comparator.comparingInt(Question::distance));
        return new Quiz(solution, List.copyOf(questions));
    }

    /** Nearest to the end first, so that a slow bot answers what it can before it runs out of time. */
    public List<Question> questions() {
        return questions;
    }

    /** Asks every question, and tells the listener each answer. A bot that keeps timing out misses the rest. */
    public List<Answer> ask(Player player, Consumer<Answer> listener) {
        Forfeit retired = new Forfeit(Ending.RETIRED, "not asked after " + MAX_TIMEOUTS + " timeouts");
        List<Answer> answers = new ArrayList<>();
        int timeouts = 0;
        for (Question question : questions) {
            Answer answer =
                    timeouts < MAX_TIMEOUTS ? ask(player, question) : new Answer(question, Verdict.MISSED, 0, retired);
            timeouts += answer.failedBy(Ending.TIMEOUT) ? 1 : 0;
            answers.add(answer);
            listener.accept(answer);
        }
        return answers;
    }

    /** Asks one question, as a new game that is adjudicated after its first move. */
    public Answer ask(Player player, Question question) {
        PlayedGame game = referee.play(question.position(), player, question.seed(), NOBODY, 0);
        Verdict verdict = game.winner() == PlayedGame.NOBODY
                ? Verdict.UNKNOWN
                : game.winner() == 0 ? Verdict.FOUND : Verdict.MISSED;
        return new Answer(question, verdict, game.nanos().length == 0 ? 0 : game.nanos()[0], game.fault());
    }
}
