package org.nimarena.marking;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.nimarena.api.Ending;
import org.nimarena.api.Piles;
import org.nimarena.api.Variant;
import org.nimarena.judge.Mistake;
import org.nimarena.pages.BoardStyle;
import org.nimarena.records.Declined;
import org.nimarena.records.GameRecord;
import org.nimarena.text.Words;

/** Turns one variant's marking games into points. */
final class Scoring {
    private static final int LOG_SHOWN = 2_000;

    private final ExamPositions positions;
    private final List<GameRecord> games;
    private final String declined;

    Scoring(ExamPositions positions, ExamRecord record) {
        this.positions = positions;
        this.games = record.games().stream()
                .filter(game -> game.variant().equals(positions.name()))
                .toList();
        this.declined = record.declined().stream()
                .filter(each -> each.variant().equals(positions.name()))
                .map(Declined::reason)
                .findFirst()
                .orElse("");
    }

    Mark.Section section(ToDoubleFunction<Part> possible) {
        List<Mark.Line> lines = Stream.of(Part.values())
                .filter(part -> possible.applyAsDouble(part) > 0)
                .map(part -> line(part, possible.applyAsDouble(part)))
                .toList();
        return new Mark.Section(
                positions.name(),
                positions.rules(),
                drawing().kind(),
                declined,
                lines,
                smallestMiss().orElse(null),
                faults());
    }

    /** The smallest mistake is near the end, which in misere play is where the nim-sum points to the losing move. */
    private BoardStyle drawing() {
        boolean misere = positions.seeded().opening(0) instanceof Piles piles && piles.misere();
        return misere ? BoardStyle.PILES : BoardStyle.of(positions.seeded().rules());
    }

    private Mark.Line line(Part part, double possible) {
        if (games.isEmpty()) {
            return new Mark.Line(part, 0, possible, "not played");
        }
        // By its place, since an opponent may have the name of a question's other seat.
        long firstGame = games.get(0).id() + positions.quiz().questions().size();
        Predicate<GameRecord> question = game -> game.id() < firstGame;
        Predicate<GameRecord> won = game -> ExamRecord.STUDENT.equals(game.winner());
        return switch (part) {
            case RELIABILITY -> {
                long all = count(question.negate());
                long sound = count(question.negate().and(game -> !ExamRecord.isFault(game)));
                yield new Mark.Line(
                        part, possible * sound / all, possible, sound + " of " + all + " games played without a fault");
            }
            case ACCURACY -> {
                long all = count(question);
                long found = count(question.and(won));
                yield new Mark.Line(
                        part,
                        possible * beyondLuck(found, all, positions.luck()),
                        possible,
                        "a winning move in " + found + " of " + all + " winnable positions; luck alone finds "
                                + Math.round(positions.luck()));
            }
            case CONVERSION -> {
                Predicate<GameRecord> winnable =
                        question.negate().and(game -> game.first().equals(ExamRecord.STUDENT));
                String byOpponent = games.stream()
                        .filter(winnable)
                        .map(GameRecord::second)
                        .distinct()
                        .map(name -> count(winnable.and(won)
                                        .and(game -> game.second().equals(name))) + " against " + name)
                        .collect(Collectors.joining(", "));
                long all = count(winnable);
                long converted = count(winnable.and(won));
                yield new Mark.Line(
                        part,
                        possible * converted / all,
                        possible,
                        converted + " of " + all + " winnable games won: " + byOpponent);
            }
        };
    }

    /** From 0 for what luck finds to 1 for all. Where every move wins, there is no luck to take off. */
    static double beyondLuck(long found, long all, double luck) {
        return luck >= all ? (double) found / all : Math.max(0, (found - luck) / (all - luck));
    }

    private long count(Predicate<GameRecord> test) {
        return games.stream().filter(test).count();
    }

    private Optional<Mistake> smallestMiss() {
        Variant rules = positions.seeded().rules();
        List<Mistake> all = games.stream()
                .flatMap(game -> Mistake.allBy(ExamRecord.STUDENT, game, rules).stream())
                .toList();
        return Mistake.smallestFirst(all, name -> rules).stream().findFirst();
    }

    private List<Mark.Fault> faults() {
        Map<Ending, Mark.Fault> faults = new LinkedHashMap<>();
        for (GameRecord game : games) {
            GameRecord.Fault fault = game.fault();
            if (fault != null && ExamRecord.isFault(game)) {
                faults.computeIfAbsent(
                        game.ending(),
                        ending -> new Mark.Fault(
                                game.id(),
                                ending.text(),
                                count(other -> other.ending() == ending && ExamRecord.isFault(other)),
                                fault.position(),
                                (fault.move().isEmpty() ? "" : "it answered " + Words.quote(fault.move()) + ", but ")
                                        + fault.reason(),
                                fault.trace(),
                                fault.log().substring(Math.max(0, fault.log().length() - LOG_SHOWN))));
            }
        }
        return List.copyOf(faults.values());
    }
}
