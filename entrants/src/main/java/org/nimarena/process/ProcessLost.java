package org.nimarena.process;

/** A process gave no reply, and has been ended. */
public final class ProcessLost extends Exception {
    /** Why there was no reply. */
    public enum Cause {
        OVERDUE,
        /** It got so little of a core that the limit on wall time came first. */
        STARVED,
        OVER_MEMORY,
        OVER_THREADS,
        OVER_DISK,
        EXITED,
        CLOSED_PIPE
    }

    private final Cause how;
    private final int status;
    private final String unfinishedLine;

    ProcessLost(Cause how, int status, String unfinishedLine) {
        super(how.name(), null, false, false);
        this.how = how;
        this.status = status;
        this.unfinishedLine = unfinishedLine;
    }

    public Cause how() {
        return how;
    }

    /** Its exit status, if it exited. */
    public int status() {
        return status;
    }

    /** What it had written of a line when it was killed; may be empty. */
    public String unfinishedLine() {
        return unfinishedLine;
    }
}
