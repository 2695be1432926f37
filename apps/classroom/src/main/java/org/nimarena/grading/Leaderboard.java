package org.nimarena.grading;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.nimarena.pages.Page;
import org.nimarena.reports.Report;
import org.nimarena.reports.Standing;
import org.nimarena.stats.Interval;

/** The class tournament's standings, fit to publish. The page is given nothing but these labels and numbers. */
public record Leaderboard(String title, long games, double confidence, List<Row> rows) {
    /**
     * One bot's line.
     *
     * @param rank among the students; 0 for a bot of the instructor's
     * @param accuracy null if it never had a win to keep
     */
    public record Row(
            int rank,
            String label,
            double score,
            long games,
            double winRate,
            Interval interval,
            @Nullable Double accuracy) {}

    /**
     * Lists the bots that played, best first. Equals stand in the order of their labels, which hides the field's.
     *
     * @param labels what each bot is shown as, by its name in the report; one without a label is left off
     */
    public static Leaderboard of(Report report, Map<String, String> labels, ClassRanks ranks) {
        Function<Standing, String> label = bot -> Objects.requireNonNull(labels.get(bot.bot()));
        return new Leaderboard(
                report.title(),
                report.games(),
                report.confidence(),
                report.standings().stream()
                        .filter(bot -> bot.games() > 0 && labels.containsKey(bot.bot()))
                        .sorted(Comparator.comparingDouble((Standing bot) -> -ranks.score(bot.bot()))
                                .thenComparing(label))
                        .map(bot -> new Row(
                                ranks.rank(bot.bot()),
                                label.apply(bot),
                                ranks.score(bot.bot()),
                                bot.games(),
                                bot.winRate(),
                                bot.interval(),
                                bot.accuracy().rate()))
                        .toList());
    }

    /** False if the ranks were given by another rule than the score. */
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
