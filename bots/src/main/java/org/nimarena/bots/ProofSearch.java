package org.nimarena.bots;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import org.nimarena.api.Move;
import org.nimarena.api.Position;

/**
 * One turn of proof-number search. A node's proof number is the fewest leaves that must be settled to show that its
 * mover wins, and its disproof number the fewest to show a loss. The search grows the leaf that counts in both of the
 * root's, until one of them is 0.
 */
final class ProofSearch {
    private static final long INFINITE = Long.MAX_VALUE / 2;

    private final boolean remembers;

    /** Whether the mover wins. */
    private final PositionTable<Boolean> proven;

    private final MoveEffort budget;
    private final RandomGenerator random;
    private int nodesHeld;

    ProofSearch(boolean remembers, PositionTable<Boolean> proven, MoveEffort budget, RandomGenerator random) {
        this.remembers = remembers;
        this.proven = proven;
        this.budget = budget;
        this.random = random;
    }

    /** A move that is proven to win, or else the one that is nearest to it. */
    Move choose(Position position) {
        if (proven.size() > budget.capacity() / 2) {
            proven.clear();
        }
        ProofNode root = new ProofNode(null, position);
        Candidates moves = expand(root);
        ProofNode current = updateAncestors(root);
        while (root.proof != 0 && root.proof != INFINITE && !budget.isOverdrawn() && nodesHeld < budget.capacity()) {
            ProofNode leaf = mostProving(current);
            if (!recall(leaf)) {
                expand(leaf);
            }
            current = updateAncestors(leaf);
        }
        return root.children.stream()
                .filter(child -> child.proof != 0)
                .min(Comparator.comparingLong(child -> child.disproof))
                .map(child -> moves.leadingTo(child.position))
                .orElseGet(() -> moves.get(0));
    }

    private static ProofNode mostProving(ProofNode from) {
        ProofNode node = from;
        while (!node.children.isEmpty()) {
            node = node.easiestChild();
        }
        return node;
    }

    private Candidates expand(ProofNode node) {
        Candidates moves = new Candidates(node.position, budget.width(), random);
        Set<Position> seen = new HashSet<>();
        Iterator<Position> successors = moves.inSearchOrder().iterator();
        for (boolean won = false; !won && successors.hasNext() && budget.spend(); ) {
            Position next = successors.next();
            ProofNode child = new ProofNode(node, remembers ? next.canonical() : next);
            if (!remembers || seen.add(child.position)) {
                evaluate(child);
                node.children.add(child);
                won = child.disproof == 0;
            }
        }
        nodesHeld += node.children.size();
        node.sawEveryMove = !successors.hasNext() && moves.complete();
        return moves;
    }

    /** One move may show a win, and a loss takes them all. */
    private void evaluate(ProofNode leaf) {
        if (leaf.position.isOver()) {
            leaf.settle(leaf.position.moverHasWon());
        } else if (!recall(leaf)) {
            leaf.proof = 1;
            leaf.disproof = (long) Math.min(leaf.position.moveCount(), Position.MAX_LISTED_MOVES);
        }
    }

    /** Settles the leaf if its position has been proven elsewhere. */
    private boolean recall(ProofNode leaf) {
        Boolean wins = proven.get(leaf.position);
        if (wins != null) {
            leaf.settle(wins);
        }
        return wins != null;
    }

    /** Returns the lowest node whose numbers stay as they were. The next most-proving node is below it. */
    private ProofNode updateAncestors(ProofNode leaf) {
        ProofNode node = leaf;
        for (; node.parent != null; node = node.parent) {
            if (!node.update() && !node.equals(leaf)) {
                return node;
            }
            if (node.proof == 0 || node.disproof == 0) {
                if (remembers && proven.size() < budget.capacity()) {
                    proven.put(node.position, node.proof == 0);
                }
                prune(node);
            }
        }
        node.update();
        return node;
    }

    private void prune(ProofNode solved) {
        Deque<ProofNode> dropped = new ArrayDeque<>(solved.children);
        solved.children.clear();
        for (; !dropped.isEmpty(); nodesHeld--) {
            dropped.addAll(dropped.remove().children);
        }
    }

    private static final class ProofNode {
        private final @Nullable ProofNode parent;
        private final Position position;
        private final List<ProofNode> children = new ArrayList<>();

        /** If not, no loss can be proven. */
        private boolean sawEveryMove;

        private long proof = 1;
        private long disproof = 1;

        ProofNode(@Nullable ProofNode parent, Position position) {
            this.parent = parent;
            this.position = position;
        }

        void settle(boolean wins) {
            proof = wins ? 0 : INFINITE;
            disproof = wins ? INFINITE : 0;
        }

        ProofNode easiestChild() {
            return Collections.min(children, Comparator.comparingLong(child -> child.disproof));
        }

        /** Takes its numbers from its children, and tells whether they changed. */
        boolean update() {
            if (children.isEmpty()) {
                return false;
            }
            long least = INFINITE;
            long total = sawEveryMove ? 0 : INFINITE;
            for (ProofNode child : children) {
                least = Math.min(least, child.disproof);
                total = Math.min(INFINITE, total + child.proof);
            }
            boolean changed = least != proof || total != disproof;
            proof = least;
            disproof = total;
            return changed;
        }
    }
}
