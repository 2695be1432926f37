package org.nimarena.host;

import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * Tells the referee where a bot is and what it has printed shortly before its time runs out, since a killed process
 * can tell nothing. It wakes on its own schedule, so that a quick move costs no signal between threads.
 */
final class Lookout implements Runnable {
    private static final long LEAST_NAP_NANOS = 20_000_000;

    private final Thread watched = Thread.currentThread();
    private final Replies replies;
    private final long napNanos;
    private volatile @Nullable Request request;

    private static final class Request {
        final long reportAt;
        boolean reported;

        Request(long reportAt) {
            this.reportAt = reportAt;
        }
    }

    /** Watches the calling thread, whose budgets are never under {@code leastBudget} nanoseconds. */
    Lookout(Replies replies, long leastBudget) {
        this.replies = replies;
        this.napNanos = Math.max(LEAST_NAP_NANOS, mostOf(leastBudget));
    }

    void started(long now, long budget) {
        request = new Request(now + mostOf(budget));
    }

    void finished() {
        request = null;
    }

    @Override
    public void run() {
        while (true) {
            Request current = request;
            long nap = napNanos;
            if (current != null && !current.reported) {
                nap = Math.min(nap, current.reportAt - System.nanoTime());
                if (nap <= 0) {
                    current.reported = true;
                    report();
                }
            }
            LockSupport.parkNanos(nap);
        }
    }

    private void report() {
        try {
            replies.sendWithLog(Protocol.pack(Protocol.BUSY, OwnFrames.trace(watched)));
        } catch (OutOfMemoryError botsFault) {
            // The bot's own thread is about to meet it too, and reports it.
        }
    }

    private static long mostOf(long budget) {
        return budget / 4 * 3;
    }
}
