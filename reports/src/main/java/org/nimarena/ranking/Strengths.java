package org.nimarena.ranking;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.SortedSet;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.StatUtils;
import org.nimarena.rounds.Lineup;
import org.nimarena.stats.BradleyTerry;
import org.nimarena.stats.Normal;
import org.nimarena.stats.Pairs;

/** One Bradley-Terry fit of all the games of a crosstable, by weight, and the scores that it leads one to expect. */
public final class Strengths {
    /** A bot's spread of results is taken to be the model's for so many pairs more, lest a few alike make it seem sure. */
    private static final double PAIRS_OF_THE_MODEL = 4;

    /**
     * Opponents' ratings err too, and luck has a say in who they are. An error grows by a tenth for that, and by this over the
     * bot's pairs. Both were set by simulation, so that the ranges of rank hold their level.
     */
    private static final double ALLOWANCE_FOR_FEW_PAIRS = 2;

    private static final double ALLOWANCE = 1.1;

    /** The least share of the strengths' variance that is taken to be real. */
    private static final double LEAST_RELIABILITY = 0.1;

    private final Crosstable table;
    private final double[] odds;
    private final SortedSet<Integer> players;

    public Strengths(Crosstable table) {
        this.table = table;
        List<BradleyTerry.Wins> wins = new ArrayList<>();
        table.forEach((cell, result) -> {
            double weight = table.rules().relativeWeight(cell.variant());
            wins.add(new BradleyTerry.Wins(
                    cell.bot(),
                    cell.opponent(),
                    weight * result.pairs().wins(),
                    weight * result.pairs().reversed().wins()));
        });
        BradleyTerry fit = new BradleyTerry(table.size(), wins);
        odds = IntStream.range(0, table.size())
                .mapToDouble(bot -> StrictMath.exp(fit.strength(bot)))
                .toArray();
        players = table.players();
    }

    /** Every bot, the strongest first, once each strength has been blurred by normal noise of this spread in log-odds. */
    public List<Integer> blurredOrder(double spread, Random random) {
        double[] blurred = Arrays.stream(odds)
                .map(own -> own * StrictMath.exp(spread * random.nextGaussian()))
                .toArray();
        return IntStream.range(0, odds.length)
                .boxed()
                .sorted(Comparator.comparingDouble(bot -> -blurred[bot]))
                .toList();
    }

    /**
     * Of the bots that have a game.
     *
     * @param independent those of the games that show how sure the strengths are, since no two of a bot's share an opening
     */
    List<Score> scores(Crosstable independent, double confidence) {
        double[] errors = standardErrors(independent);
        double z = Normal.z(confidence) / Math.sqrt(reliability(errors));
        return players.stream()
                .map(bot -> {
                    double score = expectedScore(bot, odds[bot]);
                    double factor = Math.exp(z * errors[bot]);
                    // Rounded, so that the fit's own errors part no equals.
                    return new Score(
                            bot,
                            Math.rint(score * 1e6) / 1e6,
                            score - expectedScore(bot, odds[bot] / factor),
                            expectedScore(bot, odds[bot] * factor) - score);
                })
                .toList();
    }

    /** Luck spreads the fitted strengths wider than the true ones, so ranks are less sure than the errors alone would say. */
    private double reliability(double[] errors) {
        double luck = StatUtils.mean(
                players.stream().mapToDouble(bot -> errors[bot] * errors[bot]).toArray());
        double spread = StatUtils.variance(
                players.stream().mapToDouble(bot -> Math.log(odds[bot])).toArray());
        return spread > 0 ? Math.max(LEAST_RELIABILITY, 1 - luck / spread) : LEAST_RELIABILITY;
    }

    private double expectedScore(int bot, double ownOdds) {
        Lineup lineup = table.lineup();
        double wins = 0;
        for (int variant = 0; variant < lineup.variants().size(); variant++) {
            if (lineup.plays(bot, variant)) {
                double share = odds.length - lineup.players().get(variant).size();
                for (int opponent = 0; opponent < odds.length; opponent++) {
                    if (opponent != bot && lineup.plays(opponent, variant)) {
                        share += ownOdds / (ownOdds + odds[opponent]);
                    }
                }
                wins += table.rules().relativeWeight(variant) * share;
            }
        }
        return wins / lineup.variants().size() / (odds.length - 1);
    }

    /**
     * Of each strength beside its opponents', from how far the bot's pairs lie from the fit. An opening that decides the
     * game splits its pair, so they often lie closer than the model has it.
     */
    private double[] standardErrors(Crosstable games) {
        double[] pairs = new double[odds.length];
        double[] information = new double[odds.length];
        double[] modelled = new double[odds.length];
        double[] observed = new double[odds.length];
        games.forEachSide((cell, result) -> {
            int bot = cell.bot();
            Pairs own = result.pairs();
            double weight = table.rules().relativeWeight(cell.variant());
            double chance = odds[bot] / (odds[bot] + odds[cell.opponent()]);
            double variance = own.games() * chance * (1 - chance);
            pairs[bot] += own.count();
            information[bot] += weight * variance;
            modelled[bot] += weight * weight * variance;
            observed[bot] += weight
                    * weight
                    * (own.won() * Math.pow(2 - 2 * chance, 2)
                            + own.split() * Math.pow(1 - 2 * chance, 2)
                            + own.lost() * Math.pow(2 * chance, 2));
        });
        return IntStream.range(0, odds.length)
                .mapToDouble(bot -> {
                    double variance = (pairs[bot] * observed[bot] + PAIRS_OF_THE_MODEL * modelled[bot])
                            / (pairs[bot] + PAIRS_OF_THE_MODEL);
                    double allowance = ALLOWANCE + ALLOWANCE_FOR_FEW_PAIRS / Math.max(1, pairs[bot]);
                    return allowance
                            * Math.sqrt(variance + BradleyTerry.PRIOR_PRECISION)
                            / (information[bot] + BradleyTerry.PRIOR_PRECISION);
                })
                .toArray();
    }
}
