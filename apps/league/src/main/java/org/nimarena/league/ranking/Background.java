package org.nimarena.league.ranking;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.nimarena.progress.Cancellation;

/** The threads that work through a league's queue. They sleep until something changes, and outlive a failure. */
public final class Background implements AutoCloseable {
    private static final Duration RETRY = Duration.ofSeconds(10);
    private static final Duration PATIENCE = Duration.ofSeconds(5);

    private final Cancellation cancellation;
    private final Set<Job> jobs = ConcurrentHashMap.newKeySet();
    private final Map<String, String> troubles = new ConcurrentHashMap<>();
    private final Consumer<String> notes;
    private long changes;

    /** The cancellation stops all its work. Closing it requests that, if it has any {@linkplain #repeat repeated} work. */
    public Background(Consumer<String> notes, Cancellation cancellation) {
        this.cancellation = cancellation;
        this.notes = notes;
    }

    /** Work on a thread of its own. */
    final class Job {
        private final String name;
        private final Cancellation stop;
        private final Thread thread;
        private volatile @Nullable Throwable failure;

        private Job(String name, Cancellation stop, Runnable work) {
            this.name = name;
            this.stop = stop;
            this.thread = new Thread(() -> run(work), "nimarena-" + name);
            thread.setDaemon(true);
        }

        /** The interrupt ends whatever process the work is waiting for. */
        void stop() {
            stop.request();
            thread.interrupt();
        }

        boolean hasEnded() {
            return !jobs.contains(this);
        }

        /** Throws what its last attempt ended in, if that failed. */
        void throwFailure() {
            Throwable last = failure;
            if (last != null) {
                throw last instanceof RuntimeException runtime ? runtime : new IllegalStateException(last);
            }
        }

        private void run(Runnable work) {
            try {
                while (!isStopped() && !succeeds(work)) {
                    TimeUnit.MILLISECONDS.sleep(isStopped() ? 0 : RETRY.toMillis());
                }
            } catch (InterruptedException stopped) {
                Thread.currentThread().interrupt();
            } finally {
                troubles.remove(name);
                jobs.remove(this);
                wake();
            }
        }

        private boolean succeeds(Runnable work) {
            try {
                failure = null;
                work.run();
                return true;
            } catch (RuntimeException | OutOfMemoryError thrown) {
                failure = isStopped() ? null : thrown;
                String trouble = Objects.requireNonNullElse(thrown.getMessage(), thrown.toString());
                if (!isStopped() && !trouble.equals(troubles.put(name, trouble))) {
                    notes.accept("warning: the queue is held up, and will be tried again: " + trouble);
                }
                return false;
            }
        }

        private boolean isStopped() {
            return stop.isRequested() || cancellation.isRequested();
        }
    }

    public Cancellation cancellation() {
        return cancellation;
    }

    /** Takes the step again and again, on a new thread. The step says whether it found anything to do. */
    public void repeat(String name, BooleanSupplier step) {
        untilDone(name, cancellation, () -> {
            while (!cancellation.isRequested()) {
                long seen = changes();
                boolean worked = step.getAsBoolean();
                troubles.remove(name);
                if (!worked) {
                    awaitChange(seen);
                }
            }
        });
    }

    /** Does the work now and after every change, on a new thread. */
    public void onEachChange(String name, Runnable work) {
        repeat(name, () -> {
            work.run();
            return false;
        });
    }

    /** Does the work on a new thread, and again after any failure. {@code stop} is the job's own. */
    Job untilDone(String name, Cancellation stop, Runnable work) {
        Job job = new Job(name, stop, work);
        jobs.add(job);
        job.thread.start();
        return job;
    }

    /** Says that there may be new work. */
    public synchronized void wake() {
        changes++;
        notifyAll();
    }

    /** Why work is held up just now, for the instructor. */
    public List<String> troubles() {
        return troubles.values().stream().distinct().sorted().toList();
    }

    private synchronized long changes() {
        return changes;
    }

    private synchronized void awaitChange(long seen) {
        try {
            while (changes == seen) {
                wait();
            }
        } catch (InterruptedException closing) {
            throw Cancellation.interrupted();
        }
    }

    @Override
    public void close() {
        List<Job> running = List.copyOf(jobs);
        running.forEach(Job::stop);
        try {
            for (Job job : running) {
                job.thread.join(PATIENCE.toMillis());
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
