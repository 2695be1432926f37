package org.nimarena.check;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.nimarena.api.Ending;
import org.nimarena.api.Variant;
import org.nimarena.check.Findings.Result;
import org.nimarena.judge.Mistake;
import org.nimarena.records.GameRecord;
import org.nimarena.records.Verdict;
import org.nimarena.text.Units;
import org.nimarena.text.Words;

/** The games that a checked bot has played, and what they show. */
final class Evidence {
    private final Map<Sparring, List<GameRecord>> matches = new LinkedHashMap<>();

    /** A game, and the match that it belongs to. */
    record Played(Sparring match, GameRecord game) {}

    void add(Sparring match, List<GameRecord> games) {
        matches.put(match, games);
    }

    Map<Sparring, List<GameRecord>> matches() {
        return matches;
    }

    /** The games that the bot forfeited by something that it did. */
    List<Played> faults() {
        return games().filter(played -> played.match.isBotsFault(played.game) && played.game.ending() != Ending.RETIRED)
                .toList();
    }

    Step legality() {
        Map<String, Long> faults = faults().stream()
                .map(played -> played.game.ending())
                .filter(ending -> ending != Ending.TIMEOUT)
                .collect(Collectors.groupingBy(Ending::text, TreeMap::new, Collectors.counting()));
        if (faults.isEmpty()) {
            long moves = games().mapToLong(played -> played.match
                            .botsTurns(played.game)
                            .filter(turn -> turn < played.game.moves().size())
                            .count())
                    .sum();
            return moves == 0
                    ? new Step(Step.Name.LEGAL, Step.Status.SKIPPED, "")
                    : Step.ok(
                            Step.Name.LEGAL,
                            Words.count(moves, "move") + " in " + Words.count(games().count(), "game"));
        }
        StringJoiner detail = new StringJoiner(", ");
        faults.forEach((ending, count) -> detail.add(Words.count(count, "game") + " lost by " + ending));
        return Step.failed(Step.Name.LEGAL, detail.toString());
    }

    Step punctuality(Duration moveTime) {
        long timeouts = faults().stream()
                .filter(played -> played.game.ending() == Ending.TIMEOUT)
                .count();
        if (timeouts > 0) {
            return Step.failed(Step.Name.IN_TIME, Words.count(timeouts, "game") + " lost by timeout");
        }
        long slowest = games().flatMapToLong(played -> played.match
                        .botsTurns(played.game)
                        .mapToLong(turn -> played.game.micros()[turn]))
                .max()
                .orElse(0);
        return Step.ok(
                Step.Name.IN_TIME,
                "its slowest move took " + (slowest + 999) / 1000 + "ms of " + Units.timeText(moveTime));
    }

    List<Result> results() {
        List<Result> results = new ArrayList<>();
        matches.forEach((match, games) -> {
            List<Verdict> verdicts = games.stream()
                    .flatMap(game -> match.botsTurns(game).mapToObj(game::verdict))
                    .toList();
            int found = Collections.frequency(verdicts, Verdict.FOUND);
            int wins = (int) games.stream()
                    .filter(game -> match.bot().name().equals(game.winner()))
                    .count();
            results.add(new Result(
                    match.seeded().name(),
                    match.opponent().name(),
                    games.size(),
                    wins,
                    found + Collections.frequency(verdicts, Verdict.MISSED),
                    found));
        });
        return results;
    }

    /** Each once, the smallest first. */
    List<Mistake> thrownAway() {
        Map<String, Variant> rules = new HashMap<>();
        Map<List<String>, Mistake> distinct = new LinkedHashMap<>();
        games().forEach(played -> {
            Variant variant = played.match.seeded().rules();
            rules.put(played.game.variant(), variant);
            for (Mistake mistake : Mistake.allBy(played.match.bot().name(), played.game, variant)) {
                distinct.putIfAbsent(List.of(mistake.variant(), mistake.position(), mistake.played()), mistake);
            }
        });
        return Mistake.smallestFirst(distinct.values(), name -> Objects.requireNonNull(rules.get(name)));
    }

    private Stream<Played> games() {
        return matches.entrySet().stream()
                .flatMap(match -> match.getValue().stream().map(game -> new Played(match.getKey(), game)));
    }
}
