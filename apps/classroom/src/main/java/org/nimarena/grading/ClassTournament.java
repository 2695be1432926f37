package org.nimarena.grading;

import static org.nimarena.marking.AssignmentKeys.CONTEST;

import java.io.IOException;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import org.nimarena.loading.BotLoader;
import org.nimarena.pages.Figures;
import org.nimarena.progress.Cancellation;
import org.nimarena.progress.ProgressListener;
import org.nimarena.records.Manifest;
import org.nimarena.run.MatchExecutor;
import org.nimarena.run.PlayingTime;
import org.nimarena.run.RunFolder;
import org.nimarena.run.Runner;
import org.nimarena.run.Tournament;
import org.nimarena.run.Workers;
import org.nimarena.schedule.LadderSchedule;
import org.nimarena.schedule.Match;
import org.nimarena.settings.Settings;
import org.nimarena.text.BadInputException;
import org.nimarena.text.Words;

/** Plays a class's tournament, but for the games that an earlier grading has. */
final class ClassTournament {
    /** What a game costs beside the bots' thinking: its share of loading them, and judging and saving it. */
    private static final double MICROS_A_GAME = 300;

    private final Plan plan;
    private final ClassField field;
    private final ProgressListener listener;
    private final double microsPerGame;

    ClassTournament(Plan plan, ClassField field, List<Grade> grades, ProgressListener listener) {
        this.plan = plan;
        this.field = field;
        this.listener = listener;
        double thinking = grades.stream()
                .filter(grade -> grade.result().bot() != null)
                .mapToDouble(grade -> grade.result().microsPerGame())
                .average()
                .orElse(0);
        this.microsPerGame = MICROS_A_GAME + 2 * thinking;
    }

    /** @throws CancellationException if it was stopped */
    ClassResults play(BotLoader loader, RunFolder folder, MatchExecutor executor, Cancellation cancellation)
            throws IOException {
        Settings contest = plan.assignment().contestSettings();
        List<ClassField.Place> entered =
                field.under(contest.limits(), loader, new Workers(PlayingTime.cores(contest, loader), cancellation));
        Tournament tournament;
        try {
            tournament = field.tournament(plan.assignment(), entered, loader);
        } catch (BadInputException noPairing) {
            listener.note("note: there is no class tournament: "
                    + plan.source().advice(String.valueOf(noPairing.getMessage()), "no two bots can play each other"));
            return ClassResults.NONE;
        }
        EarlierGames earlier = new EarlierGames(plan, tournament);
        Manifest manifest = earlier.manifest();
        MatchExecutor announced = (same, matches, results, stop) -> {
            if (tournament.schedule() instanceof LadderSchedule ladder) {
                earlier.handOverRounds(ladder, results);
                Iterator<Match> inRounds = ladder.remainingInRounds();
                if (inRounds.hasNext()) {
                    listener.note("The ladder plays its rounds now, and then its top." + howToStop());
                    executor.play(tournament, inRounds, results, stop);
                }
            }
            Map<Long, Match> unplayed = new LinkedHashMap<>();
            matches.forEachRemaining(match -> unplayed.put(match.firstId(), match));
            earlier.handOver(unplayed, results);
            announce(
                    tournament,
                    unplayed.values().stream().mapToLong(Match::games).sum());
            if (!unplayed.isEmpty()) {
                executor.play(tournament, unplayed.values().iterator(), results, stop);
            }
        };
        ClassGames games = new ClassGames(manifest, field.labels(manifest));
        Runner.Result result = new Runner(announced, listener, cancellation)
                .run(tournament, manifest, folder, (match, played) -> played.forEach(games::add));
        if (!result.isComplete()) {
            throw new CancellationException();
        }
        return ClassResults.publish(folder.path(), plan, field, manifest, result.report(), games);
    }

    private void announce(Tournament tournament, long games) {
        Settings settings = tournament.settings();
        long saved = tournament.schedule().gamesDue() - games;
        // The marking games say nothing of how long a bot thinks in another game.
        boolean known = plan.assignment().get(CONTEST).isEmpty();
        double seconds = games
                * (known
                        ? microsPerGame / 1e6
                        : PlayingTime.secondsPerGame(
                                settings, tournament.loader().catalog()));
        String time = PlayingTime.roughly(seconds / PlayingTime.cores(settings, tournament.loader()))
                + (known ? " on this machine" : " on this machine if the bots use their time");
        listener.note("The class tournament has " + Words.count(games, "game") + " to play"
                + (saved > 0 ? ", and keeps " + Figures.count(saved) + " that were played before" : "")
                + (games > 0 ? ": " + time + "." + howToStop() : "."));
    }

    private String howToStop() {
        return plan.source().advice(" Ctrl-C keeps the marks.", "");
    }
}
