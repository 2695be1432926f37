package org.nimarena.process;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.LongSupplier;
import org.nimarena.process.ProcessLost.Cause;

/**
 * Times the answers of one process. It advances in short steps, and only while this JVM runs, so a garbage collection, a
 * Ctrl-Z or a laptop's sleep is charged to no bot.
 */
final class MoveClock {
    private static final long LONGEST_STEP_NANOS = 20_000_000;

    /** More than a step, all of which may be charged for a moment's sleep. */
    private static final long GRACE_NANOS = 25_000_000;

    private final Meter meter;
    private final LongSupplier nanoTime;
    private volatile boolean running;
    private Duration budget = Duration.ZERO;
    private long startedAt;
    private long lastStepAt;
    private long wall;
    private long charged;
    private long uncharged;

    MoveClock(Meter meter, LongSupplier nanoTime) {
        this.meter = meter;
        this.nanoTime = nanoTime;
    }

    /** How long an answer may take by the wall, however little of that is charged. */
    static Duration wallLimit(Duration budget) {
        return budget.multipliedBy(10).plusSeconds(2);
    }

    synchronized void start(Duration given) {
        budget = given;
        startedAt = nanoTime.getAsLong();
        lastStepAt = startedAt;
        wall = 0;
        uncharged = 0;
        charged = meter.resume(budget.toNanos());
        running = true;
    }

    /** The thread that started the clock is about to work for the process. */
    synchronized void enlistAsker() {
        meter.enlistAsker();
    }

    boolean isRunning() {
        return running;
    }

    /** Takes a step, and names the limit that the process is past, if any. */
    synchronized Optional<Cause> advance(List<Long> processes) {
        if (!running) {
            return Optional.empty();
        }
        long now = nanoTime.getAsLong();
        long step = Math.min(now - lastStepAt, LONGEST_STEP_NANOS);
        long share = meter.charge(step, processes);
        wall += step;
        charged += share;
        uncharged += now - lastStepAt - share;
        lastStepAt = now;
        return limitPassed();
    }

    synchronized Optional<Cause> stop() {
        running = false;
        charged += meter.pause();
        uncharged = Math.max(0, Math.min(uncharged, nanoTime.getAsLong() - startedAt - charged) - meter.spared());
        return limitPassed();
    }

    /** The part of the last answer's wall time that was not the process's own. */
    synchronized long unchargedNanos() {
        return uncharged;
    }

    synchronized void keepHeld() {
        meter.keepHeld();
    }

    synchronized void release() {
        meter.release();
    }

    private Optional<Cause> limitPassed() {
        if (charged > budget.toNanos() + GRACE_NANOS) {
            return Optional.of(Cause.OVERDUE);
        }
        return Duration.ofNanos(wall).compareTo(wallLimit(budget)) > 0 ? Optional.of(Cause.STARVED) : Optional.empty();
    }
}
