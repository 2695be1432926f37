package org.nimarena.pages;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.ObjectWriter;
import gg.jte.Content;
import gg.jte.ContentType;
import gg.jte.TemplateEngine;
import gg.jte.output.StringOutput;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.nimarena.records.AtomicFiles;

/**
 * One offline HTML file in the shared look. Its styles, scripts and data are inlined, and its content security policy
 * lets it make no request and run no other script. Scripts run in the order added, after the body and the data.
 *
 * <p>Give every form field {@code autocomplete="off"}. After Back, a browser otherwise restores the field's value once
 * the scripts have read it, and tells them nothing.
 */
public final class Page {
    /** Every module's templates are compiled to this one package. */
    private static final TemplateEngine ENGINE = TemplateEngine.createPrecompiled(
            null, ContentType.Html, Page.class.getClassLoader(), "org.nimarena.templates");

    private static final String LAYOUT = "layout.jte";
    private static final ObjectWriter JSON = new ObjectMapper().writer();
    private static final Pattern ENDS_AN_ELEMENT = Pattern.compile("(?i)</script|</style|<!--");

    private final String title;
    private final List<String> styles = new ArrayList<>();
    private final List<String> scripts = new ArrayList<>();
    private final Map<String, String> data = new LinkedHashMap<>();

    /** What the layout template is given. Styles, data and scripts are written as they are; links are to further ones. */
    public record Parts(
            String title,
            String policy,
            List<String> styles,
            Content menu,
            Content body,
            Map<String, String> data,
            List<String> scripts,
            List<String> links) {}

    public Page(String title) {
        this.title = title;
        style(Page.class, "theme.css");
        script(Page.class, "page.js");
    }

    /** Inlines a style sheet from the resources beside a class. */
    public Page style(Class<?> beside, String name) {
        styles.add(resource(beside, name));
        return this;
    }

    /** Inlines a script from the resources beside a class. */
    public Page script(Class<?> beside, String name) {
        scripts.add(resource(beside, name));
        return this;
    }

    /** Adds {@code Board}, which draws positions. */
    public Page withBoards() {
        return style(Page.class, "board.css").script(Page.class, "board.js");
    }

    /** Adds {@code Board}, and {@code Viewer}, which shows a {@link GameView} in the element with the id {@code viewer}. */
    public Page withViewer() {
        return withBoards().style(Page.class, "viewer.css").script(Page.class, "viewer.js");
    }

    /** Adds {@code Chart}, which plots rates. */
    public Page withCharts() {
        return style(Page.class, "chart.css")
                .script(Page.class, "axis.js")
                .script(Page.class, "plot.js")
                .script(Page.class, "chart.js");
    }

    /** Embeds a value as JSON, for a script to read with {@code Page.data(name)}. */
    public Page data(String name, Object value) {
        data.put(name, json(value));
        return this;
    }

    /** How many bytes a value takes when it is embedded. */
    public static int bytes(Object value) {
        return json(value).getBytes(UTF_8).length;
    }

    /** The whole file. The template, such as {@code report/page.jte}, takes the model and writes the body. */
    public String render(String template, Object model) {
        StringOutput page = new StringOutput();
        ENGINE.render(
                LAYOUT,
                new Parts(title, policy(), styles, out -> {}, part(template, model), data, scripts, List.of()),
                page);
        return page.toString().replace("\r\n", "\n");
    }

    /** The same frame for a page whose server sends the policy, and the styles and scripts at these links. */
    public static Content served(String title, Content menu, Content body, Map<String, ?> data, List<String> links) {
        Map<String, String> embedded = new TreeMap<>();
        data.forEach((name, value) -> embedded.put(name, json(value)));
        return part(LAYOUT, new Parts(title, "", List.of(), menu, body, embedded, List.of(), links));
    }

    /** What a template of any module writes. A template can name only those of its own. */
    public static Content part(String template, Object model) {
        return out -> ENGINE.render(template, model, out);
    }

    /** Renders the page, and replaces the file whole or not at all. */
    public void write(Path file, String template, Object model) throws IOException {
        byte[] bytes = render(template, model).getBytes(UTF_8);
        AtomicFiles.replace(file, out -> out.write(bytes));
    }

    private static String json(Object value) {
        try {
            // In JSON a "<" can only be inside a string, where its escape means the same and can't end the element.
            return JSON.writeValueAsString(value).replace("<", "\\u003c");
        } catch (JsonProcessingException e) {
            throw new IllegalArgumentException(
                    "can't write a " + value.getClass().getName() + " as JSON", e);
        }
    }

    private String policy() {
        return "default-src 'none'; base-uri 'none'; form-action 'none'; img-src data:; style-src 'unsafe-inline'; "
                + scripts.stream().map(Page::hash).collect(Collectors.joining(" ", "script-src ", ""));
    }

    private static String hash(String script) {
        try {
            byte[] digest = MessageDigest.getInstance("SHA-256").digest(script.getBytes(UTF_8));
            return "'sha256-" + Base64.getEncoder().encodeToString(digest) + "'";
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("every JDK has SHA-256", e);
        }
    }

    private static String resource(Class<?> beside, String name) {
        try (InputStream in = beside.getResourceAsStream(name)) {
            if (in == null) {
                throw new IllegalArgumentException("there is no resource " + name + " beside " + beside.getName());
            }
            // A browser hashes a script after it has made every line end a line feed.
            String text = new String(in.readAllBytes(), UTF_8).replace("\r\n", "\n");
            if (ENDS_AN_ELEMENT.matcher(text).find()) {
                throw new IllegalArgumentException(name + " holds markup that would end its element");
            }
            return text;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
