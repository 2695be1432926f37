package org.nimarena.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.PrintWriter;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.nimarena.host.Janitor;
import org.nimarena.text.Numbers;
import org.nimarena.text.Words;

/** Runs the studies and prints their ratios. The arguments are the project's folder, and the studies' names or {@code all}. */
public final class Benchmarks {
    private static final String RANDOM_GAMES =
            "run --bot random --bot random --variant nim --seed 1 --threads 1 --out out --games ";
    /** Enough that start-up is small, during which one thread has the second core for its JIT compiler. */
    private static final int SEARCHED = 10_000;

    private static final String SEARCH_GAMES =
            "run --bot mcts:solver=false --bot monte-carlo --variant nim:5x1..15 --seed 1 --out out --games " + SEARCHED
                    + " --threads ";

    private final Stopwatch stopwatch;

    private interface Study {
        List<Ratio> run() throws IOException, InterruptedException;
    }

    private Benchmarks(Stopwatch stopwatch) {
        this.stopwatch = stopwatch;
    }

    public static void main(String[] args) throws IOException, InterruptedException {
        Path scratch = Files.createTempDirectory("nimarena-benchmarks-");
        try {
            Map<String, Study> studies =
                    new Benchmarks(new Stopwatch(Path.of(args[0]).toAbsolutePath(), scratch)).studies();
            List<String> chosen = args[1].equals("all")
                    ? List.copyOf(studies.keySet())
                    : Numbers.items(args[1]).stream()
                            .map(name -> Words.choose("study", name, studies.keySet()))
                            .toList();
            List<Ratio> ratios = new ArrayList<>();
            for (String name : chosen) {
                System.err.println("Measuring: " + name);
                ratios.addAll(Objects.requireNonNull(studies.get(name)).run());
            }
            PrintWriter out = new PrintWriter(System.out, true, UTF_8);
            out.printf(
                    Locale.ROOT,
                    "Java %s, %s %s, %d cores%n",
                    Runtime.version(),
                    System.getProperty("os.name"),
                    System.getProperty("os.arch"),
                    Runtime.getRuntime().availableProcessors());
            Ratio.table(ratios).print(out);
        } finally {
            Janitor.delete(scratch);
        }
    }

    private Map<String, Study> studies() {
        Map<String, Study> studies = new LinkedHashMap<>();
        studies.put(
                "referee",
                () -> List.of(
                        againstPlayouts(1.0 / 8, "Refereed random against random", stopwatch.rate("refereedGame"))));
        studies.put("run", this::run);
        studies.put("minimax", () -> List.of(solving(13, 20), solving(17, 40)));
        studies.put(
                "mcts",
                () -> List.of(Ratio.atLeast(
                        0.5,
                        "Plain mcts",
                        stopwatch.rate("plainMcts"),
                        stopwatch.rate("uctYardstick"),
                        "simulations/s")));
        studies.put(
                "threads",
                () -> List.of(
                        Ratio.atLeast(1.7, "Two threads against one", searchGames(2), searchGames(1), "games/s")));
        studies.put(
                "scale",
                () -> List.of(Ratio.atMost(
                        11,
                        "5 million games against 0.5, in 256 MB",
                        inSmallHeap(5_000_000),
                        inSmallHeap(500_000),
                        "s")));
        studies.put("start", this::start);
        studies.put(
                "pipes",
                () -> List.of(Ratio.atLeast(
                        0.4,
                        "A child JVM's moves against cat's lines",
                        stopwatch.rate("childMove"),
                        stopwatch.rate("catEcho"),
                        "round trips/s")));
        studies.put("clock", () -> ClockStudy.run(stopwatch));
        studies.put("python", () -> PythonStudy.run(stopwatch));
        studies.put("contest", () -> ContestStudy.run(stopwatch));
        studies.put(
                "ladder",
                () -> List.of(Ratio.atMost(
                        20, "A ladder of 1,000 bots against 100, in 512 MB", ladderOf(1_000), ladderOf(100), "s")));
        studies.put("standings", () -> StandingsStudy.run(stopwatch));
        studies.put("workbench", () -> WorkbenchStudy.run(stopwatch));
        studies.put("term", () -> TermStudy.run(stopwatch));
        studies.put("league", () -> LeagueStudy.run(stopwatch));
        return studies;
    }

    private List<Ratio> run() {
        return List.of(
                againstPlayouts(1.0 / 30, "The whole run command, 2 million games", gamesASecond(2_000_000, "")),
                againstPlayouts(1.0 / 16, "With --no-save, 10 million", gamesASecond(10_000_000, " --no-save")));
    }

    private double gamesASecond(int games, String flags) {
        return games / Stopwatch.median(3, () -> stopwatch.nimarena(List.of(), RANDOM_GAMES + games + flags));
    }

    private Ratio solving(int largestPile, double target) {
        return Ratio.atMost(
                target,
                "minimax solves 1,3,...," + largestPile,
                1_000 / stopwatch.rate("minimaxTo" + largestPile),
                1_000 / stopwatch.rate("yardstickTo" + largestPile),
                "ms");
    }

    private Ratio againstPlayouts(double target, String work, double gamesASecond) {
        return Ratio.atLeast(target, work, gamesASecond, stopwatch.rate("playoutYardstick"), "games/s");
    }

    private double searchGames(int threads) {
        return SEARCHED / Stopwatch.median(3, () -> stopwatch.nimarena(List.of(), SEARCH_GAMES + threads));
    }

    private double inSmallHeap(int games) {
        return stopwatch.nimarena(List.of("-Xmx256m"), RANDOM_GAMES + games);
    }

    private double ladderOf(int bots) throws IOException {
        Path file = Files.writeString(
                stopwatch.scratch().resolve("ladder.yaml"),
                IntStream.rangeClosed(1, bots)
                        .mapToObj(bot -> "'minimax:nodes=" + (1 + bot * 200 / bots) + "'")
                        .collect(Collectors.joining(
                                ", ",
                                "variants: ['nim:4x1..9', 'nim:4x1..9:misere', 'kayles:2x5..9']\nbots: [",
                                "]\n")));
        return stopwatch.nimarena(List.of("-Xmx512m"), "run --format ladder --games 20 --seed 1 --out out", file);
    }

    private List<Ratio> start() {
        try {
            String classes = Path.of(HelloWorld.class
                            .getProtectionDomain()
                            .getCodeSource()
                            .getLocation()
                            .toURI())
                    .toString();
            double hello =
                    Stopwatch.median(21, () -> stopwatch.java(List.of("-cp", classes, HelloWorld.class.getName())));
            double solve = Stopwatch.median(21, () -> stopwatch.nimarena(List.of(), "solve nim"));
            return List.of(Ratio.atMost(8, "solve nim against hello-world", solve, hello, "s"));
        } catch (URISyntaxException e) {
            throw new IllegalStateException(e);
        }
    }
}
