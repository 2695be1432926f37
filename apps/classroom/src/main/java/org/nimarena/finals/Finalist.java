package org.nimarena.finals;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Consumer;
import org.nimarena.entrants.BotLimits;
import org.nimarena.entrants.LoadedBot;
import org.nimarena.files.UserPaths;
import org.nimarena.loading.BotLoader;
import org.nimarena.marking.ExamFolder;
import org.nimarena.marking.SubmittedBots;
import org.nimarena.records.Manifest;
import org.nimarena.records.ManifestFile;
import org.nimarena.text.BadInputException;

/**
 * A student's or a group's place in a final.
 *
 * @param files the submission, as it was ranked
 * @param marking its marking games, whose manifest says which of its bots was ranked
 */
record Finalist(String name, String pseudonym, Path files, Path marking) {
    /** Compiles its bot, and refuses one that is no longer the one that was ranked. */
    LoadedBot load(BotLoader loader, BotLimits limits, Consumer<String> notes) {
        String place = "the stored submission of " + name + ", " + UserPaths.shown(files) + ", ";
        if (!Files.exists(files)) {
            throw new BadInputException(place + "is gone; restore it");
        }
        SubmittedBots submitted = SubmittedBots.enter(files, loader, limits);
        Manifest marked;
        try {
            marked = ManifestFile.read(marking, ExamFolder.migrationTo(submitted, name, notes));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return submitted
                .keepOnly(each -> each.id().equals(marked.settings().get("bot"))
                        && each.hash().equals(marked.entrants().get(0).hash()))
                .orElseThrow(() -> new BadInputException(place
                        + (submitted.bots().isEmpty()
                                ? "no longer gives a bot ("
                                        + submitted.reason().lines().findFirst().orElse("") + ")"
                                : "has changed since it was ranked")
                        + "; restore it, or grade again"));
    }
}
