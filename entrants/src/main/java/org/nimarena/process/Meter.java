package org.nimarena.process;

import java.util.List;

/** Says how much of the time that passes is a process's own, and holds the process while nothing is asked of it. */
interface Meter {
    /** Charges every moment, and holds nothing. */
    Meter WALL = new Meter() {};

    /** Lets it work for the calling thread. Returns the nanoseconds that it owes already. */
    default long resume(long budget) {
        return 0;
    }

    /** Until it is next held, the calling thread works for it: on its core, and at its cost. */
    default void enlistAsker() {}

    /** Its share of a step of wall time, at the end of which it has these processes. */
    default long charge(long step, List<Long> processes) {
        return step;
    }

    /** Holds it. Returns what it has surely used since the last step. */
    default long pause() {
        return 0;
    }

    /** Holds it again, in case it has had itself woken. */
    default void keepHeld() {}

    /** What it used for the last answer and was not charged for. */
    default long spared() {
        return 0;
    }

    /** Lets it run unmetered, so that it can finish dying. */
    default void release() {}
}
