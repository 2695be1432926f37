package org.nimarena.check;

import java.time.Duration;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.nimarena.api.DeclinedException;
import org.nimarena.api.Ending;
import org.nimarena.api.Position;
import org.nimarena.entrants.Entrant;
import org.nimarena.match.PreparedEntrant;
import org.nimarena.match.SeededVariant;
import org.nimarena.match.Supervision;
import org.nimarena.pages.GameView;
import org.nimarena.quiz.Answer;
import org.nimarena.quiz.Question;
import org.nimarena.quiz.Quiz;
import org.nimarena.records.GameRecord;
import org.nimarena.records.Replays;

/**
 * Shows an author their bot at work: each move with its time, its verdict and what it printed. Each method throws
 * {@link DeclinedException} if a bot sits the variant out.
 */
public record Trial(SeededVariant seeded, Entrant bot) {
    /** After this long, the bot is asked for no further move. */
    public static final Duration LONGEST = Duration.ofSeconds(30);

    /** In characters. The end is what is kept. */
    public static final int MOST_PRINTED_A_MOVE = 4_000;

    public static final int MOST_PRINTED = 100_000;

    /** Asks for one move. */
    public GameView ask(Position position) {
        long seed = seeded.firstMoversSeed(bot.id(), Quiz.NOBODY_NAME, 0);
        return ask(Quiz.of(seeded, List.of(new Question(position, 0, 0, seed)))).get(0);
    }

    /** Asks the questions until the bot's first fault, or until the time is up. */
    public List<GameView> ask(Quiz quiz) {
        OverheardBot overheard = new OverheardBot(bot.bot(), () -> false);
        BooleanSupplier timeIsUp = timer();
        List<Answer> answers = quiz.askWhile(
                given -> given.isEmpty()
                        || (given.get(given.size() - 1).game().fault() == null && !timeIsUp.getAsBoolean()),
                prepare(overheard),
                Supervision.NONE);
        return IntStream.range(0, answers.size())
                .mapToObj(number -> {
                    GameRecord game = answers.get(number).game();
                    return view(
                            game,
                            "the opponent",
                            game.fault() == null ? "" : game.ending().text(),
                            game.fault(),
                            turn -> overheard.printed(number, turn));
                })
                .toList();
    }

    /** Plays one game, in seat 0 or 1. The opponent must have another name. */
    public GameView play(Entrant opponent, Position start, int seat) {
        OverheardBot overheard = new OverheardBot(bot.bot(), timer());
        List<PreparedEntrant> players = List.of(prepare(overheard), seeded.prepareOrRefuse(opponent));
        GameRecord game = seeded.playFrom(players.get(seat), players.get(1 - seat), 0, List.of(start), Supervision.NONE)
                .get(0);
        return view(
                game,
                game.second(),
                game.ending().text(),
                game.ending() == Ending.UNFINISHED ? null : game.fault(),
                turn -> turn % 2 == seat ? overheard.printed(0, turn / 2) : "");
    }

    private static BooleanSupplier timer() {
        long end = System.nanoTime() + LONGEST.toNanos();
        return () -> System.nanoTime() - end > 0;
    }

    private PreparedEntrant prepare(OverheardBot overheard) {
        return seeded.prepare(new Entrant(bot.name(), bot.id(), overheard));
    }

    private GameView view(
            GameRecord game,
            String second,
            String ending,
            GameRecord.@Nullable Fault fault,
            IntFunction<String> printed) {
        int turns = fault == null ? game.moves().size() : game.verdicts().length();
        return new GameView(
                0,
                game.variant(),
                GameView.Board.of(seeded.rules()),
                List.of(game.first(), second),
                game.first().equals(game.winner()),
                ending,
                Replays.positions(seeded.rules(), game.start(), game.moves(), Long.MAX_VALUE),
                game.moves(),
                game.verdicts().substring(0, turns),
                game.better(),
                fault,
                IntStream.range(0, turns)
                        .mapToObj(turn -> new GameView.Turn(game.micros()[turn], printed.apply(turn)))
                        .toList());
    }
}
