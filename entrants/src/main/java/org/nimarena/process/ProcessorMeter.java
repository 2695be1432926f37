package org.nimarena.process;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.nimarena.linux.Scheduler;
import org.nimarena.linux.Sessions;
import org.nimarena.linux.Signal;

/**
 * Charges a process and all that it started for their processor time, and for the steps that find them asleep. They
 * share one core, and are stopped between answers. A thread of ours that answers their questions counts as one of them.
 *
 * <p>The kernel books a wait for a core only once it is over, so a thread's state is asked instead.
 */
final class ProcessorMeter implements Meter {
    /** Stopping takes each thread a moment, and the kernel books a running thread's time a tick late. */
    private static final long STOPPING_NANOS = 10_000_000;

    /**
     * Stopping and waking all the threads of a JVM costs far more than an answer this quick. So it is left for the watchdog's
     * next look to stop, and is seldom stopped at all while its opponent is as quick.
     */
    private static final long QUICK_NANOS = 1_000_000;

    private static final int CROWDED_STEPS_BEFORE_MOVING = 5;

    /** A JVM's two compilers, and the thread that runs the serial collector. */
    private static final Set<String> JVM_SERVICES = Set.of("C1 CompilerThre", "C2 CompilerThre", "VM Thread");

    /** What those may use for free in one answer, beyond as much again as its budget: a full heap's collection. */
    private static final long SERVICE_NANOS = 500_000_000;

    private final Process leader;
    private final boolean ourHost;
    private final Cores cores;

    /** The last reading of each process's clock. */
    private final Map<Long, Long> readings = new HashMap<>();

    /** Those threads of a JVM of ours. Null until it has answered, which it does before it runs a bot. */
    private @Nullable List<Long> services;

    private long servicesReading;
    private long servicesAllowance;
    private long spared;
    private int core;
    private int crowdedSteps;
    private long asker;
    private boolean enlisted;
    private long askerReading;
    private boolean stepped;
    private boolean held;
    private boolean stopped;

    ProcessorMeter(Process leader, boolean ourHost, Cores cores, int core) {
        this.leader = leader;
        this.ourHost = ourHost;
        this.cores = cores;
        this.core = core;
        this.services = ourHost ? null : List.of();
        readings.put(leader.pid(), 0L);
    }

    /** A process that had itself woken, or had yet to be stopped, owes what it computed out of turn. */
    @Override
    public long resume(long budget) {
        asker = Scheduler.threadId();
        servicesAllowance = budget + SERVICE_NANOS;
        spared = 0;
        stepped = false;
        held = false;
        moveTo(cores.take(core));
        long outOfTurn = used();
        if (stopped) {
            wake();
        }
        return outOfTurn > STOPPING_NANOS ? Math.max(0, lessServices(outOfTurn) - STOPPING_NANOS) : 0;
    }

    /** On one core a question takes a fraction of the time that waking another core would. */
    @Override
    public void enlistAsker() {
        if (!enlisted) {
            enlisted = true;
            Cores.keepThreadTo(core, asker);
            askerReading = Scheduler.ownThreadNanos(asker);
        }
    }

    @Override
    public long charge(long step, List<Long> processes) {
        stepped = true;
        long used = used();
        long own = lessServices(used);
        // What a process used is lost when it ends, so a step in which one came or went is charged in full.
        if (track(processes)) {
            return Math.max(step, own);
        }
        // If the thread that asked has yet to write or read, the wait is ours.
        if (Sessions.threadsOf(processes).stream().noneMatch(Scheduler::wantsCore) && !isAskerAwake()) {
            return Math.max(step, own);
        }
        crowdedSteps = 3 * used < 2 * step ? crowdedSteps + 1 : Math.max(0, crowdedSteps - 1);
        if (crowdedSteps >= CROWDED_STEPS_BEFORE_MOVING) {
            crowdedSteps = 0;
            moveTo(cores.exchange(core));
        }
        return own;
    }

    @Override
    public long pause() {
        held = true;
        long used = used();
        if (!ourHost || stepped || used > QUICK_NANOS) {
            keepHeld();
        }
        cores.give(core);
        if (enlisted) {
            enlisted = false;
            cores.freeThread(asker);
        }
        if (services == null) {
            track(new Sessions().processesOf(leader.pid()));
            services = Sessions.threadsOf(readings.keySet()).stream()
                    .filter(thread -> JVM_SERVICES.contains(Scheduler.threadName(thread)))
                    .toList();
        }
        return stepped ? lessServices(used) : used;
    }

    @Override
    public long spared() {
        return spared;
    }

    @Override
    public void keepHeld() {
        if (held) {
            stopped = true;
            signal(Signal.STOP);
        }
    }

    @Override
    public void release() {
        held = false;
        wake();
    }

    private void wake() {
        stopped = false;
        signal(Signal.CONTINUE);
    }

    /** The processor time since the last reading. */
    private long used() {
        long used = 0;
        for (Map.Entry<Long, Long> reading : readings.entrySet()) {
            long now = Scheduler.processorNanos(reading.getKey());
            used += Math.max(0, now - reading.setValue(now));
        }
        if (enlisted) {
            long before = askerReading;
            askerReading = Scheduler.ownThreadNanos(asker);
            used += Math.max(0, askerReading - before);
        }
        return used;
    }

    /** Question and answer take turns so fast that both sides may be found asleep, one after the other. */
    private boolean isAskerAwake() {
        return Scheduler.wantsCore(asker) || (enlisted && Scheduler.ownThreadNanos(asker) > askerReading);
    }

    /** A bot can't foresee when its JVM will compile or collect, so {@code timeLeft()} couldn't allow for that. */
    private long lessServices(long used) {
        long before = servicesReading;
        servicesReading = services == null
                ? 0
                : services.stream().mapToLong(Scheduler::threadNanos).sum();
        long serving = Math.max(0, Math.min(servicesReading - before, Math.min(used, servicesAllowance - spared)));
        spared += serving;
        return used - serving;
    }

    /** Says whether they are others than before. */
    private boolean track(List<Long> processes) {
        if (processes.isEmpty() || readings.keySet().equals(Set.copyOf(processes))) {
            return false;
        }
        readings.keySet().retainAll(Set.copyOf(processes));
        processes.forEach(pid -> readings.computeIfAbsent(pid, Scheduler::processorNanos));
        Cores.keepTo(core, readings.keySet());
        return true;
    }

    private void moveTo(int other) {
        if (other != core && leader.isAlive()) {
            Cores.keepTo(other, readings.keySet());
            if (enlisted) {
                Cores.keepThreadTo(other, asker);
            }
        }
        core = other;
    }

    private void signal(Signal signal) {
        if (leader.isAlive()) {
            signal.sendToGroup(leader.pid());
        }
    }
}
