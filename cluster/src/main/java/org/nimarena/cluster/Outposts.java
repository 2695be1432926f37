package org.nimarena.cluster;

import java.io.IOException;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.spark.SparkEnv;
import org.jspecify.annotations.Nullable;
import org.nimarena.console.FileErrors;

/**
 * The outposts of this JVM, one for each run. They are static because that is all that an executor keeps from one task to
 * the next.
 */
final class Outposts {
    private static final Map<UUID, Slot> SLOTS = new ConcurrentHashMap<>();

    private Outposts() {}

    /** What a task does. */
    static Reply play(Shipment shipment, Batch batch) throws IOException, InterruptedException {
        String host = SparkEnv.get().blockManager().blockManagerId().host();
        Outpost outpost;
        try {
            outpost = slot(shipment.run()).open(shipment, host);
        } catch (IOException e) {
            return refusal(host, FileErrors.describe(e));
        } catch (IllegalArgumentException e) {
            return refusal(host, String.valueOf(e.getMessage()));
        }
        return outpost.play(batch);
    }

    /** Ends a run's outpost here, if it has one, and keeps a late task from opening another. */
    static void close(UUID run) {
        slot(run).close();
    }

    private static Slot slot(UUID run) {
        return SLOTS.computeIfAbsent(run, key -> new Slot());
    }

    private static Reply refusal(String host, String reason) {
        return new Reply.Refused("the executor at " + host + " can't play: " + reason);
    }

    private static final class Slot {
        private @Nullable Outpost outpost;
        private boolean closed;

        synchronized Outpost open(Shipment shipment, String host) throws IOException {
            if (closed) {
                throw new CancellationException("the run was stopped");
            }
            if (outpost == null) {
                outpost = new Outpost(shipment, host);
                // An executor's JVM ends with the run. A signal that reaches its bots too must not count as their
                // fault.
                Runtime.getRuntime().addShutdownHook(new Thread(this::close, "nimarena-outpost"));
            }
            return outpost;
        }

        synchronized void close() {
            closed = true;
            if (outpost != null) {
                outpost.close();
                outpost = null;
            }
        }
    }
}
