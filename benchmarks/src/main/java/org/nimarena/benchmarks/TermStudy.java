package org.nimarena.benchmarks;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.nimarena.league.ranking.Standings;
import org.nimarena.league.store.LeagueFolder;
import org.nimarena.league.store.StoredJson;
import org.nimarena.league.store.Team;
import org.nimarena.league.store.Version;
import org.nimarena.marking.Mark;

/**
 * What the instructor's pages cost at the end of a large course, against a small one. One upload is real, and the rest are stored
 * with its mark and its line of the standings.
 */
final class TermStudy {
    private static final int VERSIONS = 20;
    private static final int SAMPLES = 101;
    private static final Duration IDLE = Duration.ofSeconds(20);
    private static final String ASSIGNMENT = "variants: nim:3x1..5\nbots: [random]\n";
    private static final List<String> PAGES =
            List.of("", "/marks", "/similarity", "/class", "/student?person=9", "/course", "/log");

    private TermStudy() {}

    /** {@code idleMillis} is the processor time that the server used while it was left alone. */
    private record Costs(Map<String, Double> millis, double idleMillis) {}

    static List<Ratio> run(Stopwatch stopwatch) throws IOException, InterruptedException {
        Costs small = measure(stopwatch, 50, 1);
        Costs large = measure(stopwatch, 500, 10);
        List<Ratio> ratios = new ArrayList<>();
        large.millis.forEach((page, millis) -> ratios.add(Ratio.atMost(
                10,
                page + " with 500 students and 10 assignments, against 50 and one",
                millis,
                Objects.requireNonNull(small.millis.get(page)),
                "ms")));
        ratios.add(Ratio.atMost(
                0.005,
                "Processor time of ten closed assignments, against the time that passes",
                large.idleMillis,
                (double) IDLE.toMillis(),
                "ms"));
        return ratios;
    }

    private static Costs measure(Stopwatch stopwatch, int students, int assignments)
            throws IOException, InterruptedException {
        try (ServedLeague league = new ServedLeague(stopwatch, "term-" + students, ASSIGNMENT, students)) {
            String real = league.uploadAndAwaitMark(0, stopwatch.xorBot());
            league.settle();
            league.asInstructor("/instructor/close now");
            List<String> added = new ArrayList<>();
            for (int week = 1; week < assignments; week++) {
                Files.writeString(stopwatch.scratch().resolve("week" + week + ".yaml"), ASSIGNMENT);
                added.add("--add week" + week + ".yaml");
            }
            league.restartAfter(folder -> {}, added.toArray(String[]::new));
            for (int week = 1; week < assignments; week++) {
                league.asInstructor("/instructor/close?assignment=week" + week + " now");
            }
            league.restartAfter(folder -> storeATerm(folder, real, stopwatch.scratch()));
            Map<String, Double> millis = new LinkedHashMap<>();
            for (int round = 0; round < 2; round++) { // The first warms the server up.
                for (String page : PAGES) {
                    millis.put("/instructor" + page, medianMillis(league, "/instructor" + page));
                }
            }
            Thread.sleep(IDLE.toMillis() / 2);
            Duration before = league.processorTime();
            Thread.sleep(IDLE.toMillis());
            return new Costs(
                    millis, (double) league.processorTime().minus(before).toMillis());
        }
    }

    private static double medianMillis(ServedLeague league, String page) throws IOException, InterruptedException {
        double[] millis = new double[SAMPLES];
        for (int sample = 0; sample < SAMPLES; sample++) {
            millis[sample] = league.asInstructor(page);
        }
        Arrays.sort(millis);
        return millis[SAMPLES / 2];
    }

    private static void storeATerm(LeagueFolder first, String id, Path scratch) {
        Version real = first.versions().find(id).orElseThrow();
        Mark mark = first.versions().mark(real);
        Standings.Row row = StoredJson.read(first.property("live-standings").orElseThrow(), Standings.class)
                .rows()
                .get(0);
        for (LeagueFolder folder : first.assignments()) {
            folder.database().atomically(() -> {
                List<Standings.Row> rows = new ArrayList<>();
                for (Team team : folder.teams().all()) {
                    Version newest = team.isHouse()
                            ? folder.versions().of(team).get(0)
                            : storeVersions(folder, team, mark, scratch);
                    rows.add(new Standings.Row(
                            newest.number(),
                            team.pseudonym(),
                            team.isHouse(),
                            rows.size() + 1,
                            null,
                            0,
                            row.score(),
                            row.games(),
                            row.winRate(),
                            row.interval(),
                            List.of()));
                }
                String standings = StoredJson.write(new Standings(1, 0, rows));
                folder.setProperty("live-standings", standings);
                folder.setProperty("shown-standings", standings);
            });
        }
    }

    /** Returns the newest, which alone gets a file. */
    private static Version storeVersions(LeagueFolder folder, Team team, Mark mark, Path scratch) {
        List<Version> versions = new ArrayList<>();
        for (int each = 0; each < VERSIONS; each++) {
            versions.add(folder.versions()
                    .add(team, team.number() + "-" + each, "Searcher.java", Instant.EPOCH, false, null));
            folder.versions().accept(versions.get(each), "", mark, "Searcher");
        }
        Version newest = versions.get(VERSIONS - 1);
        try {
            Files.createDirectories(folder.uploads().folderOf(newest));
            Files.move(
                    Searchers.write(scratch, (int) team.number(), Duration.ZERO),
                    folder.uploads().fileOf(newest));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return newest;
    }
}
