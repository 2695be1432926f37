package org.nimarena.run;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import org.nimarena.records.Manifest;
import org.nimarena.records.ManifestFile;
import org.nimarena.referee.Isolation;

/**
 * Keeps a run's manifest true to the conditions of its games. A report may claim a sandbox only if every game had one,
 * and must say so if one was lost on time under overload. It is to be told before such a game is saved.
 */
final class Conditions {
    private final Path folder;
    private Manifest manifest;

    Conditions(Manifest manifest, Path folder) {
        this.manifest = manifest;
        this.folder = folder;
    }

    /** Saves what an older folder lacked. From then on a change to a bot's files is noticed, and its report needs no grading. */
    synchronized void keepMigration() throws IOException {
        Manifest stored = ManifestFile.read(folder);
        if (!stored.entrants().equals(manifest.entrants())
                || stored.scoring().apply() != manifest.scoring().apply()) {
            save(manifest);
        }
    }

    synchronized void allowFor(Isolation isolation) {
        if (manifest.isolation().isSandbox() && isolation.isWeakerThan(manifest.isolation())) {
            save(manifest.playedUnder(isolation, manifest.overloaded()));
        }
    }

    synchronized void allowForOverload() {
        if (!manifest.overloaded()) {
            save(manifest.playedUnder(manifest.isolation(), true));
        }
    }

    /** Hears that a built-in bot has played, under this release. */
    synchronized void allowForBuiltInBot() {
        if (!manifest.botRevisions().contains(Manifest.BOT_REVISION)) {
            save(manifest.withCurrentBots());
        }
    }

    synchronized Manifest manifest() {
        return manifest;
    }

    private void save(Manifest changed) {
        try {
            ManifestFile.write(folder, changed);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        manifest = changed;
    }
}
