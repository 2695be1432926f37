package org.nimarena.marking;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.nimarena.judge.Mistake;

/** What a bot earned by its own play, before any penalty or bonus. It says nothing of whose bot it is. */
public record Mark(List<Section> variants) {
    /** For a submission that has no bot to mark. */
    public static final Mark NONE = new Mark(List.of());

    /**
     * One variant's share of the mark.
     *
     * @param board how its positions are drawn
     * @param declined why the bot sat it out; empty if it played
     * @param miss the win that it threw away in the smallest position
     * @param faults the first of each kind
     */
    public record Section(
            String variant,
            VariantRules rules,
            String board,
            String declined,
            List<Line> lines,
            @Nullable Mistake miss,
            List<Fault> faults) {}

    /** The points for one part of the rubric, with the count that they come from. */
    public record Line(Part part, double earned, double possible, String evidence) {}

    /** A forfeit in the marking game of this number, and how many of its kind there were. */
    public record Fault(
            long game, String ending, long count, String position, String reason, String trace, String log) {}

    public double total() {
        return lines().mapToDouble(Line::earned).sum();
    }

    public double total(Part part) {
        return lines().filter(line -> line.part == part)
                .mapToDouble(Line::earned)
                .sum();
    }

    private Stream<Line> lines() {
        return variants.stream().flatMap(section -> section.lines.stream());
    }

    /** Points as they are given: to two decimals, without trailing zeros. */
    public static BigDecimal round(double points) {
        return new BigDecimal(BigDecimal.valueOf(points)
                .setScale(2, RoundingMode.HALF_UP)
                .stripTrailingZeros()
                .toPlainString());
    }

    public static String text(double points) {
        return round(points).toPlainString();
    }
}
