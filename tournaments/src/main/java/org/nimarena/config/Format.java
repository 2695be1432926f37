package org.nimarena.config;

/** Who plays whom. */
public enum Format {
    ROUND_ROBIN,
    /** The first entrant against each of the others. */
    GAUNTLET
}
