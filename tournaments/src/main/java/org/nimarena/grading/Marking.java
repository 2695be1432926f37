package org.nimarena.grading;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.function.BooleanSupplier;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.nimarena.config.Settings;
import org.nimarena.console.Feedback;
import org.nimarena.course.Handin;
import org.nimarena.entrants.Venue;
import org.nimarena.host.Janitor;
import org.nimarena.marking.Candidate;
import org.nimarena.marking.Exam;
import org.nimarena.marking.Result;
import org.nimarena.marking.Script;
import org.nimarena.marking.ScriptFolder;
import org.nimarena.records.AtomicFiles;
import org.nimarena.run.Workers;
import org.nimarena.submission.SubmissionException;

/** Compiles and marks a class, in a folder that keeps each student's files and marking games. */
final class Marking {
    private static final String SUBMISSIONS = "submissions";
    private static final String PROGRAMS = "programs";
    private static final String SCRIPTS = "marking";

    private final Plan plan;
    private final Path folder;
    private final Venue venue;
    private final Feedback feedback;
    private final BooleanSupplier stopRequested;

    Marking(Plan plan, Path folder, Venue venue, Feedback feedback, BooleanSupplier stopRequested) {
        this.plan = plan;
        this.folder = folder;
        this.venue = venue;
        this.feedback = feedback;
        this.stopRequested = stopRequested;
    }

    /** A candidate for each hand-in, in order. */
    List<Candidate> enter() throws IOException {
        copySubmissions();
        Settings settings = plan.assignment().settings();
        Workers workers =
                new Workers(Math.min(settings.threads(), Runtime.getRuntime().availableProcessors()));
        return forEach("Compiling", workers, index -> {
            SubmissionException refusal = plan.enrolment().handins().get(index).refusal();
            String name = entry(index).folder();
            return refusal != null
                    ? Candidate.refused(refusal)
                    : Candidate.enter(
                            folder.resolve(SUBMISSIONS).resolve(name),
                            folder.resolve(PROGRAMS).resolve(name),
                            venue,
                            settings.limits());
        });
    }

    /** Each script is saved as soon as it is finished. */
    List<Grade> mark(Exam exam, List<Candidate> candidates) {
        return forEach("Marking", Workers.of(plan.assignment().settings(), venue, feedback), index -> {
            try {
                return grade(index, mark(exam, candidates.get(index), entry(index)));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        });
    }

    Grade grade(int index, Result result) {
        return new Grade(plan, plan.enrolment().handins().get(index), entry(index), result, 0);
    }

    private Result mark(Exam exam, Candidate candidate, GradingFile.Entry entry) throws IOException {
        Path own = folder.resolve(SCRIPTS).resolve(entry.folder());
        List<Script> saved = new ArrayList<>();
        ScriptFolder.read(own, exam).ifPresent(saved::add);
        List<Script> here = List.copyOf(saved);
        GradingFile.Entry before = plan.earlier() == null
                ? null
                : plan.earlier().entry(entry.key()).orElse(null);
        if (before != null) {
            ScriptFolder.read(Path.of(plan.file().from(), SCRIPTS, before.folder()), exam)
                    .ifPresent(saved::add);
        }
        List<Script> counted = new ArrayList<>();
        Result result = exam.mark(candidate, saved, counted::add);
        if (!counted.isEmpty() && !counted.equals(here)) {
            ScriptFolder.write(own, exam, counted.get(0));
        }
        return result;
    }

    /** All of them or none, so that a resume can trust what it finds. */
    private void copySubmissions() throws IOException {
        if (Files.exists(folder.resolve(SUBMISSIONS))) {
            return;
        }
        Path draft = folder.resolve(SUBMISSIONS + AtomicFiles.DRAFT_SUFFIX);
        Janitor.delete(draft);
        Files.createDirectories(draft);
        Map<String, Path> folders = new HashMap<>();
        for (Handin handin : plan.enrolment().handins()) {
            if (handin.refusal() == null) {
                folders.put(
                        handin.key(),
                        draft.resolve(
                                plan.file().entry(handin.key()).orElseThrow().folder()));
            }
        }
        plan.download().copyTo(folders);
        Files.move(draft, folder.resolve(SUBMISSIONS));
    }

    private GradingFile.Entry entry(int index) {
        return plan.file().submissions().get(index);
    }

    private <T> List<T> forEach(String task, Workers workers, IntFunction<T> work) {
        int count = plan.enrolment().handins().size();
        Map<Integer, T> results = new ConcurrentSkipListMap<>();
        try (Feedback.Progress progress = feedback.progress(task, "submissions", 0, count)) {
            workers.drain(IntStream.range(0, count).iterator(), index -> {
                if (stopRequested.getAsBoolean()) {
                    throw new CancellationException("the marking was stopped");
                }
                results.put(index, work.apply(index));
                progress.advance(1);
            });
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException("the marking was interrupted");
        }
        return List.copyOf(results.values());
    }
}
