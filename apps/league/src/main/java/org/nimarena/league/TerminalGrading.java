package org.nimarena.league;

import static org.nimarena.settings.TournamentKeys.SANDBOX;
import static org.nimarena.settings.TournamentKeys.THREADS;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.nimarena.grading.ClassSource;
import org.nimarena.grading.Request;
import org.nimarena.league.ranking.Background;
import org.nimarena.league.ranking.Checker;
import org.nimarena.league.ranking.VersionBots;
import org.nimarena.league.store.LeagueFolder;
import org.nimarena.loading.BotLoader;
import org.nimarena.marking.Assignment;
import org.nimarena.marking.AssignmentBuilder;
import org.nimarena.marking.Exam;
import org.nimarena.progress.Cancellation;
import org.nimarena.progress.ProgressListener;
import org.nimarena.settings.SettingsBuilder;
import org.nimarena.settings.Value;
import org.nimarena.text.BadInputException;
import org.nimarena.text.Words;

/** What {@code grade} needs of a league, whose server need not be running. */
public final class TerminalGrading {
    private TerminalGrading() {}

    /** The class of one assignment. {@code checkQueue} returns once no upload that could count is unchecked. */
    public static ClassSource source(LeagueFolder assignment, Request request, Runnable checkQueue) {
        return new LeagueSource(assignment, request, checkQueue, false);
    }

    /**
     * The assignment of a league that a grading is for.
     *
     * @param name may be left out where there is one, or where the grading to resume is known
     */
    public static LeagueFolder assignmentFor(LeagueFolder league, @Nullable String name, Optional<Path> resumed) {
        List<LeagueFolder> all = league.assignments();
        List<String> names = all.stream().map(LeagueFolder::assignmentName).toList();
        Optional<LeagueFolder> owner = resumed.flatMap(out -> all.stream()
                .filter(each ->
                        each.gradings().all().anyMatch(out.toAbsolutePath().normalize()::equals))
                .findFirst());
        if (name == null && owner.isEmpty() && all.size() > 1) {
            throw new BadInputException(
                    "the league has several assignments; name one with --assignment: " + String.join(", ", names));
        }
        LeagueFolder chosen = name == null
                ? owner.orElse(all.get(0))
                : all.get(names.indexOf(Words.choose("assignment", name, names)));
        if (owner.filter(other -> other.assignment() != chosen.assignment()).isPresent()) {
            throw new BadInputException(
                    "cannot resume: that is a grading of " + owner.get().assignmentName());
        }
        return chosen;
    }

    /** Checks a league's queue without its server, on the practice seed, as the server would. */
    public static void checkQueue(
            LeagueFolder folder, SettingsBuilder flags, ProgressListener listener, Cancellation cancellation) {
        int waiting = folder.versions().undecided().size();
        if (waiting > 0) {
            listener.note("Checking " + Words.count(waiting, "upload") + " that the league has not yet.");
            AssignmentBuilder builder = new AssignmentBuilder()
                    .setAll(Value.of(LeagueSettings.stored(folder).orElseThrow(), "the league's settings"));
            flags.given(SANDBOX).ifPresent(mode -> builder.overlay(new SettingsBuilder().set(SANDBOX.key(), mode)));
            Assignment practice = builder.check(note -> {}).withoutHidden();
            try (BotLoader loader = practice.openSandboxedLoader(LeagueSettings.hidden(folder), listener);
                    Background background = new Background(listener::note, cancellation)) {
                VersionBots bots = new VersionBots(folder, loader, practice, Map.of());
                new Checker(folder, new Exam(practice, loader, cancellation), bots, background, practice.get(THREADS))
                        .decideAll();
            }
        }
    }
}
