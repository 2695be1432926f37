package org.nimarena.grading;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.nimarena.config.SandboxMode;
import org.nimarena.config.Settings;
import org.nimarena.config.UserPaths;
import org.nimarena.console.Feedback;
import org.nimarena.entrants.Venue;
import org.nimarena.marking.Candidate;
import org.nimarena.marking.Exam;
import org.nimarena.marking.Result;
import org.nimarena.marking.Workshop;
import org.nimarena.run.MatchExecutor;
import org.nimarena.run.RunFolder;
import org.nimarena.sandbox.Bubblewrap;
import org.nimarena.text.Words;

/** Grades a class: marks first, written out at once, and then the tournament. */
public final class Grader {
    private final Plan plan;
    private final Feedback feedback;
    private final BooleanSupplier stopRequested;

    public Grader(Plan plan, Feedback feedback, BooleanSupplier stopRequested) {
        this.plan = plan;
        this.feedback = feedback;
        this.stopRequested = stopRequested;
    }

    /**
     * What a grading came to.
     *
     * @param grades empty if it was stopped before all were marked
     * @param complete false if it was stopped
     */
    public record Outcome(Path folder, List<Grade> grades, boolean complete) {}

    /** Compiles every submission, but plays no game and keeps nothing. */
    public List<Grade> dryRun() throws IOException {
        try (Workshop workshop = Workshop.create();
                Venue venue = new Venue(settings(), feedback)) {
            prepare(venue);
            Marking marking = new Marking(plan, workshop.path(), venue, feedback, stopRequested);
            List<Candidate> candidates = marking.enter();
            return IntStream.range(0, candidates.size())
                    .mapToObj(index -> marking.grade(index, Result.unmarked(candidates.get(index))))
                    .toList();
        }
    }

    /** Without an executor there is no tournament. */
    public Outcome grade(@Nullable MatchExecutor executor) throws IOException {
        try (Venue venue = new Venue(settings(), feedback)) {
            Prepared prepared = prepare(venue);
            try (RunFolder held = plan.resumed()
                    ? RunFolder.take(Objects.requireNonNull(settings().out()))
                    : RunFolder.create(settings().out())) {
                Path folder = held.path();
                plan.file().write(folder);
                Marking marking = new Marking(plan, folder, venue, feedback, stopRequested);
                List<Candidate> candidates;
                List<Grade> grades;
                try {
                    candidates = marking.enter();
                    grades = marking.mark(prepared.exam, candidates);
                } catch (CancellationException stopped) {
                    return new Outcome(folder, List.of(), false);
                }
                ClassTournament tournament = new ClassTournament(plan, grades, candidates, prepared.guests, feedback);
                grades = publish(folder, grades, tournament.savedRanks(folder));
                announce(folder, grades);
                if (executor == null) {
                    return new Outcome(folder, grades, true);
                }
                Optional<Map<String, Integer>> ranks = tournament.play(venue, held, executor, stopRequested);
                return new Outcome(
                        folder, ranks.isEmpty() ? grades : publish(folder, grades, ranks.get()), ranks.isPresent());
            }
        }
    }

    /** The exam, and the instructor's own entrants. */
    private record Prepared(Exam exam, List<ClassTournament.Place> guests) {}

    /** Finds whatever is wrong with the settings, before anything is written. */
    private Prepared prepare(Venue venue) {
        if (settings().sandbox() == SandboxMode.REQUIRE) {
            Bubblewrap.choose(SandboxMode.REQUIRE, feedback::note);
        }
        if (settings().trust()) {
            feedback.note(
                    "warning: with --trust, students' code runs inside the referee, where it can read the seed and change the marks");
        }
        Exam exam = new Exam(plan.assignment(), venue, stopRequested);
        return new Prepared(
                exam,
                settings().bots().stream()
                        .flatMap(entry -> venue.enter(entry).stream()
                                .map(bot -> ClassTournament.Place.guest(entry, bot, venue.isRegistered(entry))))
                        .toList());
    }

    private List<Grade> publish(Path folder, List<Grade> grades, Map<String, Integer> ranks) throws IOException {
        List<Grade> ranked = grades.stream().map(grade -> grade.ranked(ranks)).toList();
        GradeFiles.write(folder, plan, ranked);
        return ranked;
    }

    private void announce(Path folder, List<Grade> grades) {
        long reused = grades.stream().filter(grade -> grade.result().reused()).count();
        boolean awaitsBonus =
                !plan.assignment().rankBonus().isEmpty() && grades.stream().allMatch(grade -> grade.rank() == 0);
        feedback.note("The marks are in " + UserPaths.shown(folder.resolve(GradeFiles.GRADES))
                + (reused > 0 ? "; " + Words.count(reused, "unchanged bot") + " kept the earlier games" : "")
                + (awaitsBonus ? ". The rank bonus is added after the tournament." : "."));
    }

    private Settings settings() {
        return plan.assignment().settings();
    }
}
