package org.nimarena.run;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.nimarena.files.UserPaths;
import org.nimarena.settings.Setting;
import org.nimarena.settings.SettingsBuilder;
import org.nimarena.settings.Value;
import org.nimarena.text.BadInputException;

/**
 * What {@code --out} and {@code --resume} come to, for every kind of work: going on with what the folder holds, or
 * starting in a free one. A resume of work that never began starts it. Nothing is written before {@link #take}.
 */
public final class OutFolder implements Closeable {
    private final WorkKind work;
    private final Optional<Path> named;
    private final boolean resume;
    private final boolean begun;
    private @Nullable RunFolder held;

    /** Refuses a folder that is neither free nor holds this work to be resumed. */
    public OutFolder(WorkKind work, Optional<Path> named, boolean resume) {
        if (resume && named.isEmpty()) {
            throw new BadInputException("--resume needs the " + work.noun() + "'s folder; add --out DIR");
        }
        this.work = work;
        this.named = named;
        this.resume = resume;
        this.begun = resume && named.flatMap(WorkKind::in).equals(Optional.of(work));
        if (!begun) {
            named.ifPresent(RunFolder::checkFree);
        }
    }

    /** The folder, if the work in it is to go on. */
    public Optional<Path> resumed() {
        return named.filter(folder -> begun);
    }

    /** Refuses a resume that has found nothing. It is for a command that doesn't say what to start instead. */
    public void refuseIfNothingToResume() {
        if (resume && !begun) {
            throw new BadInputException(
                    "there is no " + work.noun() + " to resume in " + UserPaths.shown(named.orElseThrow()));
        }
    }

    /** The settings that resumed work has stored, as if they had been read from its file. */
    public SettingsBuilder storedSettings(List<Setting<?>> keys, Map<String, Object> stored) {
        Path folder = resumed().orElseThrow();
        String place = UserPaths.shown(folder.resolve(work.file())).toString();
        return new SettingsBuilder(keys).setAll(Value.of(stored, place, folder));
    }

    /** Holds the folder from the first call until this is closed. If none was named, it is a new one under {@code runs/}. */
    public RunFolder take() throws IOException {
        if (held == null) {
            held = begun ? RunFolder.take(named.orElseThrow()) : RunFolder.create(named);
        }
        return held;
    }

    @Override
    public void close() throws IOException {
        if (held != null) {
            held.close();
        }
    }
}
