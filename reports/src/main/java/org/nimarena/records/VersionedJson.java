package org.nimarena.records;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.nimarena.text.BadInputException;

/**
 * A stored record with a {@code formatVersion}. Unknown fields are passed over and missing ones refused, so a field
 * that is added to the record needs its default put into the tree of an older file.
 */
public final class VersionedJson {
    private static final ObjectMapper JSON = new ObjectMapper()
            .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
            .enable(DeserializationFeature.FAIL_ON_MISSING_CREATOR_PROPERTIES)
            .enable(DeserializationFeature.FAIL_ON_NULL_CREATOR_PROPERTIES);

    private VersionedJson() {}

    public static void write(Path file, Record content) throws IOException {
        AtomicFiles.replace(file, out -> JSON.writerWithDefaultPrettyPrinter().writeValue(out, content));
    }

    public static <T extends Record> T read(Path file, Class<T> type, int newestVersion) throws IOException {
        try {
            JsonNode tree = JSON.readTree(Files.readAllBytes(file));
            int version = tree.path("formatVersion").asInt();
            if (version < 1) {
                throw new BadInputException(file + " is damaged, or not Nim Arena's: it has no formatVersion");
            }
            if (version > newestVersion) {
                throw new BadInputException(file + " has format " + version + ", and this release reads up to "
                        + newestVersion + "; use a newer Nim Arena");
            }
            return JSON.treeToValue(tree, type);
        } catch (JacksonException e) {
            throw new BadInputException(file + " is damaged: "
                    + e.getOriginalMessage().lines().findFirst().orElse(""));
        }
    }
}
