package org.nimarena.league.ranking;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.nimarena.league.store.LeagueFolder;
import org.nimarena.league.store.Team;
import org.nimarena.league.store.Version;
import org.nimarena.ranking.Crosstable;
import org.nimarena.ranking.Place;
import org.nimarena.ranking.Ranking;
import org.nimarena.rounds.Lineup;
import org.nimarena.stats.Sample;

/** Works out the standings of some versions from their counts, by the ranking that a grading has. */
final class StandingsTally {
    private final List<String> variants;
    private final PairingCounts counts;
    private final LeagueFolder folder;
    private final double confidence;

    StandingsTally(List<String> variants, PairingCounts counts, LeagueFolder folder, double confidence) {
        this.variants = variants;
        this.counts = counts;
        this.folder = folder;
        this.confidence = confidence;
    }

    /** The names of those that take a rank. */
    static Set<String> students(List<Version> versions) {
        return versions.stream()
                .filter(version -> !version.isHouse())
                .map(StandingsTally::name)
                .collect(Collectors.toSet());
    }

    /** Best first. {@code declined} has each version's number, with the variants that it sits out. */
    List<Standings.Row> rows(Map<Long, List<String>> declined, Standings before) {
        List<Version> versions = folder.versions().numbered(declined.keySet());
        counts.include(declined.keySet());
        Crosstable table = counts.table(lineup(versions, declined));
        Ranking all = table.rules().ladder() ? Ranking.byRating(table, confidence) : Ranking.byWins(table, confidence);
        Ranking students = all.among(students(versions));
        List<Sample> samples = table.samples();
        Map<Long, String> pseudonyms =
                folder.teams().all().stream().collect(Collectors.toMap(Team::number, Team::pseudonym));
        List<Standings.Row> rows = new ArrayList<>();
        for (Version version : versions) {
            String pseudonym = Objects.requireNonNull(pseudonyms.get(version.team()));
            Optional<Place> place = students.of(name(version));
            int rank = place.map(Place::rank).orElse(0);
            Sample sample = samples.get(rows.size());
            rows.add(new Standings.Row(
                    version.number(),
                    pseudonym,
                    version.isHouse(),
                    rank,
                    place.map(Place::range).orElse(null),
                    before.row(pseudonym)
                            .filter(row -> row.rank() > 0 && rank > 0)
                            .map(row -> row.rank() - rank)
                            .orElse(0),
                    all.of(name(version)).map(Place::score).orElse(0.0),
                    sample.pairs().games(),
                    sample.pairs().winRate(),
                    sample.interval(confidence),
                    declined.getOrDefault(version.number(), List.of())));
        }
        rows.sort(Comparator.comparingDouble(Standings.Row::score).reversed().thenComparing(Standings.Row::pseudonym));
        return rows;
    }

    private Lineup lineup(List<Version> versions, Map<Long, List<String>> declined) {
        return new Lineup(
                versions.stream().map(StandingsTally::name).toList(),
                variants,
                variants.stream()
                        .map(variant -> IntStream.range(0, versions.size())
                                .filter(index -> !declined.getOrDefault(
                                                versions.get(index).number(), List.of())
                                        .contains(variant))
                                .boxed()
                                .collect(Collectors.toSet()))
                        .toList());
    }

    private static String name(Version version) {
        return Version.entrant(version.number());
    }
}
