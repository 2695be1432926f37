package org.nimarena.reports;

import java.util.List;
import java.util.stream.Stream;

/** What one table of standings covers: a variant, or all of them. */
record Scope(String name, List<Standing> standings, List<List<String>> circles, List<VariantReport> variants) {
    /** Whether its ranks come from the ties of a knockout or a Swiss tournament. */
    boolean isRankedByTies() {
        return standings.stream().anyMatch(standing -> !standing.result().isEmpty());
    }

    /** Whether its ranks are by score, as a class's and a ladder's are. */
    boolean isRankedByScore() {
        return standings.stream().anyMatch(standing -> standing.score() != null);
    }

    static Scope overall(Report report) {
        String name = report.variants().size() == 1 ? report.variants().get(0).variant() : "All variants";
        return new Scope(name, report.standings(), report.circles(), report.variants());
    }

    static Scope of(VariantReport variant) {
        return new Scope(variant.variant(), variant.standings(), variant.circles(), List.of(variant));
    }

    /** The overall scope, then each variant's if there are several. */
    static List<Scope> all(Report report) {
        Stream<Scope> variants =
                report.variants().size() > 1 ? report.variants().stream().map(Scope::of) : Stream.empty();
        return Stream.concat(Stream.of(overall(report)), variants).toList();
    }

    /** The standings of the bots that have a game in them. */
    List<Standing> ranked() {
        return standings.stream().filter(standing -> standing.games() > 0).toList();
    }
}
