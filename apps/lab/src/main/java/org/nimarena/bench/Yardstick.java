package org.nimarena.bench;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.nimarena.entrants.Entrant;
import org.nimarena.loading.BotLoader;
import org.nimarena.match.Invigilator;
import org.nimarena.match.PreparedEntrant;
import org.nimarena.match.SeededVariant;
import org.nimarena.match.Supervision;
import org.nimarena.progress.Cancellation;
import org.nimarena.progress.ProgressListener;
import org.nimarena.quiz.Answer;
import org.nimarena.quiz.Quiz;
import org.nimarena.records.GameRecord;
import org.nimarena.settings.Settings;
import org.nimarena.text.BadInputException;

/** Measures one bot after another on one variant, as a benchmark does but for the times. Any number of threads may share it. */
public final class Yardstick {
    private final BenchPositions positions;
    private final Supervision invigilator = new Invigilator(new Cancellation());

    /**
     * How a bot did.
     *
     * @param accuracy the share of the positions in which it kept the win
     * @param winRate the share of its games against perfect play, from winnable starts, that it won
     * @param forfeits the positions and games that it lost by a fault
     */
    public record Score(double accuracy, double winRate, long forfeits) {}

    /** The settings hold {@link BenchKeys#SAMPLE}, and those that {@link BenchKeys#shared} lists. */
    public Yardstick(
            SeededVariant seeded,
            int positions,
            int games,
            Settings settings,
            BotLoader loader,
            ProgressListener listener) {
        this.positions = BadInputException.at(
                "--variant",
                () -> new BenchPositions(
                        seeded,
                        loader,
                        settings.with(BenchKeys.POSITIONS, positions).with(BenchKeys.GAMES, games),
                        listener));
    }

    public int positions() {
        return positions.questions().size();
    }

    /** A random mover's accuracy. */
    public double chanceRate() {
        return positions.describe().chanceRate();
    }

    /** {@code faults} hears the ending, position and reason of its first forfeit. */
    public Score measure(Entrant bot, Consumer<String> faults) {
        PreparedEntrant prepared = positions.seeded().prepare(bot);
        // All in one match, since each match loads the learner's state again.
        List<Answer> answers =
                Quiz.of(positions.seeded(), positions.questions()).ask(prepared, invigilator);
        List<GameRecord> games = new ArrayList<>();
        while (games.size() < positions.games()) {
            games.addAll(positions.play(games.size(), prepared, invigilator));
        }
        List<String> forfeits = Stream.concat(answers.stream().map(Answer::game), games.stream())
                .map(TrialResult::faultIn)
                .filter(fault -> !fault.isEmpty())
                .toList();
        forfeits.stream().findFirst().ifPresent(faults);
        return new Score(
                (double) answers.stream().filter(Answer::found).count() / answers.size(),
                (double) games.stream()
                                .filter(game -> bot.name().equals(game.winner()))
                                .count()
                        / games.size(),
                forfeits.size());
    }
}
