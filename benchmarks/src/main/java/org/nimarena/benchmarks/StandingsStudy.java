package org.nimarena.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.nimarena.league.client.LeagueClient;
import org.nimarena.league.store.LeagueFolder;
import org.nimarena.league.store.Matches;
import org.nimarena.league.store.Team;
import org.nimarena.league.store.Version;
import org.nimarena.records.GameRecord;

/** What an update of a league's standings costs, and what the server holds, once a term's games are stored. */
final class StandingsStudy {
    private static final int HOUSE_BOTS = 120;
    private static final int SAMPLES = 7;
    private static final int GAMES_OF_A_TERM = 1_000_000;
    private static final int ROUNDS = 40;

    private StandingsStudy() {}

    static List<Ratio> run(Stopwatch stopwatch) throws IOException, InterruptedException {
        String assignment = IntStream.rangeClosed(1, HOUSE_BOTS)
                .mapToObj(bot -> "'minimax:nodes=" + bot + "'")
                .collect(Collectors.joining(", ", "variants: nim:3x1..5\ncontest: nim:4x1..7\nbots: [", "]\n"));
        try (ServedLeague league = new ServedLeague(stopwatch, "standings", assignment, 2 * SAMPLES)) {
            league.settle();
            league.restartAfter(folder -> {});
            double early = millisPerUpdate(league, stopwatch, 0);
            double earlyHeap = liveHeap(league);
            league.restartAfter(StandingsStudy::storeATerm);
            double late = millisPerUpdate(league, stopwatch, SAMPLES);
            return List.of(
                    Ratio.atMost(
                            1.5, "An update after a million stored games, against ten thousand", late, early, "ms"),
                    Ratio.atMost(1.2, "The server's live heap, likewise", liveHeap(league), earlyHeap, "MB"));
        }
    }

    /** From a withdrawal, which needs no game, to the standings without that bot. */
    private static double millisPerUpdate(ServedLeague league, Stopwatch stopwatch, int firstStudent)
            throws IOException, InterruptedException {

        double[] millis = new double[SAMPLES];
        for (int sample = 0; sample < SAMPLES; sample++) {
            LeagueClient student = league.student(firstStudent + sample);
            league.uploadAndAwaitMark(firstStudent + sample, stopwatch.xorBot());
            league.settle();
            long started = System.nanoTime();
            league.asInstructor("/instructor/withdraw person=" + (firstStudent + sample + 1));
            while (student.get("/api/standings").path("standings").size() > HOUSE_BOTS) {
                Thread.sleep(1);
            }
            millis[sample] = (System.nanoTime() - started) / 1e6;
        }
        Arrays.sort(millis);
        return millis[SAMPLES / 2];
    }

    /** Copies of a real match, between the bots in the standings and versions that have left them. */
    private static void storeATerm(LeagueFolder folder) {
        List<GameRecord> match = folder.matches().between(1, 2, 1);
        Team team = folder.teams().all().stream()
                .filter(each -> !each.isHouse())
                .findFirst()
                .orElseThrow();
        folder.database().atomically(() -> {
            int opening = folder.matches().unusedOpening();
            for (int upload = 0; upload < GAMES_OF_A_TERM / ROUNDS / match.size(); upload++) {
                Version version = folder.versions().add(team, "old-" + upload, "Old.java", Instant.EPOCH, false, null);
                Map<Matches.Key, List<GameRecord>> played = new HashMap<>();
                for (int round = 0; round < ROUNDS; round++) {
                    played.put(
                            Matches.Key.of(version.number(), 1 + (upload + round) % HOUSE_BOTS, 0, opening++), match);
                }
                folder.matches().add(played);
            }
            folder.versions().withdraw(team);
        });
    }

    /** The histogram collects the garbage first, and ends with its total. */
    private static double liveHeap(ServedLeague league) throws IOException {
        Process jcmd = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "jcmd").toString(),
                        String.valueOf(league.pid()),
                        "GC.class_histogram")
                .start();
        String histogram = new String(jcmd.getInputStream().readAllBytes(), UTF_8).strip();
        return Long.parseLong(histogram.substring(histogram.lastIndexOf(' ') + 1)) / 1e6;
    }
}
