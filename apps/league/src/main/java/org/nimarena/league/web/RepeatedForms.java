package org.nimarena.league.web;

import io.javalin.http.Context;
import io.javalin.http.Header;
import io.javalin.http.HttpStatus;
import java.io.IOException;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.nimarena.files.ContentHash;
import org.nimarena.league.store.StoredJson;
import org.nimarena.league.store.Tokens;

/**
 * Takes a form that comes twice, as after a double click, only once. The second waits for the first and gets its answer, since
 * that is the one that the browser shows.
 */
final class RepeatedForms {
    private static final Duration WITHIN = Duration.ofSeconds(5);
    private static final int MOST_SENDERS = 10_000;

    private final Clock clock;
    private final Map<String, Sender> senders = new LinkedHashMap<>(16, 0.75f, true);

    RepeatedForms(Clock clock) {
        this.clock = clock;
    }

    /** What a form that was taken got. */
    private record Answer(
            String form, Instant until, int status, Map<String, List<String>> headers, String type, String body) {}

    private final class Sender {
        private @Nullable Answer last;

        synchronized void answer(Visit visit, String form, Route.Handler handler) throws IOException {
            Context http = visit.http();
            Answer before = last;
            if (before != null && before.form.equals(form) && clock.instant().isBefore(before.until)) {
                before.headers.forEach(
                        (name, values) -> values.forEach(value -> http.res().addHeader(name, value)));
                http.status(before.status).contentType(before.type).result(before.body);
                return;
            }
            handler.handle(visit);
            if (http.status() == HttpStatus.SEE_OTHER || http.status() == HttpStatus.ACCEPTED) {
                Map<String, List<String>> headers = new TreeMap<>();
                List.of(Header.LOCATION, Header.SET_COOKIE)
                        .forEach(
                                name -> headers.put(name, List.copyOf(http.res().getHeaders(name))));
                last = new Answer(
                        form,
                        clock.instant().plus(WITHIN),
                        http.statusCode(),
                        headers,
                        http.res().getContentType(),
                        Objects.requireNonNullElse(http.result(), ""));
            }
        }
    }

    /** Only a sender's last form counts, so that doing a thing, undoing it and doing it again is three changes. */
    void answer(Visit visit, Route.Handler handler) throws IOException {
        String form = fingerprint(visit);
        sender(visit.token().isEmpty() ? form : visit.frame().formToken()).answer(visit, form, handler);
    }

    private static String fingerprint(Visit visit) throws IOException {
        Context http = visit.http();
        Map<String, String> files = new TreeMap<>();
        visit.files().forEach((name, content) -> files.put(name, ContentHash.of(content)));
        return Tokens.hash(StoredJson.write(List.of(http.ip(), http.fullUrl(), http.formParamMap(), files)));
    }

    private synchronized Sender sender(String name) {
        Sender sender = senders.computeIfAbsent(name, first -> new Sender());
        if (senders.size() > MOST_SENDERS) {
            senders.remove(senders.keySet().iterator().next());
        }
        return sender;
    }
}
