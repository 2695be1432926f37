package org.nimarena.games;

import org.nimarena.api.Options;

/** Dawson's Kayles. Knock down exactly two neighbours anywhere in a row: the octal game 0.07. */
public final class Dawson extends PileGame {
    public Dawson() {
        super("dawson", "18", "Take exactly two neighbours from anywhere in a row.");
    }

    @Override
    PileRule rule(Options options) {
        return OctalRule.of("0.07");
    }
}
