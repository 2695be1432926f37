package org.nimarena.process;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.nimarena.host.LogTail;
import org.nimarena.host.ProcessFamily;
import org.nimarena.linux.Kernel;
import org.nimarena.linux.Sessions;
import org.nimarena.linux.Signal;
import org.nimarena.process.ProcessLost.Cause;
import org.nimarena.sandbox.Launch;

/** A bot's process, which one thread talks to at a time. No read or write outlasts its budget. */
public final class ChildProcess {
    private static final long REAP_MILLIS = 50;
    private static final long EXIT_MILLIS = 1_000;
    private static final long QUIT_MILLIS = 250;
    /** Exit statuses after SIGHUP, SIGINT and SIGTERM, and after Ctrl-C on Windows. */
    private static final Set<Integer> INTERRUPTED = Set.of(129, 130, 143, 0xC000013A);

    private final Process process;
    private final Supervisor supervisor;
    private final Launch launch;
    private final Quota quota;
    private final boolean confined;
    private final boolean strayMayHoldPipes;
    private final Pipes pipes;
    private final MoveClock clock;

    private final AtomicReference<@Nullable Cause> killedFor = new AtomicReference<>();
    private volatile @Nullable Future<?> detachedTalk;
    private volatile Thread asker = Thread.currentThread();
    private volatile boolean resting;
    private volatile String unfinishedLine = "";
    private volatile boolean killed;

    ChildProcess(Process process, Launch launch, Path scratch, Meter meter, Supervisor supervisor) {
        this.process = process;

        this.supervisor = supervisor;
        this.launch = launch;
        this.clock = new MoveClock(meter, System::nanoTime);
        this.confined = supervisor.isolation().isSandbox();
        this.strayMayHoldPipes = !confined && !launch.ourHost();
        this.quota = new Quota(process, launch, scratch, confined);
        this.pipes = new Pipes(process, supervisor.helpers());
    }

    /** Its standard error, and whatever else the caller adds. */
    public LogTail log() {
        return pipes.log();
    }

    /**
     * Writes lines, then reads until one is the reply.
     *
     * @throws CancellationException if the run is being stopped, or this thread is interrupted
     */
    public String ask(String request, Duration budget, Predicate<String> isReply) throws ProcessLost {
        tell(request);
        String reply = within(budget, () -> {
            writeUnlessExited();
            return pipes.readUntil(isReply);
        });
        if (reply == null) {
            throw loss();
        }
        return reply;
    }

