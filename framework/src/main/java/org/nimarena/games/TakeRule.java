package org.nimarena.games;

import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import org.nimarena.api.Move;
import org.nimarena.api.Outcome;

/** Take from one pile any amount from 1 to its {@link Piles#maxTake}. */
interface TakeRule extends OnePileRule {
    @Override
    default long movesAt(PilePosition piles, int pile) {
        return piles.maxTake(pile);
    }

    @Override
    default Move moveAt(PilePosition piles, int pile, long number) {
        return Move.take(pile, number + 1);
    }

    @Override
    default @Nullable String objection(PilePosition piles, Move move) {
        return move instanceof Move.Take take ? PileRule.aboveMaxTake(piles, take) : "a move only takes from one pile";
    }

    /** {@link Position#playout} in place on {@code sizes}, whose sum must fit a {@code long}; it makes the same draws. */
    default Outcome playout(long[] sizes, boolean misere, RandomGenerator random, int maxMoves) {
        long moves = 0;
        for (long size : sizes) {
            moves += maxTake(size);
        }
        int played = 0;
        for (; moves > 0; played++) {
            if (played == maxMoves) {
                return Outcome.UNKNOWN;
            }
            long number = random.nextLong(moves);
            int pile = 0;
            long most;
            while (number >= (most = maxTake(sizes[pile]))) {
                number -= most;
                pile++;
            }
            sizes[pile] -= number + 1;
            moves += maxTake(sizes[pile]) - most;
        }
        return Outcome.winIf(misere == (played % 2 == 0));
    }
}
