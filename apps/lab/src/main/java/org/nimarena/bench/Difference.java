package org.nimarena.bench;

import java.util.List;
import java.util.Locale;
import org.nimarena.pages.Figures;
import org.nimarena.stats.Interval;
import org.nimarena.stats.Pairs;

/**
 * A bot's accuracy less another's, on the same positions.
 *
 * @param baseline the other bot
 * @param gained the positions in which this bot alone kept the win
 * @param lost those in which the baseline alone did
 * @param estimate from -1 to 1, as is Tango's {@code interval}
 */
public record Difference(String baseline, long gained, long lost, double estimate, Interval interval) {
    static Difference of(TrialResult own, TrialResult baseline, double confidence) {
        List<TrialResult.Reply> replies = own.replies();
        long gained = 0;
        long lost = 0;
        for (int i = 0; i < replies.size(); i++) {
            int order = Boolean.compare(
                    replies.get(i).found(), baseline.replies().get(i).found());
            gained += order > 0 ? 1 : 0;
            lost += order < 0 ? 1 : 0;
        }
        return of(baseline.bot(), gained, lost, replies.size(), confidence);
    }

    static Difference of(String baseline, long gained, long lost, long positions, double confidence) {
        Interval winRate = new Pairs(gained, positions - gained - lost, lost).interval(confidence);
        return new Difference(
                baseline,
                gained,
                lost,
                (double) (gained - lost) / positions,
                new Interval(2 * winRate.low() - 1, 2 * winRate.high() - 1));
    }

    /** Such as {@code +12.5}. */
    public String points() {
        return signed(estimate);
    }

    /** Such as {@code -2.0 to +4.1}. */
    public String range() {
        return signed(interval.low()) + " to " + signed(interval.high());
    }

    /** Who is ahead, by how much and how surely. */
    String sentence(String bot, double confidence) {
        String level = " points (" + Figures.level(confidence) + " interval ";
        if (interval.contains(0)) {
            return bot + " can't be told from " + baseline + ": it differs by " + points() + level + range() + ").";
        }
        boolean ahead = estimate > 0;
        return bot + (ahead ? " is ahead of " : " is behind ") + baseline + " by " + unsigned(estimate) + level
                + unsigned(ahead ? interval.low() : interval.high()) + " to "
                + unsigned(ahead ? interval.high() : interval.low()) + ").";
    }

    private static String signed(double difference) {
        return (difference > 0 ? "+" : difference < 0 ? "-" : "") + unsigned(difference);
    }

    private static String unsigned(double difference) {
        return String.format(Locale.ROOT, "%.1f", 100 * Math.abs(difference));
    }
}
