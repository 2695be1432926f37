package org.nimarena.ranking;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.IntUnaryOperator;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * The one order of a class or a ladder, which every table and every bonus follows.
 *
 * @param places best first; a bot without a game has none
 */
public record Ranking(List<Place> places) {
    /** Of a field that has played all of its pairings. */
    public static Ranking byWins(Crosstable table, double confidence) {
        return byWins(table, IntStream.range(0, table.size()).boxed().toList(), confidence);
    }

    /** Of a field in which not all have met. */
    public static Ranking byRating(Crosstable table, double confidence) {
        return of(table, new Strengths(table).scores(table, confidence), confidence);
    }

    static Ranking byWins(Crosstable table, List<Integer> field, double confidence) {
        return of(table, CountedScores.of(table, field, confidence), confidence);
    }

    /** Equal scores share a rank, and a range. */
    static Ranking of(Crosstable table, List<Score> scores, double confidence) {
        List<RankRange> ranges = RankRanges.of(scores, confidence);
        SortedMap<Double, List<Integer>> byScore = IntStream.range(0, scores.size())
                .boxed()
                .collect(Collectors.groupingBy(index -> -scores.get(index).value(), TreeMap::new, Collectors.toList()));
        List<Place> places = new ArrayList<>();
        for (List<Integer> equals : byScore.values()) {
            int rank = places.size() + 1;
            RankRange range = equals.stream()
                    .map(ranges::get)
                    .reduce(
                            new RankRange(rank, rank),
                            (all, own) -> all.including(own.best()).including(own.worst()));
            equals.stream()
                    .map(scores::get)
                    .forEach(score -> places.add(
                            new Place(table.lineup().bots().get(score.bot()), rank, range, score.value(), null)));
        }
        return new Ranking(places);
    }

    public Optional<Place> of(String bot) {
        return places.stream().filter(place -> place.bot().equals(bot)).findFirst();
    }

    /** The same order, with ranks for these bots alone: the instructor's take none from a student. */
    public Ranking among(Set<String> bots) {
        List<Place> kept =
                places.stream().filter(place -> bots.contains(place.bot())).toList();
        IntUnaryOperator upTo = rank ->
                (int) kept.stream().filter(place -> place.rank() <= rank).count();
        return new Ranking(kept.stream()
                .map(place -> place.at(
                        1 + upTo.applyAsInt(place.rank() - 1),
                        new RankRange(
                                1 + upTo.applyAsInt(place.range().best() - 1),
                                upTo.applyAsInt(place.range().worst()))))
                .toList());
    }

    /** With the ranks that these bots were once given by another rule, if all of them have one. They stay in their rows. */
    public Ranking keeping(Map<String, Integer> given) {
        if (!places.stream().allMatch(place -> given.containsKey(place.bot()))) {
            return this;
        }
        ToIntFunction<Place> before = place -> given.getOrDefault(place.bot(), 0);
        return new Ranking(places.stream()
                .map(place -> place.at(
                        1
                                + (int) places.stream()
                                        .filter(other -> before.applyAsInt(other) < before.applyAsInt(place))
                                        .count(),
                        place.range()))
                .toList());
    }

    /** The bots of the other ranking go first, in its order. */
    Ranking ledBy(Ranking top) {
        List<Place> all = new ArrayList<>();
        for (Place leader : top.places) {
            Place own = of(leader.bot()).orElseThrow();
            all.add(new Place(
                    own.bot(), leader.rank(), own.range().including(leader.rank()), own.score(), leader.score()));
        }
        int rankBefore = 0;
        for (Place place : places) {
            if (top.of(place.bot()).isEmpty()) {
                all.add(place.at(
                        place.rank() == rankBefore ? all.get(all.size() - 1).rank() : all.size() + 1, place.range()));
                rankBefore = place.rank();
            }
        }
        return new Ranking(all);
    }
}
