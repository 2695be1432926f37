package org.nimarena.reports;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.nimarena.records.GameRecord;
import org.nimarena.records.Manifest;
import org.nimarena.stats.Interval;
import org.nimarena.stats.Pairs;
import org.nimarena.stats.Ratings;
import org.nimarena.stats.Sample;
import org.nimarena.stats.Wilson;

/** Counts the games of one variant. Bots are their indices in the manifest. */
final class VariantTally {
    /** Openings are gathered into this many blocks for the ratings' bootstrap. */
    static final int BLOCKS = 64;

    private final Manifest.Variant variant;
    /** Whether pairings have nothing in common: neither random openings nor their random numbers. */
    private final boolean independent;

    private final double weight;
    private final List<String> names;
    private final Set<String> declined = new HashSet<>();
    private final PairTally pairs;
    private final MoveTally[] moves;
    private final double[][] blockWins;
    private final double[][] blockGames;
    private long unfinishedGames;

    VariantTally(Manifest.Variant variant, double weight, List<String> names, Map<String, Object> settings) {
        this.weight = weight;
        this.independent = variant.fixedStart() && !"shared".equals(settings.get("randomness"));
        this.variant = variant;
        this.names = names;
        variant.declined().forEach(entrant -> declined.add(entrant.bot()));
        pairs = new PairTally(names.size());
        moves = Stream.generate(MoveTally::new).limit(names.size()).toArray(MoveTally[]::new);
        blockWins = new double[BLOCKS][names.size()];
        blockGames = new double[BLOCKS][names.size()];
    }

    void addGame(GameRecord game, int first, int second) {
        MoveTally.add(game, moves[first], moves[second], firstWon(game));
        unfinishedGames += game.winner() == null ? 1 : 0;
    }

    /** Counts one opening from both seats, and says whether it goes into the win rates. */
    boolean addPair(int a, int b, GameRecord aFirst, GameRecord bFirst) {
        if (aFirst.winner() == null || bFirst.winner() == null) {
            pairs.addUnfinished(a, b);
            return false;
        }
        boolean wonAsFirst = firstWon(aFirst);
        boolean wonAsSecond = !firstWon(bFirst);
        pairs.add(a, b, wonAsFirst, wonAsSecond);
        pairs.watch(a, b, aFirst, bFirst);
        int block = Math.floorMod(aFirst.opening(), BLOCKS);
        int wins = (wonAsFirst ? 1 : 0) + (wonAsSecond ? 1 : 0);
        blockWins[block][a] += wins;
        blockWins[block][b] += 2 - wins;
        blockGames[block][a] += 2;
        blockGames[block][b] += 2;
        return true;
    }

    static boolean firstWon(GameRecord game) {
        return game.first().equals(game.winner());
    }

    boolean isPlayedBy(int bot) {
        return !declined.contains(names.get(bot));
    }

    /** What its games count for in ratings over all variants. */
    double weight() {
        return weight;
    }

    PairTally pairs() {
        return pairs;
    }

    MoveTally moves(int bot) {
        return moves[bot];
    }

    Ratings.Block block(int block) {
        return new Ratings.Block(blockWins[block], blockGames[block]);
    }

    /** A bot's pairs against everyone. It has met at least as many openings as its longest pairing has pairs. */
    Sample sample(int bot) {
        Pairs pooled = Pairs.NONE;
        long openings = 0;
        for (int opponent = 0; opponent < names.size(); opponent++) {
            Pairs against = pairs.pairs(bot, opponent);
            pooled = pooled.plus(against);
            openings = Math.max(openings, against.count());
        }
        return independent ? Sample.independent(pooled) : Sample.fromOpenings(pooled, openings);
    }

    VariantReport report(List<Standing> standings, List<List<String>> circles, double confidence) {
        List<Pairing> pairings = pairings(confidence);
        return new VariantReport(
                variant.name(),
                variant.canonical(),
                variant.fixedStart(),
                unfinishedGames,
                variant.declined(),
                firstMover(pairings, confidence),
                standings,
                circles,
                pairings);
    }

    private List<Pairing> pairings(double confidence) {
        // Half a million pairings have few distinct scores between them, so they share their figures.
        record Score(Pairs pairs, long winsAsFirst) {}
        record Figures(Pairs pairs, Interval interval, SeatResults asFirst, SeatResults asSecond) {}
        Map<Score, Figures> known = new HashMap<>();
        Function<Score, Figures> compute = score -> {
            Sample sample = Sample.independent(score.pairs);
            return new Figures(
                    score.pairs,
                    score.pairs.interval(confidence),
                    SeatResults.of(score.winsAsFirst, sample, confidence),
                    SeatResults.of(score.pairs.wins() - score.winsAsFirst, sample, confidence));
        };
        List<Pairing> pairings = new ArrayList<>();
        for (int a = 0; a < names.size(); a++) {
            for (int b = a + 1; b < names.size(); b++) {
                Score score = new Score(pairs.pairs(a, b), pairs.winsAsFirst(a, b));
                if (score.pairs.count() + pairs.unfinished(a, b) > 0) {
                    Figures figures = known.computeIfAbsent(score, compute);
                    pairings.add(new Pairing(
                            names.get(a),
                            names.get(b),
                            figures.pairs.games(),
                            figures.pairs.wins(),
                            figures.pairs,
                            figures.pairs.winRate(),
                            figures.interval,
                            figures.asFirst,
                            figures.asSecond,
                            pairs.unfinished(a, b),
                            pairs.repeats(a, b)));
                }
            }
        }
        return pairings;
    }

    private SeatResults firstMover(List<Pairing> pairings, double confidence) {
        long games = 0;
        long wins = 0;
        long openings = 0;
        for (Pairing pairing : pairings) {
            games += pairing.games();
            wins += pairing.asFirst().wins()
                    + pairing.asSecond().games()
                    - pairing.asSecond().wins();
            openings = Math.max(openings, pairing.pairs().count());
        }
        double rate = games == 0 ? 0 : (double) wins / games;
        long size = independent ? games : openings;
        return new SeatResults(games, wins, rate, Wilson.interval(rate * size, (double) size, confidence));
    }
}
