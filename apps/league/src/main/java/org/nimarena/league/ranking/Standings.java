package org.nimarena.league.ranking;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.nimarena.ranking.RankRange;
import org.nimarena.ranking.RankingText;
import org.nimarena.stats.Interval;

/**
 * The table at one moment.
 *
 * @param updated in milliseconds since 1970; 0 before the first
 * @param openings a ladder's games on later openings than so many came after this table; null in a round-robin
 * @param rows best first
 */
public record Standings(long updated, @Nullable Integer openings, List<Row> rows) {
    static final Standings EMPTY = new Standings(0, null, List.of());

    /**
     * One bot's line.
     *
     * @param rank among the students; 0 for a bot of the instructor's, and for one that has had nobody to play
     * @param range null without a rank, and in a table that a league of format 1 stored
     * @param climb how many ranks it has risen since the table before
     * @param score what it is ranked by: its share of the wins against the whole field, weighted by variant
     * @param declined the variants that it sits out
     */
    public record Row(
            long version,
            String pseudonym,
            boolean house,
            int rank,
            @Nullable RankRange range,
            int climb,
            double score,
            long games,
            double winRate,
            Interval interval,
            List<String> declined) {
        /** Such as {@code Rank 5 (could be 3–9)}. */
        public String rankText() {
            return RankingText.rank(rank, range == null ? new RankRange(rank, rank) : range);
        }
    }

    /** Its games are those on openings before this one. */
    public int openingLimit() {
        return openings == null ? Integer.MAX_VALUE : openings;
    }

    public Set<Long> versions() {
        return rows.stream().map(Row::version).collect(Collectors.toSet());
    }

    public Optional<Row> row(String pseudonym) {
        return rows.stream().filter(row -> row.pseudonym.equals(pseudonym)).findFirst();
    }

    /** Whether both have the same versions, games and ranks. */
    boolean saysTheSameAs(Standings other) {
        Function<Row, List<?>> figures =
                row -> Arrays.asList(row.version, row.pseudonym, row.games, row.rank, row.range);
        return rows.stream()
                .map(figures)
                .toList()
                .equals(other.rows.stream().map(figures).toList());
    }
}
