package org.nimarena.reports;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.nimarena.random.SeededRandom;
import org.nimarena.records.Manifest;
import org.nimarena.stats.Circles;
import org.nimarena.stats.Elo;

/** Feeds a tally with results drawn from a known truth, and holds its report to that truth. */
class SimulationsTest {
    private static final List<String> BOTS = List.of("a", "b", "c", "d", "e");
    private static final double[] STRENGTHS = {1800, 1600, 1500, 1400, 1200};

    /** For each kind of opening and each bot, the chance that it plays the opening right. */
    private static final double[][] SKILLS = {
        {1, 0.98, 0.9, 0.05, 0.5}, {1, 0.05, 0.9, 0.98, 0.3}, {1, 0.9, 0.05, 0.9, 0.1}, {1, 0.1, 0.1, 0.1, 0.05}
    };

    private final Random random = new SeededRandom(1);

    /** As in Nim, the start favours one seat, which wins if it plays right, or if both go wrong and luck is with it. */
    private static double firstWins(int kind, int first, int second) {
        boolean favoursFirst = kind < 3;
        double favoured = SKILLS[kind][favoursFirst ? first : second];
        double other = SKILLS[kind][favoursFirst ? second : first];
        double wins = favoured + (1 - favoured) * (1 - other) / 2;
        return favoursFirst ? wins : 1 - wins;
    }

    private static double trueRate(int bot, boolean fixedStart) {
        return IntStream.range(0, fixedStart ? 1 : SKILLS.length)
                .mapToDouble(kind -> IntStream.range(0, BOTS.size())
                        .filter(other -> other != bot)
                        .mapToDouble(other -> (firstWins(kind, bot, other) + 1 - firstWins(kind, other, bot)) / 2)
                        .average()
                        .orElseThrow())
                .average()
                .orElseThrow();
    }

    @ParameterizedTest
    @ValueSource(strings = {"fixed", "random", "fixed random"})
    @Tag("slow")
    void standingsCoverEachBotsTrueRateInAtLeast93PercentOf2000Runs(String starts) {
        List<Manifest.Variant> variants = Stream.of(starts.split(" ", -1))
                .map(start -> new Manifest.Variant(start, start, "plug-in", start.equals("fixed"), List.of()))
                .toList();
        double[] truth = IntStream.range(0, BOTS.size())
                .mapToDouble(bot -> variants.stream()
                        .mapToDouble(variant -> trueRate(bot, variant.fixedStart()))
                        .average()
                        .orElseThrow())
                .toArray();
        int[] covered = new int[BOTS.size()];
        int[] unscaled = new int[BOTS.size()];
        for (int run = 0; run < 2000; run++) {
            Report report = roundRobin(variants, 20, SimulationsTest::firstWins);
            for (int bot = 0; bot < BOTS.size(); bot++) {
                Standing standing = report.standing(BOTS.get(bot));
                covered[bot] += standing.interval().contains(truth[bot]) ? 1 : 0;
                unscaled[bot] += standing.pairs().interval(0.95).contains(truth[bot]) ? 1 : 0;
            }
        }
        assertThat(Arrays.stream(covered).min().orElseThrow() / 2000.0).isGreaterThanOrEqualTo(0.93);
        if (starts.equals("random")) {
            assertThat(Arrays.stream(unscaled).min().orElseThrow() / 2000.0)
                    .as("without scaling to the number of openings")
                    .isLessThan(0.85);
        }
    }

    @Test
    void ratingsRecoverKnownStrengths() {
        Report report = roundRobin(randomStarts(), 2000, (kind, a, b) -> Elo.winRate(STRENGTHS[a] - STRENGTHS[b]));
        for (int bot = 0; bot < BOTS.size(); bot++) {
            assertThat(report.standing(BOTS.get(bot)).elo()).isCloseTo(STRENGTHS[bot], within(10.0));
        }
        assertThat(report.circles()).isEmpty();
    }

    /** In the second case bots are 300 points better or worse on some openings, which only the bootstrap can see. */
    @ParameterizedTest
    @ValueSource(ints = {0, 300})
    void ratingIntervalsCoverTheLongRunRating(int swing) {
        Truth truth =
                (kind, a, b) -> Elo.winRate(STRENGTHS[a] - STRENGTHS[b] + swing * ((kind + a) % 2 - (kind + b) % 2));
        Report longRun = roundRobin(randomStarts(), 40_000, truth);
        int covered = 0;
        for (int run = 0; run < 400; run++) {
            for (Standing standing : roundRobin(randomStarts(), 25, truth).standings()) {
                covered += standing.eloInterval()
                                .contains(longRun.standing(standing.bot()).elo())
                        ? 1
                        : 0;
            }
        }
        assertThat(covered / 2000.0).isBetween(0.93, 0.99);
    }

    @Test
    void aCircleIsFoundAndNamed() {
        Report report =
                roundRobin(randomStarts(), 30, (kind, a, b) -> a > 2 || b > 2 ? 0.5 : (a + 1) % 3 == b ? 0.9 : 0.1);
        assertThat(report.circles()).containsExactly(List.of("a", "b", "c"));
        assertThat(Notes.of(report)).anyMatch(note -> note.endsWith("a beats b, which beats c, which beats a."));
    }

    @Test
    void luckSeldomMakesACircleAmong60EqualBots() {
        int fieldsWithACircle = 0;
        for (int field = 0; field < 100; field++) {
            long[][] wonTwice = new long[60][60];
            for (int a = 0; a < 60; a++) {
                for (int b = 0; b < a; b++) {
                    long seats = random.nextLong();
                    wonTwice[a][b] = Long.bitCount(seats);
                    wonTwice[b][a] = Long.SIZE - wonTwice[a][b];
                }
            }
            fieldsWithACircle += Circles.find(wonTwice, 0.95).isEmpty() ? 0 : 1;
        }
        assertThat(fieldsWithACircle).isLessThan(15);
    }

    private interface Truth {
        double firstWins(int kind, int first, int second);
    }

    private static List<Manifest.Variant> randomStarts() {
        return List.of(new Manifest.Variant("random", "random", "plug-in", false, List.of()));
    }

    private Report roundRobin(List<Manifest.Variant> variants, int openings, Truth truth) {
        Tally tally = new Tally(Runs.manifest(BOTS, variants, 0));
        long pair = 0;
        for (Manifest.Variant variant : variants) {
            for (int opening = 0; opening < openings; opening++) {
                int kind = variant.fixedStart() ? 0 : random.nextInt(SKILLS.length);
                for (int a = 0; a < BOTS.size(); a++) {
                    for (int b = a + 1; b < BOTS.size(); b++) {
                        boolean asFirst = random.nextDouble() < truth.firstWins(kind, a, b);
                        boolean asSecond = random.nextDouble() >= truth.firstWins(kind, b, a);
                        Runs.pair(tally, pair++, variant.name(), opening, BOTS.get(a), BOTS.get(b), asFirst, asSecond);
                    }
                }
            }
        }
        return tally.report();
    }
}
