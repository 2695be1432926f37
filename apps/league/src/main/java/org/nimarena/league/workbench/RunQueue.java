package org.nimarena.league.workbench;

import static org.nimarena.settings.TournamentKeys.THREADS;

import io.github.bucket4j.Bucket;
import io.github.bucket4j.ConsumptionProbe;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;
import org.nimarena.league.League;
import org.nimarena.league.Refusal;
import org.nimarena.league.store.Person;
import org.nimarena.progress.Cancellation;
import org.nimarena.text.Words;

/**
 * Takes students' runs in the order in which they come, on at most half of the league's threads, so that marks go on.
 * A person has one run at a time: a new one stops their last.
 */
public final class RunQueue {
    /** A person may start so many at once, and then so many a minute. */
    public static final int RUNS_A_MINUTE = 12;

    /** How long a request waits for the result before it tells how the run stands. */
    private static final Duration PATIENCE = Duration.ofSeconds(1);

    private final League league;
    private final DraftRunner runner;
    private final ThreadPoolExecutor threads;

    /** Both by the person's number. A run is forgotten once its result has been fetched. */
    private final Map<Long, Run> runs = new HashMap<>();

    private final Map<Long, Bucket> allowances = new HashMap<>();
    private long started;

    private record Run(long number, Future<RunResult> result) {}

    /**
     * How a run stands.
     *
     * @param ahead how many runs must end before it begins
     * @param result null until it has ended
     */
    public record State(long run, long ahead, @Nullable RunResult result) {}

    /** Its threads end by themselves when there is nothing to run. */
    public RunQueue(League league) {
        this.league = league;
        runner = new DraftRunner(league);
        int count = Math.max(1, league.assignment().get(THREADS) / 2);
        threads = new ThreadPoolExecutor(count, count, 1, TimeUnit.MINUTES, new LinkedBlockingQueue<>(), work -> {
            Thread thread = new Thread(work, "nimarena-run");
            thread.setDaemon(true);
            return thread;
        });
        threads.allowCoreThreadTimeOut(true);
    }

    /** Returns the run's number. */
    public synchronized long start(Person person, RunRequest request) {
        ConsumptionProbe allowed = allowances
                .computeIfAbsent(
                        person.number(),
                        first -> Bucket.builder()
                                .addLimit(limit -> limit.capacity(RUNS_A_MINUTE)
                                        .refillGreedy(RUNS_A_MINUTE, Duration.ofMinutes(1)))
                                .build())
                .tryConsumeAndReturnRemaining(1);
        if (!allowed.isConsumed()) {
            Duration wait = Duration.ofNanos(allowed.getNanosToWaitForRefill());
            throw Refusal.tooOften(
                    "The limit is " + RUNS_A_MINUTE + " runs a minute. Try again in "
                            + Words.count(wait.toSeconds() + 1, "second") + ".",
                    wait);
        }
        Run earlier = runs.remove(person.number());
        if (earlier != null) {
            earlier.result.cancel(true);
            threads.purge();
        }
        runs.put(
                person.number(),
                new Run(++started, threads.submit(() -> league.checker().aside(() -> runner.run(request)))));
        return started;
    }

    /** Waits a moment for the end of the person's run with this number. */
    public State await(Person person, long number) {
        Run run = find(person, number);
        try {
            RunResult result = run.result.get(PATIENCE.toMillis(), TimeUnit.MILLISECONDS);
            forget(person, run);
            return new State(number, 0, result);
        } catch (TimeoutException notYet) {
            return new State(number, ahead(number), null);
        } catch (CancellationException replaced) {
            throw gone();
        } catch (ExecutionException failed) {
            forget(person, run);
            throw new IllegalStateException(failed);
        } catch (InterruptedException e) {
            throw Cancellation.interrupted();
        }
    }

    private synchronized Run find(Person person, long number) {
        Run run = runs.get(person.number());
        if (run == null || run.number != number) {
            throw gone();
        }
        return run;
    }

    private synchronized void forget(Person person, Run run) {
        runs.remove(person.number(), run);
    }

    private synchronized long ahead(long number) {
        long earlier = runs.values().stream()
                .filter(run -> run.number < number && !run.result.isDone())
                .count();
        return Math.max(0, earlier - threads.getCorePoolSize() + 1);
    }

    private static Refusal gone() {
        return new Refusal(
                409, "That run was stopped, by a newer one of yours or by a restart of the server. Run it again.");
    }
}
