package org.nimarena.api;

import org.nimarena.random.SeededRandom;

/** A bot for the games that are played on piles. It declines the others. */
@FunctionalInterface
public interface PileBot extends Bot {
    /** Returns a legal move for the piles, which always have one. */
    Move choose(Piles piles, Turn turn);

    @Override
    default Move choose(Turn turn) {
        return choose((Piles) turn.position(), turn);
    }

    @Override
    default boolean plays(Variant variant) {
        return variant.deal(new SeededRandom(0)) instanceof Piles;
    }
}
