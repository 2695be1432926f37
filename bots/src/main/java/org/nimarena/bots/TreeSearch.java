package org.nimarena.bots;

import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import org.nimarena.api.Move;
import org.nimarena.api.Outcome;
import org.nimarena.api.Position;

/** One move's UCT search: select, expand, play out, back up. */
final class TreeSearch {
    /** Keeps the stack shallow, and ends a descent that goes round in a circle. */
    private static final int MAX_DEPTH = 500;

    /** This many links to children take about the memory of one position, and so does one move. */
    private static final int LINKS_PER_POSITION = 32;

    record Settings(double explorationSquared, boolean transpositions, boolean solver, int steps) {}

    /** What one turn leaves to the next: the shared nodes, and how many positions' memory they take. */
    static final class Tree {
        private final PositionTable<Node> transpositions = new PositionTable<>();
        private long size;
    }

    private final Settings settings;
    private final Tree tree;
    private final MoveEffort budget;
    private final RandomGenerator random;
    private final Playouts playouts;

    TreeSearch(Settings settings, Tree tree, MoveEffort budget, RandomGenerator random) {
        this.settings = settings;
        this.tree = tree;
        this.budget = budget;
        this.random = random;
        this.playouts = new Playouts(settings.steps(), random);
    }

    Move choose(Position position) {
        if (!settings.transpositions() || tree.size > budget.capacity() / 2) {
            tree.transpositions.clear();
            tree.size = 0;
        }
        Node root = new Node(position);
        root.open(new Candidates(position, budget.width(), random));
        while (!root.isProven() && !playouts.endIsOutOfSight() && budget.spend()) {
            simulate(root, 0);
        }
        return root.bestMove(settings.solver());
    }

    /** Runs one simulation from the node, and returns its score for the player to move there. */
    private double simulate(Node node, int depth) {
        boolean leaf = node.isProven() || (depth > 0 && node.isNew()) || depth == MAX_DEPTH;
        Node child = leaf ? null : descend(node);
        double score = child == null ? 0 : 1 - simulate(child, depth + 1);
        if (settings.solver() && !leaf) {
            node.proveFrom(child);
        }
        if (node.isProven()) {
            score = Playouts.score(node.outcome());
        } else if (child == null) {
            score = playouts.play(node.position());
        }
        node.record(score);
        return score;
    }

    /** A child by an untried move, or else the most promising one; null if none is worth a visit. */
    private @Nullable Node descend(Node node) {
        if (!node.isOpen() && hasRoom()) {
            Candidates moves = new Candidates(node.position(), budget.width(), random);
            node.open(moves);
            tree.size += 1 + moves.movesHeld() + moves.size() / LINKS_PER_POSITION;
        }
        while (node.hasUntriedMove() && hasRoom()) {
            Node child = nodeFor(node.position().play(node.untriedMove()));
            node.add(child);
            if (!settings.solver() || child.outcome() != Outcome.WIN) {
                return child;
            }
        }
        return node.mostPromisingChild(settings.explorationSquared(), settings.solver());
    }

    private boolean hasRoom() {
        return tree.size < budget.capacity();
    }

    private Node nodeFor(Position position) {
        if (!settings.transpositions()) {
            return newNode(position);
        }
        Node node = tree.transpositions.get(position);
        if (node == null) {
            node = newNode(position.canonical());
            tree.transpositions.put(position, node);
        }
        return node;
    }

    private Node newNode(Position position) {
        tree.size++;
        return new Node(position);
    }
}
