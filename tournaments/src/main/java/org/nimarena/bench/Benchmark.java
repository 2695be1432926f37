package org.nimarena.bench;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.nimarena.api.DeclinedException;
import org.nimarena.config.Settings;
import org.nimarena.console.Feedback;
import org.nimarena.curves.BenchReport;
import org.nimarena.curves.Measurement;
import org.nimarena.entrants.Venue;
import org.nimarena.match.Board;
import org.nimarena.match.Competitor;
import org.nimarena.run.Workers;
import org.nimarena.text.BadInputException;

/** A benchmark whose input has been checked, and whose bots are ready. */
public final class Benchmark {
    /** One bot on one variant. */
    private record Trial(Course course, Study.Subject subject, Competitor competitor) {}

    private final Settings settings;
    private final Feedback feedback;
    private final Workers workers;
    private final List<Course> courses;
    private final List<Trial> trials = new ArrayList<>();
    private final List<BenchReport.Declined> declined = new ArrayList<>();

    /** Each bot gets up to {@code positions} positions, and {@code games} games, on each variant. */
    public Benchmark(Settings settings, List<Sweep> sweeps, int positions, int games, Venue venue, Feedback feedback) {
        this.settings = settings;
        this.feedback = feedback;
        Study study = Study.of(settings, sweeps, venue);
        courses = Board.allOf(settings.with(List.of(), study.variants()), venue.catalog()).stream()
                .map(board -> new Course(board, venue, settings, positions, games))
                .toList();
        for (Course course : courses) {
            study.subjects().forEach(subject -> prepare(course, subject));
        }
        if (trials.isEmpty()) {
            throw new BadInputException("every bot declines every variant; choose another with --variant");
        }
        workers = Workers.of(settings, venue, feedback);
    }

    private void prepare(Course course, Study.Subject subject) {
        try {
            trials.add(new Trial(course, subject, course.board().prepare(subject.entrant())));
        } catch (DeclinedException reason) {
            BenchReport.Declined out = new BenchReport.Declined(
                    subject.entrant().name(), course.board().name(), String.valueOf(reason.getMessage()));
            declined.add(out);
            feedback.note("note: " + out.sentence());
        }
    }

    /** Measures every bot on every variant. The report keeps the command that repeats this. */
    public BenchReport run(List<String> command) throws InterruptedException {
        Map<Trial, Measurement> results = new ConcurrentHashMap<>();
        // Studies usually grow. Taking the large trials first warms the JIT before the quick ones are timed.
        Iterator<Trial> lastFirst = new ArrayDeque<>(trials).descendingIterator();
        long total = trials.stream().mapToLong(trial -> trial.course.length()).sum();
        try (Feedback.Progress progress = feedback.progress("Measuring", "positions and games", 0, total)) {
            workers.drain(
                    lastFirst,
                    trial -> results.put(trial, trial.course.measure(trial.subject, trial.competitor, progress)));
        }
        return new BenchReport(
                BenchReport.FORMAT_VERSION,
                settings.seed(),
                settings.confidence(),
                command,
                courses.stream().map(Course::describe).toList(),
                trials.stream().map(results::get).toList(),
                List.copyOf(declined));
    }
}
