package org.nimarena.marking;

import static org.nimarena.marking.AssignmentKeys.CONTEST;
import static org.nimarena.marking.AssignmentKeys.DUE;
import static org.nimarena.marking.AssignmentKeys.LATE_PENALTY;
import static org.nimarena.marking.AssignmentKeys.POINTS;
import static org.nimarena.marking.AssignmentKeys.RANK_BONUS;
import static org.nimarena.marking.AssignmentKeys.RUBRIC;
import static org.nimarena.settings.TournamentKeys.TITLE;
import static org.nimarena.settings.TournamentKeys.VARIANTS;

import java.math.BigDecimal;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.nimarena.course.MarkColumn;
import org.nimarena.settings.SavedSettings;
import org.nimarena.settings.Setting;
import org.nimarena.settings.Settings;

/**
 * A checked assignment, defaults filled in.
 *
 * @param settings under the {@link AssignmentKeys}; the class tournament's seed, variants and limits hold for the marks too
 * @param variants those that are marked
 */
public record Assignment(Settings settings, List<AssignedVariant> variants) {
    public <T> T get(Setting<T> setting) {
        return settings.get(setting);
    }

    public Optional<Instant> due() {
        return get(DUE).map(OffsetDateTime::toInstant);
    }

    /** Its column in a gradebook. */
    public MarkColumn markColumn() {
        return new MarkColumn(get(TITLE), get(POINTS));
    }

    /** What the class tournament and the final are played on. */
    public List<AssignedVariant> contest() {
        return get(CONTEST).isEmpty() ? variants : get(CONTEST);
    }

    /** The settings of a tournament on those variants. */
    public Settings contestSettings() {
        return settings.with(VARIANTS, AssignedVariant.texts(contest()));
    }

    public List<AssignedVariant> hidden() {
        return Stream.concat(variants.stream(), get(CONTEST).stream())
                .filter(AssignedVariant::hidden)
                .toList();
    }

    /** What students may know before the deadline. */
    public Assignment withoutHidden() {
        List<AssignedVariant> shown =
                variants.stream().filter(variant -> !variant.hidden()).toList();
        return new Assignment(
                settings.with(VARIANTS, AssignedVariant.texts(shown))
                        .with(
                                CONTEST,
                                get(CONTEST).stream()
                                        .filter(variant -> !variant.hidden())
                                        .toList()),
                shown);
    }

    /** The points that one part of the rubric is worth in one variant. */
    double possible(int variant, Part part) {
        Map<Part, BigDecimal> rubric = get(RUBRIC);
        return get(POINTS).doubleValue()
                * share(
                        variants.get(variant).weight(),
                        variants.stream().map(AssignedVariant::weight).toList())
                * share(Objects.requireNonNull(rubric.get(part)), rubric.values());
    }

    /** The points that come off this mark if the work is late. */
    public double penalty(Mark mark) {
        return mark.total() * get(LATE_PENALTY).doubleValue() / 100;
    }

    /** The points for a rank, which is 0 for somebody who has none. */
    public double bonus(int rank) {
        List<BigDecimal> bonuses = get(RANK_BONUS);
        return rank > 0 && rank <= bonuses.size() ? bonuses.get(rank - 1).doubleValue() : 0;
    }

    /** Everything that bears on the results, under the keys of an assignment file. */
    public Map<String, Object> saved() {
        Map<String, Object> saved = SavedSettings.of(settings, AssignmentKeys.all(), bot -> false);
        saved.put(VARIANTS.key(), AssignedVariant.save(variants));
        return saved;
    }

    private static double share(BigDecimal weight, Collection<BigDecimal> all) {
        return weight.doubleValue()
                / all.stream().mapToDouble(BigDecimal::doubleValue).sum();
    }
}
