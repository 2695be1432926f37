package org.nimarena.schedule;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;
import org.jgrapht.Graph;
import org.jgrapht.alg.matching.blossom.v5.KolmogorovWeightedMatching;
import org.jgrapht.alg.matching.blossom.v5.ObjectiveSense;
import org.jgrapht.graph.DefaultWeightedEdge;
import org.jgrapht.graph.SimpleWeightedGraph;
import org.jgrapht.util.SupplierUtil;
import org.nimarena.random.SeededRandom;
import org.nimarena.random.Seeds;
import org.nimarena.ranking.Strengths;
import org.nimarena.rounds.Lineup;

/** Chooses a ladder's opponents: near in rating, and not met lately. */
final class LadderPairing {
    /** Two who have met don't meet again for so many rounds. Among over twice as many, all can still be paired. */
    static final int RECENT_ROUNDS = 8;

    /**
     * In log-odds; it falls as a rating's error does. Bots that met only their nearest would split into groups that seldom
     * cross, and early luck would decide who is in which.
     */
    private static final double FIRST_BLUR = 4;

    /** How many places apart the two of a pair may stand. */
    private static final int REACH = 20;

    /** More than the squares of any distances come to, so that as many as possible are paired. */
    private static final double WORTH_OF_A_PAIR = 1e6;

    private final Lineup lineup;
    private final List<Integer> order;

    /** For the round with this number, from 0. */
    LadderPairing(Lineup lineup, Strengths strengths, int round, long seed) {
        this.lineup = lineup;
        this.order = strengths.blurredOrder(
                FIRST_BLUR / Math.sqrt(round + 1.0),
                new SeededRandom(Seeds.derive(Seeds.derive(seed, "ladder"), round)));
    }

    /** Those who share a variant with the entrant, the nearest first. */
    List<Integer> nearestTo(int entrant) {
        int place = order.indexOf(entrant);
        return IntStream.range(0, order.size())
                .boxed()
                .sorted(Comparator.comparingInt(other -> Math.abs(other - place)))
                .map(order::get)
                .filter(other -> other != entrant && canMeet(entrant, other))
                .toList();
    }

    /**
     * Gives each of these entrants an opponent. As far as they can they play each other. One who is left over, as in an odd
     * field, challenges somebody who then plays twice.
     */
    List<Challenge> round(Set<Integer> entrants, Set<Challenge> recent) {
        BiPredicate<Integer, Integer> metLately = (one, other) ->
                recent.contains(new Challenge(one, other)) || recent.contains(new Challenge(other, one));
        List<Challenge> round = new ArrayList<>(closestPairs(entrants, metLately));
        Set<Integer> paired = new HashSet<>();
        round.forEach(pair -> Collections.addAll(paired, pair.challenger(), pair.opponent()));
        for (int entrant : order) {
            if (entrants.contains(entrant) && paired.add(entrant)) {
                nearestTo(entrant).stream()
                        .min(Comparator.comparing(other -> metLately.test(entrant, other)))
                        .ifPresent(opponent -> {
                            round.add(new Challenge(entrant, opponent));
                            paired.add(opponent);
                        });
            }
        }
        return round;
    }

    private List<Challenge> closestPairs(Set<Integer> entrants, BiPredicate<Integer, Integer> metLately) {
        Graph<Integer, DefaultWeightedEdge> graph = new SimpleWeightedGraph<>(
                SupplierUtil.createIntegerSupplier(order.size()), SupplierUtil.createDefaultWeightedEdgeSupplier());
        order.stream().filter(entrants::contains).forEach(graph::addVertex);
        for (int place = 0; place < order.size(); place++) {
            for (int gap = 1; gap <= REACH && place + gap < order.size(); gap++) {
                int one = order.get(place);
                int other = order.get(place + gap);
                if (entrants.contains(one)
                        && entrants.contains(other)
                        && canMeet(one, other)
                        && !metLately.test(one, other)) {
                    graph.setEdgeWeight(graph.addEdge(one, other), WORTH_OF_A_PAIR - gap * gap);
                }
            }
        }
        Set<DefaultWeightedEdge> pairs = new KolmogorovWeightedMatching<>(graph, ObjectiveSense.MAXIMIZE)
                .getMatching()
                .getEdges();
        return graph.edgeSet().stream()
                .filter(pairs::contains)
                .map(pair -> new Challenge(graph.getEdgeSource(pair), graph.getEdgeTarget(pair)))
                .toList();
    }

    private boolean canMeet(int one, int other) {
        return !lineup.sharedVariants(one, other).isEmpty();
    }
}
