package org.nimarena.finals;

import java.io.IOException;
import java.nio.file.Path;
import org.nimarena.files.UserPaths;
import org.nimarena.records.StoredFormat;
import org.nimarena.records.VersionedJson;
import org.nimarena.run.WorkKind;

/**
 * {@code final.json}: what a final was asked for, so that it can be resumed by its folder alone. It names no student.
 *
 * @param grading the grading's folder
 * @param names whether bots go by their authors' names
 */
record FinalFile(int formatVersion, String grading, int top, boolean names) {
    private static final String NAME = WorkKind.FINAL.file();

    static final int FORMAT_VERSION = 1;

    private static final StoredFormat<FinalFile> FORMAT = StoredFormat.of(FinalFile.class, FORMAT_VERSION);

    static FinalFile read(Path folder) throws IOException {
        return VersionedJson.read(UserPaths.shown(folder.resolve(NAME)), FORMAT);
    }

    void write(Path folder) throws IOException {
        VersionedJson.write(folder.resolve(NAME), this);
    }
}
