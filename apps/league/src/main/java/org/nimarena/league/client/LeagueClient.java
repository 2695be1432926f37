package org.nimarena.league.client;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.UUID;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.nimarena.league.Status;
import org.nimarena.league.Uploads;
import org.nimarena.league.people.Invitations;
import org.nimarena.progress.Cancellation;
import org.nimarena.submission.Submission;
import org.nimarena.text.BadInputException;

/** Talks to a league as the student whose personal link it is given. */
public final class LeagueClient {
    private static final Pattern LINK = Pattern.compile("(https?://[\\w.:\\[\\]-]+)/enter/([0-9a-f]+)/?");
    private static final ObjectMapper JSON = new ObjectMapper();

    private final HttpClient http = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .connectTimeout(Duration.ofSeconds(20))
            .build();
    private final String address;
    private final String token;
    private final String assignment;

    public LeagueClient(String link) {
        this(link, "");
    }

    private LeagueClient(String link, String assignment) {
        this.assignment = assignment;
        Matcher parts = LINK.matcher(link.strip());
        if (!parts.matches()) {
            throw new BadInputException(
                    "that is not a personal link, which looks like https://HOST/enter/TOKEN; copy it from your page in the league");
        }
        address = parts.group(1);
        token = parts.group(2);
    }

    /** The same for the assignment of this name; with none, the league chooses. */
    public LeagueClient in(String name) {
        return new LeagueClient(address + Invitations.ENTER + token, name);
    }

    public String address() {
        return address;
    }

    /** Uploads a file as it is, or a folder as a zip without its clutter. Returns the submission's id. */
    public String upload(Path bot) throws IOException {
        Submission submission = Submission.read(bot);
        boolean isFolder = Files.isDirectory(bot);
        byte[] content = isFolder ? zip(submission) : Files.readAllBytes(bot);
        if (content.length > Uploads.MAX_BYTES) {
            throw new BadInputException(String.valueOf(Uploads.tooLarge().getMessage()));
        }
        return upload(isFolder ? "bot.zip" : String.valueOf(bot.getFileName()), content);
    }

    public String upload(String name, byte[] content) throws IOException {
        String boundary = UUID.randomUUID().toString();
        ByteArrayOutputStream form = new ByteArrayOutputStream();
        form.write(("--" + boundary + "\r\nContent-Disposition: form-data; name=\"file\"; filename=\""
                        + name.replaceAll("[^\\w.-]", "_") + "\"\r\n\r\n")
                .getBytes(UTF_8));
        form.write(content);
        form.write(("\r\n--" + boundary + "--\r\n").getBytes(UTF_8));
        return send(request("/api/submissions")
                        .header("Content-Type", "multipart/form-data; boundary=" + boundary)
                        .POST(HttpRequest.BodyPublishers.ofByteArray(form.toByteArray())))
                .path("id")
                .asText();
    }

    /** Asks for a submission until its status is none of these, and returns it. */
    public JsonNode awaitPast(String id, Set<Status> statuses) throws IOException {
        return await(id, submission -> !isIn(statuses, submission));
    }

    public static boolean isIn(Set<Status> statuses, JsonNode submission) {
        return statuses.stream()
                .anyMatch(
                        status -> status.text().equals(submission.path("status").asText()));
    }

    /** Asks after an upload until the answer meets the condition. */
    public JsonNode await(String id, Predicate<JsonNode> condition) throws IOException {
        for (long pause = 50; ; pause = Math.min(1_000, pause + 10)) {
            JsonNode submission = get("/api/submissions/" + id);
            if (condition.test(submission)) {
                return submission;
            }
            try {
                Thread.sleep(pause);
            } catch (InterruptedException e) {
                throw Cancellation.interrupted();
            }
        }
    }

    public JsonNode get(String path) throws IOException {
        return send(request(path));
    }

    private HttpRequest.Builder request(String path) {
        return HttpRequest.newBuilder(URI.create(address
                        + path
                        + (assignment.isEmpty() ? "" : "?assignment=" + URLEncoder.encode(assignment, UTF_8))))
                .timeout(Duration.ofMinutes(2))
                .header("Authorization", "Bearer " + token);
    }

    private JsonNode send(HttpRequest.Builder request) throws IOException {
        HttpResponse<byte[]> response;
        try {
            response = http.send(request.build(), HttpResponse.BodyHandlers.ofByteArray());
        } catch (IOException e) {
            throw new IOException(
                    "cannot reach the league at " + address + ": "
                            + Objects.requireNonNullElse(e.getMessage(), "nothing answers there"),
                    e);
        } catch (InterruptedException e) {
            throw Cancellation.interrupted();
        }
        if (!response.headers().firstValue("Content-Type").orElse("").startsWith("application/json")) {
            throw new IOException(
                    address + " answered with status " + response.statusCode() + ", and not as a league does");
        }
        JsonNode body = JSON.readTree(response.body());
        if (response.statusCode() >= 300) {
            throw new IOException("the league refused (" + response.statusCode() + "): "
                    + body.path("error").asText());
        }
        return body;
    }

    private static byte[] zip(Submission submission) throws IOException {
        Map<String, byte[]> files = new TreeMap<>(submission.files());
        // An archive that goes along as it was would be there twice.
        submission.extras().keySet().forEach(extra -> files.keySet().removeIf(path -> path.startsWith(extra + "/")));
        files.putAll(submission.extras());
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes, UTF_8)) {
            for (Map.Entry<String, byte[]> file : files.entrySet()) {
                zip.putNextEntry(new ZipEntry(file.getKey()));
                zip.write(file.getValue());
            }
        }
        return bytes.toByteArray();
    }
}
