package org.nimarena.marking;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.nimarena.records.AtomicFiles;
import org.nimarena.records.GameReader;
import org.nimarena.records.GameRecord;
import org.nimarena.records.GameWriter;
import org.nimarena.records.Manifest;
import org.nimarena.records.ManifestFile;
import org.nimarena.run.RunFolder;

/** Keeps a script as a run folder, so that {@code replay} shows its games. */
public final class ScriptFolder {
    private ScriptFolder() {}

    /** The manifest comes last, so a folder that has one is whole. */
    public static void write(Path folder, Exam exam, Script script) throws IOException {
        Files.createDirectories(folder);
        Files.deleteIfExists(folder.resolve(ManifestFile.NAME));
        AtomicFiles.replace(folder.resolve(GameReader.NAME), out -> out.write(GameWriter.lines(script.games())));
        ManifestFile.write(folder, exam.manifest(script));
    }

    /** The script in a folder, if it is whole and is of this very exam. */
    public static Optional<Script> read(Path folder, Exam exam) throws IOException {
        if (!RunFolder.holdsRun(folder) || !Files.exists(folder.resolve(GameReader.NAME))) {
            return Optional.empty();
        }
        Manifest manifest = ManifestFile.read(folder);
        if (!exam.terms().wereMetBy(manifest)) {
            return Optional.empty();
        }
        List<GameRecord> games = new ArrayList<>();
        GameReader.forEach(folder, manifest, games::add);
        Map<String, String> declined = new HashMap<>();
        manifest.variants()
                .forEach(variant -> variant.declined().forEach(bot -> declined.put(variant.name(), bot.reason())));
        return games.size() == manifest.scheduledGames()
                ? Optional.of(new Script(
                        String.valueOf(manifest.settings().get("bot")),
                        manifest.entrants().get(0).hash(),
                        games,
                        declined))
                : Optional.empty();
    }
}
