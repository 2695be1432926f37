package org.nimarena.benchmarks;

import static org.nimarena.settings.TournamentKeys.FORMAT;
import static org.nimarena.settings.TournamentKeys.MOVE_TIME;
import static org.nimarena.settings.TournamentKeys.VARIANTS;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.nimarena.host.Janitor;
import org.nimarena.marking.Assignment;
import org.nimarena.marking.AssignmentBuilder;
import org.nimarena.ranking.ScoredGames;
import org.nimarena.reports.Report;
import org.nimarena.reports.Tally;
import org.nimarena.schedule.Format;
import org.nimarena.settings.Settings;
import org.nimarena.text.Units;

/**
 * What the shipped contest costs a class whose bots use half of their time, against a round-robin at a second a move. The
 * processor time of a game is measured, and the number of games is worked out.
 */
final class ContestStudy {
    private static final int GAMES_A_PAIRING = 4;

    /** What a tenth of the time for a move must save by itself. A small class need save no more. */
    private static final double SHORTER_MOVES = 0.15;

    private ContestStudy() {}

    static List<Ratio> run(Stopwatch stopwatch) throws IOException {
        Assignment shipped = new AssignmentBuilder()
                .setFile(stopwatch.example("competition/week3.yaml"))
                .check(note -> {});
        Settings contest = shipped.contestSettings();
        double now = secondsPerGame(stopwatch, contest, contest.get(MOVE_TIME), 4);
        double slow = secondsPerGame(stopwatch, contest, Duration.ofSeconds(1), 2);
        List<Ratio> ratios = new ArrayList<>();
        ratios.add(Ratio.atMost(SHORTER_MOVES, "Processor time of a game, against a second a move", now, slow, "s"));
        for (int bots : List.of(30, 120, 500)) {
            long games = ScoredGames.gamesAmong(bots, shipped.stakes().rules(contest, bots));
            long allPairings = ScoredGames.gamesAmong(
                    bots, shipped.stakes().rules(contest.with(FORMAT, Format.ROUND_ROBIN), bots));
            ratios.add(Ratio.atMost(
                    bots < 120 ? SHORTER_MOVES : 0.01,
                    "The contest for " + bots + ", against such a round-robin",
                    games * now / 3600,
                    allPairings * slow / 3600,
                    "core-hours"));
        }
        return ratios;
    }

    /** Starting and compiling are counted in, and so are the referee and the sandbox. */
    private static double secondsPerGame(Stopwatch stopwatch, Settings contest, Duration moveTime, int bots)
            throws IOException {
        StringBuilder words = new StringBuilder(
                "run --seed 1 --out out --games " + GAMES_A_PAIRING + " --move-time " + Units.timeText(moveTime));
        contest.get(VARIANTS).forEach(variant -> words.append(" --variant ").append(variant.text()));
        for (int bot = 0; bot < bots; bot++) {
            words.append(" --bot ")
                    .append(stopwatch
                            .scratch()
                            .relativize(Searchers.write(stopwatch.scratch(), bot, Duration.ofHours(1))));
        }
        double seconds = stopwatch.processorSeconds(words.toString());
        Path out = stopwatch.scratch().resolve("out");
        Report report = Tally.of(out).report();
        Janitor.delete(out);
        if (report.standings().stream().anyMatch(bot -> bot.forfeits() > 0)) {
            throw new IllegalStateException("a game was forfeited, so it was cut short");
        }
        return seconds / report.games();
    }
}
