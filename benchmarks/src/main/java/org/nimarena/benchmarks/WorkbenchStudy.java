package org.nimarena.benchmarks;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.http.HttpClient;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import org.nimarena.league.store.StoredJson;
import org.nimarena.league.web.Frame;
import org.nimarena.packing.ProductZip;
import org.nimarena.submission.ApiJar;

/** How soon Run answers while a ladder is being played, and what a class that keeps running costs an upload. */
final class WorkbenchStudy {
    private static final int IN_THE_LADDER = 6;
    private static final int RUNNERS = 30;
    private static final int SAMPLES = 5;
    private static final int UPLOADS = 7;

    /** The ladder's bots answer their marking questions at once, and search in their games, which outlast the study. */
    private static final Duration TIME_TO_SKIP = Duration.ofMillis(500);

    private static final String ASSIGNMENT = """
            variants: ['nim:4x1..7', 'kayles:2x5..9:misere']
            contest: dawson:3x25..50:misere
            contest-move-time: 400ms
            format: ladder
            games: 200
            """;

    private final HttpClient http =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    private final AtomicInteger requests = new AtomicInteger();
    private final AtomicInteger failures = new AtomicInteger();
    private final ServedLeague league;
    private final Path java;
    private final Path python;

    private WorkbenchStudy(ServedLeague league, Stopwatch stopwatch) throws IOException {
        this.league = league;
        java = Files.writeString(
                stopwatch.scratch().resolve("Solver.java"),
                ProductZip.resource(WorkbenchStudy.class, "Solver.java.template"));
        python = Files.copy(
                stopwatch.example("bots/search_bot.py"), stopwatch.scratch().resolve("search_bot.py"));
    }

    static List<Ratio> run(Stopwatch stopwatch) throws IOException, InterruptedException {
        try (ServedLeague league = new ServedLeague(stopwatch, "workbench", ASSIGNMENT, IN_THE_LADDER + RUNNERS + 1)) {
            for (int student = 0; student < IN_THE_LADDER; student++) {
                league.uploadAndAwaitMark(student, Searchers.write(stopwatch.scratch(), student, TIME_TO_SKIP));
            }
            return new WorkbenchStudy(league, stopwatch).measure(stopwatch);
        }
    }

    private List<Ratio> measure(Stopwatch stopwatch) throws IOException, InterruptedException {
        List<Ratio> ratios = new ArrayList<>();
        double inJava = Stopwatch.median(SAMPLES, () -> runOnce(0, java));
        double inPython = Stopwatch.median(SAMPLES, () -> runOnce(1, python));
        List<String> javac = List.of(
                Path.of(System.getProperty("java.home"), "bin", "javac").toString(),
                "-proc:none",
                "-cp",
                Files.write(stopwatch.scratch().resolve("api.jar"), ApiJar.CLASSES.bytes())
                        .toString(),
                java.toString());
        ratios.add(Ratio.atMost(1, "Run on one position in Java, against the time allowed", inJava, 2, "s"));
        ratios.add(Ratio.atMost(
                3, "The same against javac", inJava, Stopwatch.median(SAMPLES, () -> stopwatch.seconds(javac)), "s"));
        ratios.add(Ratio.atMost(1, "Run on one position in Python, against the time allowed", inPython, 1, "s"));
        double quiet = Stopwatch.median(UPLOADS, this::mark);

        AtomicBoolean done = new AtomicBoolean();
        ExecutorService students = Executors.newFixedThreadPool(RUNNERS);
        for (int runner = 0; runner < RUNNERS; runner++) {
            int student = IN_THE_LADDER + runner;
            students.execute(() -> {
                while (!done.get()) {
                    runOnce(student, student % 2 == 0 ? java : python);
                }
            });
        }
        double busy;
        try {
            busy = Stopwatch.median(UPLOADS, this::mark);
        } finally {
            done.set(true);
            students.shutdown();
        }
        if (!students.awaitTermination(5, TimeUnit.MINUTES)
                || league.student(0).get("/api/standings").path("pending").asInt() < 2) {
            throw new IllegalStateException("the runs did not end, or the ladder did");
        }
        ratios.add(
                Ratio.atMost(2, "An upload's mark while " + RUNNERS + " keep running, against none", busy, quiet, "s"));
        ratios.add(Ratio.atMost(0, "Failed requests of Run", failures.get(), requests.get(), "requests"));
        return ratios;
    }

    private double mark() {
        long started = System.nanoTime();
        try {
            league.uploadAndAwaitMark(IN_THE_LADDER + RUNNERS, java);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return (System.nanoTime() - started) / 1e9;
    }

    /** Seconds until the answer. Anything but the winning move counts as a failure. */
    private double runOnce(int student, Path bot) {
        long started = System.nanoTime();
        try {
            String form = Frame.link(
                    "",
                    "file",
                    bot.getFileName(),
                    "source",
                    Files.readString(bot),
                    "variant",
                    1,
                    "seed",
                    1,
                    "task",
                    "move",
                    "position",
                    "6,9");
            JsonNode state = send(student, "/me/run", form.substring(1));
            while (state.path("result").isNull()) {
                state = send(student, "/me/run?run=" + state.path("run"), "");
            }
            if (!state.at("/result/games/0/verdicts").asText().equals("+")) {
                failures.incrementAndGet();
            }
        } catch (IOException | InterruptedException | UncheckedIOException failed) {
            failures.incrementAndGet();
        }
        return (System.nanoTime() - started) / 1e9;
    }

    private JsonNode send(int student, String path, String form) throws IOException, InterruptedException {
        requests.incrementAndGet();
        return StoredJson.read(
                http.send(league.request(student, path, form), HttpResponse.BodyHandlers.ofString())
                        .body(),
                JsonNode.class);
    }
}
