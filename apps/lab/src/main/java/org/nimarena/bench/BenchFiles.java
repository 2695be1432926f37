package org.nimarena.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.nimarena.pages.Csv;
import org.nimarena.pages.Page;
import org.nimarena.records.VersionedJson;

/** Writes the files that a benchmark's report gives. */
public final class BenchFiles {
    public static final String JSON = "bench.json";
    public static final String CSV = "bench.csv";
    static final String DISTANCES = "distances.csv";
    public static final String HTML = "bench.html";

    private record Column(String heading, BiFunction<BenchVariant, Measurement, @Nullable Object> cell) {}

    private static final List<Column> COLUMNS = List.of(
            new Column("variant", (variant, row) -> row.variant()),
            new Column("size", (variant, row) -> variant.size()),
            new Column("bot", (variant, row) -> row.bot()),
            new Column("series", (variant, row) -> row.series()),
            new Column("budgetKey", (variant, row) -> row.budgetKey()),
            new Column("budget", (variant, row) -> row.budget()),
            new Column("chances", (variant, row) -> row.accuracy().chances()),
            new Column("found", (variant, row) -> row.accuracy().found()),
            new Column("accuracy", (variant, row) -> row.accuracy().rate()),
            new Column(
                    "accuracyLow", (variant, row) -> row.accuracy().interval().low()),
            new Column(
                    "accuracyHigh", (variant, row) -> row.accuracy().interval().high()),
            new Column("chanceRate", (variant, row) -> variant.chanceRate()),
            new Column("games", (variant, row) -> row.games()),
            new Column("wins", (variant, row) -> row.wins()),
            new Column("winRate", (variant, row) -> row.winRate()),
            new Column("winRateLow", (variant, row) -> row.interval().low()),
            new Column("winRateHigh", (variant, row) -> row.interval().high()),
            new Column("meanMicros", (variant, row) -> row.meanMicros()),
            new Column("forfeits", (variant, row) -> row.forfeits()),
            new Column("wrongMoves", (variant, row) -> row.wrongMoves()),
            new Column("positionForfeits", (variant, row) -> row.positionForfeits()),
            new Column("gameForfeits", (variant, row) -> row.gameForfeits()),
            ofDifference("baseline", Difference::baseline),
            ofDifference("difference", Difference::estimate),
            ofDifference("differenceLow", difference -> difference.interval().low()),
            ofDifference("differenceHigh", difference -> difference.interval().high()));

    /** What the page's template shows. */
    public record View(BenchReport report, String command) {}

    private BenchFiles() {}

    private static Column ofDifference(String heading, Function<Difference, Object> cell) {
        return new Column(heading, (variant, row) -> row.difference() == null ? null : cell.apply(row.difference()));
    }

    /** Writes each file whole or not at all. The page shows the command as it is to be pasted. */
    public static void write(BenchReport report, String command, Path folder) throws IOException {
        VersionedJson.write(folder.resolve(JSON), report);
        Csv.write(folder.resolve(CSV), rows(report));
        Csv.write(folder.resolve(DISTANCES), distanceRows(report));
        withPlots(new Page("Nim Arena benchmark"))
                .script(BenchFiles.class, "curves.js")
                .data("bench", report)
                .write(folder.resolve(HTML), "bench/page.jte", new View(report, command));
    }

    /** Adds {@code Figure}, which plots rates with their bands and saves them as SVG. */
    public static Page withPlots(Page page) {
        return page.withCharts()
                .style(BenchFiles.class, "curves.css")
                .script(BenchFiles.class, "svg.js")
                .script(BenchFiles.class, "figure.js");
    }

    private static List<List<?>> distanceRows(BenchReport report) {
        List<List<?>> rows = new ArrayList<>();
        rows.add(List.of(
                "variant",
                "bot",
                "series",
                "budget",
                "from",
                "to",
                "chances",
                "found",
                "accuracy",
                "accuracyLow",
                "accuracyHigh"));
        for (Measurement row : report.measurements()) {
            for (Measurement.Distance distance : row.byDistance()) {
                Measurement.Accuracy accuracy = distance.accuracy();
                rows.add(Arrays.<@Nullable Object>asList(
                        row.variant(),
                        row.bot(),
                        row.series(),
                        row.budget(),
                        distance.from(),
                        distance.to(),
                        accuracy.chances(),
                        accuracy.found(),
                        accuracy.rate(),
                        accuracy.interval().low(),
                        accuracy.interval().high()));
            }
        }
        return rows;
    }

    private static List<List<?>> rows(BenchReport report) {
        List<List<?>> rows = new ArrayList<>();
        rows.add(COLUMNS.stream().map(Column::heading).toList());
        for (BenchVariant variant : report.variants()) {
            for (Measurement row : report.measurementsOn(variant)) {
                rows.add(COLUMNS.stream()
                        .map(column -> column.cell.apply(variant, row))
                        .toList());
            }
        }
        return rows;
    }
}
