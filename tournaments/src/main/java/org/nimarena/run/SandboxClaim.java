package org.nimarena.run;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import org.nimarena.records.Manifest;
import org.nimarena.records.ManifestFile;

/** What a run's manifest says of its sandbox. A report may claim one only if every game had one. */
final class SandboxClaim {
    private static final String SANDBOX = "bubblewrap";

    private final Path folder;
    private Manifest manifest;

    SandboxClaim(Manifest manifest, Path folder) {
        this.manifest = manifest;
        this.folder = folder;
    }

    /** To be called before a game with this isolation is saved. */
    synchronized void allowFor(String isolation) {
        if (!manifest.isolation().equals(SANDBOX) || isolation.equals(SANDBOX)) {
            return;
        }
        Manifest weaker = new Manifest(
                manifest.formatVersion(),
                manifest.title(),
                manifest.seed(),
                manifest.confidence(),
                manifest.scheduledGames(),
                isolation,
                manifest.pluginHash(),
                manifest.command(),
                manifest.settings(),
                manifest.entrants(),
                manifest.variants());
        try {
            ManifestFile.write(folder, weaker);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        manifest = weaker;
    }

    synchronized Manifest manifest() {
        return manifest;
    }
}
