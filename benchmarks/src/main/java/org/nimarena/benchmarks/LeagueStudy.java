package org.nimarena.benchmarks;

import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import org.nimarena.league.Status;
import org.nimarena.league.client.LeagueClient;

/**
 * How soon an upload is ranked in a league of 40 whose bots all use half of their time. The class comes in a rush, while many
 * watch. To save half an hour its bots think only afterwards, once the stored move time has been lowered.
 */
final class LeagueStudy {
    private static final int STUDENTS = 40;
    private static final int READERS = 200;
    private static final int SAMPLES = 3;
    private static final Duration TIME_TO_SKIP = Duration.ofMillis(500);
    private static final String ASSIGNMENT = "variants: nim:3x1..5\ncontest: nim:6x1..15\ncontest-move-time: 900ms\n";

    /** As often as a page asks. */
    private static final long READ_MILLIS = 2_000;

    private LeagueStudy() {}

    static List<Ratio> run(Stopwatch stopwatch) throws IOException, InterruptedException {
        try (ServedLeague league = new ServedLeague(stopwatch, "league", ASSIGNMENT, STUDENTS)) {
            Ratio failedReads = rush(league, stopwatch.scratch());
            league.restartAfter(folder -> folder.setProperty(
                    "assignment", folder.property("assignment").orElseThrow().replace("900ms", "100ms")));
            double provisional = 0;
            double placed = 0;
            for (int sample = 0; sample < SAMPLES; sample++) {
                LeagueClient student = league.student(sample);
                String id = league.uploadAndAwaitMark(
                        sample, Searchers.write(stopwatch.scratch(), STUDENTS + sample, TIME_TO_SKIP));
                long marked = System.nanoTime();
                student.await(id, upload -> upload.path("rank").isNumber());
                provisional = Math.max(provisional, (System.nanoTime() - marked) / 1e9);
                student.awaitPast(id, Set.of(Status.PLAYING));
                placed = Math.max(placed, (System.nanoTime() - marked) / 1e9);
            }
            return List.of(
                    Ratio.atMost(
                            1,
                            "From an upload's mark to its provisional rank, against the time allowed",
                            provisional,
                            30,
                            "s"),
                    Ratio.atMost(1, "To its place", placed, 90, "s"),
                    failedReads);
        }
    }

    /** A refused upload ends the study. */
    private static Ratio rush(ServedLeague league, Path scratch) throws IOException, InterruptedException {
        AtomicLong reads = new AtomicLong();
        AtomicLong failures = new AtomicLong();
        HttpClient http =
                HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
        HttpRequest front = HttpRequest.newBuilder(URI.create(league.address()))
                .timeout(Duration.ofSeconds(30))
                .build();
        ScheduledExecutorService readers = Executors.newScheduledThreadPool(READERS);
        try {
            for (int reader = 0; reader < READERS; reader++) {
                Future<?> unused = readers.scheduleWithFixedDelay(
                        () -> {
                            reads.incrementAndGet();
                            if (http.sendAsync(front, HttpResponse.BodyHandlers.discarding())
                                    .handle((answer, failure) -> failure != null || answer.statusCode() != 200)
                                    .join()) {
                                failures.incrementAndGet();
                            }
                        },
                        reader * READ_MILLIS / READERS,
                        READ_MILLIS,
                        TimeUnit.MILLISECONDS);
            }
            for (int student = 0; student < STUDENTS; student++) {
                league.student(student).upload(Searchers.write(scratch, student, TIME_TO_SKIP));
            }
            league.settle();
        } finally {
            readers.shutdown();
            readers.awaitTermination(1, TimeUnit.MINUTES);
        }
        return Ratio.atMost(
                0,
                "Failed reads while all upload and " + READERS + " watch",
                failures.doubleValue(),
                reads.doubleValue(),
                "requests");
    }
}
