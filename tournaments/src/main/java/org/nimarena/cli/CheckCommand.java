package org.nimarena.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.nimarena.check.Checkup;
import org.nimarena.check.Findings;
import org.nimarena.config.BotEntry;
import org.nimarena.config.Draft;
import org.nimarena.config.Settings;
import org.nimarena.console.Console;
import org.nimarena.console.JsonOutput;
import org.nimarena.entrants.Venue;
import org.nimarena.marking.Assignment;
import org.nimarena.marking.AssignmentDraft;
import org.nimarena.marking.Candidate;
import org.nimarena.marking.Exam;
import org.nimarena.marking.Workshop;
import picocli.CommandLine.Command;
import picocli.CommandLine.IModelTransformer;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        description = "Test a bot as a tournament would, on seed 1 unless another is given.",
        modelTransformer = CheckCommand.OneMatchAtATime.class)
final class CheckCommand extends ArenaCommand {
    private static final List<String> VARIANTS = List.of("nim", "nim:5x1..15");

    @Parameters(
            index = "0",
            paramLabel = "BOT",
            description = "A .java, .py or .js file, a folder, zip or jar, or \"exec:COMMAND\".")
    String bot = "";

    @Parameters(
            index = "1",
            arity = "0..1",
            paramLabel = "ASSIGNMENT",
            description = "An assignment file: play its variants under its limits, and show a practice mark.")
    @Nullable
    Path assignment;

    @Option(names = "--position", paramLabel = "POSITION", description = "Start every game here, with the bot to move.")
    @Nullable
    String position;

    @Option(names = "--games", paramLabel = "N", description = "Games against each built-in opponent (default: 10).")
    @Nullable
    String games;

    @Option(names = "--all", description = "List every thrown-away win, not just the simplest.")
    boolean all;

    @Option(names = "--json", description = "Print JSON.")
    boolean json;

    @Mixin
    PlayOptions play = new PlayOptions();

    @Spec
    CommandSpec spec = CommandSpec.create();

    record Outcome(
            boolean passed, List<Findings> bots, @Nullable PracticeMark practice) {}

    /** Drops the shared flags for playing matches side by side. */
    static final class OneMatchAtATime implements IModelTransformer {
        @Override
        public CommandSpec transform(CommandSpec spec) {
            return PlayOptions.without(spec, "--threads", "--max-processes");
        }
    }

    @Override
    int run(Console console) throws IOException {
        // A fixed seed, so that a second check shows whether a mend worked.
        Draft draft = new Draft()
                .flag("seed", "1")
                .flags("variants", "--variant", position == null ? VARIANTS : VARIANTS.subList(0, 1));
        AssignmentDraft given = new AssignmentDraft()
                .overlay(new Draft().flag("seed", "1"))
                .setFile(assignment)
                .overlay(play.applyTo(new Draft()));
        if (assignment != null) {
            draft.overlay(given.settings());
        }
        Settings settings = Settings.of(
                play.applyTo(draft)
                        .flag("games", Objects.requireNonNullElse(games, "10"))
                        .flags("bots", "BOT", List.of(bot)),
                console::note);
        Outcome outcome;
        try (Venue venue = new Venue(settings, console)) {
            Checkup checkup = new Checkup(venue, settings, position, console);
            BotEntry entry = settings.bots().get(0);
            outcome = assignment == null
                    ? outcome(checkup.check(entry), null)
                    : practise(entry, given.check(note -> {}), checkup, venue);
        }
        print(console, outcome);
        return outcome.passed ? DONE : FAILED;
    }

    /** The steps, and the mark unless one position is being looked into. */
    private Outcome practise(BotEntry entry, Assignment marked, Checkup checkup, Venue venue) throws IOException {
        try (Workshop workshop = Workshop.create()) {
            Exam exam = new Exam(marked, venue, () -> false);
            Candidate candidate = Candidate.enter(entry, workshop.path(), venue);
            // A file of Python or JavaScript is started as it would be if it were handed in.
            BotEntry started = candidate.entry();
            List<Findings> findings =
                    checkup.check(started == null || started.command().isEmpty() ? entry : started);
            return outcome(findings, position == null ? PracticeMark.of(marked, exam.mark(candidate)) : null);
        }
    }

    private static Outcome outcome(List<Findings> findings, @Nullable PracticeMark practice) {
        return new Outcome(findings.stream().allMatch(Findings::passed), findings, practice);
    }

    private void print(Console console, Outcome outcome) throws IOException {
        if (json) {
            JsonOutput.print(console.out(), outcome);
            return;
        }
        for (int i = 0; i < outcome.bots.size(); i++) {
            if (i > 0) {
                console.out().println();
            }
            CheckText.print(
                    console.out(), outcome.bots.get(i), this::again, all ? Integer.MAX_VALUE : CheckText.USUAL_ROWS);
        }
        if (outcome.practice != null) {
            console.out().println();
            outcome.practice.print(console.out());
        }
    }

    /** This command, narrowed to the fault's variant, and to its position if that is enough. */
    private String again(Findings.Fault fault) {
        List<String> words = new ArrayList<>(List.of("check", bot, "--variant", fault.variant()));
        if (assignment != null) {
            words.add(2, assignment.toString());
        }
        String from = fault.recurs() ? fault.position() : position;
        if (from != null) {
            Collections.addAll(words, "--position", from);
        }
        words.addAll(TypedFlags.of(spec, Set.of("--variant", "--position")));
        return CommandText.of(words);
    }
}
