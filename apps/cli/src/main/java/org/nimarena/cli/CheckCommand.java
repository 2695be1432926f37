package org.nimarena.cli;

import static org.nimarena.marking.AssignmentKeys.CONTEST;
import static org.nimarena.settings.TournamentKeys.BOTS;
import static org.nimarena.settings.TournamentKeys.GAMES;
import static org.nimarena.settings.TournamentKeys.MAX_PROCESSES;
import static org.nimarena.settings.TournamentKeys.MOVE_TIME;
import static org.nimarena.settings.TournamentKeys.PLUGINS;
import static org.nimarena.settings.TournamentKeys.SEED;
import static org.nimarena.settings.TournamentKeys.THREADS;
import static org.nimarena.settings.TournamentKeys.VARIANTS;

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
import org.nimarena.console.Console;
import org.nimarena.console.JsonOutput;
import org.nimarena.entrants.BotEntry;
import org.nimarena.entrants.Origin;
import org.nimarena.files.UserPaths;
import org.nimarena.handout.Materials;
import org.nimarena.loading.BotLoader;
import org.nimarena.marking.Assignment;
import org.nimarena.marking.AssignmentBuilder;
import org.nimarena.marking.AssignmentKeys;
import org.nimarena.marking.Exam;
import org.nimarena.marking.MarkedSubmission;
import org.nimarena.marking.SubmittedBots;
import org.nimarena.progress.Cancellation;
import org.nimarena.settings.Flag;
import org.nimarena.settings.Settings;
import org.nimarena.settings.SettingsBuilder;
import org.nimarena.text.Units;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(description = "Test a bot as a tournament would, on seed 1 unless another is given.")
final class CheckCommand extends ArenaCommand {
    private static final List<String> DEFAULT_VARIANTS = List.of("nim", "nim:5x1..15");

    @Parameters(
            index = "0",
            paramLabel = "BOT",
            description = "A source file, a folder, zip or jar, or \"exec:COMMAND\".")
    String bot = "";

    @Parameters(
            index = "1",
            arity = "0..1",
            paramLabel = "ASSIGNMENT",
            description = "An assignment file: play its variants under its limits, and show a practice mark.")
    @Nullable
    Path assignment;

    @Option(
            names = "--position",
            paramLabel = "POSITION",
            description = "Show the move that the bot makes here and what it prints, and start every game here.")
    @Nullable
    String position;

    @Option(names = "--games", paramLabel = "N", description = "Games against each built-in opponent (default: 10).")
    @Nullable
    String games;

    @Option(names = "--all", description = "List every thrown-away win, not just the smallest.")
    boolean all;

    @Option(names = "--json", description = "Print JSON.")
    boolean json;

    @Spec
    CommandSpec spec = CommandSpec.create();

    /** A fault in the contest costs rank and no marks, so it fails no step. */
    record Outcome(
            boolean passed,
            List<Findings> bots,
            @Nullable PracticeMark practice,
            Findings.@Nullable Fault contestFault) {}

    @Override
    SettingFlags settingFlags() {
        return new SettingFlags(AssignmentKeys.all(), Flag.Group.PLAY).without(THREADS, MAX_PROCESSES);
    }

    @Override
    int run(Console console) throws IOException {
        // A fixed seed, so that a second check shows whether a mend worked.
        SettingsBuilder builder = new SettingsBuilder()
                .flag(SEED, "1")
                .flags(VARIANTS, "--variant", position == null ? DEFAULT_VARIANTS : DEFAULT_VARIANTS.subList(0, 1));
        AssignmentBuilder given = new AssignmentBuilder()
                .overlay(new SettingsBuilder().flag(SEED, "1"))
                .setFile(assignment)
                .overlay(withFlags(new SettingsBuilder(AssignmentKeys.all())));
        if (assignment != null) {
            builder.overlay(given.settings());
        }
        Settings settings = withFlags(builder)
                .flag(GAMES, Objects.requireNonNullElse(games, "10"))
                .flags(BOTS, "BOT", List.of(bot))
                .build(console::note);
        Assignment marked = assignment == null ? null : given.check(note -> {});
        Outcome outcome;
        try (BotLoader loader = settings.openLoader(console)) {
            Checkup checkup = new Checkup(loader, settings, position, console);
            BotEntry entry = settings.get(BOTS).get(0);
            outcome = marked == null
                    ? outcome(checkup.check(entry), null, null)
                    : practise(entry, marked, checkup, loader, console);
        }
        print(console, outcome, marked);
        return outcome.passed ? DONE : FAILED;
    }

