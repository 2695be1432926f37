package org.nimarena.process;

import java.io.IOException;
import java.util.BitSet;
import java.util.Collection;
import java.util.Optional;
import org.apache.commons.io.function.IOSupplier;
import org.nimarena.linux.Scheduler;
import org.nimarena.linux.Sessions;
import org.nimarena.sandbox.CommandLines;

/** Deals out the cores that we may use, so that bots at work at the same time have one each while there are enough. */
final class Cores {
    private final BitSet allowed;
    private final int[] users;

    Cores(BitSet allowed) {
        this.allowed = allowed;
        this.users = new int[allowed.length()];
    }

    /** None where bots are timed by the wall. */
    static Optional<Cores> ofThisMachine() {
        return Scheduler.isReachable() && CommandLines.SETSID.isPresent()
                ? Optional.of(Scheduler.allowedCores())
                        .filter(cores -> !cores.isEmpty())
                        .map(Cores::new)
                : Optional.empty();
    }

    /** The core with the fewest users; of several, the first from the preferred one on. */
    synchronized int leastUsed(int preferred) {
        int best = -1;
        for (int i = 0; i < users.length; i++) {
            int core = (preferred + i) % users.length;
            if (allowed.get(core) && (best < 0 || users[core] < users[best])) {
                best = core;
            }
        }
        return best;
    }

    synchronized int take(int preferred) {
        int core = leastUsed(preferred);
        users[core]++;
        return core;
    }

    synchronized void give(int core) {
        users[core]--;
    }

    /** Another core, unless all others have more of our bots. Other programs may be crowding this one. */
    synchronized int exchange(int core) {
        give(core);
        return take(core + 1);
    }

    /** A process inherits its core from the thread that starts it, and so never sees another. */
    Process startOn(int core, IOSupplier<Process> start) throws IOException {
        Scheduler.keepTo(Scheduler.THIS_THREAD, only(core));
        try {
            return start.get();
        } finally {
            Scheduler.keepTo(Scheduler.THIS_THREAD, allowed);
        }
    }

    static void keepTo(int core, Collection<Long> processes) {
        Sessions.threadsOf(processes).forEach(thread -> keepThreadTo(core, thread));
    }

    static void keepThreadTo(int core, long thread) {
        Scheduler.keepTo(thread, only(core));
    }

    /** Lets a thread of ours run on any of the cores again. */
    void freeThread(long thread) {
        Scheduler.keepTo(thread, allowed);
    }

    private static BitSet only(int core) {
        BitSet one = new BitSet();
        one.set(core);
        return one;
    }
}
