package org.nimarena.stats;

import static org.apache.commons.math3.util.CombinatoricsUtils.binomialCoefficientDouble;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.DoubleSummaryStatistics;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.LongRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class IntervalsTest {
    @ParameterizedTest
    @CsvSource({
        "50, 0, 0, 0.928652, 1",
        "0, 50, 0, 0.464326, 0.535674",
        "30, 15, 5, 0.644313, 0.830295",
        "0, 1, 0, 0.103275, 0.896725"
    })
    void tangoGivesTheKnownFigures(long won, long split, long lost, double low, double high) {
        Interval interval = new Pairs(won, split, lost).interval(0.95);
        assertThat(interval.low()).isCloseTo(low, within(1e-6));
        assertThat(interval.high()).isCloseTo(high, within(1e-6));
    }

    @ParameterizedTest
    @CsvSource({"81, 263, 0.255289, 0.366210", "0, 20, 0, 0.161125"})
    void wilsonGivesTheKnownFigures(int successes, int trials, double low, double high) {
        Interval interval = Wilson.interval(successes, trials, 0.95);
        assertThat(interval.low()).isCloseTo(low, within(1e-6));
        assertThat(interval.high()).isCloseTo(high, within(1e-6));
    }

    @Property(seed = "1", tries = 2000)
    void anIntervalHoldsItsEstimateAndHasWidth(
            @ForAll @LongRange(max = 2_000_000_000) long won,
            @ForAll @LongRange(max = 2_000_000_000) long split,
            @ForAll @LongRange(max = 2_000_000_000) long lost) {
        Pairs pairs = new Pairs(won, split, lost);
        for (double level : new double[] {0.5, 0.95, 0.999}) {
            Interval interval = pairs.interval(level);
            assertThat(pairs.winRate()).isBetween(interval.low(), interval.high());
            assertThat(interval.low()).isNotNegative().isLessThan(interval.high());
            assertThat(interval.high()).isLessThanOrEqualTo(1);
            assertThat(pairs.reversed().interval(level).low()).isCloseTo(1 - interval.high(), within(1e-12));
            Elo elo = Elo.difference(pairs, level);
            assertThat(elo.interval().high() - elo.interval().low()).isFinite().isPositive();
            assertThat(elo.points())
                    .isBetween(elo.interval().low(), elo.interval().high());
        }
    }

    @ParameterizedTest
    @CsvSource({"1, 0, 0", "0, 0, 1", "0, 0, 0", "2, 0, 0"})
    void aSweepOfAFewGamesHasAFiniteEloDifference(long won, long split, long lost) {
        for (double level : new double[] {0.5, 0.8, 0.95}) {
            Elo elo = Elo.difference(new Pairs(won, split, lost), level);
            assertThat(elo.interval().high() - elo.interval().low()).isFinite().isPositive();
            assertThat(elo.points())
                    .isBetween(elo.interval().low(), elo.interval().high());
        }
    }

    @Test
    void threeWinsInFourIs191Elo() {
        assertThat(Elo.difference(new Pairs(50, 50, 0), 0.95).points()).isCloseTo(190.85, within(0.01));
    }

    @Test
    void atFiftyPairsTangoCovers95PercentOnAverageAnd91AtWorst() {
        int n = 50;
        Interval[][] intervals = new Interval[n + 1][n + 1];
        double[][] ways = new double[n + 1][n + 1];
        for (int won = 0; won <= n; won++) {
            for (int lost = 0; won + lost <= n; lost++) {
                intervals[won][lost] = new Pairs(won, n - won - lost, lost).interval(0.95);
                ways[won][lost] = binomialCoefficientDouble(n, won) * binomialCoefficientDouble(n - won, lost);
            }
        }
        DoubleSummaryStatistics coverage = new DoubleSummaryStatistics();
        for (int wins = 0; wins <= 100; wins++) {
            for (int losses = 0; wins + losses <= 100; losses++) {
                double[] pWon = powers(wins / 100.0, n);
                double[] pLost = powers(losses / 100.0, n);
                double[] pSplit = powers((100 - wins - losses) / 100.0, n);
                double covered = 0;
                for (int won = 0; won <= n; won++) {
                    for (int lost = 0; won + lost <= n; lost++) {
                        if (intervals[won][lost].contains((100 + wins - losses) / 200.0)) {
                            covered += ways[won][lost] * pWon[won] * pLost[lost] * pSplit[n - won - lost];
                        }
                    }
                }
                coverage.accept(covered);
            }
        }
        assertThat(coverage.getAverage()).isCloseTo(0.951, within(0.001));
        assertThat(coverage.getMin()).isCloseTo(0.91, within(0.006));
    }

    @Test
    void equalSamplesPoolToKSquaredOverTheSumOfReciprocals() {
        Pairs pairs = new Pairs(100, 100, 50);
        Sample pooled =
                Sample.independent(pairs).plus(Sample.fromOpenings(pairs, 50)).plus(Sample.fromOpenings(pairs, 25));
        assertThat(pooled.size()).isCloseTo(9 / (1.0 / 250 + 1.0 / 50 + 1.0 / 25), within(1e-9));
    }

    private static double[] powers(double base, int highest) {
        return IntStream.rangeClosed(0, highest)
                .mapToDouble(power -> Math.pow(base, power))
                .toArray();
    }
}
