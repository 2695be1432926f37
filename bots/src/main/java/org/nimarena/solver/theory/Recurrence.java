package org.nimarena.solver.theory;

/** How the Grundy value of a pile follows from those of smaller piles. */
interface Recurrence {
    /** Marks the value of each option of the pile, given the values below it. */
    void markOptions(int size, int[] values, Mex options);

    /** How many values, from a pile of 0, these steps can compute. */
    long affordable(long steps);

    /** How many values in a row must repeat at this distance, from this pile on, to prove that all later ones do. */
    long proofLength(int period, int from);
}
