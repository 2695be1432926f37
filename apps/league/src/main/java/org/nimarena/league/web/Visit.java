package org.nimarena.league.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import gg.jte.ContentType;
import gg.jte.TemplateEngine;
import gg.jte.output.StringOutput;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import io.javalin.http.UploadedFile;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.nimarena.league.Refusal;
import org.nimarena.league.store.StoredJson;
import org.nimarena.league.store.Team;
import org.nimarena.league.store.Tokens;

/**
 * A request, and who made it.
 *
 * @param student null unless a student's token came with it
 * @param token the one that let it in; empty on a route that is open to anyone
 */
public record Visit(Context http, @Nullable Team student, String token, Frame frame) {
    private static final TemplateEngine TEMPLATES = TemplateEngine.createPrecompiled(
            null, ContentType.Html, Visit.class.getClassLoader(), "org.nimarena.templates");

    /** On a student's route. */
    Team team() {
        return Objects.requireNonNull(student);
    }

    String field(String name) {
        return Objects.requireNonNullElse(http.formParam(name), "");
    }

    String query(String name) {
        return Objects.requireNonNullElse(http.queryParam(name), "");
    }

    /** In the query, or else in the form. */
    String value(String name) {
        return query(name).isEmpty() ? field(name) : query(name);
    }

    /** Those that were chosen in the form, by their names. */
    Map<String, byte[]> files() throws IOException {
        Map<String, byte[]> files = new LinkedHashMap<>();
        for (UploadedFile file : http.uploadedFiles()) {
            try (InputStream content = file.content()) {
                files.put(file.filename(), content.readAllBytes());
            }
        }
        files.remove("");
        return files;
    }

    /** A number in the query, from 0 to below the bound. Without one it is 0. */
    int index(String name, int bound) {
        String typed = query(name);
        int index = typed.isEmpty() ? 0 : typed.matches("[0-9]{1,9}") ? Integer.parseInt(typed) : bound;
        if (index >= bound) {
            throw Refusal.notFound(name);
        }
        return index;
    }

    void render(String template, Object page) {
        render(http, frame, template, page);
    }

    static void render(Context http, Frame frame, String template, Object page) {
        StringOutput html = new StringOutput();
        TEMPLATES.render("league/" + template + ".jte", Map.of("frame", frame, "page", page), html);
        http.contentType("text/html; charset=utf-8").result(html.toString().getBytes(UTF_8));
    }

    /** For a page that asks for itself again and again: it is sent only when its stamp is not the one that it has. */
    void renderIfChanged(String template, Object page, String stamp) {
        if (stamp.equals(query("seen"))) {
            http.status(HttpStatus.NO_CONTENT);
        } else {
            render(template, page);
        }
    }

    /** Changes when any of the parts does. */
    static String stamp(Object... parts) {
        return Tokens.hash(Arrays.toString(parts)).substring(0, 16);
    }

    static void json(Context http, Object value) {
        http.contentType("application/json").result(StoredJson.write(value).getBytes(UTF_8));
    }

    void redirect(String path, Object... query) {
        http.redirect(frame.url(path, query), HttpStatus.SEE_OTHER);
    }

    /** The name must need no quoting. */
    Context attachment(String name) {
        return http.contentType("application/octet-stream")
                .header("Content-Disposition", "attachment; filename=\"" + name + "\"");
    }

    void download(Path file) throws IOException {
        attachment(String.valueOf(file.getFileName())).result(Files.newInputStream(file));
    }
}
