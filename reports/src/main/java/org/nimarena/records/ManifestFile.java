package org.nimarena.records;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.nimarena.text.BadInputException;

/** Reads and writes a run folder's {@code tournament.json}. */
public final class ManifestFile {
    public static final String NAME = "tournament.json";

    private ManifestFile() {}

    public static void write(Path folder, Manifest manifest) throws IOException {
        VersionedJson.write(folder.resolve(NAME), manifest);
    }

    public static Manifest read(Path folder) throws IOException {
        return read(folder, BotHashMigration.NONE);
    }

    /** The same, to be compared with today's bots. */
    public static Manifest read(Path folder, BotHashMigration hashes) throws IOException {
        Path file = folder.resolve(NAME);
        if (!Files.isRegularFile(file)) {
            throw new BadInputException(folder + " is not a run folder: "
                    + (Files.isDirectory(folder) ? "it has no " + NAME : "there is no such folder"));
        }
        return VersionedJson.read(file, format(hashes));
    }

    /** The same for the file itself, wherever it lies. */
    public static Manifest readFile(Path file) throws IOException {
        return VersionedJson.read(file, format(BotHashMigration.NONE));
    }

    private static StoredFormat<Manifest> format(BotHashMigration hashes) {
        return StoredFormat.of(
                        Manifest.class,
                        Manifest.FORMAT_VERSION,
                        ManifestMigrations::from1,
                        tree -> ManifestMigrations.from2(tree, hashes))
                .withAddedField("scoring", ScoreRules.NONE);
    }
}
