package org.nimarena.league.ranking;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.nimarena.progress.Cancellation;

/** The threads that work through a league's queue. They sleep until something changes, and outlive a failure. */
public final class Background implements AutoCloseable {
    private static final Duration RETRY = Duration.ofSeconds(10);
    private static final Duration PATIENCE = Duration.ofSeconds(5);

    private final Cancellation cancellation;
    private final List<Thread> threads = new CopyOnWriteArrayList<>();
    private final Map<String, String> troubles = new ConcurrentHashMap<>();
    private final Consumer<String> notes;
    private long changes;

    /** Closing it requests the cancellation. */
    public Background(Consumer<String> notes, Cancellation cancellation) {
        this.cancellation = cancellation;
        this.notes = notes;
    }

    public Cancellation cancellation() {
        return cancellation;
    }

    /** Takes the step again and again, on a new thread. The step says whether it found anything to do. */
    public void repeat(String name, BooleanSupplier step) {
        Thread thread = new Thread(() -> loop(name, step), "nimarena-" + name);
        thread.setDaemon(true);
        threads.add(thread);
        thread.start();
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

    private void loop(String name, BooleanSupplier step) {
        try {
            while (!cancellation.isRequested()) {
                long seen = changes();
                try {
                    boolean worked = step.getAsBoolean();
                    troubles.remove(name);
                    if (!worked) {
                        awaitChange(seen);
                    }
                } catch (RuntimeException | OutOfMemoryError failure) {
                    String trouble = Objects.requireNonNullElse(failure.getMessage(), failure.toString());
                    if (!cancellation.isRequested() && !trouble.equals(troubles.put(name, trouble))) {
                        notes.accept("warning: the queue is held up, and will be tried again: " + trouble);
                    }
                    TimeUnit.MILLISECONDS.sleep(cancellation.isRequested() ? 0 : RETRY.toMillis());
                }
            }
        } catch (InterruptedException closing) {
            Thread.currentThread().interrupt();
        }
    }

    private synchronized long changes() {
        return changes;
    }

    private synchronized void awaitChange(long seen) throws InterruptedException {
        while (changes == seen) {
            wait();
        }
    }

    @Override
    public void close() {
        cancellation.request();
        threads.forEach(Thread::interrupt);
        try {
            for (Thread thread : threads) {
                thread.join(PATIENCE.toMillis());
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
