package org.nimarena.sandbox;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.nimarena.referee.Isolation;

/** A way to start a process. If it {@linkplain Isolation#isSandbox confines} it, all that it starts ends with it. */
public interface Sandbox {
    Isolation isolation();

    /**
     * Starts the process in a session of its own, where the system has them.
     *
     * @param scratch an empty folder for its private files, which the caller deletes
     * @param hidden what it may not read, even inside a folder that it may
     */
    Process start(Launch launch, Path scratch, List<Path> hidden) throws IOException;
}
