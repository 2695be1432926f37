package org.nimarena.api;

import java.util.List;

/** A position in Flip. Each list holds the faces that dice show, highest first. */
public interface Dice extends Position {
    /** The dice of the player to move that may be flipped. */
    List<Integer> flippable();

    /** The dice of the player to move that have been flipped since that player last played a die. */
    List<Integer> unflippable();

    /** The opponent's dice that may be flipped. */
    List<Integer> opponentFlippable();

    /** The opponent's dice that may not be flipped. */
    List<Integer> opponentUnflippable();

    /** The dice in the middle, the one just played among them. */
    List<Integer> middle();

    /** The die that the opponent just played into the middle, or 0 for none. */
    int justPlayed();

    @Override
    Dice play(Move move);
}
