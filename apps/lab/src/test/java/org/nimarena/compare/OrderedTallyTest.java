package org.nimarena.compare;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.random.RandomGenerator;
import org.junit.jupiter.api.Test;
import org.nimarena.api.Ending;
import org.nimarena.api.Outcome;
import org.nimarena.api.Position;
import org.nimarena.api.Variant;
import org.nimarena.match.GameRecorder;
import org.nimarena.match.SeededVariant;
import org.nimarena.random.SeededRandom;
import org.nimarena.referee.PlayedGame;
import org.nimarena.settings.Randomness;

class OrderedTallyTest {
    private static final Position START = Variant.of("nim:1").deal(new SeededRandom(0));
    private static final GameRecorder RECORDER = new SeededVariant(
                    "nim:1", Variant.of("nim:1"), position -> Outcome.UNKNOWN, 1, 1, Randomness.BY_PAIRING)
            .recorder();

    private static PlayedGame coinToss(RandomGenerator random) {
        return new PlayedGame(START, START, List.of(), new long[0], random.nextInt(2), Ending.ADJUDICATED, null, "");
    }

    /** At the pair that stops the test, it would hold only 90 times. */
    @Test
    void theIntervalOfEqualBotsHoldsTheTruthAtLeast93TimesIn100() {
        RandomGenerator random = new SeededRandom(1);
        int covered = 0;
        for (int comparison = 0; comparison < 1_000; comparison++) {
            OrderedTally tally = new OrderedTally("A", "B", new Thresholds(100, 0.05, 0.05), game -> {});
            for (int opening = 0; !tally.hasEnough(); opening++) {
                tally.add(List.of(
                        RECORDER.record(1, opening, "A", "B", coinToss(random)),
                        RECORDER.record(2, opening, "B", "A", coinToss(random))));
            }
            covered += tally.result("nim:1", 1, 0.95).eloInterval().contains(0) ? 1 : 0;
        }

        assertThat(covered).isGreaterThanOrEqualTo(930);
    }
}
