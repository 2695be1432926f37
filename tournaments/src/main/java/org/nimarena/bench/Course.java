package org.nimarena.bench;

import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.nimarena.api.DeclinedException;
import org.nimarena.api.Dice;
import org.nimarena.api.Piles;
import org.nimarena.api.Position;
import org.nimarena.api.Solution;
import org.nimarena.config.BotEntry;
import org.nimarena.config.Settings;
import org.nimarena.config.Value;
import org.nimarena.console.Feedback;
import org.nimarena.curves.BenchVariant;
import org.nimarena.curves.Measurement;
import org.nimarena.entrants.Entrant;
import org.nimarena.entrants.Venue;
import org.nimarena.match.Board;
import org.nimarena.match.Competitor;
import org.nimarena.quiz.Answer;
import org.nimarena.quiz.Question;
import org.nimarena.quiz.Quiz;
import org.nimarena.quiz.WinnableStarts;
import org.nimarena.referee.Player;
import org.nimarena.schedule.Schedule;
import org.nimarena.text.BadInputException;
import org.nimarena.text.Spec;
import org.nimarena.text.Words;

/** One variant's positions and starts, which every bot is put through, and the perfect opponent that waits there. */
final class Course {
    /** The options that say how large a start is, and not what the rules are. */
    private static final Set<String> START_OPTIONS = Set.of("piles", "dice");

    private static final int STARTS_MEASURED = 100;

    private final Board board;
    private final Competitor perfect;
    private final Quiz quiz;
    private final List<Position> starts;
    private final double confidence;

    Course(Board board, Venue venue, Settings settings, int positions, int games) {
        Solution solution = venue.catalog().solution(board.variant());
        Entrant optimal = venue.enter(BotEntry.of(Value.of("optimal", "bench"), settings.limits()))
                .get(0);
        try {
            // No entrant has an empty name, so records tell the seats apart even when optimal itself is measured.
            this.perfect = board.prepare(new Entrant("", optimal.id(), optimal.contender()));
        } catch (DeclinedException tooLarge) {
            throw new BadInputException("--variant: a benchmark needs perfect play", tooLarge);
        }
        this.board = board;
        this.quiz = Quiz.draw(board.variant(), solution, positions, settings.seed());
        this.starts = WinnableStarts.deal(board.variant(), solution, games, settings.seed());
        this.confidence = settings.confidence();
        if (starts.isEmpty() || quiz.questions().isEmpty()) {
            throw new BadInputException(
                    "--variant: " + Words.quote(board.name()) + " has no position to win; use a larger start");
        }
    }

    Board board() {
        return board;
    }

    /** The positions and games that each bot gets. */
    int length() {
        return quiz.questions().size() + starts.size();
    }

    Measurement measure(Study.Subject subject, Competitor competitor, Feedback.Progress progress) {
        List<Answer> answers;
        try (Player player =
                subject.entrant().contender().prepare(board.variant()).get()) {
            answers = quiz.ask(player, answer -> progress.advance(1));
        }
        Scorecard card = new Scorecard(answers);
        for (int first = 0; first < starts.size(); first += Schedule.OPENINGS_PER_MATCH) {
            List<Position> match = starts.subList(first, Math.min(first + Schedule.OPENINGS_PER_MATCH, starts.size()));
            board.playFrom(competitor, perfect, first, match).forEach(card::add);
            progress.advance(match.size());
        }
        return card.measurement(board.name(), subject, confidence);
    }

    BenchVariant describe() {
        Spec spec = Spec.parse(board.variant().text());
        String family = spec.settings().entrySet().stream()
                .filter(setting -> !START_OPTIONS.contains(setting.getKey()))
                .map(setting -> ":" + Spec.setting(setting.getKey(), setting.getValue()))
                .collect(Collectors.joining("", spec.name(), ""));
        Position sample = starts.get(0);
        return new BenchVariant(
                board.name(),
                family,
                IntStream.range(0, STARTS_MEASURED)
                        .mapToDouble(opening -> size(board.opening(opening)))
                        .average()
                        .orElseThrow(),
                sample instanceof Piles ? "objects" : sample instanceof Dice ? "dice" : "legal moves",
                quiz.questions().size(),
                quiz.questions().stream().mapToDouble(Question::share).average().orElseThrow());
    }

    private static double size(Position start) {
        if (start instanceof Piles piles) {
            return Arrays.stream(piles.sizes()).asDoubleStream().sum();
        }
        return start instanceof Dice dice
                ? dice.flippable().size() + dice.opponentFlippable().size()
                : start.moveCount();
    }
}
