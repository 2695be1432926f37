package org.nimarena.pages;

import java.math.BigDecimal;
import java.util.Locale;
import org.nimarena.stats.Interval;

/** Numbers as the pages show them, the same in every locale. */
public final class Figures {
    private Figures() {}

    /** Such as {@code 12,345}. */
    public static String count(long count) {
        return String.format(Locale.ROOT, "%,d", count);
    }

    /** Such as {@code 12} or {@code 12.5}. */
    public static String plain(double number) {
        return BigDecimal.valueOf(number).stripTrailingZeros().toPlainString();
    }

    /** Such as {@code 62.5%}. Only a rate of exactly 0 or 1 shows as {@code 0%} or {@code 100%}. */
    public static String percent(double rate) {
        if (rate == 0 || rate == 1) {
            return rate == 0 ? "0%" : "100%";
        }
        return String.format(Locale.ROOT, "%.1f%%", Math.max(0.1, Math.min(99.9, 100 * rate)));
    }

    /** Such as {@code 55.1–69.4%}. */
    public static String percent(Interval interval) {
        return percent(interval.low()).replace("%", "") + "–" + percent(interval.high());
    }

    /** A confidence level, such as {@code 95%} or {@code 99.9%}. */
    public static String level(double confidence) {
        return BigDecimal.valueOf(confidence)
                        .movePointRight(2)
                        .stripTrailingZeros()
                        .toPlainString() + "%";
    }

    /** Such as {@code 40 µs}, {@code 1.2 ms} or {@code 3.0 s}. */
    public static String micros(long micros) {
        if (micros < 1000) {
            return micros == 0 ? "<1 µs" : micros + " µs";
        }
        double amount = micros < 1_000_000 ? micros / 1e3 : micros / 1e6;
        return String.format(Locale.ROOT, amount < 10 ? "%.1f %s" : "%.0f %s", amount, micros < 1_000_000 ? "ms" : "s");
    }

    /** The style of a {@code span class="bar plain"}, which has no whisker. */
    public static String bar(double rate) {
        return bar(rate, new Interval(rate, rate));
    }

    /** The style of a {@code span class="bar"}: a bar as long as the rate, with a whisker for its interval. */
    public static String bar(double rate, Interval interval) {
        return String.format(Locale.ROOT, "--rate:%.3f;--low:%.3f;--high:%.3f", rate, interval.low(), interval.high());
    }
}
