package org.nimarena.bench;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.nimarena.files.UserPaths;
import org.nimarena.records.BotHashMigration;
import org.nimarena.records.VersionedJson;
import org.nimarena.run.WorkKind;

/** What a benchmark keeps so that it can resume: its study, and a file for each trial that has begun. */
record BenchFolder(Path path) {
    Path studyFile() {
        return path.resolve(WorkKind.BENCHMARK.file());
    }

    StudyFile study(BotHashMigration hashes) throws IOException {
        return VersionedJson.read(UserPaths.shown(studyFile()), StudyFile.format(hashes));
    }

    void save(StudyFile study) throws IOException {
        VersionedJson.write(studyFile(), study);
    }

    /** What it has of the trial, which may be nothing. */
    TrialResult soFar(Trial trial) {
        return Optional.of(trial)
                .filter(begun -> Files.exists(fileOf(begun)))
                .map(this::read)
                .filter(trial::goesOnFrom)
                .orElseGet(() -> TrialResult.empty(trial.variant(), trial.bot()));
    }

    TrialResult read(Trial trial) {
        try {
            return VersionedJson.read(UserPaths.shown(fileOf(trial)), TrialResult.FORMAT);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Any thread may save its own trial. */
    void save(Trial trial, TrialResult result) {
        try {
            Files.createDirectories(trials());
            VersionedJson.write(fileOf(trial), result);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private Path trials() {
        return path.resolve("trials");
    }

    private Path fileOf(Trial trial) {
        return trials().resolve(trial.number() + ".json");
    }
}
