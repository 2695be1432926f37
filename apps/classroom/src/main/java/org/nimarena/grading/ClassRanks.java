package org.nimarena.grading;

import static org.nimarena.settings.TournamentKeys.FORMAT;
import static org.nimarena.settings.TournamentKeys.GAMES;

import java.math.BigDecimal;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import org.nimarena.marking.AssignedVariant;
import org.nimarena.marking.Assignment;
import org.nimarena.reports.Report;
import org.nimarena.reports.Standing;
import org.nimarena.reports.VariantReport;
import org.nimarena.schedule.Format;

/** The ranks of a class's bots, by their names in a report. Equal bots share a rank. */
public final class ClassRanks {
    private final Map<String, Double> scores;
    private final Map<String, Integer> ranks = new HashMap<>();

    /** {@code merits} has the bots that take a rank; the higher, the better. */
    private ClassRanks(Map<String, Double> scores, Map<String, BigDecimal> merits) {
        this.scores = scores;
        merits.forEach((bot, own) -> ranks.put(
                bot,
                1
                        + (int) merits.values().stream()
                                .filter(other -> other.compareTo(own) > 0)
                                .count()));
    }

    /**
     * Ranks by games won, each times its variant's weight. A bot that declines a variant loses those games to each
     * opponent that plays it; otherwise declining would keep wins from its rivals.
     *
     * @param report of a tournament on the assignment's {@link Assignment#contest}
     * @param students the bots that take a rank; the others only play
     */
    public static ClassRanks of(Report report, Assignment assignment, Set<String> students) {
        List<BigDecimal> weights =
                assignment.contest().stream().map(AssignedVariant::weight).toList();
        if (weights.size() != report.variants().size()) {
            throw new IllegalArgumentException("the report is not of this assignment's contest");
        }
        long games = assignment.get(GAMES);
        boolean allMeet = assignment.get(FORMAT) != Format.GAUNTLET;
        Map<String, BigDecimal> merits = new HashMap<>();
        for (int index = 0; index < weights.size(); index++) {
            VariantReport variant = report.variants().get(index);
            long walkovers = allMeet ? games * variant.declined().size() : 0;
            for (Standing bot : variant.standings()) {
                BigDecimal wins = BigDecimal.valueOf(wins(bot, variant.standings()) + walkovers);
                merits.merge(bot.bot(), wins.multiply(weights.get(index)), BigDecimal::add);
            }
        }
        double perOpponent =
                games * weights.stream().mapToDouble(BigDecimal::doubleValue).sum();
        int others = report.standings().size() - 1;
        // In a gauntlet, only the instructor's bot has more than one opponent.
        ToDoubleFunction<Standing> most =
                bot -> perOpponent * (allMeet || bot.games() > games * weights.size() ? others : 1);
        Map<String, Double> scores = new HashMap<>();
        Map<String, BigDecimal> ranked = new HashMap<>();
        for (Standing bot : report.standings()) {
            BigDecimal merit = merits.getOrDefault(bot.bot(), BigDecimal.ZERO);
            if (bot.games() > 0) {
                scores.put(bot.bot(), merit.doubleValue() / most.applyAsDouble(bot));
                if (students.contains(bot.bot())) {
                    ranked.put(bot.bot(), merit);
                }
            }
        }
        return new ClassRanks(scores, ranked);
    }

    /** In the order of ranks that were given before, if all the ranked bots have one. */
    ClassRanks keeping(Map<String, Integer> given) {
        Map<String, BigDecimal> merits = new HashMap<>();
        given.forEach((bot, rank) -> merits.put(bot, BigDecimal.valueOf(-rank)));
        merits.keySet().retainAll(ranks.keySet());
        return merits.size() == ranks.size() ? new ClassRanks(scores, merits) : this;
    }

    /** Bots that the standings tie, as they do flawless ones, count alike if they played equally many games. */
    private static long wins(Standing bot, List<Standing> standings) {
        return standings.stream()
                .filter(other -> other.rank() == bot.rank() && other.games() == bot.games())
                .mapToLong(Standing::wins)
                .max()
                .orElse(bot.wins());
    }

    /** From 1; 0 for a bot that is no student's, or has no game. */
    public int rank(String bot) {
        return ranks.getOrDefault(bot, 0);
    }

    /** What it is ranked by, as a share of what winning every game would give. */
    public double score(String bot) {
        return scores.getOrDefault(bot, 0.0);
    }
}
