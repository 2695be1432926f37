package org.nimarena.grading;

import static org.nimarena.settings.TournamentKeys.THREADS;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.nimarena.course.ClassEntry;
import org.nimarena.loading.BotLoader;
import org.nimarena.marking.Exam;
import org.nimarena.marking.ExamFolder;
import org.nimarena.marking.ExamRecord;
import org.nimarena.marking.MarkedSubmission;
import org.nimarena.marking.SubmittedBots;
import org.nimarena.progress.Cancellation;
import org.nimarena.progress.ProgressListener;
import org.nimarena.records.BotHashMigration;
import org.nimarena.run.Workers;
import org.nimarena.settings.Settings;

/** Compiles and marks a class, in a folder that keeps each student's files and marking games. */
final class ClassMarking {
    private static final String RECORDS = "marking";

    private final Plan plan;
    private final Path folder;
    private final BotLoader loader;
    private final ProgressListener listener;
    private final Cancellation cancellation;
    private final List<ClassEntry> work;

    ClassMarking(Plan plan, Path folder, BotLoader loader, ProgressListener listener, Cancellation cancellation) {
        this.plan = plan;
        this.folder = folder;
        this.loader = loader;
        this.listener = listener;
        this.cancellation = cancellation;
        this.work = plan.file().classList().work();
    }

    /** The bots of each piece of work, in order. */
    List<SubmittedBots> enter() throws IOException {

        Settings settings = plan.assignment().settings();
        Workers workers =
                new Workers(Math.min(settings.get(THREADS), Runtime.getRuntime().availableProcessors()), cancellation);
        return forEach(
                "Compiling",
                workers,
                index -> entry(index)
                        .files()
                        .problem()
                        .map(SubmittedBots::refused)
                        .orElseGet(() -> SubmittedBots.enter(
                                StoredSubmissions.files(folder, entry(index)),
                                loader,
                                settings.limits(),
                                plan.file().starters())));
    }

    /** A grade for each entry. Each record is saved as soon as it is finished. */
    List<Grade> mark(Exam exam, List<SubmittedBots> submissions) {
        Map<String, Long> seeds = plan.file().classList().seeds();
        Map<Long, Exam> exams = new HashMap<>();
        seeds.values()
                .forEach(seed -> exams.computeIfAbsent(
                        seed, other -> new Exam(plan.assignment().withSeed(seed), loader, cancellation)));
        return grades(forEach(
                "Marking", Workers.of(plan.assignment().settings(), loader, listener, cancellation), index -> {
                    try {
                        return mark(
                                exams.getOrDefault(seeds.get(entry(index).key()), exam),
                                submissions.get(index),
                                entry(index));
                    } catch (IOException e) {
                        throw new UncheckedIOException(e);
                    }
                }));
    }

    /** A grade for each entry, from the result of each piece of work. */
    List<Grade> grades(List<MarkedSubmission> results) {
        Map<String, Grade> byKey = new HashMap<>();
        IntStream.range(0, work.size())
                .forEach(index -> byKey.put(
                        entry(index).key(), new Grade(plan, entry(index), results.get(index), List.of(), null)));
        return IntStream.range(0, plan.file().entries().size())
                .mapToObj(index -> new Grade(
                        plan,
                        entry(index),
                        results.get(index),
                        entry(index).otherKeys().stream()
                                .flatMap(key -> Stream.ofNullable(byKey.get(key)))
                                .toList(),
                        null))
                .toList();
    }

    private MarkedSubmission mark(Exam exam, SubmittedBots submitted, ClassEntry entry) throws IOException {
        Path own = folder.resolve(RECORDS).resolve(entry.folder());
        List<ExamRecord> saved = new ArrayList<>();
        // Where a grading's digests show that the files are those that it marked, there is no doubt to tell of.
        BotHashMigration unchanged = ExamFolder.migrationTo(submitted, entry.name(), doubt -> {});
        ExamFolder.readOwn(own, exam, GradeFiles.hasMarks(folder) ? unchanged : BotHashMigration.NONE)
                .ifPresent(saved::add);
        List<ExamRecord> here = List.copyOf(saved);
        ClassEntry before = plan.earlier() == null
                ? null
                : plan.earlier().classList().entry(entry.key()).orElse(null);
        if (before != null) {
            boolean sameFiles = before.files().digest().equals(entry.files().digest());
            ExamFolder.read(
                            Path.of(plan.file().from(), RECORDS, before.folder()),
                            exam,
                            sameFiles ? unchanged : BotHashMigration.NONE)
                    .filter(record -> plan.keeps(record.games()))
                    .ifPresent(saved::add);
        }
        List<ExamRecord> counted = new ArrayList<>();
        MarkedSubmission result = exam.mark(submitted, saved, counted::add);
        if (!counted.isEmpty() && !counted.equals(here)) {
            ExamFolder.write(own, exam, counted.get(0));
        }
        submitted.keepOnly(bot -> bot.equals(result.bot()));
        return result;
    }

    private ClassEntry entry(int index) {
        return work.get(index);
    }

    private <T> List<T> forEach(String task, Workers workers, IntFunction<T> work) {
        int count = this.work.size();
        Map<Integer, T> results = new ConcurrentSkipListMap<>();
        try (ProgressListener.Task progress = listener.progress(task, "submissions", 0, count)) {
            workers.drain(IntStream.range(0, count).iterator(), index -> {
                results.put(index, work.apply(index));
                progress.advance(1);
            });
        }
        return List.copyOf(results.values());
    }
}
