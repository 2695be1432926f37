package org.nimarena.compare;

import java.math.BigDecimal;
import org.nimarena.pages.Figures;
import org.nimarena.stats.Comparison;
import org.nimarena.stats.Elo;
import org.nimarena.stats.Pairs;
import org.nimarena.text.Words;

/** A comparison's result in one sentence. */
final class Summary {
    private Summary() {}

    static String of(
            String a, String b, Comparison.Conclusion conclusion, Pairs pairs, double margin, double confidence) {
        String after = ", after " + Words.count(pairs.games(), "game") + ".";
        return switch (conclusion) {
            case A_STRONGER -> a + " is stronger than " + b + " by " + lead(pairs, confidence) + after;
            case B_STRONGER -> b + " is stronger than " + a + " by " + lead(pairs.reversed(), confidence) + after;
            case NO_DIFFERENCE ->
                "No difference as large as "
                        + BigDecimal.valueOf(margin).stripTrailingZeros().toPlainString() + " Elo: "
                        + standing(a, b, pairs, confidence) + after;
            case UNDECIDED ->
                pairs.count() == 0
                        ? "Undecided: no pair of games was finished."
                        : "Undecided at the cap on games: " + standing(a, b, pairs, confidence) + after;
        };
    }

    private static String standing(String a, String b, Pairs pairs, double confidence) {
        return pairs.won() < pairs.lost()
                ? b + " leads " + a + " by " + lead(pairs.reversed(), confidence)
                : a
                        + (pairs.won() == pairs.lost() ? " and " + b + " differ by " : " leads " + b + " by ")
                        + lead(pairs, confidence);
    }

    /** A clean sweep has no upper bound, and so no estimate worth giving. */
    private static String lead(Pairs pairs, double confidence) {
        Elo elo = Elo.difference(pairs, confidence);
        String level = Figures.level(confidence);
        long low = Math.round(elo.interval().low());
        return pairs.wins() == pairs.games()
                ? "at least " + low + " Elo (the low end of the " + level + " interval; it won every game)"
                : Math.round(elo.points()) + " Elo (" + level + " interval " + low + " to "
                        + Math.round(elo.interval().high()) + ")";
    }
}
