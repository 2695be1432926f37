package org.nimarena.benchmarks;

/** Plain UCT for Nim on four small piles, in arrays made once. A position is an {@code int} with a byte for each pile. */
final class UctYardstick {
    static final int SIMULATIONS = 1_000;

    private static final int MOST_MOVES = 3 + 5 + 7 + 9;
    private static final int CAPACITY = 1 + SIMULATIONS * MOST_MOVES;

    private final PlayoutYardstick playouts = new PlayoutYardstick();
    private final int[] position = new int[CAPACITY];
    private final int[] firstChild = new int[CAPACITY];
    private final int[] children = new int[CAPACITY];
    private final int[] visits = new int[CAPACITY];
    private final int[] wins = new int[CAPACITY];
    private final int[] path = new int[MOST_MOVES + 1];
    private int nodes;

    static int pack(int a, int b, int c, int d) {
        return a | b << 8 | c << 16 | d << 24;
    }

    /** The position after the most visited move. */
    int search(int start) {
        nodes = 0;
        add(start);
        for (int simulation = 0; simulation < SIMULATIONS; simulation++) {
            int node = 0;
            int depth = 0;
            while (position[node] != 0 && (node == 0 || visits[node] > 0)) {
                if (children[node] == 0) {
                    expand(node);
                }
                node = select(node);
                path[++depth] = node;
            }
            int leaf = position[node];
            boolean moverWins = playouts.moverWins(leaf & 255, leaf >> 8 & 255, leaf >> 16 & 255, leaf >> 24);
            for (; depth >= 0; depth--, moverWins = !moverWins) {
                visits[path[depth]]++;
                wins[path[depth]] += moverWins ? 0 : 1;
            }
        }
        int best = firstChild[0];
        for (int child = best; child < firstChild[0] + children[0]; child++) {
            best = visits[child] > visits[best] ? child : best;
        }
        return position[best];
    }

    private void add(int packed) {
        position[nodes] = packed;
        children[nodes] = 0;
        visits[nodes] = 0;
        wins[nodes++] = 0;
    }

    private void expand(int node) {
        firstChild[node] = nodes;
        for (int shift = 0; shift < 8 * PlayoutYardstick.PILES; shift += 8) {
            for (int count = position[node] >> shift & 255; count > 0; count--) {
                add(position[node] - (count << shift));
            }
        }
        children[node] = nodes - firstChild[node];
    }

    /** An unvisited child, which come in order, or else the one with the highest UCB1 bound. */
    private int select(int node) {
        int first = firstChild[node];
        int tried = visits[node] - (node == 0 ? 0 : 1);
        if (tried < children[node]) {
            return first + tried;
        }
        double twiceLog = 2 * Math.log(visits[node]);
        int best = first;
        double bestBound = -1;
        for (int child = first; child < first + children[node]; child++) {
            double bound = (double) wins[child] / visits[child] + Math.sqrt(twiceLog / visits[child]);
            if (bound > bestBound) {
                best = child;
                bestBound = bound;
            }
        }
        return best;
    }
}
