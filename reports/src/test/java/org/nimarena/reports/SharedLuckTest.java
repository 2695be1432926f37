package org.nimarena.reports;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.nimarena.random.SeededRandom;
import org.nimarena.records.Manifest;

/** Under shared randomness, whoever has a seat in an opening draws the same numbers, against every opponent. */
@Tag("slow")
class SharedLuckTest {
    private static final List<String> BOTS = List.of("a", "b", "c", "d", "e", "f", "g", "h");
    /** The chance that each bot plays an opening right. */
    private static final double[] SKILLS = {0.95, 0.8, 0.7, 0.6, 0.5, 0.35, 0.2, 0.05};

    private static final int RUNS = 2000;

    private final Random random = new SeededRandom(1);

    /** The favoured seat wins if it plays right, or if both go wrong and a coin is with it. */
    private static double favouredWins(int favoured, int other) {
        return SKILLS[favoured] + (1 - SKILLS[favoured]) * (1 - SKILLS[other]) / 2;
    }

    private static double trueRate(int bot) {
        return IntStream.range(0, BOTS.size())
                .filter(other -> other != bot)
                .mapToDouble(other -> (favouredWins(bot, other) + 1 - favouredWins(other, bot)) / 2)
                .average()
                .orElseThrow();
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void standingsCoverEachBotsTrueRateInAtLeast93PercentOf2000Runs(boolean fixedStart) {
        int[] covered = new int[BOTS.size()];
        int[] unscaled = new int[BOTS.size()];
        for (int run = 0; run < RUNS; run++) {
            Report report = roundRobin(fixedStart);
            for (int bot = 0; bot < BOTS.size(); bot++) {
                Standing standing = report.standing(BOTS.get(bot));
                covered[bot] += standing.interval().contains(trueRate(bot)) ? 1 : 0;
                unscaled[bot] += standing.pairs().interval(0.95).contains(trueRate(bot)) ? 1 : 0;
            }
        }
        assertThat(least(covered)).isGreaterThanOrEqualTo(0.93);
        assertThat(least(unscaled)).as("with every pair taken as independent").isLessThan(0.93);
    }

    private static double least(int[] covered) {
        return Arrays.stream(covered).min().orElseThrow() / (double) RUNS;
    }

    private Report roundRobin(boolean fixedStart) {
        Manifest plain =
                Runs.manifest(BOTS, List.of(new Manifest.Variant("v", "v", "plug-in", fixedStart, List.of())), 0);
        Tally tally = new Tally(new Manifest(
                plain.formatVersion(),
                "",
                7,
                0.95,
                0,
                plain.isolation(),
                false,
                "",
                List.of(),
                Map.of("randomness", "shared"),
                plain.entrants(),
                plain.variants()));
        long pair = 0;
        for (int opening = 0; opening < 10; opening++) {
            boolean favoursFirst = fixedStart || random.nextInt(4) > 0;
            double favoured = random.nextDouble();
            double other = random.nextDouble();
            boolean coin = random.nextBoolean();
            for (int a = 0; a < BOTS.size(); a++) {
                for (int b = a + 1; b < BOTS.size(); b++) {
                    boolean asFavoured = favoured < SKILLS[a] || (other >= SKILLS[b] && coin);
                    boolean asOther = !(favoured < SKILLS[b] || (other >= SKILLS[a] && coin));
                    Runs.pair(
                            tally,
                            pair++,
                            "v",
                            opening,
                            BOTS.get(a),
                            BOTS.get(b),
                            favoursFirst ? asFavoured : asOther,
                            favoursFirst ? asOther : asFavoured);
                }
            }
        }
        return tally.report();
    }
}
