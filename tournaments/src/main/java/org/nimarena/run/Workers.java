package org.nimarena.run;

import java.util.Iterator;
import java.util.concurrent.CompletionService;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorCompletionService;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.nimarena.config.Settings;
import org.nimarena.console.Feedback;
import org.nimarena.entrants.Venue;
import org.nimarena.text.Words;

/** Threads that take tasks one at a time, so that no more are in memory than are being worked on. */
public final class Workers {
    private final int threads;

    public Workers(int threads) {
        this.threads = threads;
    }

    /** As many as the settings ask for and the venue's processes allow. Ask after all bots are entered. */
    public static Workers of(Settings settings, Venue venue, Feedback feedback) {
        int threads = Math.min(settings.threads(), venue.outside().maxMatchesAtOnce());
        int cores = Runtime.getRuntime().availableProcessors();
        if (threads > cores) {
            feedback.note("warning: " + threads + " threads share " + Words.count(cores, "core")
                    + ", so a bot that plays on the clock may lose on time");
        }
        return new Workers(threads);
    }

    /** Does the work for every task. The first failure stops the rest and is thrown from here. */
    public <T> void drain(Iterator<T> tasks, Consumer<T> work) throws InterruptedException {
        ExecutorService pool = Executors.newFixedThreadPool(threads, Workers::daemon);
        try {
            CompletionService<Boolean> finished = new ExecutorCompletionService<>(pool);
            for (int thread = 0; thread < threads; thread++) {
                finished.submit(() -> {
                    for (T task = next(tasks); task != null && !pool.isShutdown(); task = next(tasks)) {
                        work.accept(task);
                    }
                    return true;
                });
            }
            for (int thread = 0; thread < threads; thread++) {
                finished.take().get();
            }
        } catch (ExecutionException e) {
            throw unchecked(e);
        } finally {
            pool.shutdownNow();
        }
    }

    private synchronized <T> @Nullable T next(Iterator<T> tasks) {
        return tasks.hasNext() ? tasks.next() : null;
    }

    /** A trusted bot can't be cut off, and must not keep the JVM alive after a stop. */
    static Thread daemon(Runnable work) {
        Thread thread = new Thread(work, "nimarena-worker");
        thread.setDaemon(true);
        return thread;
    }

    static RuntimeException unchecked(ExecutionException failure) {
        if (failure.getCause() instanceof Error error) {
            throw error;
        }
        return failure.getCause() instanceof RuntimeException runtime
                ? runtime
                : new IllegalStateException(failure.getCause());
    }
}
