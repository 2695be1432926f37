package org.nimarena.finals;

import static org.nimarena.settings.TournamentKeys.BOTS;
import static org.nimarena.settings.TournamentKeys.FORMAT;
import static org.nimarena.settings.TournamentKeys.GAMES;
import static org.nimarena.settings.TournamentKeys.MOVE_TIME;
import static org.nimarena.settings.TournamentKeys.RANDOMNESS;
import static org.nimarena.settings.TournamentKeys.ROUNDS;
import static org.nimarena.settings.TournamentKeys.SEED;
import static org.nimarena.settings.TournamentKeys.TITLE;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.nimarena.entrants.Entrant;
import org.nimarena.loading.BotLoader;
import org.nimarena.marking.Assignment;
import org.nimarena.marking.AssignmentBuilder;
import org.nimarena.progress.Cancellation;
import org.nimarena.progress.ProgressListener;
import org.nimarena.records.Manifest;
import org.nimarena.records.TieRules;
import org.nimarena.rounds.Rounds;
import org.nimarena.run.MatchExecutor;
import org.nimarena.run.RunFolder;
import org.nimarena.run.Runner;
import org.nimarena.run.Stakes;
import org.nimarena.run.Tournament;
import org.nimarena.schedule.Format;
import org.nimarena.schedule.MatchListener;
import org.nimarena.settings.Randomness;
import org.nimarena.settings.Settings;
import org.nimarena.settings.SettingsBuilder;
import org.nimarena.settings.Value;
import org.nimarena.text.BadInputException;

/** A knockout of a class's best on its assignment's contest, ready to play. Making one checks it all and writes nothing. */
final class ClassFinal implements AutoCloseable {
    private final BotLoader loader;
    private final Tournament tournament;
    private final boolean names;
    private final ProgressListener listener;

    /**
     * Compiles the finalists' bots.
     *
     * @param finalists the top seed first
     * @param changes settings that win over the assignment's, such as the number of games
     * @param names whether bots go by their authors' names; if not, no file of the final tells who they are
     */
    ClassFinal(
            GradedClass graded,
            List<Finalist> finalists,
            SettingsBuilder changes,
            boolean names,
            ProgressListener listener) {
        this.names = names;
        this.listener = listener;
        Assignment assignment = graded.assignment();
        Assignment changed = new AssignmentBuilder()
                .setAll(Value.of(assignment.saved(), "the assignment"))
                .overlay(new SettingsBuilder().flag(TITLE, assignment.get(TITLE) + ": the final"))
                .overlay(changes)
                .check(listener::note);
        // The bots stay out of the settings, which the report shows: their paths name students.
        Settings settings = changed.contestSettings()
                .with(BOTS, List.of())
                .with(FORMAT, Format.KNOCKOUT)
                .with(ROUNDS, Optional.empty())
                .with(RANDOMNESS, Randomness.SHARED);
        if (changes.given(MOVE_TIME).isPresent()) {
            settings = settings.with(MOVE_TIME, changes.read(MOVE_TIME));
        }
        if (changes.given(SEED).isPresent() && settings.get(SEED).equals(assignment.get(SEED))) {
            throw new BadInputException(
                    "--seed: that is the class tournament's, whose openings the bots have met; leave it out");
        }
        Stakes stakes = assignment.stakes();
        loader = changed.openSandboxedLoader(graded.hidden(), listener);
        try {
            TieRules rules = Rounds.knockout(finalists.size(), settings.get(GAMES), stakes.weights());
            long seed = changes.given(SEED).isPresent()
                    ? settings.get(SEED)
                    : FinalSeed.choose(
                            assignment.contestSettings(),
                            stakes.leagueRules(assignment.settings()),
                            (long) rules.rounds() * rules.openingsPerRound(),
                            loader.catalog(),
                            listener::note);
            tournament = Tournament.of(
                    settings.with(SEED, seed), stakes, loader, enter(finalists, settings), List.of(), listener);
        } catch (RuntimeException e) {
            loader.close();
            throw e;
        }
    }

    private List<Entrant> enter(List<Finalist> finalists, Settings settings) {
        List<Entrant> entrants = new ArrayList<>();
        try (ProgressListener.Task progress = listener.progress("Compiling", "submissions", 0, finalists.size())) {
            for (Finalist finalist : finalists) {
                entrants.add(new Entrant(
                        names ? finalist.name() : finalist.pseudonym(),
                        finalist.pseudonym(),
                        finalist.load(loader, settings.limits(), listener::note)));
                progress.advance(1);
            }
        }
        return Entrant.distinct(entrants);
    }

    /** Plays whatever the folder still lacks of this final, and writes the reports and the show. */
    Runner.Result play(RunFolder folder, MatchExecutor executor, Cancellation cancellation) throws IOException {
        Manifest manifest = tournament.manifest(List.of());
        return new Runner(names ? executor : Redaction.of(executor), listener, cancellation)
                .run(tournament, names ? manifest : Redaction.of(manifest), folder, MatchListener.NONE);
    }

    @Override
    public void close() {
        loader.close();
    }
}
