package org.nimarena.bench;

import java.util.List;
import java.util.Set;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.nimarena.api.Dice;
import org.nimarena.api.Piles;
import org.nimarena.api.Position;
import org.nimarena.api.Sum;
import org.nimarena.api.Variant;
import org.nimarena.games.SumVariant;
import org.nimarena.judge.PositionOrder;
import org.nimarena.match.SeededVariant;
import org.nimarena.quiz.Question;
import org.nimarena.random.SeededRandom;
import org.nimarena.solver.theory.StartRanges;
import org.nimarena.text.Spec;

/**
 * A variant that the bots were measured on.
 *
 * @param family the variant without its start: the variants of a family differ in size alone
 * @param size the mean size of its starts, counted in {@code sizeUnit}
 * @param chanceRate the share of its positions in which a random mover would keep the win
 */
public record BenchVariant(
        String variant, String family, double size, String sizeUnit, int positions, double chanceRate) {
    /** The options that say how large a start is, and not what the rules are. */
    private static final Set<String> START_OPTIONS = Set.of("piles", "dice");

    private static final int STARTS_MEASURED = 1_000;

    static BenchVariant of(SeededVariant seeded, List<Question> questions) {
        List<Variant> parts = SumVariant.partsOf(seeded.rules());
        Position sample = questions.get(0).position();
        return new BenchVariant(
                seeded.name(),
                parts.stream().map(BenchVariant::family).collect(Collectors.joining("+")),
                parts.stream().mapToDouble(BenchVariant::size).sum(),
                sample instanceof Piles || sample instanceof Sum
                        ? "objects"
                        : sample instanceof Dice ? "dice" : "legal moves",
                questions.size(),
                questions.stream().mapToDouble(Question::share).average().orElseThrow());
    }

    private static String family(Variant variant) {
        Spec spec = Spec.parse(variant.text());
        return spec.settings().entrySet().stream()
                .filter(setting -> !START_OPTIONS.contains(setting.getKey()))
                .map(setting -> ":" + Spec.setting(setting.getKey(), setting.getValue()))
                .collect(Collectors.joining("", spec.name(), ""));
    }

    private static double size(Variant variant) {
        return StartRanges.ofPileGame(variant).map(StartRanges::meanObjects).orElseGet(() -> sizeOfDeals(variant));
    }

    /** The deals are the same in every study. */
    private static double sizeOfDeals(Variant variant) {
        RandomGenerator random = new SeededRandom(0);
        return Math.rint(Stream.generate(() -> variant.deal(random))
                .limit(STARTS_MEASURED)
                .mapToDouble(PositionOrder::pieces)
                .average()
                .orElseThrow());
    }
}
