package org.nimarena.marking;

import java.math.BigDecimal;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.nimarena.config.SavedSettings;
import org.nimarena.config.Settings;
import org.nimarena.config.Value;
import org.nimarena.marks.Mark;
import org.nimarena.marks.Part;

/**
 * A checked assignment, defaults filled in.
 *
 * @param settings those of the class tournament, whose seed, variants and limits hold for the marks too
 * @param weights one for each variant
 * @param rubric a weight for each part
 * @param positions how many a bot is asked in each variant
 * @param starts how many winnable ones it plays against each opponent, from both seats
 * @param latePenalty in percent of the mark
 * @param rankBonus the points for rank 1, 2 and so on
 */
public record Assignment(
        Settings settings,
        BigDecimal points,
        List<BigDecimal> weights,
        Map<Part, BigDecimal> rubric,
        int positions,
        int starts,
        List<Value> opponents,
        BigDecimal latePenalty,
        @Nullable Instant due,
        List<BigDecimal> rankBonus) {
    static final int LEAST_POSITIONS = 200;

    public String title() {
        return settings.title();
    }

    /** The points that one part of the rubric is worth in one variant. */
    double possible(int variant, Part part) {
        return points.doubleValue()
                * share(weights.get(variant), weights)
                * share(Objects.requireNonNull(rubric.get(part)), rubric.values());
    }

    /** The points that come off this mark if the work is late. */
    public double penalty(Mark mark) {
        return mark.total() * latePenalty.doubleValue() / 100;
    }

    /** The points for a rank, which is 0 for somebody who has none. */
    public double bonus(int rank) {
        return rank > 0 && rank <= rankBonus.size() ? rankBonus.get(rank - 1).doubleValue() : 0;
    }

    /** Everything that bears on the results, under the keys of an assignment file. */
    public Map<String, Object> saved() {
        Map<String, Object> saved = SavedSettings.of(settings, bot -> false);
        List<Map<String, String>> variants = new ArrayList<>();
        for (Value variant : settings.variants()) {
            variants.add(new TreeMap<>(Map.of(
                    "variant",
                    variant.text(),
                    "weight",
                    weights.get(variants.size()).toPlainString())));
        }
        Map<String, String> parts = new LinkedHashMap<>();
        rubric.forEach((part, weight) -> parts.put(part.key(), weight.toPlainString()));
        saved.put("variants", variants);
        saved.put("points", points.toPlainString());
        saved.put("rubric", parts);
        saved.put("positions", positions);
        saved.put("starts", starts);
        saved.put("opponents", opponents.stream().map(Value::text).toList());
        saved.put("late-penalty", latePenalty.toPlainString() + "%");
        saved.put("due", Objects.toString(due, ""));
        saved.put(
                "rank-bonus", rankBonus.stream().map(BigDecimal::toPlainString).toList());
        return saved;
    }

    private static double share(BigDecimal weight, Collection<BigDecimal> all) {
        return weight.doubleValue()
                / all.stream().mapToDouble(BigDecimal::doubleValue).sum();
    }
}
