package org.nimarena.reports;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The rows of {@code standings.csv}: the overall standings, a bot a row. */
final class StandingsCsv {
    private record Column(String heading, Function<Standing, @Nullable Object> cell) {}

    private static final List<Column> COLUMNS = List.of(
            new Column("rank", Standing::rank),
            new Column("bot", Standing::bot),
            new Column("games", Standing::games),
            new Column("wins", Standing::wins),
            new Column("winRate", row -> row.games() == 0 ? null : row.winRate()),
            new Column("winRateLow", row -> row.interval().low()),
            new Column("winRateHigh", row -> row.interval().high()),
            new Column("bestRank", row -> row.rankRange().best()),
            new Column("worstRank", row -> row.rankRange().worst()),
            new Column("winsAsFirst", row -> row.asFirst().wins()),
            new Column("winsAsSecond", row -> row.asSecond().wins()),
            new Column("forfeits", Standing::forfeits),
            new Column("elo", Standing::elo),
            new Column("eloLow", row -> row.eloInterval().low()),
            new Column("eloHigh", row -> row.eloInterval().high()),
            new Column("chances", row -> row.accuracy().chances()),
            new Column("found", row -> row.accuracy().found()),
            new Column("accuracy", row -> row.accuracy().rate()),
            new Column("chanceRate", row -> row.accuracy().chanceRate()),
            new Column("winnable", row -> row.conversion().winnable()),
            new Column("converted", row -> row.conversion().converted()),
            new Column("medianMicros", row -> row.moveMicros().median()),
            new Column("p95Micros", row -> row.moveMicros().p95()),
            new Column("worstMicros", row -> row.moveMicros().worst()),
            new Column("score", Standing::score),
            new Column("topScore", Standing::topScore));

    private StandingsCsv() {}

    static List<List<?>> rows(Report report) {
        List<List<?>> rows = new ArrayList<>();
        rows.add(COLUMNS.stream().map(Column::heading).toList());
        for (Standing standing : report.standings()) {
            rows.add(COLUMNS.stream().map(column -> column.cell.apply(standing)).toList());
        }
        return rows;
    }
}
