package org.nimarena.ranking;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import org.nimarena.records.ScoreRules;
import org.nimarena.rounds.Lineup;
import org.nimarena.stats.Sample;

/** The results of the pairings of a field that have been played. Bots and variants are indexes into its lineup. */
public final class Crosstable {
    private final Lineup lineup;
    private final ScoreRules rules;

    /** Sorted, so that sums of fractions don't depend on the order of the games. */
    private final SortedMap<Cell, Result> results = new TreeMap<>(
            Comparator.comparingInt(Cell::bot).thenComparingInt(Cell::opponent).thenComparingInt(Cell::variant));

    /** A pairing on one variant. In the table, the bot comes before the opponent. */
    record Cell(int variant, int bot, int opponent) {}

    public Crosstable(Lineup lineup, ScoreRules rules) {
        this.lineup = lineup;
        this.rules = rules;
    }

    public void add(int variant, int bot, int opponent, Result result) {
        results.merge(
                new Cell(variant, Math.min(bot, opponent), Math.max(bot, opponent)),
                bot < opponent ? result : result.reversed(),
                Result::plus);
    }

    public Lineup lineup() {
        return lineup;
    }

    public ScoreRules rules() {
        return rules;
    }

    /** Each bot's pairs against everybody, and how many observations they are worth. */
    public List<Sample> samples() {
        List<Sample> samples = new ArrayList<>(Collections.nCopies(size(), Sample.NONE));
        for (int variant = 0; variant < lineup.variants().size(); variant++) {
            List<Total> totals = totals(variant);
            IntStream.range(0, size())
                    .forEach(bot -> samples.set(
                            bot, samples.get(bot).plus(totals.get(bot).sample())));
        }
        return samples;
    }

    /** A bot's games against everybody on one variant. */
    record Total(Sample sample, Play play) {}

    /** By bot. Each pairing of a round-robin plays the same openings, and a ladder's have fresh ones. */
    List<Total> totals(int variant) {
        Result[] sums = Collections.nCopies(size(), Result.NONE).toArray(Result[]::new);
        long[] longest = new long[size()];
        forEachSide((cell, result) -> {
            if (cell.variant == variant) {
                sums[cell.bot] = sums[cell.bot].plus(result);
                longest[cell.bot] = Math.max(longest[cell.bot], result.pairs().count());
            }
        });
        return IntStream.range(0, size())
                .mapToObj(bot -> new Total(
                        rules.ladder()
                                ? Sample.independent(sums[bot].pairs())
                                : Sample.fromOpenings(sums[bot].pairs(), longest[bot]),
                        sums[bot].own()))
                .toList();
    }

    int size() {
        return lineup.bots().size();
    }

    /** The bots that have a finished pair. */
    SortedSet<Integer> players() {
        SortedSet<Integer> players = new TreeSet<>();
        forEachSide((cell, result) -> {
            if (result.pairs().count() > 0) {
                players.add(cell.bot);
            }
        });
        return players;
    }

    void forEach(BiConsumer<Cell, Result> action) {
        results.forEach(action);
    }

    /** Each result twice, once as either bot sees it. */
    void forEachSide(BiConsumer<Cell, Result> action) {
        results.forEach((cell, result) -> {
            action.accept(cell, result);
            action.accept(
                    new Cell(cell.variant, /* bot= */ cell.opponent, /* opponent= */ cell.bot), result.reversed());
        });
    }

    Crosstable plus(Crosstable other) {
        Crosstable both = new Crosstable(lineup, rules);
        both.results.putAll(results);
        other.results.forEach((cell, result) -> both.results.merge(cell, result, Result::plus));
        return both;
    }

    /** As if there were no other variant. */
    Crosstable only(int variant) {
        Crosstable only = new Crosstable(
                new Lineup(
                        lineup.bots(),
                        List.of(lineup.variants().get(variant)),
                        List.of(lineup.players().get(variant))),
                new ScoreRules(rules.format(), List.of(BigDecimal.ONE), rules.games(), rules.rounds(), 0));
        results.forEach((cell, result) -> {
            if (cell.variant == variant) {
                only.add(0, cell.bot, cell.opponent, result);
            }
        });
        return only;
    }
}
