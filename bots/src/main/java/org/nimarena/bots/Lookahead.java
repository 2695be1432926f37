package org.nimarena.bots;

import java.util.Objects;
import java.util.function.Function;
import java.util.random.RandomGenerator;
import org.nimarena.api.Move;
import org.nimarena.api.Outcome;
import org.nimarena.api.Position;

/** Minimax over win, loss and unknown, with no evaluation but the end of the game. */
final class Lookahead {
    /** The search is recursive, and this fits any thread's stack. */
    static final int MAX_DEPTH = 1_000;

    private static final int WON = -1;
    private static final int LOST = -2;

    /** A move, and the outcome that the search proved for the player who makes it. */
    record Choice(Move move, Outcome outcome) {}

    private final int maxDepth;
    private final boolean remembers;
    private final Function<Candidates, Iterable<Position>> order;

    /** For each position: {@link #WON}, {@link #LOST}, or the depth that was searched in vain. */
    private final PositionTable<Integer> memo = new PositionTable<>();

    Lookahead(int maxDepth, boolean remembers, Function<Candidates, Iterable<Position>> order) {
        this.maxDepth = maxDepth;
        this.remembers = remembers;
        this.order = order;
    }

    /** A move that wins; or else the first that is not known to lose; or else the last. */
    Choice choose(Position position, MoveEffort budget, RandomGenerator random) {
        if (memo.size() > budget.capacity() / 2) {
            memo.clear();
        }
        Candidates moves = new Candidates(position, budget.width(), random);
        for (Position next : order.apply(moves)) {
            if (next.isOver() && !next.moverHasWon()) {
                return new Choice(moves.leadingTo(next), Outcome.WIN);
            }
        }
        Position chosen = position;
        boolean lost = true;
        for (Position next : order.apply(moves)) {
            // A glance first, since the budget may run out before the full search comes to a reply that wins at once.
            Outcome reply = search(next, Math.min(1, maxDepth - 1), budget, random);
            if (reply == Outcome.UNKNOWN) {
                reply = search(next, maxDepth - 1, budget, random);
            }
            if (reply == Outcome.LOSS) {
                return new Choice(moves.leadingTo(next), Outcome.WIN);
            }
            if (lost) {
                chosen = next;
                lost = reply == Outcome.WIN;
            }
            if (budget.isOverdrawn()) {
                break;
            }
        }
        return new Choice(moves.leadingTo(chosen), lost && moves.complete() ? Outcome.LOSS : Outcome.UNKNOWN);
    }

    private Outcome search(Position position, int depth, MoveEffort budget, RandomGenerator random) {
        if (!budget.spend()) {
            return Outcome.UNKNOWN;
        }

        int known = remembers ? Objects.requireNonNullElse(memo.get(position), 0) : 0;
        if (known == WON || known == LOST) {
            return Outcome.winIf(known == WON);
        }
        if (position.isOver()) {
            return Outcome.winIf(position.moverHasWon());
        }
        if (known >= depth) {
            return Outcome.UNKNOWN;
        }
        Candidates moves = new Candidates(position, budget.width(), random);
        Outcome outcome = moves.complete() ? Outcome.LOSS : Outcome.UNKNOWN;
        for (Position next : order.apply(moves)) {
            Outcome reply = search(next, depth - 1, budget, random);
            if (budget.isOverdrawn()) {
                return Outcome.UNKNOWN;
            }
            if (reply == Outcome.LOSS) {
                outcome = Outcome.WIN;
                break;
            }
            if (reply == Outcome.UNKNOWN) {
                outcome = Outcome.UNKNOWN;
            }
        }
        if (remembers && memo.size() < budget.capacity()) {
            memo.put(position, outcome == Outcome.UNKNOWN ? depth : outcome == Outcome.WIN ? WON : LOST);
        }
        return outcome;
    }
}
