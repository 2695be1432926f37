package org.nimarena.linux;

/** The signals that no process can catch, and the one that undoes a stop. */
public enum Signal {
    KILL(9),
    CONTINUE(18),
    STOP(19);

    private final int number;

    Signal(int number) {
        this.number = number;
    }

    /** Reaches all of the group at once, so no fork can outrun it. A group that is gone is no error. */
    public void sendToGroup(long leader) {
        // To the kernel, 0 would mean our own group and -1 every process.
        if (leader <= 1) {
            throw new IllegalArgumentException("no child of ours has the id " + leader);
        }
        Kernel.call(Syscall.KILL, -leader, number);
    }
}
