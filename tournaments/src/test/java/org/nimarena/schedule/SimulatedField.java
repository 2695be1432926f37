package org.nimarena.schedule;

import java.util.Collection;
import java.util.List;
import java.util.stream.IntStream;
import org.nimarena.random.SeededRandom;
import org.nimarena.random.Seeds;
import org.nimarena.records.GameRecord;
import org.nimarena.rounds.Lineup;

/**
 * Bots of known strength, called by their indexes. Openings matter: each favours one seat, and suits each bot more or less.
 * A game depends on the seed, the variant, the opening and its two players alone.
 */
public final class SimulatedField {
    private static final double SEAT_SPREAD = 1;
    private static final double TASTE_SPREAD = 0.9;
    private static final double STRENGTH_SPREAD = 1.5;

    private final long seed;
    private final double[] strengths;

    /** Their strengths are normal, and spread by 260 points of Elo. */
    public SimulatedField(int bots, long seed) {
        this(
                IntStream.range(0, bots)
                        .mapToDouble(bot -> STRENGTH_SPREAD * normal(Seeds.derive(seed, "strength " + bot)))
                        .toArray(),
                seed);
    }

    public SimulatedField(double[] strengths, long seed) {
        this.strengths = strengths;
        this.seed = seed;
    }

    public int size() {
        return strengths.length;
    }

    /** From 1, among the bots with these names. */
    public int trueRank(String bot, Collection<String> among) {
        return 1
                + (int) among.stream()
                        .filter(other -> strength(other) > strength(bot))
                        .count();
    }

    private double strength(String bot) {
        return strengths[Integer.parseInt(bot)];
    }

    public Lineup lineup(int variants) {
        return MadeUpRun.lineup(size(), variants);
    }

    public List<GameRecord> play(Match match) {
        return IntStream.range(0, match.games())
                .mapToObj(index -> MadeUpRun.game(match, index, this::winningSeat))
                .toList();
    }

    private int winningSeat(int variant, int opening, int first, int second) {
        long start = Seeds.derive(Seeds.derive(seed, variant), opening);
        double lead = SEAT_SPREAD * normal(start) + form(first, start) - form(second, start);
        double lot = new SeededRandom(Seeds.derive(Seeds.derive(start, -1 - first), second)).nextDouble();
        return lot < 1 / (1 + Math.exp(-lead)) ? 0 : 1;
    }

    private double form(int bot, long start) {
        return strengths[bot] + TASTE_SPREAD * normal(Seeds.derive(start, bot));
    }

    private static double normal(long seed) {
        return new SeededRandom(seed).nextGaussian();
    }
}
