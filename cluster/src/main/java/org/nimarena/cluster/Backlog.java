package org.nimarena.cluster;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Stream;
import org.nimarena.schedule.Match;

/**
 * The matches still to be dealt out, and how many make a batch. One match may take microseconds and the next minutes, so
 * the size is only a guess from the last batch's pace: a task that runs out of time hands the rest back.
 */
final class Backlog {
    static final int MAX_BATCH = 2_000;
    private static final int MAX_GROWTH = 8;

    private final Iterator<Match> schedule;
    private final Deque<Match> next = new ArrayDeque<>();
    private int size = 1;

    Backlog(Iterator<Match> schedule) {
        this.schedule = schedule;
    }

    boolean isEmpty() {
        return next.isEmpty() && !schedule.hasNext();
    }

    /** The next batch. Near the end it is one core's share of what is left, so that all finish together. */
    List<Match> take(int cores) {
        while (next.size() < (long) size * cores && schedule.hasNext()) {
            next.addLast(schedule.next());
        }
        int share = (next.size() + cores - 1) / cores;
        return Stream.generate(next::removeFirst).limit(Math.min(size, share)).toList();
    }

    /** Hears that a task played the first so many of its batch, and takes the others back. */
    void settle(List<Match> batch, int played, Duration took) {
        for (int index = batch.size() - 1; index >= played; index--) {
            next.addFirst(batch.get(index));
        }
        long fitting = played * Batch.TIME.toNanos() / Math.max(1, took.toNanos());
        size = (int) Math.max(1, Math.min(fitting, Math.min(MAX_BATCH, MAX_GROWTH * size)));
    }
}
