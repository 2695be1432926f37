package org.nimarena.records;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.nimarena.text.BadInputException;

/** Reads and writes a run folder's {@code tournament.json}. */
public final class ManifestFile {
    public static final String NAME = "tournament.json";

    private static final ObjectMapper JSON = new ObjectMapper()
            .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
            .enable(DeserializationFeature.FAIL_ON_MISSING_CREATOR_PROPERTIES)
            .enable(DeserializationFeature.FAIL_ON_NULL_CREATOR_PROPERTIES);

    private ManifestFile() {}

    public static void write(Path folder, Manifest manifest) throws IOException {
        AtomicFiles.replace(
                folder.resolve(NAME),
                out -> JSON.writerWithDefaultPrettyPrinter().writeValue(out, manifest));
    }

    public static Manifest read(Path folder) throws IOException {
        Path file = folder.resolve(NAME);
        if (!Files.isRegularFile(file)) {
            throw new BadInputException(folder + " is not a run folder: "
                    + (Files.isDirectory(folder) ? "it has no " + NAME : "there is no such folder"));
        }
        try {
            JsonNode tree = JSON.readTree(Files.readAllBytes(file));
            int version = tree.path("formatVersion").asInt();
            if (version < 1) {
                throw new BadInputException(file + " is not the record of a run: it has no formatVersion");
            }
            if (version > Manifest.FORMAT_VERSION) {
                throw new BadInputException(file + " has format " + version + ", and this release reads up to "
                        + Manifest.FORMAT_VERSION + "; use a newer Nim Arena");
            }
            return JSON.treeToValue(tree, Manifest.class);
        } catch (JacksonException e) {
            throw new BadInputException(file + " is damaged: "
                    + e.getOriginalMessage().lines().findFirst().orElse(""));
        }
    }
}
