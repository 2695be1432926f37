package org.nimarena.run;

import static org.nimarena.settings.TournamentKeys.THREADS;

import java.lang.management.ManagementFactory;
import java.util.Iterator;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.nimarena.loading.BotLoader;
import org.nimarena.progress.Cancellation;
import org.nimarena.progress.ProgressListener;
import org.nimarena.settings.Settings;
import org.nimarena.text.Words;

/** Threads that take tasks one at a time, so that no more are in memory than are being worked on. */
public final class Workers {
    private final int threads;

    private final Cancellation cancellation;

    public Workers(int threads, Cancellation cancellation) {
        this.cancellation = cancellation;
        this.threads = threads;
    }

    /** As many as the settings ask for and the loader's processes allow. Ask after all bots are entered. */
    public static Workers of(
            Settings settings, BotLoader loader, ProgressListener listener, Cancellation cancellation) {
        int threads = Math.min(settings.get(THREADS), loader.maxMatchesAtOnce());
        int cores = Runtime.getRuntime().availableProcessors();
        if (threads > cores) {
            listener.note("warning: " + threads + " threads share " + Words.count(cores, "core")
                    + ", so a bot that plays on the clock may lose on time");
        }
        return new Workers(threads, cancellation);
    }

    public int threads() {
        return threads;
    }

    /** Whether they are more than the cores, or other programs keep those busy twice over. */
    boolean areOverloaded() {
        int cores = Runtime.getRuntime().availableProcessors();
        return threads > cores || ManagementFactory.getOperatingSystemMXBean().getSystemLoadAverage() > 2 * cores;
    }

    /**
     * Does the work for every task, until there is no next one and none is under way. The first failure stops the rest
     * and is thrown from here.
     */
    public <T> void drain(Iterator<T> source, Consumer<T> work) {
        Tasks<T> tasks = new Tasks<>(source);
        CompletableFuture<Boolean> drained = new CompletableFuture<>();
        ExecutorService pool = Executors.newFixedThreadPool(threads, Workers::daemon);
        try {
            for (int thread = 0; thread < threads; thread++) {
                pool.execute(() -> {
                    try {
                        for (T task = tasks.take(); task != null && !pool.isShutdown(); task = tasks.take()) {
                            cancellation.throwIfRequested();
                            work.accept(task);
                            tasks.finish();
                        }
                        drained.complete(true);
                    } catch (InterruptedException | RuntimeException | Error e) {
                        drained.completeExceptionally(e);
                    }
                });
            }
            cancellation.await(drained, () -> {});
        } finally {
            pool.shutdownNow();
        }
    }

    /** A trusted bot can't be cut off, and must not keep the JVM alive after a stop. */
    static Thread daemon(Runnable work) {
        Thread thread = new Thread(work, "nimarena-worker");
        thread.setDaemon(true);
        return thread;
    }

    private static final class Tasks<T> {
        private final Iterator<T> source;
        private int underWay;

        Tasks(Iterator<T> source) {
            this.source = source;
        }

        /** Null once all are finished. */
        synchronized @Nullable T take() throws InterruptedException {
            while (!source.hasNext()) {
                if (underWay == 0) {
                    return null;
                }
                wait();
            }
            underWay++;
            return source.next();
        }

        synchronized void finish() {
            underWay--;
            notifyAll();
        }
    }
}
