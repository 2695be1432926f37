package org.nimarena.league;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;
import org.nimarena.pages.Figures;
import org.nimarena.progress.ProgressListener;
import org.nimarena.run.PlayingTime;

/** What a grading on the page has said so far, and how far its current task has come. Any thread may use it. */
public final class GradingProgress implements ProgressListener {
    private final List<String> notes = new CopyOnWriteArrayList<>();
    private volatile Supplier<String> current = () -> "Checking what is queued.";

    @Override
    public void note(String message) {
        notes.add(message);
    }

    @Override
    public Task progress(String task, String unit, long doneBefore, long total) {
        long started = System.nanoTime();
        AtomicLong done = new AtomicLong();
        current = () -> {
            long since = done.get();
            double left = (System.nanoTime() - started) / 1e9 * (total - doneBefore - since) / Math.max(1, since);
            return task + ": " + Figures.count(doneBefore + since) + " of " + Figures.count(total) + " " + unit
                    + (since == 0 ? "." : ", with " + PlayingTime.roughly(left) + " left.");
        };
        return done::addAndGet;
    }

    public List<String> notes() {
        return List.copyOf(notes);
    }

    /** In a sentence. */
    public String text() {
        return current.get();
    }
}
