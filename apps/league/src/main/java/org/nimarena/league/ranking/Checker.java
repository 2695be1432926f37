package org.nimarena.league.ranking;

import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.nimarena.league.store.LeagueFolder;
import org.nimarena.league.store.Version;
import org.nimarena.marking.Exam;
import org.nimarena.progress.Cancellation;

/** Keeps a {@link Check} going for each team's newest upload, and stops those that are no longer wanted. */
public final class Checker {
    private static final Duration PAUSE = Duration.ofMillis(100);

    /** Each has a thread, though few have a turn. */
    private static final int MOST_CHECKS = 256;

    private final LeagueFolder folder;
    private final Exam exam;
    private final VersionBots bots;
    private final Background background;
    private final Turns turns;

    /** By the number of the version. */
    private final Map<Long, Started> checks = new ConcurrentHashMap<>();

    /** How many callers are in {@link #decideAll}. */
    private final AtomicInteger deciding = new AtomicInteger();

    private record Started(Check check, Background.Job job) {}

    public Checker(LeagueFolder folder, Exam exam, VersionBots bots, Background background, int threads) {
        this.folder = folder;
        this.exam = exam;
        this.bots = bots;
        this.background = background;
        this.turns = new Turns(threads, () -> bots.room(threads), System::nanoTime, background::wake);
    }

    /** Empty unless the version's check is under way. */
    public Optional<CheckProgress> progress(Version version) {
        return Optional.ofNullable(checks.get(version.number())).flatMap(started -> started.check.progress());
    }

    /** Does short work at once, while checks and games make do with one thread fewer. */
    public <T> T aside(Supplier<T> work) {
        turns.lend(1);
        try {
            return work.get();
        } finally {
            turns.lend(-1);
        }
    }

    Turns turns() {
        return turns;
    }

    /** Starts and stops checks until they are those that the stored versions call for. */
    public synchronized void catchUp() {
        // First, or a check that ends now would be made again.
        checks.values().removeIf(started -> started.job.hasEnded());
        SortedMap<Long, Version> wanted = new TreeMap<>();
        Stream.concat(
                        folder.versions().newest().stream(),
                        folder.versions().undecided().stream()
                                .filter(version -> deciding.get() > 0 || (version.late() && !version.withdrawn())))
                .filter(version -> version.state() == Version.State.UNCHECKED)
                .forEach(version -> wanted.put(version.number(), version));
        checks.forEach((number, started) -> {
            if (!wanted.containsKey(number)) {
                started.job.stop();
            }
        });
        for (Version version : wanted.values()) {
            if (checks.size() < MOST_CHECKS) {
                checks.computeIfAbsent(version.number(), number -> start(version));
            }
        }
    }

    /** Returns once it is known of every team which version counts, or throws what keeps a check from being made. */
    public void decideAll() {
        deciding.incrementAndGet();
        try {
            while (!folder.versions().undecided().isEmpty()) {
                background.cancellation().throwIfRequested();
                catchUp();
                checks.values().forEach(started -> started.job.throwFailure());
                LockSupport.parkNanos(PAUSE.toNanos());
            }
        } finally {
            deciding.decrementAndGet();
        }
    }

    private Started start(Version version) {
        Cancellation cancellation = new Cancellation();
        Check check = new Check(version, folder, exam, bots, cancellation);
        return new Started(check, background.untilDone("check-" + version.number(), cancellation, () -> {
            try (Turns.Place place = turns.join(version.number())) {
                check.run(place);
            }
        }));
    }
}
