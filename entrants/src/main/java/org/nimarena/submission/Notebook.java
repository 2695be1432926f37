package org.nimarena.submission;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;

/** A notebook as Jupyter and Colab save it: nbformat 4, in which a cell's source is a text or a list of lines. */
public final class Notebook {
    public static final String ENDING = ".ipynb";

    private static final ObjectMapper JSON = new ObjectMapper();

    private Notebook() {}

    public static boolean isNamedLikeOne(String path) {
        return path.toLowerCase(Locale.ROOT).endsWith(ENDING);
    }

    /** Its code cells, one after the other; empty if it is no notebook. */
    public static Optional<String> code(byte[] content) {
        try {
            JsonNode cells = JSON.readTree(content).path("cells");
            return Optional.of(cells)
                    .filter(JsonNode::isArray)
                    .map(all -> all.valueStream()
                            .filter(cell -> cell.path("cell_type").asText().equals("code"))
                            .map(cell -> text(cell.path("source")))
                            .collect(Collectors.joining("\n")));
        } catch (IOException notJson) {
            return Optional.empty();
        }
    }

    private static String text(JsonNode source) {
        return source.isArray()
                ? source.valueStream().map(JsonNode::asText).collect(Collectors.joining())
                : source.asText();
    }
}
