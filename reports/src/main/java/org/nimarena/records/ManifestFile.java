package org.nimarena.records;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.nimarena.text.BadInputException;

/** Reads and writes a run folder's {@code tournament.json}. */
public final class ManifestFile {
    public static final String NAME = "tournament.json";

    private static final StoredFormat<Manifest> FORMAT = StoredFormat.of(
            Manifest.class, Manifest.FORMAT_VERSION, ManifestMigrations::from1, ManifestMigrations::from2);

    private ManifestFile() {}

    public static void write(Path folder, Manifest manifest) throws IOException {
        VersionedJson.write(folder.resolve(NAME), manifest);
    }

    public static Manifest read(Path folder) throws IOException {
        Path file = folder.resolve(NAME);
        if (!Files.isRegularFile(file)) {
            throw new BadInputException(folder + " is not a run folder: "
                    + (Files.isDirectory(folder) ? "it has no " + NAME : "there is no such folder"));
        }
        return readFile(file);
    }

    /** The same for the file itself, wherever it lies. */
    public static Manifest readFile(Path file) throws IOException {
        return VersionedJson.read(file, FORMAT);
    }
}
