package org.nimarena.bench;

import static org.nimarena.settings.TournamentKeys.SEED;

import java.util.List;
import java.util.stream.IntStream;
import org.nimarena.api.DeclinedException;
import org.nimarena.api.Position;
import org.nimarena.entrants.BotEntry;
import org.nimarena.entrants.Entrant;
import org.nimarena.loading.BotLoader;
import org.nimarena.match.PreparedEntrant;
import org.nimarena.match.SeededVariant;
import org.nimarena.match.Supervision;
import org.nimarena.progress.ProgressListener;
import org.nimarena.quiz.Answer;
import org.nimarena.quiz.Question;
import org.nimarena.quiz.Quiz;
import org.nimarena.quiz.WinnableStarts;
import org.nimarena.records.GameRecord;
import org.nimarena.schedule.Schedule;
import org.nimarena.settings.Settings;
import org.nimarena.text.BadInputException;
import org.nimarena.text.Words;

/** One variant's positions and starts, which every bot is put through, and the perfect opponent that waits there. */
final class BenchPositions {
    /** A bot's memory lasts one match, so with matches of a fixed length its accuracy doesn't grow with the study. */
    static final int QUESTIONS_PER_MATCH = 25;

    private final SeededVariant seeded;
    private final PreparedEntrant perfect;
    private final List<Question> questions;
    private final List<Position> starts;

    /** A refusal doesn't say where the variant was given. */
    BenchPositions(SeededVariant seeded, BotLoader loader, Settings settings, ProgressListener listener) {
        Entrant optimal = loader.enterBuiltIn(BotEntry.of("optimal", settings.limits(), "bench"));
        try {
            // No entrant has an empty name, so records tell the seats apart even when optimal itself is measured.
            this.perfect = seeded.prepare(new Entrant("", optimal.id(), optimal.bot()));
        } catch (DeclinedException tooLarge) {
            throw new BadInputException("a benchmark needs perfect play", tooLarge);
        }
        long seed = settings.get(SEED);
        this.seeded = seeded;
        this.questions = settings.get(BenchKeys.SAMPLE)
                .draw(seeded, settings.get(BenchKeys.POSITIONS), seed, listener)
                .questions();
        this.starts = WinnableStarts.deal(seeded.rules(), seeded.solution(), settings.get(BenchKeys.GAMES), seed);
        if (starts.isEmpty() || questions.isEmpty()) {
            throw new BadInputException(Words.quote(seeded.name()) + " has no position to win; use a larger start");
        }
    }

    SeededVariant seeded() {
        return seeded;
    }

    /** Nearest to the end first. */
    List<Question> questions() {
        return questions;
    }

    int games() {
        return starts.size();
    }

    /** The questions' numbers, dealt out like cards, so that every match goes from easy ones to hard ones. */
    List<List<Integer>> matches() {
        int matches = (questions.size() + QUESTIONS_PER_MATCH - 1) / QUESTIONS_PER_MATCH;
        return IntStream.range(0, matches)
                .mapToObj(first -> IntStream.iterate(first, n -> n < questions.size(), n -> n + matches)
                        .boxed()
                        .toList())
                .toList();
    }

    /** One match of questions. Earlier timeouts are forgiven, or a longer study would be likelier to retire the bot. */
    List<Answer> ask(List<Integer> match, PreparedEntrant bot, Supervision supervision) {
        bot.retirement().forgiveRow();
        return Quiz.of(seeded, match.stream().map(questions::get).toList()).ask(bot, supervision);
    }

    /** The match of games that follows those played. The bot moves first in each, and is forgiven as in {@link #ask}. */
    List<GameRecord> play(int played, PreparedEntrant bot, Supervision supervision) {
        bot.retirement().forgiveRow();
        List<Position> match = starts.subList(played, Math.min(played + Schedule.OPENINGS_PER_MATCH, starts.size()));
        return seeded.untilFirstMistake().playFrom(bot, perfect, played, match, supervision);
    }

    BenchVariant describe() {
        return BenchVariant.of(seeded, questions);
    }
}