    /**
     * For the predicate of {@link #ask}: works out a line on the process's own core and clock, and writes it.
     *
     * @param work is given a test of whether the process has been killed meanwhile
     */
    public void serve(Function<BooleanSupplier, String> work) {
        clock.enlistAsker();
        tell(work.apply(() -> killed));
        try {
            pipes.write();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Lets it run with no input, with all that it prints in its log, and says how it ended. */
    public ProcessLost runToEnd(Duration budget) {
        within(budget, () -> {
            pipes.endInput();
            pipes.readAllIntoLog();
            awaitExit(budget.toMillis());
            return "";
        });
        return loss();
    }

    /** Lines that get no reply. They are written with the next request, since it works only while it is asked. */
    public void tell(String message) {
        pipes.add(message);
    }

    /** The part of the last answer's wall time that was not its own. */
    public long unchargedNanos() {
        return clock.unchargedNanos();
    }

    public boolean isAlive() {
        return killedFor.get() == null && process.isAlive();
    }

    /** Ends its input, and gives it a moment to exit by itself. */
    public void quit() {
        within(Duration.ofMillis(QUIT_MILLIS), () -> {
            pipes.write();
            pipes.endInput();
            awaitExit(MoveClock.wallLimit(Duration.ofMillis(QUIT_MILLIS)).toMillis());
            return "";
        });
        end();
    }

    /** Ends it, once it has heard all that it was told. */
    void dismiss() {
        if (pipes.hasUnwritten()) {
            quit();
        } else {
            end();
        }
    }

    /** Kills it with all that it started, and waits until its log is whole. */
    public void end() {
        kill();
        awaitExit(EXIT_MILLIS);
        pipes.awaitWholeLog(QUIT_MILLIS);
        if (confined) {
            process.destroy(); // Closes our ends of its pipes.
        }
        supervisor.forget(this);
    }

    Path scratch() {
        return quota.scratch();
    }

    long pid() {
        return process.pid();
    }

    /** Kills it if it is past its time, has too many threads, or is asked by a thread that has been told to stop. */
    void tick(Sessions sessions) {
        if (clock.isRunning()) {
            List<Long> processes = sessions.processesOf(pid());
            clock.advance(processes).ifPresent(this::killAsLate);
            if (quota.isOverThreads(processes)) {
                killFor(Cause.OVER_THREADS);
            }
            if (asker.isInterrupted()) {
                killFor(Cause.CLOSED_PIPE);
            }
        } else if (!resting) {
            clock.keepHeld();
        }
    }

    /** A JVM of ours is kept only with no thread of its bot left, so it needs no watching until it is next asked. */
    void rest() {
        clock.keepHeld();
        resting = launch.ourHost();
    }

    /** Kills it if it is past its quota. */
    void weigh(Sessions sessions) {
        if (!resting) {
            quota.passedBy(sessions.processesOf(pid())).ifPresent(this::killFor);
        }
    }

    synchronized void kill() {
        if (!killed) {
            killed = true;
            if (Kernel.whyUnreachable().isEmpty() && process.isAlive()) {
                Signal.KILL.sendToGroup(pid());
            }
            ProcessFamily.kill(process.toHandle(), !confined);
        }
        Future<?> talk = detachedTalk;
        if (talk != null) {
            talk.cancel(false);
        }
    }

    private void killAsLate(Cause cause) {
        killFor(process.isAlive() ? cause : Cause.EXITED);
    }

    private void killFor(Cause cause) {
        unfinishedLine = pipes.unfinishedLine();
        killedFor.compareAndSet(null, cause);
        kill();
    }

    private interface Talk {
        @Nullable
        String run() throws IOException;
    }

    /** Null if the talk failed or came too late. */
    private @Nullable String within(Duration budget, Talk talk) {
        if (killedFor.get() != null) {
            return null;
        }
        resting = false;
        asker = Thread.currentThread();
        try {
            return strayMayHoldPipes ? detached(() -> timed(budget, talk)) : timed(budget, talk);
        } catch (IOException
                | UncheckedIOException
                | ExecutionException
                | CancellationException
                | RejectedExecutionException broken) {
            return null;
        }
    }

    private @Nullable String timed(Duration budget, Talk talk) throws IOException {
        String result;
        clock.start(budget);
        try {
            result = talk.run();
        } finally {
            clock.stop().ifPresent(this::killAsLate);
        }
        return killedFor.get() == null ? result : null;
    }

    /** Outside a sandbox, a process that the bot left behind can keep a pipe open for ever, and a read with it. */
    private @Nullable String detached(Talk talk) throws ExecutionException {
        FutureTask<@Nullable String> task = new FutureTask<>(talk::run);
        detachedTalk = task;
        supervisor.helpers().execute(task);
        try {
            synchronized (this) {
                if (killed) {
                    return null;
                }
            }
            return task.get();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return null;
        }
    }

    /** What a process printed before it exited counts, whether or not the request reached it in time. */
    private void writeUnlessExited() throws IOException {
        try {
            pipes.write();
        } catch (IOException closed) {
            if (!awaitExit(REAP_MILLIS)) {
                throw closed;
            }
        }
    }

    private ProcessLost loss() {
        clock.release();
        boolean exited = killedFor.get() == null && awaitExit(EXIT_MILLIS);
        killedFor.compareAndSet(null, exited ? Cause.EXITED : Cause.CLOSED_PIPE);
        end();
        Cause cause = Objects.requireNonNull(killedFor.get());
        int status = cause == Cause.EXITED ? process.exitValue() : 0;
        supervisor.refuseIfStopping(INTERRUPTED.contains(status));
        return new ProcessLost(cause, status, unfinishedLine);
    }

    private boolean awaitExit(long millis) {
        try {
            return process.waitFor(millis, TimeUnit.MILLISECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return false;
        }
    }
}
