package org.nimarena.cli;

import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.nimarena.console.Console;
import org.nimarena.files.TextFiles;
import org.nimarena.grading.ClassSource;
import org.nimarena.grading.DownloadSource;
import org.nimarena.grading.Grader;
import org.nimarena.grading.Plan;
import org.nimarena.grading.Request;
import org.nimarena.league.TerminalGrading;
import org.nimarena.league.store.LeagueFolder;
import org.nimarena.marking.AssignmentKeys;
import org.nimarena.settings.Flag;
import org.nimarena.settings.SettingsBuilder;
import org.nimarena.text.BadInputException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description = {
            "Mark a class's bots, write their feedback, and play the class tournament.",
            "Whatever is matched loosely, shared, changed or left out is listed in review.txt.",
            "A bot named with --bot joins the tournament. --seed new draws a fresh secret seed, also with --from."
        })
final class GradeCommand extends ArenaCommand {
    @Parameters(
            index = "0",
            arity = "0..1",
            paramLabel = "SUBMISSIONS",
            description =
                    "A download from Canvas, Moodle, Blackboard, Brightspace, GitHub Classroom or Gradescope, or a file or folder for each student; zipped or not. Or the folder of a league.")
    @Nullable
    Path submissions;

    @Parameters(
            index = "1",
            arity = "0..1",
            paramLabel = "FILE",
            description = "An assignment file. Flags win over it.")
    @Nullable
    Path assignment;

    @Option(names = "--assignment", paramLabel = "NAME", description = "Which of a league's assignments to grade.")
    @Nullable
    String name;

    @Option(
            names = "--roster",
            paramLabel = "CSV",
            description = "The course system's gradebook export, grading worksheet or roster, to be filled in.")
    @Nullable
    Path roster;

    @Option(
            names = "--encoding",
            paramLabel = "NAME",
            description = "The roster's encoding, such as windows-1251, if it is not recognised.")
    @Nullable
    String encoding;

    @Option(
            names = "--from",
            paramLabel = "DIR",
            description =
                    "An earlier grading: keep its seed, its pseudonyms, its overrides and the games of unchanged bots, and list the marks that change.")
    @Nullable
    Path from;

    @Option(
            names = "--overrides",
            paramLabel = "CSV",
            description = "Extensions and hand marks: the column id, and any of late, score, adjust, ranked and note.")
    @Nullable
    Path overrides;

    @Option(
            names = "--dry-run",
            description = "Show who was found, how they were matched and what compiles, and write nothing.")
    boolean dryRun;

    @Option(names = "--no-tournament", description = "Stop after the marks.")
    boolean noTournament;

    @Option(names = "--json", description = "Print the grades as JSON.")
    boolean json;

    @Mixin
    TournamentOptions options = new TournamentOptions();

    @Override
    SettingFlags settingFlags() {
        return new SettingFlags(AssignmentKeys.all(), Flag.Group.TOURNAMENT);
    }

    @Override
    int run(Console console) throws IOException {
        Request request = new Request(
                submissions,
                assignment,
                roster,
                encoding == null ? null : TextFiles.charset(encoding),
                from,
                overrides,
                withFlags(new SettingsBuilder(AssignmentKeys.all())),
                options.resume);
        Path place = request.source();
        try (CtrlC ctrlC = new CtrlC();
                LeagueFolder league = LeagueFolder.isIn(place) ? LeagueFolder.open(place, !dryRun) : null) {
            if (league == null && name != null) {
                throw new BadInputException("--assignment names one of a league's, and " + place
                        + " is no league; give an assignment file after it instead");
            }
            LeagueFolder chosen =
                    league == null ? null : TerminalGrading.assignmentFor(league, name, request.resumed());
            ClassSource source = chosen == null
                    ? new DownloadSource(request)
                    : TerminalGrading.source(chosen, request, () -> {
                        if (!dryRun) {
                            TerminalGrading.checkQueue(chosen, request.flags(), console, ctrlC.cancellation());
                        }
                    });
            Plan plan = Plan.of(request, source, console::note);
            Grader grader = new Grader(plan, console, ctrlC.cancellation());
            if (dryRun) {
                GradeSummary.printDryRun(console, grader.dryRun(), json);
                return DONE;
            }
            Grader.Outcome outcome = grader.grade(noTournament ? null : options.executor(console));
            GradeSummary.print(console, plan, outcome, json, !noTournament);
            return outcome.complete() ? DONE : FAILED;
        }
    }
}
