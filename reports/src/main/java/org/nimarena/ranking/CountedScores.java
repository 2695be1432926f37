package org.nimarena.ranking;

import java.math.BigDecimal;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.nimarena.records.ScoreRules;

/** The scores of bots that have played all of their pairings. */
final class CountedScores {
    private final Crosstable table;
    private final List<Integer> field;
    private final ScoreRules rules;
    private final double confidence;

    /** Exact, so that equal scores tie. */
    private final Map<Integer, BigDecimal> weightedWins = new HashMap<>();

    private final double[] squaresBelow;
    private final double[] squaresAbove;

    private CountedScores(Crosstable table, List<Integer> field, double confidence) {
        this.table = table;
        this.field = field;
        this.rules = table.rules();
        this.confidence = confidence;
        squaresBelow = new double[table.size()];
        squaresAbove = new double[table.size()];
        IntStream.range(0, rules.weights().size()).forEach(this::count);
    }

    /** Of those in the field that have a game. The table has no other bot's. */
    static List<Score> of(Crosstable table, List<Integer> field, double confidence) {
        return table.players().stream()
                .map(new CountedScores(table, field, confidence)::score)
                .toList();
    }

    private void count(int variant) {
        List<Integer> players =
                field.stream().filter(bot -> table.lineup().plays(bot, variant)).toList();
        List<WinRateRanks.Entry> entries = players.stream()
                .map(table.totals(variant)::get)
                .map(total -> new WinRateRanks.Entry(
                        total.sample().pairs(),
                        total.sample().interval(confidence),
                        total.play() == Play.FLAWLESS,
                        List.of()))
                .toList();
        long[] wins = winsWithTies(entries);
        long walkovers = isGauntlet() ? 0 : (long) rules.games() * (field.size() - players.size());
        BigDecimal weight = rules.weights().get(variant);
        for (int place = 0; place < players.size(); place++) {
            int bot = players.get(place);
            WinRateRanks.Entry own = entries.get(place);
            weightedWins.merge(bot, weight.multiply(BigDecimal.valueOf(wins[place] + walkovers)), BigDecimal::add);
            double games = weight.doubleValue() * own.pairs().games();
            squaresBelow[bot] +=
                    Math.pow(games * (own.pairs().winRate() - own.interval().low()), 2);
            squaresAbove[bot] +=
                    Math.pow(games * (own.interval().high() - own.pairs().winRate()), 2);
        }
    }

    /** Bots that tie on a variant, as flawless ones do, count alike if they played equally many games. */
    private static long[] winsWithTies(List<WinRateRanks.Entry> entries) {
        record Tie(int rank, long games) {}
        WinRateRanks ranks = new WinRateRanks(entries);
        List<Tie> ties = IntStream.range(0, entries.size())
                .mapToObj(place ->
                        new Tie(ranks.rank(place), entries.get(place).pairs().games()))
                .toList();
        Map<Tie, Long> most = new HashMap<>();
        IntStream.range(0, ties.size())
                .forEach(place ->
                        most.merge(ties.get(place), entries.get(place).pairs().wins(), Math::max));
        return ties.stream().mapToLong(tie -> most.getOrDefault(tie, 0L)).toArray();
    }

    private Score score(int bot) {
        int opponents = isGauntlet() && bot > 0 ? 1 : field.size() - 1;
        double most = rules.totalWeight() * rules.games() * opponents;
        return new Score(
                bot,
                weightedWins.getOrDefault(bot, BigDecimal.ZERO).doubleValue() / most,
                Math.sqrt(squaresBelow[bot]) / most,
                Math.sqrt(squaresAbove[bot]) / most);
    }

    private boolean isGauntlet() {
        return rules.format().equals(ScoreRules.GAUNTLET);
    }
}
