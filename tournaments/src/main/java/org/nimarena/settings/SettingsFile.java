package org.nimarena.settings;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.dataformat.yaml.YAMLFactory;
import com.fasterxml.jackson.dataformat.yaml.YAMLParser;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.nimarena.files.TextFiles;
import org.nimarena.text.BadInputException;
import org.nimarena.text.Words;

/** Reads YAML or JSON into {@link Value}s. Scalars stay text, so YAML can't turn {@code no} or {@code 010} into something else. */
public final class SettingsFile {
    private static final long MAX_BYTES = 1 << 20;
    private static final int MAX_DEPTH = 20;
    private static final Pattern INDENT = Pattern.compile("^\\h+", Pattern.MULTILINE);

    /** What a file copied from a web page has for some of its spaces. */
    private static final char NO_BREAK_SPACE = '\u00A0';

    private final Path file;
    private final Path folder;
    private final JsonParser parser;

    private SettingsFile(Path file, JsonParser parser) {
        this.file = file;
        this.folder = file.toAbsolutePath().resolveSibling("").normalize();
        this.parser = parser;
    }

    public static Value read(Path file) {
        String text = TextFiles.read(file, MAX_BYTES).replace(NO_BREAK_SPACE, ' ');
        try (JsonParser parser = parser(file, text)) {
            return new SettingsFile(file, parser).document();
        } catch (JsonProcessingException e) {
            throw new BadInputException(place(file, e.getLocation()) + ": " + problem(e));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static JsonParser parser(Path file, String text) throws IOException {
        if (file.toString().toLowerCase(Locale.ROOT).endsWith(".json") || text.matches("(?s)\\s*\\{\\s*\".*")) {
            return JsonFactory.builder()
                    .enable(
                            JsonReadFeature.ALLOW_TRAILING_COMMA,
                            JsonReadFeature.ALLOW_JAVA_COMMENTS,
                            JsonReadFeature.ALLOW_SINGLE_QUOTES,
                            JsonReadFeature.ALLOW_UNQUOTED_FIELD_NAMES)
                    .build()
                    .createParser(text);
        }
        // YAML indents with spaces only. A tab counts as two, the width of a list item's dash.
        return new YAMLFactory()
                .createParser(
                        INDENT.matcher(text).replaceAll(indent -> indent.group().replace("\t", "  ")));
    }

    private Value document() throws IOException {
        if (parser.nextToken() == null) {
            throw new BadInputException(file + " is empty");
        }
        Value document = value(here(), 1);
        if (parser.nextToken() != null && !value(here(), 1).isBlank()) {
            throw new BadInputException(here() + ": a second document starts here; keep one to a file");
        }
        return document;
    }

    private Value value(String place, int depth) throws IOException {
        if (depth > MAX_DEPTH) {
            throw new BadInputException(place + ": nested more than " + MAX_DEPTH + " deep");
        }
        if (parser instanceof YAMLParser yaml && yaml.isCurrentAlias()) {
            throw new BadInputException(
                    place + ": aliases such as *" + parser.getText() + " are not supported; write the value out");
        }
        Object content = switch (parser.currentToken()) {
            case START_OBJECT -> entries(depth);
            case START_ARRAY -> items(depth);
            case VALUE_NULL -> "";
            default -> parser.getText();
        };
        return Value.of(content, place, folder);
    }

    private Map<String, Value> entries(int depth) throws IOException {
        Map<String, Value> entries = new LinkedHashMap<>();
        while (parser.nextToken() == JsonToken.FIELD_NAME) {
            String key = parser.currentName();
            String line = here();
            parser.nextToken();
            if (entries.put(key, value(line + " (" + key + ")", depth + 1)) != null) {
                throw new BadInputException(line + ": " + Words.quote(key) + " is given twice");
            }
        }
        return entries;
    }

    private List<Value> items(int depth) throws IOException {
        List<Value> items = new ArrayList<>();
        while (parser.nextToken() != JsonToken.END_ARRAY) {
            items.add(value(here(), depth + 1));
        }
        return items;
    }

    private String here() {
        return place(file, parser.currentTokenLocation());
    }

    private static String place(Path file, @Nullable JsonLocation location) {
        return location == null || location.getLineNr() < 1 ? file.toString() : file + ", line " + location.getLineNr();
    }

    /** The parser's own words, without the excerpts that it indents below them. */
    private static String problem(JsonProcessingException error) {
        String words = error.getOriginalMessage()
                .lines()
                .filter(line -> !line.isEmpty() && !line.startsWith(" "))
                .collect(Collectors.joining(", "))
                .replaceFirst(" \\((start marker|for \\w+ starting) at .*", "");
        if (words.contains("mapping values are not allowed")) {
            return words + "; check the indentation, and put a text with a colon in quotes";
        }
        return words.contains("escape") ? words + "; in a path, write / for each backslash" : words;
    }
}
