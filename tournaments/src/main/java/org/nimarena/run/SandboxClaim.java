package org.nimarena.run;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import org.nimarena.records.Manifest;
import org.nimarena.records.ManifestFile;

/** What a run's manifest says of its sandbox. It is taken back before a game that had none is saved. */
final class SandboxClaim {
    private final Path folder;
    private Manifest manifest;
    private boolean withdrawn;

    SandboxClaim(Manifest manifest, Path folder) {
        this.manifest = manifest;
        this.folder = folder;
    }

    synchronized void withdraw() {
        if (!manifest.isolation().equals("bubblewrap")) {
            return;
        }
        Manifest weaker = new Manifest(
                manifest.formatVersion(),
                manifest.title(),
                manifest.seed(),
                manifest.confidence(),
                manifest.scheduledGames(),
                "process",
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
        withdrawn = true;
    }

    synchronized boolean isWithdrawn() {
        return withdrawn;
    }

    synchronized Manifest manifest() {
        return manifest;
    }
}
