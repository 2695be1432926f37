package org.nimarena.ranking;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.nimarena.random.SeededRandom;
import org.nimarena.stats.Normal;

/** Draws every score again and again within its margins, and sees which ranks each bot takes. */
final class RankRanges {
    private static final int DRAWS = 1_000;

    private RankRanges() {}

    /** In the order of the scores, whose margins are at this level too. */
    static List<RankRange> of(List<Score> scores, double confidence) {
        Random random = new SeededRandom(0);
        double z = Normal.z(confidence);
        // By their figures, so that the order in which the bots are listed changes no range.
        List<Integer> order = IntStream.range(0, scores.size())
                .boxed()
                .sorted(Comparator.comparing(
                        scores::get,
                        Comparator.comparingDouble(Score::value)
                                .thenComparingDouble(Score::below)
                                .thenComparingDouble(Score::above)))
                .toList();
        int[][] ranks = new int[scores.size()][DRAWS];
        for (int draw = 0; draw < DRAWS; draw++) {
            double[] drawn = new double[scores.size()];
            for (int bot : order) {
                drawn[bot] = drawn(scores.get(bot), random.nextGaussian() / z);
            }
            double[] sorted = Arrays.stream(drawn).sorted().toArray();
            for (int bot = 0; bot < drawn.length; bot++) {
                ranks[bot][draw] = drawn.length - Arrays.binarySearch(sorted, drawn[bot]);
            }
        }
        int tail = (int) (DRAWS * (1 - confidence) / 2);
        return Stream.of(ranks)
                .map(own -> Arrays.stream(own).sorted().toArray())
                .map(own -> new RankRange(own[tail], own[DRAWS - 1 - tail]))
                .toList();
    }

    private static double drawn(Score score, double margins) {
        return score.value() + margins * (margins < 0 ? score.below() : score.above());
    }
}
