package org.nimarena.league.ranking;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.nimarena.league.store.LeagueFolder;
import org.nimarena.league.store.Matches;
import org.nimarena.league.store.Version;
import org.nimarena.ranking.Crosstable;
import org.nimarena.ranking.Result;
import org.nimarena.records.GameRecord;
import org.nimarena.records.ScoreRules;
import org.nimarena.rounds.Lineup;

/**
 * The results among the versions that are in play. Each stored game is read once, when the later of its versions comes into
 * play, so no update of the standings depends on how many are stored.
 */
final class PairingCounts {
    private final LeagueFolder folder;
    private final ScoreRules rules;
    private final Set<Long> versions = new HashSet<>();
    private final Map<Pairing, Count> counts = new HashMap<>();

    /** The lower number comes first, and the result is its own. */
    private record Pairing(long one, long other, int variant) {}

    private static final class Count {
        private final List<Integer> firstOpenings = new ArrayList<>(1);
        private Result result = Result.NONE;
    }

    PairingCounts(LeagueFolder folder, ScoreRules rules) {
        this.folder = folder;
        this.rules = rules;
    }

    ScoreRules rules() {
        return rules;
    }

    synchronized boolean has(long version) {
        return versions.contains(version);
    }

    synchronized void include(Collection<Long> more) {
        List<Long> added = more.stream().filter(version -> !has(version)).toList();
        if (!added.isEmpty()) {
            folder.matches()
                    .forEachAmong(
                            Stream.concat(versions.stream(), added.stream()).toList(), added, this::count);
            versions.addAll(added);
        }
    }

    synchronized void keepOnly(Set<Long> kept) {
        if (versions.retainAll(kept)) {
            counts.keySet().removeIf(pairing -> !has(pairing.one) || !has(pairing.other));
        }
    }

    /** Stores matches between included versions, and counts them. */
    synchronized void store(Map<Matches.Key, List<GameRecord>> matches) {
        folder.matches().add(matches);
        matches.forEach(this::count);
    }

    private void count(Matches.Key key, List<GameRecord> games) {
        Count count =
                counts.computeIfAbsent(new Pairing(key.one(), key.other(), key.variant()), pairing -> new Count());
        if (!count.firstOpenings.contains(key.firstOpening())) {
            count.firstOpenings.add(key.firstOpening());
            count.result = count.result.plus(Result.of(Version.entrant(key.one()), games));
        }
    }

    synchronized boolean hasPlayed(Matches.Key key) {
        Count count = counts.get(new Pairing(key.one(), key.other(), key.variant()));
        return count != null && count.firstOpenings.contains(key.firstOpening());
    }

    /** For each of these versions of a ladder, its opponents among them, by the opening that they played. */
    synchronized Map<Long, SortedMap<Integer, Long>> rounds(Collection<Long> field) {
        Map<Long, SortedMap<Integer, Long>> rounds = new TreeMap<>();
        field.forEach(version -> rounds.put(version, new TreeMap<>()));
        counts.forEach((pairing, count) -> {
            SortedMap<Integer, Long> ones = rounds.get(pairing.one);
            SortedMap<Integer, Long> others = rounds.get(pairing.other);
            if (ones != null && others != null) {
                count.firstOpenings.forEach(opening -> {
                    ones.put(opening, pairing.other);
                    others.put(opening, pairing.one);
                });
            }
        });
        return rounds;
    }

    /** The lineup's bots are versions, by their {@linkplain Version#entrant names}. */
    synchronized Crosstable table(Lineup lineup) {
        Map<String, Integer> indexes = new HashMap<>();
        lineup.bots().forEach(bot -> indexes.put(bot, indexes.size()));
        Crosstable table = new Crosstable(lineup, rules);
        counts.forEach((pairing, count) -> {
            Integer one = indexes.get(Version.entrant(pairing.one));
            Integer other = indexes.get(Version.entrant(pairing.other));
            if (one != null && other != null) {
                table.add(pairing.variant, one, other, count.result);
            }
        });
        return table;
    }
}
