package org.nimarena.bench;

import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import org.nimarena.text.Units;
import org.nimarena.text.Words;

/** Multiplies bots and variants by the sweeps that apply to them, and notices a sweep that applies to none. */
final class Sweeps {
    private static final int MOST_COMBINATIONS = 1_000;

    /**
     * A bot or a variant, before it is swept.
     *
     * @param label its name, or else its text
     * @param options the names of those that it declares
     * @param timed whether it is a bot that the move time matters to
     */
    record Target(String text, String label, List<String> options, boolean timed) {}

    /**
     * A target with one value of each sweep filled in.
     *
     * @param series the label with all filled in but the budget, which is the first sweep of numbers or times
     * @param moveTime null unless a sweep sets it
     */
    record Point(
            String text,
            String label,
            String series,
            @Nullable Budget budget,
            @Nullable Duration moveTime) {
        /** Whether the two have the same budget and move time, as far as both have one. */
        boolean isComparableTo(Point other) {
            return (budget == null || other.budget == null || budget.isSameAs(other.budget))
                    && (moveTime == null || other.moveTime == null || moveTime.equals(other.moveTime));
        }

        private Point with(Sweep sweep, String value, boolean inText, boolean asMoveTime) {
            Duration time = asMoveTime ? Units.time(value) : null;
            Budget own = time != null
                    ? new Budget(Sweep.MOVE_TIME, (double) time.toMillis())
                    : sweep.isNumeric() ? new Budget(sweep.key(), Sweep.number(value)) : null;
            return new Point(
                    inText ? sweep.fill(text, value) : text,
                    sweep.fill(label, value),
                    budget == null && own != null ? series : sweep.fill(series, value),
                    budget == null ? own : budget,
                    time == null ? moveTime : time);
        }
    }

    /** What runs along a curve. A move time is in milliseconds. */
    record Budget(String key, double value) {
        /** Counts are alike whatever they count, but none is like a time. */
        private boolean isSameAs(Budget other) {
            return value == other.value && key.equals(Sweep.MOVE_TIME) == other.key.equals(Sweep.MOVE_TIME);
        }
    }

    private final List<Sweep> sweeps;
    private final Set<Sweep> used = new HashSet<>();
    private final Set<String> knownOptions = new TreeSet<>(Set.of(Sweep.MOVE_TIME));

    Sweeps(List<Sweep> sweeps) {
        Set<String> keys = new HashSet<>();
        for (Sweep sweep : sweeps) {
            if (!keys.add(Words.fold(sweep.key()))) {
                throw sweep.refusal(Words.quote(sweep.key()) + " is given twice; put all its values in one sweep");
            }
        }
        this.sweeps = sweeps;
    }

    boolean isEmpty() {
        return sweeps.isEmpty();
    }

    /** Every combination of the sweeps that apply to the target. */
    List<Point> expand(Target target) {
        knownOptions.addAll(target.options());
        List<Point> points = List.of(new Point(target.text(), target.label(), target.label(), null, null));
        for (Sweep sweep : sweeps) {
            boolean inText = sweep.appliesTo(target.text(), target.options());
            boolean asMoveTime = target.timed() && sweep.setsMoveTime();
            if (inText || asMoveTime) {
                used.add(sweep);
                if ((long) points.size() * sweep.values().size() > MOST_COMBINATIONS) {
                    throw sweep.refusal(Words.quote(target.text()) + " would have over "
                            + Words.count(MOST_COMBINATIONS, "combination") + "; sweep fewer values");
                }
                points = points.stream()
                        .flatMap(point ->
                                sweep.values().stream().map(value -> point.with(sweep, value, inText, asMoveTime)))
                        .toList();
            }
        }
        return points;
    }

    /** Refuses a sweep that has changed nothing so far. */
    void checkAllUsed() {
        for (Sweep sweep : sweeps) {
            if (!used.contains(sweep)) {
                throw sweep.refusal(whyUnused(sweep));
            }
        }
    }

    private String whyUnused(Sweep sweep) {
        String key = sweep.key();
        if (Words.same(key, Sweep.MOVE_TIME)) {
            return sweep.setsMoveTime()
                    ? "no bot plays on the clock; a built-in searcher does with its option 'clock', as in mcts:clock"
                    : sweep.whyNotTimes();
        }
        return "no bot or variant leaves an option " + Words.quote(key) + " unset or has {" + key + "} in its text"
                + Words.nearest(key, knownOptions)
                        .filter(option -> !option.equals(key))
                        .map(option -> "; did you mean '" + option + "'?")
                        .orElse("");
    }
}
