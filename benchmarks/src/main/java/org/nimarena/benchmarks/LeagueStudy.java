package org.nimarena.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.nimarena.league.Status;
import org.nimarena.league.client.LeagueClient;
import org.nimarena.league.people.Invitations;
import org.nimarena.league.store.LeagueFolder;
import org.nimarena.league.store.Version;
import org.nimarena.records.GameRecord;

/**
 * Serves a class's league from the jar, against {@code grade} of the same class. The properties {@code students},
 * {@code readers} and {@code uploads} make it smaller.
 */
final class LeagueStudy {
    private static final int STUDENTS = Integer.getInteger("students", 120);
    private static final int READERS = Integer.getInteger("readers", 200);
    private static final int UPLOADS = Integer.getInteger("uploads", 1_000);
    private static final String SETTINGS = "--games 20 --variant nim --seed 1";
    private static final int SAMPLES = 5;

    /** As often as a page asks. */
    private static final long READ_MILLIS = 2_000;

    /** 120 uploads in a minute. */
    private static final long RUSH_MILLIS = 500;

    private final Path submissions;
    private final Process server;
    private final List<LeagueClient> students = new ArrayList<>();

    private LeagueStudy(Path submissions, Process server) {
        this.submissions = submissions;
        this.server = server;
    }

    static List<Ratio> run(Stopwatch stopwatch) {
        Path submissions = ClassStudy.submissions(stopwatch, STUDENTS);
        double graded = stopwatch.nimarena(List.of(), "grade --out out " + SETTINGS, submissions);
        try {
            Files.writeString(
                    stopwatch.scratch().resolve("roster.csv"),
                    IntStream.range(0, STUDENTS)
                            .mapToObj(id -> id + ",Student " + id)
                            .collect(Collectors.joining("\n", "ID,Name\n", "\n")));
            Files.writeString(stopwatch.scratch().resolve("league.yaml"), "uploads-per-day: 10000\n");
            Process server =
                    stopwatch.start("serve league.yaml --data league --port 0 --roster roster.csv " + SETTINGS);
            try {
                return new LeagueStudy(submissions, server)
                        .measure(stopwatch.scratch().resolve("league"), graded);
            } finally {
                server.destroy();
                server.waitFor();
            }
        } catch (IOException | InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }

    private List<Ratio> measure(Path data, double graded) throws IOException, InterruptedException {
        Objects.requireNonNull(server.inputReader(UTF_8).readLine(), "the server did not start");
        Files.readAllLines(data.resolve(Invitations.FILE)).stream()
                .skip(1)
                .forEach(row -> students.add(new LeagueClient(row.replaceAll(".*,|\"", ""))));

        AtomicLong reads = new AtomicLong();
        AtomicLong failures = new AtomicLong();
        rush(reads, failures);
        List<GameRecord> forfeits = new ArrayList<>();
        AtomicLong games = new AtomicLong();
        try (LeagueFolder folder = LeagueFolder.open(data)) {
            folder.matches()
                    .forEachGameAmong(
                            folder.versions().active().stream()
                                    .map(Version::number)
                                    .toList(),
                            game -> {
                                games.incrementAndGet();
                                if (game.ending().isForfeit()) {
                                    forfeits.add(game);
                                }
                            });
        }

        double[] marked = new double[SAMPLES];
        double[] ranked = new double[SAMPLES];
        for (int sample = 0; sample < SAMPLES; sample++) {
            LeagueClient student = students.get(sample % STUDENTS);
            long started = System.nanoTime();
            String id = upload(sample % STUDENTS);
            student.awaitPast(id, Set.of(Status.QUEUED, Status.CHECKING));
            marked[sample] = (System.nanoTime() - started) / 1e9;
            student.awaitPast(id, Set.of(Status.PLAYING));
            ranked[sample] = (System.nanoTime() - started) / 1e9;
        }
        Arrays.sort(marked);
        Arrays.sort(ranked);

        double early = heapAfter(UPLOADS / 10);
        double late = heapAfter(UPLOADS - UPLOADS / 10);
        return List.of(
                Ratio.atMost(
                        1.0 / 25,
                        "An upload's mark among " + STUDENTS + " bots, against grade",
                        marked[SAMPLES / 2],
                        graded,
                        "s"),
                Ratio.atMost(1.0 / 8, "Its rank", ranked[SAMPLES / 2], graded, "s"),
                Ratio.atMost(
                        0,
                        "Failed reads while all upload and " + READERS + " watch",
                        failures.doubleValue(),
                        reads.doubleValue(),
                        "requests"),
                Ratio.atMost(0, "Games forfeited meanwhile", forfeits.size(), games.doubleValue(), "games"),
                Ratio.atMost(1.2, "Live heap after " + UPLOADS + " uploads, against a tenth", late, early, "MB"));
    }

    /** A refused upload ends the study. */
    private void rush(AtomicLong reads, AtomicLong failures) throws IOException, InterruptedException {
        HttpClient http =
                HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
        HttpRequest front = HttpRequest.newBuilder(URI.create(students.get(0).address()))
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
                upload(student);
                Thread.sleep(RUSH_MILLIS);
            }
            settle();
        } finally {
            readers.shutdown();
            readers.awaitTermination(1, TimeUnit.MINUTES);
        }
    }

    private String upload(int student) throws IOException {
        return students.get(student)
                .upload(submissions.resolve("student-" + student).resolve("XorBot.java"));
    }

    private void settle() throws IOException, InterruptedException {
        while (students.get(0).get("/api/standings").path("pending").asInt() > 0) {
            Thread.sleep(200);
        }
    }

    /** Each upload is checked before the next is sent. The histogram collects the garbage first, and ends with its total. */
    private double heapAfter(int uploads) throws IOException, InterruptedException {
        for (int upload = 0; upload < uploads; upload++) {
            students.get(upload % STUDENTS)
                    .awaitPast(upload(upload % STUDENTS), Set.of(Status.QUEUED, Status.CHECKING));
        }
        settle();
        Process jcmd = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "jcmd").toString(),
                        String.valueOf(server.pid()),
                        "GC.class_histogram")
                .start();
        String histogram = new String(jcmd.getInputStream().readAllBytes(), UTF_8).strip();
        return Long.parseLong(histogram.substring(histogram.lastIndexOf(' ') + 1)) / 1e6;
    }
}
