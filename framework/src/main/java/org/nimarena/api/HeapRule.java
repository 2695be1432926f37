package org.nimarena.api;

import java.util.Locale;

/**
 * A service that adds a game of piles by saying what one pile can become. A move changes one pile, and what it may do
 * depends on that pile's size alone. Piles hold up to 1,000,000.
 *
 * <p>The class needs a public constructor without parameters, and its name in
 * {@code META-INF/services/org.nimarena.api.HeapRule}. The game gets the options {@code piles}, 20 by default, and
 * {@code misere}; its positions are {@link Piles}.
 */
public interface HeapRule {
    /**
     * Names everything that one move can make of a pile, in any order; a repeat counts once. It is called from any
     * thread, with sizes from 1, and must name the same each time.
     */
    void successors(long size, Successors next);

    /** The name that starts a variant's text. By default {@code TakeASquare} is {@code take-a-square}. */
    default String name() {
        return getClass()
                .getSimpleName()
                .replaceAll("(?<=[a-z0-9])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])", "-")
                .toLowerCase(Locale.ROOT);
    }

    /** The rules in one line. */
    default String description() {
        return "";
    }

    /** Which moves there are, for a player who has never met the game. By default it is the {@link #description()}. */
    default String wholeRule() {
        return description();
    }

    /** Collects what a pile can become. */
    interface Successors {
        /** A smaller pile, or nothing if {@code left} is 0. */
        void add(long left);

        /** Two piles that hold no more between them than the one did. A part of 0 is no pile. */
        void add(long part, long otherPart);
    }
}
