package org.nimarena.league;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.when;
import static org.mockito.Mockito.withSettings;
import static org.nimarena.settings.TournamentKeys.SEED;
import static org.nimarena.settings.TournamentKeys.THREADS;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicReference;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import org.nimarena.course.CsvFile;
import org.nimarena.grading.Classes;
import org.nimarena.league.client.LeagueClient;
import org.nimarena.league.people.Invitations;
import org.nimarena.league.store.Log;
import org.nimarena.league.web.LeagueServer;
import org.nimarena.league.web.Listening;
import org.nimarena.marking.AssignmentKeys;
import org.nimarena.progress.ProgressListener;
import org.nimarena.run.LocalExecutor;
import org.nimarena.settings.SettingsBuilder;

/** A league in this JVM, on loopback, whose clock the test sets. */
public final class RunningLeague implements AutoCloseable {
    public static final Instant START = Instant.parse("2027-03-01T12:00:00Z");
    public static final Set<Status> UNSETTLED = Set.of(Status.QUEUED, Status.CHECKING, Status.PLAYING);

    private static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    public final AtomicReference<Instant> now = new AtomicReference<>(START);
    public final List<String> notes = new CopyOnWriteArrayList<>();
    public final Course course;

    /** Its first assignment. */
    public final League league;

    public final LeagueServer server;
    public final String instructor;

    /** Without an assignment it goes on with the stored one. */
    public RunningLeague(Path data, String assignment) throws IOException {
        Clock clock = mock(Clock.class, withSettings().stubOnly());
        when(clock.instant()).thenAnswer(call -> now.updateAndGet(time -> time.plusMillis(1)));
        when(clock.millis()).thenAnswer(call -> clock.instant().toEpochMilli());
        Path file = assignment == null ? null : Files.writeString(data.resolveSibling("assignment.yaml"), assignment);
        SettingsBuilder flags = new SettingsBuilder(AssignmentKeys.all())
                .flag(THREADS, "2")
                .flag(SEED, file == null ? null : "987654321");
        course = Course.open(
                new Course.Start(data, file, List.of(), List.of(), flags),
                new Course.Surroundings(new LocalExecutor(ProgressListener.SILENT), notes::add, clock));
        league = course.leagues().get(0);
        server = new LeagueServer(course, new Listening("127.0.0.1", 0, null, null, ""), notes::add);
        instructor = course.admission().renewInstructor();
    }

    /** Returns the new student's token. */
    public String enrol(String id) {
        return course.enrolments().add(id, "Name of " + id);
    }

    /** Takes in a roster. Returns the invitations' tokens, by id. */
    public Map<String, String> roster(String text) throws IOException {
        course.takeRoster(
                new CsvFile("roster.csv", text.getBytes(UTF_8), null), Log.TERMINAL, server.address(), changes -> {});
        Map<String, String> tokens = new HashMap<>();
        Classes.table(league.folder().path().resolve(Invitations.FILE), "id")
                .forEach((id, row) -> tokens.put(id, row.get("link").replaceAll(".*/", "")));
        return tokens;
    }

    /** Closes and grades it, as on the page. Returns the grading's folder. */
    public Path grade() throws Exception {
        post("/instructor/close", instructor, "");
        assertThat(post("/instructor/grade", instructor, "").statusCode()).isEqualTo(303);
        return graded();
    }

    /** The folder of the grading that is under way, once it has ended. */
    public Path graded() throws Exception {
        await(() -> !league.grading().isRunning());
        assertThat(league.grading().files())
                .as("%s", league.grading().progress().notes())
                .containsKey("grades.csv");
        return league.grading().files().get("grades.csv").getParent();
    }

    public StaffClient staff() {
        return new StaffClient(server.address(), instructor);
    }

    public String link(String token) {
        return server.address() + Invitations.ENTER + token;
    }

    public LeagueClient client(String token) {
        return new LeagueClient(link(token));
    }

    public String pseudonym(String token) throws IOException {
        return client(token).get("/api/me").path("pseudonym").asText();
    }

    /** Uploads a Python bot, and waits for what becomes of it. */
    public JsonNode submit(String token, String source) throws IOException {
        LeagueClient client = client(token);
        return client.awaitPast(client.upload("bot.py", source.getBytes(UTF_8)), UNSETTLED);
    }

    public JsonNode standings() throws IOException {
        return client("0").get("/api/standings");
    }

    public HttpResponse<String> get(String path, String token) throws Exception {
        return send(request(path, token));
    }

    public HttpResponse<String> post(String path, String token, String form) throws Exception {
        return send(request(path, token)
                .header("Content-Type", "application/x-www-form-urlencoded")
                .POST(HttpRequest.BodyPublishers.ofString(form)));
    }

    public HttpRequest.Builder request(String path, String token) {
        HttpRequest.Builder request = HttpRequest.newBuilder(URI.create(server.address() + path));
        return token.isEmpty() ? request : request.header("Authorization", "Bearer " + token);
    }

    public HttpResponse<String> send(HttpRequest.Builder request) throws Exception {
        return HTTP.send(request.build(), HttpResponse.BodyHandlers.ofString(UTF_8));
    }

    public void save(String path, String token, Path file) throws Exception {
        assertThat(HTTP.send(request(path, token).build(), HttpResponse.BodyHandlers.ofFile(file))
                        .statusCode())
                .isEqualTo(200);
    }

    public static void unzip(InputStream backup, Path restored) throws IOException {
        try (ZipInputStream zip = new ZipInputStream(backup, UTF_8)) {
            for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
                Files.createDirectories(restored.resolve(entry.getName()).getParent());
                if (entry.isDirectory()) {
                    Files.createDirectories(restored.resolve(entry.getName()));
                } else {
                    Files.copy(zip, restored.resolve(entry.getName()));
                }
            }
        }
    }

    public static void await(Callable<Boolean> condition) throws Exception {
        for (Instant deadline = Instant.now().plusSeconds(300); !condition.call(); Thread.sleep(50)) {
            assertThat(Instant.now()).as("the time to give up waiting").isBefore(deadline);
        }
    }

    @Override
    public void close() throws IOException {
        server.close();
        course.close();
    }
}
