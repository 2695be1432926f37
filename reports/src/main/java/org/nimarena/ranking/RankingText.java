package org.nimarena.ranking;

import org.nimarena.pages.Figures;
import org.nimarena.records.ScoreRules;
import org.nimarena.text.Words;

/** Says how ranks by score came about, and how sure they are. It names no variant, so anybody may read it. */
public final class RankingText {
    private static final String WEIGHTS = "with each variant counted by its weight";

    private RankingText() {}

    public static String of(ScoreRules rules, double confidence) {
        return method(rules) + " " + certainty(confidence);
    }

    public static String method(ScoreRules rules) {
        if (!rules.ladder()) {
            return (rules.format().equals(ScoreRules.GAUNTLET)
                            ? "Each bot played the instructor's"
                            : "Every bot plays every other")
                    + " on the same openings, and they are ranked by score: the share of games won, " + WEIGHTS + ".";
        }
        return "In " + Words.count(rules.rounds(), "round")
                + " each bot meets others of about its own strength, so its win rate says little."
                + " Bots are ranked by score: the share of games that their results predict against the whole field, "
                + WEIGHTS + "."
                + (rules.top() == 0
                        ? ""
                        : " The best " + rules.top() + " then all play each other, and those games alone order them.");
    }

    public static String certainty(double confidence) {
        return "Luck plays a part: the range beside a rank holds the true rank with " + Figures.level(confidence)
                + " confidence.";
    }

    /** Such as {@code Rank 5 (could be 3–9)}. */
    public static String rank(int rank, RankRange range) {
        return "Rank " + rank + (range.best() == range.worst() ? "" : " (could be " + range.text() + ")");
    }
}
