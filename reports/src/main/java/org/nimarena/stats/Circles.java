package org.nimarena.stats;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Deque;
import java.util.List;

/** Finds results that go round, as rock, paper and scissors do. No rating can show them. */
public final class Circles {
    private static final int MOST = 5;

    private Circles() {}

    /**
     * Up to five circles that share no bot. In each, every bot clearly beat the next, and the last beat the first.
     *
     * @param wonTwice {@code wonTwice[a][b]} is in how many pairs a beat b from both seats
     */
    public static List<List<Integer>> find(long[][] wonTwice, double confidence) {
        BitSet[] beats = clearWins(wonTwice, confidence);
        BitSet used = new BitSet();
        List<List<Integer>> circles = new ArrayList<>();
        for (int bot = 0; bot < beats.length && circles.size() < MOST; bot++) {
            List<Integer> circle = used.get(bot) ? List.of() : shortestThrough(bot, beats, used);
            if (!circle.isEmpty()) {
                circles.add(circle);
                circle.forEach(used::set);
            }
        }
        return circles;
    }

    /**
     * McNemar's test, which is Tango's at a difference of 0. A large field has so many triples that luck would close
     * some, so the bar rises until luck closes a triple in only 1 - confidence of such fields.
     */
    private static BitSet[] clearWins(long[][] wonTwice, double confidence) {
        int bots = wonTwice.length;
        double triples = Math.max(1, bots * (bots - 1.0) * (bots - 2.0) / 3);
        double doubt = Math.min(1 - confidence, 2 * Math.cbrt((1 - confidence) / triples));
        double z = Normal.z(1 - doubt);
        BitSet[] beats = new BitSet[bots];
        for (int a = 0; a < bots; a++) {
            beats[a] = new BitSet();
            for (int b = 0; b < bots; b++) {
                double won = (double) wonTwice[a][b];
                double lost = (double) wonTwice[b][a];
                beats[a].set(b, won - lost > z * Math.sqrt(won + lost));
            }
        }
        return beats;
    }

    private static List<Integer> shortestThrough(int start, BitSet[] beats, BitSet used) {
        int[] beatenBy = new int[beats.length];
        BitSet seen = (BitSet) used.clone();
        Deque<Integer> queue = new ArrayDeque<>(List.of(start));
        while (!queue.isEmpty()) {
            int bot = queue.remove();
            if (beats[bot].get(start)) {
                List<Integer> circle = new ArrayList<>();
                for (int member = bot; member != start; member = beatenBy[member]) {
                    circle.add(member);
                }
                circle.add(start);
                Collections.reverse(circle);
                return circle;
            }
            BitSet reached = (BitSet) beats[bot].clone();
            reached.andNot(seen);
            seen.or(reached);
            reached.stream().forEach(next -> {
                beatenBy[next] = bot;
                queue.add(next);
            });
        }
        return List.of();
    }
}
