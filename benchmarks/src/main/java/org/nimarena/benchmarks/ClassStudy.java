package org.nimarena.benchmarks;

import static org.nimarena.settings.TournamentKeys.MAX_PROCESSES;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.nimarena.api.Ending;
import org.nimarena.api.Outcome;
import org.nimarena.api.Variant;
import org.nimarena.entrants.BotEntry;
import org.nimarena.entrants.LoadedBot;
import org.nimarena.loading.BotLoader;
import org.nimarena.progress.Cancellation;
import org.nimarena.progress.ProgressListener;
import org.nimarena.random.SeededRandom;
import org.nimarena.referee.PlayedGame;
import org.nimarena.referee.Player;
import org.nimarena.referee.Referee;
import org.nimarena.run.Workers;
import org.nimarena.settings.Settings;
import org.nimarena.settings.SettingsBuilder;

/** Grades a class of 120 source submissions, against what starting two JVMs for each game would cost. */
final class ClassStudy {
    static final int STUDENTS = 120;
    private static final String GRADE = "grade --games 20 --variant nim --seed 1 --out out";

    private static final int GAMES = STUDENTS * (STUDENTS - 1) / 2 * 20;
    private static final int SAMPLED_GAMES = 40;

    private ClassStudy() {}

    static List<Ratio> run(Stopwatch stopwatch) {
        Path submissions = submissions(stopwatch, STUDENTS);

        double graded = stopwatch.nimarena(List.of(), GRADE, submissions);
        double bounded = stopwatch.nimarena(List.of(), GRADE + " --max-processes 32", submissions);
        return List.of(
                Ratio.atLeast(
                        50,
                        "grade 120 students, against two JVMs a game",
                        GAMES / graded,
                        gamesASecondInNewJvms(stopwatch),
                        "games/s"),
                Ratio.atMost(2, "The same with --max-processes 32", bounded, graded, "s"));
    }

    /** Each is the nim-sum bot with its own rate of mistakes, so that no two compile alike or play alike. */
    static Path submissions(Stopwatch stopwatch, int students) {
        try {
            Path folder = stopwatch.scratch().resolve("class-of-" + students);
            String source = Files.readString(stopwatch.xorBot());
            for (int student = 0; student < students; student++) {
                String slip = "if (turn.random().nextInt(" + students + ") < " + student
                        + ") return piles.randomMove(turn.random()); ";
                Path own = Files.createDirectories(folder.resolve("student-" + student));
                Files.writeString(own.resolve("XorBot.java"), source.replace("long[] sizes", slip + "long[] sizes"));
            }
            return folder;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Plays games on all cores, each between two sandboxed JVMs that are started for it. Compiling is not timed. */
    private static double gamesASecondInNewJvms(Stopwatch stopwatch) {
        Variant nim = Variant.of("nim");
        Referee referee = new Referee(10_000, position -> Outcome.UNKNOWN);
        Settings settings = new SettingsBuilder().flag(MAX_PROCESSES, "8").build(note -> {});
        BotEntry entry = BotEntry.of(stopwatch.xorBot().toString(), settings.limits(), "the study");
        try (BotLoader loader = settings.openLoader(ProgressListener.SILENT)) {
            // A process serves one entrant only, so an entrant that plays once has a new one.
            List<LoadedBot> bots = Stream.generate(() -> loader.load(entry).get(0))
                    .limit(2L * SAMPLED_GAMES)
                    .toList();
            long started = System.nanoTime();
            Workers.of(settings, loader, ProgressListener.SILENT, new Cancellation())
                    .drain(IntStream.range(0, SAMPLED_GAMES).iterator(), game -> {
                        try (Player first = bots.get(2 * game).prepare(nim).get();
                                Player second =
                                        bots.get(2 * game + 1).prepare(nim).get()) {
                            PlayedGame played = referee.play(nim.deal(new SeededRandom(game)), first, 1, second, 2);
                            if (played.ending() != Ending.NORMAL) {
                                throw new IllegalStateException("a sampled game ended in "
                                        + played.ending().text());
                            }
                        }
                    });
            return SAMPLED_GAMES / ((System.nanoTime() - started) / 1e9);
        }
    }
}
