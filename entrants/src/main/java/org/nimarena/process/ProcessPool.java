package org.nimarena.process;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.function.IntSupplier;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.nimarena.sandbox.Launch;

/** Keeps idle processes for their entrants' next matches, and ends the least recently used to make room. */
public final class ProcessPool {
    private final Supervisor supervisor;
    private final IntSupplier capacity;
    private final Deque<Lease> idle = new ArrayDeque<>();
    private int leased;

    /** A process of one entrant. {@code greeting} is what it said when it started; empty until it has. */
    public record Lease(Launch launch, ChildProcess process, String greeting) {}

    public ProcessPool(Supervisor supervisor, IntSupplier capacity) {
        this.supervisor = supervisor;
        this.capacity = capacity;
    }

    /**
     * An idle process of this very launch, or else a new one. It never waits, so it can't deadlock: it is for callers to
     * hold no more leases at once than there is capacity.
     */
    public Lease lease(Launch launch) {
        List<Lease> evicted = new ArrayList<>();
        Lease found = reserve(launch, evicted);
        evicted.forEach(lease -> lease.process().dismiss());
        if (found != null) {
            return found;
        }
        boolean started = false;
        try {
            Lease lease = new Lease(launch, supervisor.start(launch), "");
            started = true;
            return lease;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } finally {
            if (!started) {
                release();
            }
        }
    }

    /** Takes back a process that is fit for another match. */
    public synchronized void keep(Lease lease) {
        leased--;
        lease.process().rest();
        idle.addLast(lease);
    }

    /** Takes back a process, and ends it. */
    public void discard(Lease lease) {
        lease.process().end();
        release();
    }

    /** Ends the idle processes of this very launch. */
    @SuppressWarnings("ReferenceEquality") // As in reserve.
    public void endIdle(Launch launch) {
        endIdle(lease -> lease.launch() == launch);
    }

    public void endAllIdle() {
        endIdle(lease -> true);
    }

    private void endIdle(Predicate<Lease> which) {
        List<Lease> ended;
        synchronized (this) {
            ended = idle.stream().filter(which).toList();
            idle.removeAll(ended);
        }
        ended.forEach(lease -> lease.process().dismiss());
    }

    private synchronized void release() {
        leased--;
    }

    @SuppressWarnings("ReferenceEquality") // Two entrants may have equal commands, but never share a process.
    private synchronized @Nullable Lease reserve(Launch launch, List<Lease> evicted) {
        leased++;
        for (Iterator<Lease> newestFirst = idle.descendingIterator(); newestFirst.hasNext(); ) {
            Lease lease = newestFirst.next();
            if (lease.launch() == launch) {
                newestFirst.remove();
                if (lease.process().isAlive()) {
                    return lease;
                }
                evicted.add(lease);
            }
        }
        while (!idle.isEmpty() && leased + idle.size() > capacity.getAsInt()) {
            evicted.add(idle.removeFirst());
        }
        return null;
    }
}
