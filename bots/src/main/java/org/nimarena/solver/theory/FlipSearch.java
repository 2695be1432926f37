package org.nimarena.solver.theory;

import static org.nimarena.solver.theory.FlipTable.SIDES;

import java.util.List;
import org.nimarena.api.Dice;
import org.nimarena.api.Outcome;

/**
 * Flip's rules again, on bare integers, because five dice each make tens of millions of positions. A set of dice is an
 * {@code int} in which four bits count each face. A game is a few hundred moves at most, so recursion is safe.
 */
final class FlipSearch {
    private final FlipTable table;

    FlipSearch(FlipTable table) {
        this.table = table;
    }

    boolean wins(Dice dice) {
        return winsWithChange(
                pack(dice.flippable()),
                pack(dice.unflippable()),
                pack(dice.opponentFlippable()),
                pack(dice.opponentUnflippable()),
                pack(dice.middle()),
                1,
                dice.justPlayed());
    }

    /** Whether some change wins whose dice are {@code lowest} or higher and total less than {@code room}. */
    private boolean winsWithChange(
            int fresh, int flipped, int theirFresh, int theirFlipped, int middle, int lowest, int room) {
        for (int face = lowest; face < room; face++) {
            if (has(middle, face)
                    && winsWithChange(
                            fresh + die(face),
                            flipped,
                            theirFresh,
                            theirFlipped,
                            middle - die(face),
                            face,
                            room - face)) {
                return true;
            }
        }
        return fresh + flipped != 0 && winsAfterChange(fresh, flipped, theirFresh, theirFlipped, middle);
    }

    private boolean winsAfterChange(int fresh, int flipped, int theirFresh, int theirFlipped, int middle) {
        long index = table.index(fresh, flipped, theirFresh, theirFlipped, middle);
        Outcome known = table.get(index);
        if (known != Outcome.UNKNOWN) {
            return known == Outcome.WIN;
        }
        boolean wins = winsByPlaying(fresh + flipped, theirFresh, theirFlipped, middle)
                || winsByFlipping(fresh, flipped, theirFresh, theirFlipped, middle);
        table.put(index, wins);
        return wins;
    }

    private boolean winsByPlaying(int hand, int theirFresh, int theirFlipped, int middle) {
        for (int face = 1; face <= SIDES; face++) {
            if (has(theirFresh + theirFlipped, face)) {
                int freshDie = has(theirFresh, face) ? die(face) : 0;
                int flippedDie = die(face) - freshDie;
                if (!winsWithChange(
                        theirFresh - freshDie, theirFlipped - flippedDie, hand, 0, middle + die(face), 1, face)) {
                    return true;
                }
            }
        }
        return false;
    }

    private boolean winsByFlipping(int fresh, int flipped, int theirFresh, int theirFlipped, int middle) {
        for (int face = 1; face <= SIDES; face++) {
            if (has(fresh, face)
                    && !winsAfterChange(
                            theirFresh, theirFlipped, fresh - die(face), flipped + die(SIDES + 1 - face), middle)) {
                return true;
            }
        }
        return false;
    }

    private static int pack(List<Integer> faces) {
        int dice = 0;
        for (int face : faces) {
            dice += die(face);
        }
        return dice;
    }

    private static int die(int face) {
        return 1 << (4 * (face - 1));
    }

    private static boolean has(int dice, int face) {
        return (dice & (15 * die(face))) != 0;
    }
}
