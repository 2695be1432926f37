package org.nimarena.schedule;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.nimarena.ranking.Crosstable;
import org.nimarena.ranking.Strengths;
import org.nimarena.records.ScoreRules;
import org.nimarena.rounds.Lineup;

/** Chooses the opponents of a bot that joins a ranked field, a few at a time, so that the most telling games come first. */
public final class NewcomerPairing {
    /** After so many openings of each variant, a rank is worth showing. */
    public static final int ROUNDS_BEFORE_A_RANK = 10;

    private static final int FIRST_STEP = 4;

    private NewcomerPairing() {}

    /**
     * Those to play before choosing again; none once the newcomer is placed. In a ladder each is a round, and a small field
     * meets again. In a round-robin each is a whole pairing.
     *
     * @param met its opponents so far in the same sense, the latest last
     */
    public static List<Integer> next(Crosstable table, int newcomer, List<Integer> met, long seed) {
        ScoreRules rules = table.rules();
        int opponents = opponents(table.lineup(), newcomer);
        int stepEnd = met.size() < FIRST_STEP
                ? FIRST_STEP
                : met.size() < ROUNDS_BEFORE_A_RANK ? ROUNDS_BEFORE_A_RANK : 2 * met.size();
        int end = Math.min(stepEnd, meetings(table, newcomer));
        if (met.size() >= end) {
            return List.of();
        }
        int remembered = rules.ladder() ? Math.min(LadderPairing.RECENT_ROUNDS, opponents - 1) : opponents;
        Strengths strengths = new Strengths(table);
        List<Integer> all = new ArrayList<>(met);
        while (all.size() < end) {
            Set<Integer> recent = Set.copyOf(all.subList(Math.max(0, all.size() - remembered), all.size()));
            int openings = all.size() * (rules.ladder() ? 1 : rules.games() / 2);
            all.add(new LadderPairing(table.lineup(), strengths, openings, seed)
                    .nearestTo(newcomer).stream()
                            .filter(other -> !recent.contains(other))
                            .findFirst()
                            .orElseThrow());
        }
        return List.copyOf(all.subList(met.size(), end));
    }

    /** How many it takes to place the newcomer. */
    public static int meetings(Crosstable table, int newcomer) {
        int opponents = opponents(table.lineup(), newcomer);
        return table.rules().ladder() && opponents > 0 ? table.rules().rounds() : opponents;
    }

    private static int opponents(Lineup lineup, int newcomer) {
        return (int) IntStream.range(0, lineup.bots().size())
                .filter(other -> other != newcomer
                        && !lineup.sharedVariants(newcomer, other).isEmpty())
                .count();
    }
}
