package org.nimarena.text;

import java.math.BigDecimal;
import java.time.Duration;
import java.util.function.ToLongFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Times and sizes, which always carry a unit: {@code 100ms}, {@code 2s}, {@code 256m}. */
public final class Units {
    private static final Pattern AMOUNT =
            Pattern.compile("(\\d{1,12}(?:\\.\\d{1,9}|,\\d{1,2})?|\\.\\d{1,9})\\h*([a-z]+)");
    private static final Duration LONGEST = Duration.ofDays(7);
    private static final long MEGABYTE = 1 << 20;
    private static final long LARGEST = 1L << 40;

    private Units() {}

    /** Reads a time from a millisecond to a week. */
    public static Duration time(String typed) {
        BigDecimal millis = amount(typed, "a time with a unit, such as 100ms or 2s", unit -> switch (unit) {
            case "ms", "msec", "millis", "millisecond", "milliseconds" -> 1;
            case "s", "sec", "secs", "second", "seconds" -> 1_000;
            case "m", "min", "mins", "minute", "minutes" -> 60_000;
            case "h", "hour", "hours" -> 3_600_000;
            default -> 0;
        });
        if (millis.doubleValue() < 1 || millis.doubleValue() > LONGEST.toMillis()) {
            throw new BadInputException(
                    Words.quote(typed) + " is out of range; give 1ms to " + LONGEST.toHours() + "h");
        }
        return Duration.ofMillis(millis.longValue());
    }

    /** Reads a size from a megabyte to a terabyte, as bytes in whole megabytes. */
    public static long size(String typed) {
        BigDecimal bytes = amount(typed, "a size with a unit, such as 256m or 2g", unit -> switch (unit) {
            case "k", "kb", "kib" -> 1 << 10;
            case "m", "mb", "mib" -> MEGABYTE;
            case "g", "gb", "gib" -> 1 << 30;
            default -> 0;
        });
        if (bytes.doubleValue() < MEGABYTE || bytes.doubleValue() > LARGEST) {
            throw new BadInputException(Words.quote(typed) + " is out of range; give 1m to 1024g");
        }
        return bytes.longValue() / MEGABYTE * MEGABYTE;
    }

    /** Writes a time as {@link #time} reads it. */
    public static String timeText(Duration time) {
        return time.toMillis() % 1000 == 0 ? time.toSeconds() + "s" : time.toMillis() + "ms";
    }

    /** Writes a size as {@link #size} reads it. */
    public static String sizeText(long bytes) {
        return bytes / MEGABYTE + "m";
    }

    private static BigDecimal amount(String typed, String wanted, ToLongFunction<String> units) {
        Matcher amount = AMOUNT.matcher(Words.fold(typed));
        long unit = amount.matches() ? units.applyAsLong(amount.group(2)) : 0;
        if (unit == 0) {
            throw new BadInputException(Words.quote(typed) + " is not " + wanted);
        }
        return new BigDecimal(amount.group(1).replace(',', '.')).multiply(BigDecimal.valueOf(unit));
    }
}
