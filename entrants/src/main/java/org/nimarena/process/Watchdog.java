package org.nimarena.process;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.BiConsumer;
import org.nimarena.linux.Sessions;

/** Kills the processes that are over their limits, so that a match's own thread can simply block on a read. */
final class Watchdog {
    private static final long TICK_MILLIS = 10;
    private static final long WEIGHING_MILLIS = 100;

    private final Set<ChildProcess> watched = ConcurrentHashMap.newKeySet();

    private final List<Future<?>> rounds = new ArrayList<>();
    private final ScheduledExecutorService timer;

    Watchdog(ScheduledExecutorService timer) {
        this.timer = timer;
    }

    /** It looks only while there is a process, so a loader with none costs no processor time. */
    synchronized void watch(ChildProcess child) {
        watched.add(child);
        if (rounds.isEmpty()) {
            rounds.add(every(TICK_MILLIS, ChildProcess::tick));
            rounds.add(every(WEIGHING_MILLIS, ChildProcess::weigh));
        }
    }

    /** Says whether it was watched. */
    synchronized boolean forget(ChildProcess child) {
        boolean known = watched.remove(child);
        if (watched.isEmpty()) {
            rounds.forEach(round -> round.cancel(false));
            rounds.clear();
        }
        return known;
    }

    Set<ChildProcess> watched() {
        return watched;
    }

    private Future<?> every(long millis, BiConsumer<ChildProcess, Sessions> look) {
        Runnable round = () -> {
            Sessions sessions = new Sessions();
            watched.forEach(child -> look.accept(child, sessions));
        };
        return timer.scheduleWithFixedDelay(round, millis, millis, TimeUnit.MILLISECONDS);
    }
}
