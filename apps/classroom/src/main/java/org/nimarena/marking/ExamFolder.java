package org.nimarena.marking;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.nimarena.records.BotHashMigration;
import org.nimarena.records.Declined;
import org.nimarena.records.GameLog;
import org.nimarena.records.GameRecord;
import org.nimarena.records.Manifest;
import org.nimarena.records.ManifestFile;
import org.nimarena.referee.Isolation;
import org.nimarena.run.Terms;

/** Keeps a record as a run folder, so that {@code replay} shows its games. */
public final class ExamFolder {
    private ExamFolder() {}

    public static void write(Path folder, Exam exam, ExamRecord record) throws IOException {
        new GameLog(folder, exam.manifest(record)).replace(record.games());
    }

    /** The record in a folder, if it is whole and is of this very exam. */
    public static Optional<ExamRecord> read(Path folder, Exam exam, BotHashMigration hashes) throws IOException {
        return read(folder, exam.terms(), hashes);
    }

    /** The same for a mark that is given already, which stands however its bot was confined. */
    public static Optional<ExamRecord> readOwn(Path folder, Exam exam, BotHashMigration hashes) throws IOException {
        Terms terms = exam.terms();
        return read(folder, new Terms(terms.settings(), terms.pluginHash(), Isolation.TRUSTED), hashes);
    }

    /** Gives a released record the hash of this submission, which all its bots share. */
    public static BotHashMigration migrationTo(SubmittedBots submitted, String name, Consumer<String> notes) {
        return new BotHashMigration(
                submitted.bots().stream()
                        .limit(1)
                        .map(bot -> new Manifest.Entrant(name, ExamRecord.STUDENT, bot.hash()))
                        .toList(),
                notes);
    }

    private static Optional<ExamRecord> read(Path folder, Terms terms, BotHashMigration hashes) throws IOException {
        if (!GameLog.isIn(folder)) {
            return Optional.empty();
        }
        Manifest manifest = ManifestFile.read(folder, hashes);
        if (!terms.wereMetBy(manifest)) {
            return Optional.empty();
        }
        List<GameRecord> games = new ArrayList<>();
        new GameLog(folder, manifest).forEach(games::add);
        List<Declined> declined = manifest.variants().stream()
                .flatMap(variant -> variant.declined().stream())
                .toList();
        return games.size() == manifest.scheduledGames()
                ? Optional.of(new ExamRecord(
                        String.valueOf(manifest.settings().get("bot")),
                        manifest.entrants().get(0).hash(),
                        games,
                        declined))
                : Optional.empty();
    }
}
