package org.nimarena.process;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.nimarena.host.ProcessFamily;
import org.nimarena.linux.Sessions;
import org.nimarena.process.ProcessLost.Cause;
import org.nimarena.sandbox.Launch;
import org.nimarena.sandbox.StartFolder;

/** The threads, memory and disk that a child process may have, with all that it started. */
record Quota(Process leader, Launch launch, Path scratch, boolean confined) {
    /** The first limit that they are past. */
    Optional<Cause> passedBy(List<Long> processes) {
        if (isOverThreads(processes)) {
            return Optional.of(Cause.OVER_THREADS);
        }
        if (ProcessFamily.holdMoreThan(leader.toHandle(), processes, launch.memory())) {
            return Optional.of(Cause.OVER_MEMORY);
        }
        return isOverDisk(processes) ? Optional.of(Cause.OVER_DISK) : Optional.empty();
    }

    /** The kernel's own limit doesn't bind root, and counts by the user. */
    boolean isOverThreads(List<Long> processes) {
        return Sessions.threadsOf(processes).size() > Launch.MOST_THREADS;
    }

    /** Whether they have written more than a sandbox would have had room for. */
    private boolean isOverDisk(List<Long> processes) {
        return launch.writable().stream().anyMatch(folder -> DiskUse.of(folder, processes) > Launch.MOST_SHARED_BYTES)
                || ((confined || launch.start() instanceof StartFolder.Copy)
                        && DiskUse.of(scratch, processes) > launch.start().mostBytes());
    }
}
