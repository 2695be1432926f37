package org.nimarena.process;

import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.BiConsumer;
import org.nimarena.linux.Sessions;

/** Kills the processes that are over their limits, so that a match's own thread can simply block on a read. */
final class Watchdog {
    private static final long TICK_MILLIS = 10;
    private static final long WEIGHING_MILLIS = 100;

    private final Set<ChildProcess> watched = ConcurrentHashMap.newKeySet();

    void start(ScheduledExecutorService timer) {
        every(TICK_MILLIS, ChildProcess::tick, timer);
        every(WEIGHING_MILLIS, ChildProcess::weigh, timer);
    }

    Set<ChildProcess> watched() {
        return watched;
    }

    @SuppressWarnings("FutureReturnValueIgnored") // It runs until the timer is shut down.
    private void every(long millis, BiConsumer<ChildProcess, Sessions> look, ScheduledExecutorService timer) {
        Runnable round = () -> {
            Sessions sessions = new Sessions();
            watched.forEach(child -> look.accept(child, sessions));
        };
        timer.scheduleWithFixedDelay(round, millis, millis, TimeUnit.MILLISECONDS);
    }
}
