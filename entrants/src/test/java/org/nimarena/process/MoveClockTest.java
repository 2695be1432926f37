package org.nimarena.process;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.nimarena.process.ProcessLost.Cause;

class MoveClockTest {
    private static final long TICK = 10_000_000;
    private static final Duration BUDGET = Duration.ofMillis(100);

    private long now;

    @Test
    void aBotIsLateSoonAfterItsBudget() {
        MoveClock clock = started(Meter.WALL);

        assertThat(tick(clock, 12, TICK)).isEmpty();
        assertThat(tick(clock, 1, TICK)).contains(Cause.OVERDUE);
    }

    @Test
    void aPauseOfTheRefereeIsChargedToNoBot() {
        assertThat(tick(started(Meter.WALL), 1, Duration.ofHours(1).toNanos())).isEmpty();
    }

    @Test
    void aBotWithAQuarterOfACoreHasFourTimesAsLongAndIsRecordedWithItsOwnTime() {
        MoveClock clock = started(withShare(4));

        assertThat(tick(clock, 40, TICK)).isEmpty();
        assertThat(clock.stop()).isEmpty();
        assertThat(clock.unchargedNanos()).isEqualTo(30 * TICK);
    }

    @Test
    void aBotThatGetsNoCoreMeetsTheLimitOnWallTime() {
        MoveClock clock = started(withShare(1000));

        assertThat(tick(clock, 300, TICK)).isEmpty();
        assertThat(tick(clock, 1, TICK)).contains(Cause.STARVED);
    }

    @Test
    void anAnswerThatComesBetweenStepsIsLateIfTooMuchWasUsed() {
        MoveClock clock = started(new Meter() {
            @Override
            public long resume(long budget) {
                return 7 * TICK;
            }

            @Override
            public long pause() {
                return 6 * TICK;
            }
        });

        assertThat(clock.stop()).contains(Cause.OVERDUE);
    }

    @Test
    void timeBetweenAnswersIsNotCharged() {
        MoveClock clock = started(Meter.WALL);
        clock.stop();

        assertThat(tick(clock, 1000, TICK)).isEmpty();
    }

    private static Meter withShare(int oneIn) {
        return new Meter() {
            @Override
            public long charge(long step, List<Long> processes) {
                return step / oneIn;
            }
        };
    }

    private MoveClock started(Meter meter) {
        MoveClock clock = new MoveClock(meter, () -> now);
        clock.start(BUDGET);
        return clock;
    }

    private Optional<Cause> tick(MoveClock clock, int times, long nanos) {
        Optional<Cause> verdict = Optional.empty();
        for (int i = 0; i < times; i++) {
            now += nanos;
            verdict = clock.advance(List.of());
        }
        return verdict;
    }
}
