package org.nimarena.grading;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.nimarena.pages.Page;
import org.nimarena.ranking.Place;
import org.nimarena.ranking.Ranking;
import org.nimarena.records.ScoreRules;
import org.nimarena.reports.Report;
import org.nimarena.reports.Standing;

/** The class tournament's standings, fit to publish. The page is given nothing but these labels and numbers. */
public record Leaderboard(String title, long games, ScoreRules rules, double confidence, List<Row> rows) {
    /**
     * One bot's line.
     *
     * @param rank among the students; 0 for a bot of the instructor's
     * @param range as text; empty without a rank
     * @param topScore null unless it is in a ladder's top
     * @param accuracy null if it never had a win to keep
     */
    public record Row(
            int rank,
            String range,
            String label,
            double score,
            @Nullable Double topScore,
            long games,
            @Nullable Double accuracy) {}

    /**
     * Lists the bots that played, in the report's order. Equals stand in the order of their labels, which hides the field's.
     *
     * @param labels what each bot is shown as, by its name in the report; one without a label is left off
     */
    public static Leaderboard of(Report report, Map<String, String> labels, Ranking students) {
        Function<Place, String> label = place -> Objects.requireNonNull(labels.get(place.bot()));
        return new Leaderboard(
                report.title(),
                report.games(),
                Objects.requireNonNull(report.scoring()),
                report.confidence(),
                report.ranking().places().stream()
                        .filter(place -> labels.containsKey(place.bot()))
                        .sorted(Comparator.comparingInt(Place::rank).thenComparing(label))
                        .map(place ->
                                row(place, label.apply(place), report.standing(place.bot()), students.of(place.bot())))
                        .toList());
    }

    private static Row row(Place place, String label, Standing standing, Optional<Place> amongStudents) {
        return new Row(
                amongStudents.map(Place::rank).orElse(0),
                amongStudents.map(own -> own.range().text()).orElse(""),
                label,
                place.score(),
                place.topScore(),
                standing.games(),
                standing.accuracy().rate());
    }

    /** False if the ranks were given by another rule than the rows' order. */
    public boolean isRankedByScore() {
        List<Integer> ranks =
                rows.stream().map(Row::rank).filter(rank -> rank > 0).toList();
        return ranks.equals(ranks.stream().sorted().toList());
    }

    public void write(Path file) throws IOException {
        new Page(title + ": leaderboard")
                .style(Leaderboard.class, "leaderboard.css")
                .write(file, "grading/leaderboard.jte", this);
    }
}
