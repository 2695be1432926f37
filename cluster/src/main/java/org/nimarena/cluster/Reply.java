package org.nimarena.cluster;

import java.io.Serializable;
import java.time.Duration;
import java.util.List;

/** What a task sends back. */
sealed interface Reply extends Serializable {
    /**
     * The first {@code matches} of its batch, at least one.
     *
     * @param games as {@link PackedGames}
     * @param warnings all that its executor has had so far
     */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    record Played(int matches, byte[] games, Duration took, String host, boolean lackedSandbox, List<String> warnings)
            implements Reply {}

    /** The executor can't play this tournament as the driver would. That is no exception, since a retry won't mend it. */
    record Refused(String reason) implements Reply {}
}