    /** The steps, and the mark unless one position is being looked into. */
    private Outcome practise(BotEntry entry, Assignment marked, Checkup checkup, BotLoader loader, Console console) {
        Exam exam = new Exam(marked, loader, new Cancellation());
        SubmittedBots submitted = SubmittedBots.enter(entry, loader, Materials.startersOf(marked));
        // A script is started as it would be if it were handed in.
        BotEntry handedIn = submitted.entry();
        BotEntry checked = handedIn != null && submitted.bots().get(0).origin().orElse(null) instanceof Origin.Command
                ? handedIn
                : entry;
        List<Findings> findings = checkup.check(checked);
        if (position != null) {
            return outcome(findings, null, null);
        }
        MarkedSubmission result = exam.mark(submitted);
        Findings.Fault inContest =
                result.madeALegalMove() && !marked.get(CONTEST).isEmpty()
                        ? faultInContest(checked, marked.contestSettings(), loader, console)
                        : null;
        if (findings.size() > 1) {
            return outcome(findings, PracticeMark.of(marked, result, false), inContest);
        }
        return outcome(
                List.of(findings.get(0).including(result.mark())),
                PracticeMark.of(marked, result, findings.get(0).lostOnTime()),
                inContest);
    }

    private static Findings.@Nullable Fault faultInContest(
            BotEntry entry, Settings contest, BotLoader loader, Console console) {
        return new Checkup(loader, contest.with(GAMES, 2), null, console)
                .firstFault(entry.with(entry.name(), entry.bot(), contest.limits()))
                .orElse(null);
    }

    private static Outcome outcome(
            List<Findings> findings, @Nullable PracticeMark practice, Findings.@Nullable Fault inContest) {
        return new Outcome(findings.stream().allMatch(Findings::passed), findings, practice, inContest);
    }

    private void print(Console console, Outcome outcome, @Nullable Assignment marked) throws IOException {
        if (json) {
            JsonOutput.print(console.out(), outcome);
            return;
        }
        for (int i = 0; i < outcome.bots.size(); i++) {
            if (i > 0) {
                console.out().println();
            }
            Findings findings = outcome.bots.get(i);
            CheckText.print(console.out(), findings, this::again, all ? Integer.MAX_VALUE : CheckText.USUAL_ROWS);
            console.out().println();
            console.out()
                    .println(findings.bot()
                            + (!findings.passed()
                                    ? " failed the check."
                                    : outcome.contestFault == null
                                            ? " is ready for a tournament."
                                            : " is ready for the marked games, but not for the contest."));
        }
        if (outcome.practice != null) {
            console.out().println();
            outcome.practice.print(console.out());
        }
        if (marked != null && outcome.contestFault != null) {
            CheckText.printContestFault(
                    console.out(),
                    outcome.contestFault,
                    againInContest(outcome.contestFault, marked.contestSettings()));
        }
    }

    /** Without the assignment, which would try to mark a game that can't be solved. */
    private String againInContest(Findings.Fault fault, Settings contest) {
        List<String> words = new ArrayList<>(List.of(
                "check", bot, "--variant", fault.variant(), "--move-time", Units.timeText(contest.get(MOVE_TIME))));
        contest.get(PLUGINS)
                .forEach(plugin -> Collections.addAll(
                        words, "--plugin", UserPaths.shown(plugin).toString()));
        return CommandText.of(words);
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
