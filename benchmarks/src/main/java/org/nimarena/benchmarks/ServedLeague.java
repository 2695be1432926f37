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
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.nimarena.league.Status;
import org.nimarena.league.client.LeagueClient;
import org.nimarena.league.people.Invitations;
import org.nimarena.league.store.LeagueFolder;

/** A league that the jar serves, with a client for each student. It can be stopped and started again. */
final class ServedLeague implements AutoCloseable {
    private static final Set<Status> UNCHECKED = Set.of(Status.QUEUED, Status.CHECKING);

    private final HttpClient http =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    private final Stopwatch stopwatch;
    private final Path data;
    private final String instructor;
    private final List<String> tokens;
    private Process server;
    private String address;

    ServedLeague(Stopwatch stopwatch, String name, String assignment, int students) throws IOException {
        this.stopwatch = stopwatch;
        data = stopwatch.scratch().resolve(name);
        Files.writeString(stopwatch.scratch().resolve("league.yaml"), assignment + "uploads-per-day: 10000\n");
        Files.writeString(
                stopwatch.scratch().resolve("roster.csv"),
                IntStream.range(0, students)
                        .mapToObj(id -> id + ",Student " + id)
                        .collect(Collectors.joining("\n", "ID,Name\n", "\n")));
        server = stopwatch.start("serve league.yaml --port 0 --seed 1 --roster roster.csv --data " + name);
        address = lastWord(server, "Listening on");
        instructor = lastWord(server, "Instructor's link").replaceAll(".*/", "");
        tokens = Files.readAllLines(data.resolve(Invitations.FILE)).stream()
                .skip(1)
                .map(row -> row.replaceAll(".*/|\"", ""))
                .toList();
    }

    private static String lastWord(Process server, String start) {
        return server.inputReader(UTF_8)
                .lines()
                .filter(line -> line.startsWith(start))
                .findFirst()
                .orElseThrow(() -> new IllegalStateException("the server did not start"))
                .replaceAll(".* ", "");
    }

    String address() {
        return address;
    }

    long pid() {
        return server.pid();
    }

    LeagueClient student(int number) {
        return new LeagueClient(address + Invitations.ENTER + tokens.get(number));
    }

    /** Returns the upload's id once it has its mark. */
    String uploadAndAwaitMark(int student, Path bot) throws IOException {
        LeagueClient client = student(student);
        String id = client.upload(bot);
        client.awaitPast(id, UNCHECKED);
        return id;
    }

    /** As that student's workbench would send it. Without a form it is a GET. */
    HttpRequest request(int student, String path, String form) {
        HttpRequest.Builder request = HttpRequest.newBuilder(URI.create(address + path))
                .header("Authorization", "Bearer " + tokens.get(student))
                .header("Content-Type", "application/x-www-form-urlencoded");
        return (form.isEmpty() ? request : request.POST(HttpRequest.BodyPublishers.ofString(form))).build();
    }

    /** Asks for a page as the instructor, or sends a form if the text has one after a space. Returns the milliseconds that it took. */
    double asInstructor(String text) throws IOException, InterruptedException {
        String[] parts = text.split(" ", 2);
        HttpRequest.Builder request =
                HttpRequest.newBuilder(URI.create(address + parts[0])).header("Authorization", "Bearer " + instructor);
        if (parts.length > 1) {
            request.header("Content-Type", "application/x-www-form-urlencoded")
                    .POST(HttpRequest.BodyPublishers.ofString(parts[1]));
        }
        long started = System.nanoTime();
        int status = http.send(request.build(), HttpResponse.BodyHandlers.discarding())
                .statusCode();
        if (status != (parts.length > 1 ? 303 : 200)) {
            throw new IllegalStateException(text + " was answered with " + status);
        }
        return (System.nanoTime() - started) / 1e6;
    }

    Duration processorTime() {
        return server.info().totalCpuDuration().orElseThrow();
    }

    /** Until every upload is placed. */
    void settle() throws IOException, InterruptedException {
        LeagueClient reader = student(0);
        while (reader.get("/api/standings").path("pending").asInt() > 0) {
            Thread.sleep(200);
        }
    }

    /** Stops the server, works on its folder, and starts it again with these flags. */
    void restartAfter(Consumer<LeagueFolder> work, String... flags) throws IOException {
        close();
        try (LeagueFolder folder = LeagueFolder.open(data)) {
            work.accept(folder);
        }
        server = stopwatch.start("serve --port 0 --data " + data.getFileName() + " " + String.join(" ", flags));
        address = lastWord(server, "Listening on");
    }

    @Override
    public void close() {
        server.destroy();
        server.onExit().join();
    }
}
