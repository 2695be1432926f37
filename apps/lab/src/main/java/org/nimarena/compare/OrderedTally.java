package org.nimarena.compare;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.nimarena.records.GameRecord;
import org.nimarena.stats.Comparison;
import org.nimarena.stats.Elo;
import org.nimarena.stats.Pairs;
import org.nimarena.text.Words;

/**
 * Feeds pairs to the test in the order of their openings, whichever thread finishes first, which makes the result the
 * same on any number of threads. A test tends to stop on a lucky run, where an interval would miss twice as often as
 * it says. So as many pairs again are counted for the estimate.
 */
final class OrderedTally {
    private final String a;
    private final String b;
    private final Thresholds thresholds;
    private final Comparison test;
    private final Map<Integer, List<GameRecord>> early = new HashMap<>();
    private final Consumer<GameRecord> counted;
    private Pairs pairs = Pairs.NONE;
    private int nextOpening;
    private long forfeitsOfA;
    private long forfeitsOfB;
    private long unfinishedPairs;
    private List<Object> firstPair = List.of();
    private boolean varied;

    /** {@code counted} hears each game that is not past the last one needed, in order. */
    OrderedTally(String a, String b, Thresholds thresholds, Consumer<GameRecord> counted) {
        this.counted = counted;
        this.a = a;
        this.b = b;
        this.thresholds = thresholds;
        this.test = new Comparison(thresholds.margin(), thresholds.alpha(), thresholds.beta());
    }

    synchronized boolean hasEnough() {
        return test.conclusion() != Comparison.Conclusion.UNDECIDED
                && pairs.count() >= 2 * test.pairs().count();
    }

    /** Takes a match: two games for each of some consecutive openings. */
    synchronized void add(List<GameRecord> match) {
        for (int game = 0; game < match.size(); game += 2) {
            early.put(match.get(game).opening(), match.subList(game, game + 2));
        }
        while (!hasEnough() && early.containsKey(nextOpening)) {
            count(Objects.requireNonNull(early.remove(nextOpening++)));
        }
    }

    private void count(List<GameRecord> pair) {
        pair.forEach(counted);
        if (pair.stream().anyMatch(game -> game.winner() == null)) {
            unfinishedPairs++;
            return;
        }
        int winsOfA = 0;
        for (GameRecord game : pair) {
            boolean won = a.equals(game.winner());
            winsOfA += won ? 1 : 0;
            forfeitsOfA += game.ending().isForfeit() && !won ? 1 : 0;
            forfeitsOfB += game.ending().isForfeit() && won ? 1 : 0;
        }
        test.add(winsOfA);
        pairs = pairs.plus(Pairs.one(winsOfA));
        List<Object> course =
                List.of(pair.get(0).start(), pair.get(0).moves(), pair.get(1).moves());
        firstPair = firstPair.isEmpty() ? course : firstPair;
        varied |= !course.equals(firstPair);
    }

    synchronized DuelResult result(String variant, long seed, double confidence) {
        Elo elo = Elo.difference(pairs, confidence);
        return new DuelResult(
                a,
                b,
                variant,
                seed,
                thresholds,
                Words.fold(test.conclusion().name()),
                Summary.of(a, b, test.conclusion(), pairs, thresholds.margin(), confidence),
                pairs.games(),
                pairs,
                pairs.winRate(),
                pairs.interval(confidence),
                elo.points(),
                elo.interval(),
                new DuelResult.Ratios(test.llrForA(), test.llrForB(), test.bounds()),
                new DuelResult.Forfeits(forfeitsOfA, forfeitsOfB),
                unfinishedPairs,
                pairs.count() > 1 && !varied);
    }
}
