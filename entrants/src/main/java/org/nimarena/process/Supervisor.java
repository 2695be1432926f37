package org.nimarena.process;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.nimarena.host.Janitor;
import org.nimarena.linux.Scheduler;
import org.nimarena.progress.Cancellation;
import org.nimarena.referee.Isolation;
import org.nimarena.sandbox.Launch;
import org.nimarena.sandbox.Sandbox;

/** Starts bots' processes, and sees that none is left: when it is closed, and through a {@link Janitor} if it never is. */
public final class Supervisor implements AutoCloseable {
    private static final long SIGNAL_WAIT_MILLIS = 2_000;

    private final TempFolder temp;
    private final Sandbox sandbox;
    private final List<Path> hidden;
    private final Optional<Cores> cores = Cores.ofThisMachine();

    private final ScheduledExecutorService timer = Executors.newScheduledThreadPool(2, Supervisor::daemon);
    private final Watchdog watchdog = new Watchdog(timer);
    private final ExecutorService helpers = Executors.newCachedThreadPool(Supervisor::daemon);
    // bubblewrap ties the child's life to the spawning thread, so pool threads must not spawn.
    private final ExecutorService spawning = Executors.newSingleThreadExecutor(Supervisor::daemon);

    private final CountDownLatch closing = new CountDownLatch(1);

    /** Takes charge of a temporary folder. It hides that, too, since it holds every bot's files. */
    public Supervisor(TempFolder temp, Sandbox sandbox, List<Path> hidden) {
        this.temp = temp;
        this.sandbox = sandbox;
        this.hidden = Stream.concat(hidden.stream(), Stream.of(temp.path())).toList();
    }

    /** Whether a bot is charged for waiting for a core, as on any system but Linux. */
    public static boolean timesByTheWall() {
        return Cores.ofThisMachine().isEmpty();
    }

    public Isolation isolation() {
        return sandbox.isolation();
    }

    /**
     * Starts a process, which the caller {@linkplain ChildProcess#end ends}.
     *
     * @throws CancellationException if this is closed
     */
    public ChildProcess start(Launch launch) throws IOException {
        try {
            // Heedless of an interrupt, or the process would start with nobody to end it.
            return CompletableFuture.supplyAsync(() -> spawn(launch), spawning).join();
        } catch (CompletionException e) {
            refuseIfStopping(false);
            throw new IOException(
                    "cannot start a bot's process: "
                            + Objects.requireNonNullElse(e.getCause(), e).getMessage(),
                    e);
        } catch (RejectedExecutionException closed) {
            throw Cancellation.stopped();
        }
    }

    @Override
    public void close() {
        synchronized (this) {
            closing.countDown();
        }
        watchdog.watched().forEach(ChildProcess::kill);
        watchdog.watched().forEach(ChildProcess::end);
        List.of(spawning, timer, helpers).forEach(ExecutorService::shutdown);
        temp.close();
    }

    ExecutorService helpers() {
        return helpers;
    }

    void forget(ChildProcess child) {
        if (watchdog.forget(child)) {
            temp.forget(child.pid());
            Janitor.delete(child.scratch());
        }
    }

    /** Keeps a death that the user caused from counting as a bot's fault. A signal may reach the bots before us. */
    void refuseIfStopping(boolean diedOfSignal) {
        try {
            if (closing.await(diedOfSignal ? SIGNAL_WAIT_MILLIS : 0, TimeUnit.MILLISECONDS)) {
                throw Cancellation.stopped();
            }
        } catch (InterruptedException e) {
            throw Cancellation.interrupted();
        }
    }

    private synchronized ChildProcess spawn(Launch launch) {
        refuseIfStopping(false);
        ChildProcess child;
        try {
            child = metered(launch, temp.newFolder("scratch"));
        } catch (IOException e) {
            throw new UncheckedIOException(e.getMessage(), e);
        }
        temp.watch(child.pid());
        watchdog.watch(child);
        return child;
    }

    private ChildProcess metered(Launch launch, Path scratch) throws IOException {
        if (cores.isEmpty()) {
            return new ChildProcess(sandbox.start(launch, scratch, hidden), launch, scratch, Meter.WALL, this);
        }
        // The kernel has put this thread on an idle core, which other referees' bots are then unlikely to share.
        int core = cores.get().leastUsed(Scheduler.currentCore());
        Process process = cores.get().startOn(core, () -> sandbox.start(launch, scratch, hidden));
        Meter meter = new ProcessorMeter(process, launch.ourHost(), cores.get(), core);
        return new ChildProcess(process, launch, scratch, meter, this);
    }

    private static Thread daemon(Runnable work) {
        Thread thread = new Thread(work, "bot supervisor");
        thread.setDaemon(true);
        return thread;
    }
}
