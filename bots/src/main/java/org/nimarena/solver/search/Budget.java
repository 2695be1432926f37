package org.nimarena.solver.search;

import org.nimarena.text.Units;

/**
 * What solving one variant may cost. Work is allowed in proportion to memory, so that one setting bounds both, and it is
 * counted in steps, so that no answer depends on the clock.
 */
public final class Budget {
    /** A growing table briefly needs more than its size, and the games need room too. */
    private static final int HEAPS_PER_BUDGET = 3;

    private final long asked;
    private final long heap;

    Budget(long asked, long heap) {
        this.asked = asked;
        this.heap = heap;
    }

    public static Budget of(long bytes) {
        return new Budget(bytes, Runtime.getRuntime().maxMemory());
    }

    public long bytes() {
        return Math.min(asked, heap / HEAPS_PER_BUDGET);
    }

    /** How many moves a search may try. */
    public long searchSteps() {
        return bytes() / 4;
    }

    /** How many look-ups may go into a table of Grundy values. They are far cheaper than a search's moves. */
    public long tableSteps() {
        return bytes() * 4;
    }

    /** Says that the subject is past this budget, and how to raise whichever limit binds. */
    public String tooLarge(String subject) {
        String refusal = subject + " is too large to solve exactly within " + Units.sizeText(bytes());
        long larger = 4 * Long.highestOneBit(Math.max(bytes(), 1 << 20));
        String budget = "--solver-memory " + Units.sizeText(larger);
        String java = "java -Xmx" + Units.sizeText(4 * larger) + " -jar nimarena.jar";
        if (bytes() < asked) {
            return refusal + ", a third of Java's heap; raise the heap, as in " + java
                    + (larger > asked ? ", and the budget, as in " + budget : "");
        }
        return refusal + "; raise the budget, as in " + budget
                + (larger > heap / HEAPS_PER_BUDGET ? ", and Java's heap, as in " + java : "");
    }
}
