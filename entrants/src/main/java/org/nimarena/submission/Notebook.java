package org.nimarena.submission;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.util.Locale;
import java.util.Optional;

/**
 * A notebook as Jupyter and Colab save it: nbformat 4, in which a cell's source is a text or a list of lines. It is
 * streamed, since its outputs can be large, and a tree of them many times larger.
 */
public final class Notebook {
    public static final String ENDING = ".ipynb";

    private Notebook() {}

    public static boolean isNamedLikeOne(String path) {
        return path.toLowerCase(Locale.ROOT).endsWith(ENDING);
    }

    /** Its code cells, one after the other; empty if it is no whole notebook. */
    public static Optional<String> code(byte[] content) {
        Optional<String> code = Optional.empty();
        try (JsonParser json = new JsonFactory().createParser(content)) {
            json.nextToken();
            for (String name = json.nextFieldName(); name != null; name = json.nextFieldName()) {
                if (json.nextToken() == JsonToken.START_ARRAY && name.equals("cells")) {
                    StringBuilder cells = new StringBuilder();
                    while (json.nextToken() == JsonToken.START_OBJECT) {
                        cells.append(codeOfCell(json));
                    }
                    code = Optional.of(cells.toString());
                }
                json.skipChildren();
            }
            return code;
        } catch (IOException notJson) {
            return Optional.empty();
        }
    }

    private static String codeOfCell(JsonParser json) throws IOException {
        StringBuilder source = new StringBuilder();
        boolean isCode = false;
        for (String name = json.nextFieldName(); name != null; name = json.nextFieldName()) {
            JsonToken value = json.nextToken();
            if (name.equals("source") && value == JsonToken.START_ARRAY) {
                while (json.nextToken() == JsonToken.VALUE_STRING) {
                    source.append(json.getText());
                }
            } else if (name.equals("source")) {
                source.append(json.getText());
            } else if (name.equals("cell_type")) {
                isCode = json.getText().equals("code");
            }
            json.skipChildren();
        }
        return isCode ? source + "\n" : "";
    }
}
