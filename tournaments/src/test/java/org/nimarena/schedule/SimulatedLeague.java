package org.nimarena.schedule;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import org.nimarena.ranking.Crosstable;
import org.nimarena.ranking.Ranking;
import org.nimarena.ranking.Result;
import org.nimarena.records.ScoreRules;
import org.nimarena.rounds.Lineup;

/** A league's ladder of a simulated field, which its bots join one at a time. */
final class SimulatedLeague {
    private static final ScoreRules RULES = new ScoreRules(ScoreRules.LADDER, List.of(BigDecimal.ONE), 20, 40, 0);

    private final SimulatedField field;
    private final List<Integer> bots = new ArrayList<>();
    private final List<Played> played = new ArrayList<>();
    private int openings;

    /** By places in the order of joining. */
    private record Played(int newcomer, int opponent, Result result) {}

    SimulatedLeague(SimulatedField field) {
        this.field = field;
    }

    void join(int bot) {
        int place = bots.size();
        bots.add(bot);
        Crosstable table = table();
        List<Integer> met = new ArrayList<>();
        for (List<Integer> next = NewcomerPairing.next(table, place, met, bot);
                !next.isEmpty();
                next = NewcomerPairing.next(table, place, met, bot)) {
            for (int opponent : next) {
                Result result = Result.of(
                        String.valueOf(bot), field.play(new Match(0, bot, bots.get(opponent), openings++, 1, 1)));
                table.add(0, place, opponent, result);
                played.add(new Played(place, opponent, result));
                met.add(opponent);
            }
        }
    }

    void undoLastJoin() {
        bots.remove(bots.size() - 1);
        played.removeIf(each -> each.newcomer == bots.size());
    }

    List<String> bots() {
        return bots.stream().map(String::valueOf).toList();
    }

    Ranking ranking() {
        return Ranking.byRating(table(), 0.95);
    }

    private Crosstable table() {
        Lineup all = MadeUpRun.lineup(bots.size(), 1);
        Crosstable table = new Crosstable(new Lineup(bots(), all.variants(), all.players()), RULES);
        played.forEach(each -> table.add(0, each.newcomer, each.opponent, each.result));
        return table;
    }
}
