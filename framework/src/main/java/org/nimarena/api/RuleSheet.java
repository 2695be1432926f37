package org.nimarena.api;

/**
 * A game's rules for a player who has never met it. Pages, handouts, feedback and {@code list} all show this.
 *
 * @param rule which moves there are and, unless the positions are {@link Piles}, who wins
 * @param notation how a position and a move are written; may be empty
 * @param position the text of a position to show as an example; if it is empty, one is dealt
 * @param move the text of a move there; under options that forbid it, another example is dealt
 */
public record RuleSheet(String rule, String notation, String position, String move) {}
