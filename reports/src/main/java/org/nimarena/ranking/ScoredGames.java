package org.nimarena.ranking;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.nimarena.records.ManifestFile;
import org.nimarena.records.ScoreRules;
import org.nimarena.rounds.Lineup;
import org.nimarena.text.BadInputException;

/**
 * The results of a run that is ranked by score, as far as its games have come. A ladder's schedule and its reports each keep
 * one, so they agree on its top. One thread may use it at a time.
 */
public final class ScoredGames {
    private final ScoreRules rules;
    private final Lineup lineup;

    /** A ladder's rounds. */
    private final Crosstable rounds;

    /** The pairings in which {@link ScoreRules#games} are played: a ladder's top, or all of any other format's. */
    private final Crosstable pairings;

    private final SortedSet<Integer> inPairings = new TreeSet<>();
    private long gamesInRounds;

    /** @throws BadInputException if the rules, which may have been edited, don't fit the lineup */
    public ScoredGames(ScoreRules rules, Lineup lineup) {
        if (rules.weights().size() != lineup.variants().size()
                || rules.weights().stream().anyMatch(weight -> weight.signum() <= 0)
                || rules.games() < 2
                || (rules.ladder() && (rules.rounds() < 1 || rules.top() < 2))) {
            throw new BadInputException(ManifestFile.NAME + " is damaged: its 'scoring' doesn't fit its variants");
        }
        this.rules = rules;
        this.lineup = lineup;
        rounds = new Crosstable(lineup, rules);
        pairings = new Crosstable(
                lineup,
                new ScoreRules(
                        rules.ladder() ? ScoreRules.ROUND_ROBIN : rules.format(),
                        rules.weights(),
                        rules.games(),
                        0,
                        0));
    }

    /** Counts the games of a match, or of a part of one, that began with this opening. */
    public void add(int variant, int bot, int opponent, int opening, Result result) {
        if (rules.roundOf(opening) >= 0) {
            rounds.add(variant, bot, opponent, result);
            gamesInRounds += 2 * result.openings();
        } else {
            pairings.add(variant, bot, opponent, result);
            Collections.addAll(inPairings, bot, opponent);
        }
    }

    /** From a ladder's rounds. */
    public Strengths strengths() {
        return new Strengths(rounds);
    }

    /** Whether a ladder's top has begun to play, so that its rounds are over. */
    public boolean hasTop() {
        return !inPairings.isEmpty();
    }

    /** The best of a ladder after its rounds, in the order of entry. Those who have played as such stay so. */
    public List<Integer> top() {
        Stream<Integer> byScore = inPairings.size() >= rules.top()
                ? Stream.empty()
                : strengths().scores(rounds, 0.5).stream()
                        .sorted(Comparator.comparingDouble(score -> -score.value()))
                        .map(Score::bot);
        return Stream.concat(inPairings.stream(), byScore)
                .distinct()
                .limit(rules.top())
                .sorted()
                .toList();
    }

    /** The games that a ladder has played and is still to play. Until its rounds are over, that is an estimate. */
    public long ladderGames() {
        if (!hasTop()) {
            return Math.max(gamesInRounds, gamesInRounds(rules, lineup.bots().size())) + gamesOfTop(rules);
        }
        List<Integer> top = top();
        return gamesInRounds
                + IntStream.range(0, lineup.variants().size())
                        .mapToLong(variant -> top.stream()
                                .filter(bot -> lineup.plays(bot, variant))
                                .count())
                        .map(players -> players * (players - 1) / 2 * rules.games())
                        .sum();
    }

    /** How many games so many bots play under these rules, if none declines a variant. */
    public static long gamesAmong(int bots, ScoreRules rules) {
        if (rules.ladder()) {
            return gamesInRounds(rules, bots) + gamesOfTop(rules);
        }
        long pairings = rules.format().equals(ScoreRules.GAUNTLET) ? bots - 1L : bots * (bots - 1L) / 2;
        return Math.max(0, pairings) * rules.games() * rules.weights().size();
    }

    private static long gamesInRounds(ScoreRules rules, int bots) {
        return (bots + 1L) / 2 * 2 * rules.rounds() * rules.weights().size();
    }

    private static long gamesOfTop(ScoreRules rules) {
        return rules.top()
                * (rules.top() - 1L)
                / 2
                * rules.games()
                * rules.weights().size();
    }

    /** Over all variants. While games are missing it goes by rating, since the bots have had different opponents. */
    public Ranking ranking(boolean complete, double confidence) {
        if (!rules.ladder()) {
            return complete ? Ranking.byWins(pairings, confidence) : Ranking.byRating(pairings, confidence);
        }
        Ranking rated = rated(rounds, pairings, confidence);
        return complete ? rated.ledBy(Ranking.byWins(pairings, top(), confidence)) : rated;
    }

    /** That of a ladder on one variant, by rating alone. */
    public Ranking ranking(int variant, double confidence) {
        return rated(rounds.only(variant), pairings.only(variant), confidence);
    }

    private static Ranking rated(Crosstable rounds, Crosstable top, double confidence) {
        return Ranking.of(rounds, new Strengths(rounds.plus(top)).scores(rounds, confidence), confidence);
    }
}
