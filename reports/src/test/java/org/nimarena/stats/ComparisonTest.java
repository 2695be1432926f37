package org.nimarena.stats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.LongRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.nimarena.random.SeededRandom;
import org.nimarena.stats.Comparison.Conclusion;
import org.nimarena.stats.SequentialTest.Decision;

class ComparisonTest {
    private static final int TRIALS = 1000;

    @ParameterizedTest
    @CsvSource({"21184, 40708, 21404, 0.5, 2.5, -1.57", "57030, 106593, 57433, 0, 2, -2.59"})
    void theRatioMatchesTheFiguresInFastchessTests(
            long lost, long split, long won, double elo0, double elo1, double llr) {
        assertThat(new SequentialTest(elo0, elo1, 0.05, 0.05).llr(new Pairs(won, split, lost)))
                .isCloseTo(llr, within(0.01));
    }

    @Property(seed = "1")
    void theRatioIsAlwaysFinite(
            @ForAll @LongRange(max = 1_000_000_000) long won,
            @ForAll @LongRange(max = 1_000_000_000) long split,
            @ForAll @LongRange(max = 1_000_000_000) long lost,
            @ForAll @IntRange(min = 1, max = 1000) int margin) {
        assertThat(new SequentialTest(0, margin, 0.05, 0.05).llr(new Pairs(won, split, lost)))
                .isFinite();
        assertThat(new SequentialTest(0, -margin, 0.05, 0.05).llr(new Pairs(won, split, lost)))
                .isFinite();
    }

    @ParameterizedTest
    @CsvSource({"2, A_STRONGER", "1, NO_DIFFERENCE", "0, B_STRONGER"})
    void pairsThatAllGoOneWayDecideWithinSixty(int winsOfA, Conclusion expected) {
        Comparison comparison = new Comparison(20, 0.05, 0.05);
        for (int pair = 0; pair < 100; pair++) {
            comparison.add(winsOfA);
        }
        assertThat(comparison.conclusion()).isEqualTo(expected);
        assertThat(comparison.pairs().count()).isBetween(40L, 60L);
    }

    /** The bounds are three standard errors from 0.05, for this many trials. */
    @ParameterizedTest
    @CsvSource({"0, 0.8, ELO1", "20, 0.8, ELO0", "0, 0.5, ELO1", "20, 0.5, ELO0"})
    void theTestErrsAboutAsOftenAsItPromises(double trueElo, double splitShare, Decision wrong) {
        SequentialTest test = new SequentialTest(0, 20, 0.05, 0.05);
        Random random = new SeededRandom(1);
        int errors = 0;
        for (int trial = 0; trial < TRIALS; trial++) {
            Pairs pairs = Pairs.NONE;
            Decision decision = Decision.CONTINUE;
            while (decision == Decision.CONTINUE) {
                pairs = pairs.plus(Pairs.one(wins(trueElo, splitShare, random)));
                decision = test.decide(pairs);
            }
            errors += decision == wrong ? 1 : 0;
        }
        assertThat((double) errors / TRIALS).isBetween(0.03, 0.07);
    }

    @ParameterizedTest
    @CsvSource({"0, NO_DIFFERENCE, 0.88", "20, A_STRONGER, 0.936", "-20, B_STRONGER, 0.936"})
    void aComparisonErrsAtMostOnceInTwentyForEachOfItsTests(double trueElo, Conclusion right, double leastShare) {
        Random random = new SeededRandom(2);
        int rights = 0;
        for (int trial = 0; trial < TRIALS; trial++) {
            Comparison comparison = new Comparison(20, 0.05, 0.05);
            while (comparison.conclusion() == Conclusion.UNDECIDED) {
                comparison.add(wins(trueElo, 0.8, random));
            }
            rights += comparison.conclusion() == right ? 1 : 0;
        }
        assertThat((double) rights / TRIALS).isGreaterThan(leastShare);
    }

    @Test
    void impossibleSettingsAreRefused() {
        assertThatThrownBy(() -> new Comparison(0, 0.05, 0.05)).hasMessageContaining("margin");
        assertThatThrownBy(() -> new Comparison(20, 0.5, 0.5)).hasMessageContaining("error rates");
    }

    private static int wins(double elo, double splitShare, Random random) {
        double draw = random.nextDouble();
        return draw < splitShare ? 1 : draw < splitShare / 2 + Elo.winRate(elo) ? 2 : 0;
    }
}
