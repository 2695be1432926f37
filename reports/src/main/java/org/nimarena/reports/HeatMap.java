package org.nimarena.reports;

import com.fasterxml.jackson.annotation.JsonFormat;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.nimarena.stats.Interval;
import org.nimarena.stats.Pairs;
import org.nimarena.stats.Sample;

/**
 * The head-to-head results of a scope's best bots, as the page reads them.
 *
 * @param size how many bots it covers, from the top of the standings
 * @param scores each distinct score once
 * @param cells for places a &lt; b, at {@code b * (b - 1) / 2 + a}: the index of a's score, or -1 if they didn't meet
 */
record HeatMap(int size, List<Score> scores, List<Integer> cells) {
    /** The results of the bot that stands higher. */
    @JsonFormat(shape = JsonFormat.Shape.ARRAY)
    record Score(
            long won,
            long split,
            long lost,
            float low,
            float high,
            long winsAsFirst,
            long unfinished,
            boolean repeats) {}

    private record Sum(Sample sample, long winsAsFirst, long unfinished, boolean repeats) {
        static Sum of(Pairing pairing, boolean reversed) {
            Pairs pairs = reversed ? pairing.pairs().reversed() : pairing.pairs();
            long winsAsFirst = reversed
                    ? pairs.count() - pairing.asSecond().wins()
                    : pairing.asFirst().wins();
            return new Sum(Sample.independent(pairs), winsAsFirst, pairing.unfinishedPairs(), pairing.repeats());
        }

        Sum plus(Sum other) {
            return new Sum(
                    sample.plus(other.sample),
                    winsAsFirst + other.winsAsFirst,
                    unfinished + other.unfinished,
                    repeats && other.repeats);
        }

        Score score(double confidence) {
            Pairs pairs = sample.pairs();
            Interval interval = sample.interval(confidence);
            return new Score(
                    pairs.won(),
                    pairs.split(),
                    pairs.lost(),
                    (float) interval.low(),
                    (float) interval.high(),
                    winsAsFirst,
                    unfinished,
                    repeats);
        }
    }

    static HeatMap of(Scope scope, double confidence) {
        int size = Math.min(scope.standings().size(), GameSample.MOST_ENTRANTS);
        Map<String, Integer> places = new HashMap<>();
        scope.standings().subList(0, size).forEach(standing -> places.put(standing.bot(), places.size()));
        Map<Integer, Sum> sums = new HashMap<>();
        for (VariantReport variant : scope.variants()) {
            for (Pairing pairing : variant.pairings()) {
                Integer a = places.get(pairing.bot());
                Integer b = places.get(pairing.opponent());
                if (a != null && b != null) {
                    sums.merge(PairTally.pairing(a, b), Sum.of(pairing, a > b), Sum::plus);
                }
            }
        }
        Distinct<Sum> distinct = new Distinct<>();
        List<Integer> cells = new ArrayList<>();
        for (int cell = 0; cell < size * (size - 1) / 2; cell++) {
            Sum sum = sums.get(cell);
            cells.add(sum == null ? -1 : distinct.indexOf(sum));
        }
        return new HeatMap(
                size,
                distinct.values().stream().map(sum -> sum.score(confidence)).toList(),
                cells);
    }
}
