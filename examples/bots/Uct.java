import java.util.*;
import java.util.function.Supplier;
import org.nimarena.api.*;

/**
 * Monte Carlo tree search by UCT, for any game. It shows how an outside bot searches by the clock and declares a
 * decimal option: enter it as {@code Uct.java:exploration=0.5}, or sweep that with {@code bench}.
 */
public class Uct implements BotFactory {
    @Override
    public String name() {
        return "uct";
    }

    @Override
    public List<Option> options() {
        return List.of(Option.decimal("exploration", 1.4, 0, 100, "the constant c in mean + c * sqrt(ln N / n)"));
    }

    @Override
    public Supplier<Bot> prepare(Setup setup) {
        double exploration = setup.options().decimal("exploration");
        return () -> turn -> {
            // Half of the time, as the built-in searchers take, leaves room for a pause of the JVM.
            long deadline = System.nanoTime() + turn.timeLeft().toNanos() / 2;
            return new Search(exploration, turn.random()).choose(turn.position(), deadline);
        };
    }

    /** A position, with how often the player who moved into it went on to win. */
    private static final class Node {
        final Position position;
        final List<Node> children = new ArrayList<>();
        int visits;
        int wins;

        Node(Position position) {
            this.position = position;
        }
    }

    /** One move's search. Positions that play alike share a node. */
    private static final class Search {
        private static final int MOST_MOVES = 1_000;
        private static final int MOST_NODES = 200_000;
        private static final int LONGEST_PLAYOUT = 1_000;

        private final Map<Position, Node> nodes = new HashMap<>();
        private final double exploration;
        private final Random random;

        Search(double exploration, Random random) {
            this.exploration = exploration;
            this.random = random;
        }

        Move choose(Position position, long deadline) {
            if (position.moveCount() > MOST_MOVES) return position.randomMove(random);
            Node root = new Node(position);
            expand(root);
            while (System.nanoTime() - deadline < 0) moverWins(root);
            Node best = Collections.max(root.children, Comparator.comparingInt(child -> child.visits));
            return position.moves().get(root.children.indexOf(best));
        }

        /** Plays one game from the node: down the tree, and then at random. */
        private boolean moverWins(Node node) {
            if (node.visits > 0 && node.children.isEmpty() && nodes.size() < MOST_NODES) expand(node);
            boolean won = node.children.isEmpty()
                    ? node.position.playout(random, LONGEST_PLAYOUT) == Outcome.WIN
                    : !moverWins(mostPromising(node));
            node.visits++;
            node.wins += won ? 0 : 1;
            return won;
        }

        private void expand(Node node) {
            if (node.position.moveCount() > MOST_MOVES) return;
            for (Move move : node.position.moves()) {
                node.children.add(nodes.computeIfAbsent(node.position.play(move).canonical(), Node::new));
            }
        }

        private Node mostPromising(Node parent) {
            double spread = exploration * Math.sqrt(Math.log(parent.visits + 1));
            Node best = null;
            double highest = -1;
            for (Node child : parent.children) {
                if (child.visits == 0) return child;
                double bound = (double) child.wins / child.visits + spread / Math.sqrt(child.visits);
                if (bound > highest) {
                    best = child;
                    highest = bound;
                }
            }
            return best;
        }
    }
}
