package org.nimarena.run;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;
import org.nimarena.records.ManifestFile;
import org.nimarena.text.EnumWords;

/** A kind of work that is kept in a folder and can be resumed. A grading and a final hold a run too, so they come first. */
public enum WorkKind {
    GRADING("grade", "grading.json"),
    FINAL("final", "final.json"),
    BENCHMARK("bench", "study.json"),
    TRAINING("train", "train.json"),
    RUN("run", ManifestFile.NAME);

    private final String command;
    private final String file;

    WorkKind(String command, String file) {
        this.command = command;
        this.file = file;
    }

    /** What the folder holds, if it is any of these. */
    public static Optional<WorkKind> in(Path folder) {
        return Stream.of(values())
                .filter(work -> Files.exists(folder.resolve(work.file)))
                .findFirst();
    }

    public String command() {
        return command;
    }

    /** The file that says what was asked for. Once it is written, the work has begun. */
    public String file() {
        return file;
    }

    String noun() {
        return EnumWords.text(this);
    }
}
