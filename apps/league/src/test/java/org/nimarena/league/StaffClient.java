package org.nimarena.league;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.nimarena.league.store.Tokens;

/** Uses a league's staff pages as a browser would, for tests. It answers yes to any question. */
public record StaffClient(String address, String token) {
    private static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    private static final Pattern HIDDEN =
            Pattern.compile("type=\"hidden\" name=\"(confirmed|content|name)\" value=\"([^\"]*)\"");

    public HttpResponse<String> get(String path) throws IOException, InterruptedException {
        return HTTP.send(request(path).build(), HttpResponse.BodyHandlers.ofString(UTF_8));
    }

    public byte[] download(String path) throws IOException, InterruptedException {
        HttpResponse<byte[]> response = HTTP.send(request(path).build(), HttpResponse.BodyHandlers.ofByteArray());
        assertThat(response.statusCode()).as(path).isEqualTo(200);
        return response.body();
    }

    /** Fields and their values in turn. It must go through; returns the page that follows. */
    public String post(String path, String... fields) throws IOException, InterruptedException {
        return followed(send(path, Map.of(), fields));
    }

    public String postFiles(String path, Map<String, String> files) throws IOException, InterruptedException {
        return followed(send(path, files));
    }

    /** Returns the token on the page that follows. */
    public String postForLink(String path, String... fields) throws IOException, InterruptedException {
        return post(path, fields).replaceAll("(?s).*/enter/([0-9a-f]+).*", "$1");
    }

    private String followed(HttpResponse<String> response) throws IOException, InterruptedException {
        assertThat(response.statusCode()).as(response.body()).isEqualTo(303);
        return get(response.headers().firstValue("Location").orElseThrow()).body();
    }

    public HttpResponse<String> send(String path, Map<String, String> files, String... fields)
            throws IOException, InterruptedException {
        HttpResponse<String> first = ask(path, files, fields);
        if (!first.body().contains("id=\"confirm\"")) {
            return first;
        }
        Stream<String> hidden = HIDDEN.matcher(first.body())
                .results()
                .filter(field -> !List.of(fields).contains(field.group(1)))
                .flatMap(field -> Stream.of(field.group(1), field.group(2)));
        return ask(path, Map.of(), Stream.concat(Stream.of(fields), hidden).toArray(String[]::new));
    }

    /** Sends a form once, and answers no question. No two are the same, so none is taken for a double click. */
    public HttpResponse<String> ask(String path, Map<String, String> files, String... fields)
            throws IOException, InterruptedException {
        StringBuilder form = new StringBuilder(
                "--PART\r\nContent-Disposition: form-data; name=\"form\"\r\n\r\n" + Tokens.draw() + "\r\n");
        for (int index = 0; index < fields.length; index += 2) {
            form.append("--PART\r\nContent-Disposition: form-data; name=\"%s\"\r\n\r\n%s\r\n"
                    .formatted(fields[index], fields[index + 1]));
        }
        files.forEach((name, text) ->
                form.append("--PART\r\nContent-Disposition: form-data; name=\"file\"; filename=\"%s\"\r\n\r\n%s\r\n"
                        .formatted(name, text)));
        return HTTP.send(
                request(path)
                        .header("Content-Type", "multipart/form-data; boundary=PART")
                        .POST(HttpRequest.BodyPublishers.ofString(form + "--PART--\r\n", UTF_8))
                        .build(),
                HttpResponse.BodyHandlers.ofString(UTF_8));
    }

    private HttpRequest.Builder request(String path) {
        return HttpRequest.newBuilder(URI.create(address + path)).header("Authorization", "Bearer " + token);
    }
}
