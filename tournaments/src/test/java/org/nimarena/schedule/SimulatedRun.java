package org.nimarena.schedule;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.nimarena.games.RuleSource;
import org.nimarena.random.SeededRandom;
import org.nimarena.records.Declined;
import org.nimarena.records.GameRecord;
import org.nimarena.records.Manifest;
import org.nimarena.records.ScoreRules;
import org.nimarena.referee.Isolation;
import org.nimarena.reports.Report;
import org.nimarena.reports.Tally;
import org.nimarena.rounds.Lineup;

/** Plays a ladder or a round-robin of a simulated field, and keeps its log and its tally as a run does. */
final class SimulatedRun {
    final Schedule schedule;
    final List<Match> played = new ArrayList<>();

    private final SimulatedField field;
    private final Tally tally;

    SimulatedRun(SimulatedField field, Lineup lineup, ScoreRules rules, long seed) {
        this.field = field;
        schedule = rules.ladder()
                ? new LadderSchedule(rules, lineup, seed)
                : Format.ROUND_ROBIN.schedule(
                        lineup.players().stream()
                                .map(players -> players.stream().sorted().toList())
                                .toList(),
                        rules.games());
        List<Manifest.Variant> variants = new ArrayList<>();
        for (String name : lineup.variants()) {
            List<Declined> declined = IntStream.range(0, field.size())
                    .filter(bot -> !lineup.plays(bot, variants.size()))
                    .mapToObj(bot -> new Declined(String.valueOf(bot), name, "it prefers not to"))
                    .toList();
            variants.add(new Manifest.Variant(name, name, RuleSource.PLUG_IN, false, declined));
        }
        tally = new Tally(new Manifest(
                        Manifest.FORMAT_VERSION,
                        "Simulated",
                        seed,
                        0.95,
                        schedule.games(),
                        Isolation.NONE,
                        false,
                        "",
                        List.of(),
                        Map.of(),
                        lineup.bots().stream()
                                .map(bot -> new Manifest.Entrant(bot, bot, ""))
                                .toList(),
                        variants)
                .scoredBy(rules));
    }

    static ScoreRules ladder(int variants, int rounds, int games) {
        return new ScoreRules(ScoreRules.LADDER, Collections.nCopies(variants, BigDecimal.ONE), games, rounds, 16);
    }

    /** With up to so many matches under way, which end in an order drawn by lot. It stops early after {@code most} in all. */
    SimulatedRun play(int threads, int most) {
        Random random = new SeededRandom(threads);
        Iterator<Match> matches = schedule.remaining(new BitSet(), 1);
        List<Match> underWay = new ArrayList<>();
        while (played.size() < most && (matches.hasNext() || !underWay.isEmpty())) {
            while (underWay.size() < threads && matches.hasNext()) {
                underWay.add(matches.next());
            }
            hear(underWay.remove(random.nextInt(underWay.size())));
        }
        return this;
    }

    SimulatedRun finish() {
        return play(1, Integer.MAX_VALUE);
    }

    /** As from a saved log, or from a thread. */
    void hear(Match match) {
        List<GameRecord> games = field.play(match);
        assertThat(schedule.matchOf(games.get(0))).isEqualTo(match);
        games.forEach(tally::add);
        schedule.played(match, games);
        played.add(match);
    }

    Report report() {
        return tally.report();
    }
}
