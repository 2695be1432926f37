package org.nimarena.bots;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.random.RandomGenerator;
import org.nimarena.api.Move;
import org.nimarena.api.Position;
import org.nimarena.games.IndependentParts;

/**
 * One turn of Lemoine and Viennot's search. It works on couples: a position beside a Nim pile of n, which is lost
 * exactly when the position's nimber is n. A position that doesn't split stays beside a pile of 0, and so gets a plain
 * search for who wins.
 */
final class NimberSearch {
    /** The search is recursive, and this fits any thread's stack. */
    private static final int MAX_DEPTH = 500;

    /** For each part that has been searched. Parts of a sum are of different games, so their packed keys may clash. */
    private final Map<Position, Knowledge> table;

    private final MoveEffort budget;
    private final RandomGenerator random;

    NimberSearch(Map<Position, Knowledge> table, MoveEffort budget, RandomGenerator random) {
        this.table = table;
        this.budget = budget;
        this.random = random;
    }

    /** A move that wins; or else, if the search ends early, the first that it has not seen lose; or else the last. */
    Move choose(Position position) {
        if (table.size() > budget.capacity() / 2) {
            table.clear();
        }
        Candidates moves = new Candidates(position, budget.width(), random);
        Position chosen = position;
        try {
            for (Position next : moves.inSearchOrder()) {
                chosen = next;
                if (isLost(next, 0, 0)) {
                    break;
                }
            }
        } catch (OutOfReach e) {
            // Every move before this one loses.
        }
        return moves.leadingTo(chosen);
    }

    /** All parts but one are replaced by their nimbers, which join the Nim pile. The one with most moves is spared. */
    private boolean isLost(Position position, int pile, int depth) {
        if (!budget.spend() || depth > MAX_DEPTH) {
            throw new OutOfReach();
        }
        if (position.isOver()) {
            return pile == 0 && !position.moverHasWon();
        }
        List<Position> parts = new ArrayList<>(IndependentParts.of(position));
        parts.sort(Comparator.comparingDouble(Position::moveCount));
        int merged = pile;
        for (Position part : parts.subList(0, parts.size() - 1)) {
            merged ^= nimber(part, depth);
        }
        return search(parts.get(parts.size() - 1), merged, depth).nimber == merged;
    }

    private int nimber(Position part, int depth) {
        return search(part, Integer.MAX_VALUE, depth).nimber;
    }

    /** Tries the part beside piles of 0, 1, 2 and so on up to the largest, until a couple is lost. */
    private Knowledge search(Position part, int largestPile, int depth) {
        Knowledge known = knowledge(part);
        while (known.nimber == Knowledge.UNKNOWN && known.atLeast <= largestPile) {
            int pile = known.atLeast;
            if (hasWinningMove(part, pile, depth)) {
                known.atLeast = pile + 1;
            } else {
                known.nimber = pile;
            }
        }
        return known;
    }

    /** Only in the part: a move in the Nim pile leaves a smaller couple, and those are known to be won. */
    private boolean hasWinningMove(Position part, int pile, int depth) {
        Candidates moves = new Candidates(part, budget.width(), random);
        for (Position next : moves.inSearchOrder()) {
            if (isLost(next, pile, depth + 1)) {
                return true;
            }
        }
        if (!moves.complete()) {
            throw new OutOfReach();
        }
        return false;
    }

    private Knowledge knowledge(Position part) {
        return table.size() < budget.capacity()
                ? table.computeIfAbsent(part, unseen -> new Knowledge())
                : table.getOrDefault(part, new Knowledge());
    }

    /** What has been shown of a part's nimber. */
    static final class Knowledge {
        private static final int UNKNOWN = -1;

        private int nimber = UNKNOWN;
        private int atLeast;
    }

    private static final class OutOfReach extends RuntimeException {
        OutOfReach() {
            super(null, null, false, false);
        }
    }
}
