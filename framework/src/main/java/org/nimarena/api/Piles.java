package org.nimarena.api;

/** A position in a game of piles. Piles count from 0, and keep their place when emptied. */
public interface Piles extends Position {
    /** The size of each pile, in an array that the caller may change. */
    long[] sizes();

    /** Whether the player left without a move wins. */
    boolean misere();

    /** The most that the rules let one move take from this pile. In Fibonacci games it is the pile's current limit. */
    long maxTake(int pile);

    /**
     * The start of the same game with other piles: {@code withSizes(7)} is a lone pile of 7.
     *
     * @throws IllegalArgumentException if the game can't have such piles
     */
    Piles withSizes(long... sizes);

    @Override
    Piles play(Move move);

    @Override
    default Piles canonical() {
        return this;
    }
}
