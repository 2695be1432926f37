package org.nimarena.quiz;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.IntToLongFunction;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.nimarena.api.Ending;
import org.nimarena.api.Move;
import org.nimarena.api.Position;
import org.nimarena.judge.Assessment;
import org.nimarena.match.MatchPlayer;
import org.nimarena.match.PreparedEntrant;
import org.nimarena.match.SeededVariant;
import org.nimarena.match.Supervision;
import org.nimarena.progress.ProgressListener;
import org.nimarena.random.SeededRandom;
import org.nimarena.random.Seeds;
import org.nimarena.records.GameRecord;
import org.nimarena.referee.PlayedGame;
import org.nimarena.referee.Player;
import org.nimarena.referee.Referee;
import org.nimarena.solver.Reachable;

/** Winnable positions of one variant, to be put to any number of bots from any number of threads. */
public final class Quiz {
    /** The name that the record of a question has in the other seat. */
    public static final String NOBODY_NAME = "quiz";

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

    private final SeededVariant seeded;
    private final Referee referee;
    private final List<Question> questions;

    private Quiz(SeededVariant seeded, List<Question> questions) {
        this.seeded = seeded;
        this.referee = new Referee(1, seeded.solution());
        this.questions = questions;
    }

    /**
     * Draws {@code size} distinct questions, or all that the variant's games can reach if those are fewer. A position that the
     * solution doesn't know is never asked.
     */
    public static Quiz draw(SeededVariant seeded, int size, long seed) {
        long variantSeed = variantSeed(seeded, seed);
        PositionSample sample = new PositionSample(seeded.rules(), seeded.solution(), new SeededRandom(variantSeed));
        return of(seeded, sample.draw(size).entrySet(), variantSeed);
    }

    /** As {@link #draw}, but each from a random game of its own, with repeats. This is for an estimate, and that for a test. */
    public static Quiz drawIndependently(SeededVariant seeded, int size, long seed) {
        long variantSeed = variantSeed(seeded, seed);
        IndependentSample sample =
                new IndependentSample(seeded.rules(), seeded.solution(), new SeededRandom(variantSeed));
        return of(seeded, sample.draw(size), variantSeed);
    }

    /** As {@link #draw}, but each winnable position is as likely as any other, whatever its distance from the end. */
    public static Quiz drawUniformly(SeededVariant seeded, int size, long seed, ProgressListener listener)
            throws Reachable.UnlistedException {
        long variantSeed = variantSeed(seeded, seed);
        UniformSample sample = new UniformSample(seeded.rules(), seeded.solution(), new SeededRandom(variantSeed));
        return of(seeded, sample.draw(size, listener).entrySet(), variantSeed);
    }

    private static long variantSeed(SeededVariant seeded, long seed) {
        return Seeds.derive(seed, "quiz " + seeded.rules().text());
    }

    private static Quiz of(SeededVariant seeded, Collection<Map.Entry<Position, Integer>> distances, long variantSeed) {
        List<Question> questions = new ArrayList<>();
        distances.forEach(drawn -> questions.add(new Question(
                drawn.getKey(),
                drawn.getValue(),
                Assessment.of(drawn.getKey(), seeded.solution()).share(),
                Seeds.derive(variantSeed, questions.size()))));
        questions.sort(Comparator.comparingInt(Question::distance));
        return new Quiz(seeded, List.copyOf(questions));
    }

    /** Just these questions, in this order. */
    public static Quiz of(SeededVariant seeded, List<Question> questions) {
        return new Quiz(seeded, questions);
    }

    /** Nearest to the end first, so that a slow bot answers what it can before it runs out of time. */
    public List<Question> questions() {
        return questions;
    }

    /** The same positions, with other seeds for the bot that is asked, by each question's number from 0. */
    public Quiz withSeeds(IntToLongFunction seeds) {
        return new Quiz(
                seeded,
                IntStream.range(0, questions.size())
                        .mapToObj(number -> questions.get(number).withSeed(seeds.applyAsLong(number)))
                        .toList());
    }

    /** Asks every question in one match, each as a new game that is adjudicated after its first move. */
    public List<Answer> ask(PreparedEntrant bot, Supervision supervision) {
        return askWhile(answers -> true, bot, supervision);
    }

    /** As {@link #ask}, but ends once the answers so far fail the condition. */
    public List<Answer> askWhile(Predicate<List<Answer>> goOn, PreparedEntrant bot, Supervision supervision) {
        List<Answer> answers = new ArrayList<>();
        try (MatchPlayer player = bot.joinMatch()) {
            for (Question question : questions) {
                if (!goOn.test(answers)) {
                    break;
                }
                PlayedGame game = supervision.play(
                        () -> referee.play(question.position(), player.forNextGame(), question.seed(), NOBODY, 0));
                GameRecord record =
                        seeded.recorder().record(answers.size() + 1L, answers.size(), bot.name(), NOBODY_NAME, game);
                bot.retirement().note(record);
                supervision.recorded(record);
                answers.add(new Answer(
                        question, record, game.winner() == 0, game.nanos().length == 0 ? 0 : game.nanos()[0]));
            }
        }
        return answers;
    }
}
