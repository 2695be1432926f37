package org.nimarena.bench;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Queue;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.nimarena.match.Supervision;
import org.nimarena.progress.ProgressListener;
import org.nimarena.run.Workers;

/**
 * Measures trials so that none gains by its place in the list. Those of one variant are warmed up, and then take turns,
 * a match each, so that a slow spell of the machine falls on all alike.
 *
 * @param processes how many bots can be kept running, and so warm
 */
record Turns(Workers workers, int processes, Supervision supervision, ProgressListener listener) {
    /** The bots that count their work share this, and their code. Only their times depend on it. */
    private static final Duration SHARED_WARM_UP = Duration.ofSeconds(1);

    /** Does what the folder lacks of these trials. */
    void measure(List<Trial> trials, BenchFolder folder) {
        long total = 0;
        long done = 0;
        List<Trial> unfinished = new ArrayList<>();
        for (Trial trial : trials) {
            int saved = folder.soFar(trial).length();
            total += trial.length();
            done += saved;
            if (saved < trial.length()) {
                unfinished.add(trial);
            }
        }
        Machine machine = Machine.here(workers.threads());
        Function<Trial, RunningTrial> start = trial -> new RunningTrial(
                trial,
                folder,
                machine,
                trial.mayReadClock() ? Clocks.WARM_UP : SHARED_WARM_UP.dividedBy(unfinished.size()));
        Iterator<List<RunningTrial>> groups = groups(unfinished).stream()
                .map(group -> group.stream().map(start).toList())
                .iterator();
        try (ProgressListener.Task progress = listener.progress("Measuring", "positions and games", done, total)) {
            if (unfinished.stream().anyMatch(Trial::mayReadClock)) {
                groups.forEachRemaining(group -> measureAlone(group, progress));
            } else {
                rotate(groups, progress);
            }
        }
    }

    /**
     * All are warm before any is measured, or the first could finish while the last warms up. No other group is under
     * way, or a bot could be in both, and need a second, cold process.
     */
    private void measureAlone(List<RunningTrial> group, ProgressListener.Task progress) {
        workers.drain(group.iterator(), trial -> trial.warmUpOnce(supervision));
        rotate(List.of(group).iterator(), progress);
    }

    /** The trials of each variant. Where those are more than the processes, equal budgets stay together. */
    private List<List<Trial>> groups(List<Trial> trials) {
        List<List<Trial>> groups = new ArrayList<>();
        for (List<Trial> onVariant : trials.stream()
                .collect(Collectors.groupingBy(Trial::asked, LinkedHashMap::new, Collectors.toList()))
                .values()) {
            List<Trial> group = new ArrayList<>();
            for (List<Trial> ofBudget : onVariant.stream()
                    .collect(Collectors.groupingBy(Trial::budgetOrZero, TreeMap::new, Collectors.toList()))
                    .values()) {
                for (Trial trial : ofBudget) {
                    int needed = trial.equals(ofBudget.get(0)) ? ofBudget.size() : 1;
                    if (!group.isEmpty() && group.size() + needed > processes) {
                        groups.add(group);
                        group = new ArrayList<>();
                    }
                    group.add(trial);
                }
            }
            groups.add(group);
        }
        // Studies usually grow, and it is on the small boards that cold code would show in the times.
        Collections.reverse(groups);
        return groups;
    }

    /** A trial is on one thread at a time. The next group begins when a thread would otherwise be idle. */
    private void rotate(Iterator<List<RunningTrial>> groups, ProgressListener.Task progress) {
        Queue<RunningTrial> waiting = new ConcurrentLinkedQueue<>();
        Iterator<RunningTrial> next = new Iterator<>() {
            @Override
            public boolean hasNext() {
                return !waiting.isEmpty() || groups.hasNext();
            }

            @Override
            public RunningTrial next() {
                if (waiting.isEmpty()) {
                    waiting.addAll(groups.next());
                }
                return waiting.remove();
            }
        };
        workers.drain(next, trial -> {
            progress.advance(trial.takeTurn(supervision));
            if (!trial.isFinished()) {
                waiting.add(trial);
            }
        });
    }
}
