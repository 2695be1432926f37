package org.nimarena.course;

import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.Month;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.ResolverStyle;
import java.time.temporal.ChronoField;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.nimarena.text.BadInputException;
import org.nimarena.text.Words;

/** Reads a date and time as ISO 8601, Ruby and people write it. */
public final class Moments {
    private static final Pattern MOMENT = Pattern.compile("(?i)(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\\.?,? )?"
            + "(?<date>\\d{4}[-/.]\\d\\d?[-/.]\\d\\d?|\\w+[-/., ]+\\w+[-/., ]+\\d{4})"
            + "(?:(?:T|,? (?:at )?)(?<hour>\\d\\d?)(?::(?<minute>\\d\\d)(?::(?<second>\\d\\d)(?:\\.\\d+)?)?|(?= ?[ap]\\.?m))"
            + "(?: ?(?<half>[ap])\\.?m\\b\\.?)?)? ?(?<zone>[-+a-z]\\S*)?");

    private static final DateTimeFormatter DATE = new DateTimeFormatterBuilder()
            .parseCaseInsensitive()
            .appendPattern("[d MMMM uuuu][d MMM uuuu][MMMM d uuuu][MMM d uuuu][uuuu M d]")
            .toFormatter(Locale.US)
            .withResolverStyle(ResolverStyle.STRICT);

    /** The short names that mean one thing to a university, and that Java doesn't know. */
    private static final Map<String, String> ZONES = Map.ofEntries(
            Map.entry("ET", "America/New_York"),
            Map.entry("CT", "America/Chicago"),
            Map.entry("MT", "America/Denver"),
            Map.entry("PT", "America/Los_Angeles"),
            Map.entry("EST", "-05"),
            Map.entry("EDT", "-04"),
            Map.entry("CDT", "-05"),
            Map.entry("MST", "-07"),
            Map.entry("MDT", "-06"),
            Map.entry("PST", "-08"),
            Map.entry("PDT", "-07"),
            Map.entry("HST", "-10"),
            Map.entry("AOE", "-12"),
            Map.entry("WEST", "+01"),
            Map.entry("CEST", "+02"),
            Map.entry("EEST", "+03"),
            Map.entry("HKT", "+08"),
            Map.entry("SGT", "+08"),
            Map.entry("JST", "+09"),
            Map.entry("KST", "+09"),
            Map.entry("AEST", "+10"),
            Map.entry("AEDT", "+11"),
            Map.entry("NZST", "+12"),
            Map.entry("NZDT", "+13"));

    private static final Map<String, String> AMBIGUOUS_ZONES = Map.of(
            "CST", "Chicago (-06:00) or China (+08:00)",
            "IST", "India (+05:30), Ireland (+01:00) or Israel (+02:00)",
            "BST", "Britain (+01:00) or Bangladesh (+06:00)",
            "AST", "Halifax (-04:00) or Arabia (+03:00)");

    private Moments() {}

    /** For a time that a program wrote. */
    public static Optional<Instant> parse(String text, ZoneId unlessGiven) {
        try {
            return Optional.of(read(text, unlessGiven).toInstant());
        } catch (BadInputException noTime) {
            return Optional.empty();
        }
    }

    /**
     * A date alone means its last second, and so does a time without seconds.
     *
     * @throws BadInputException if it is no time, or can be read in two ways
     */
    public static OffsetDateTime read(String text, ZoneId unlessGiven) {
        Matcher parts = MOMENT.matcher(text.replaceAll("[\\h\\v]+", " ").strip());
        try {
            if (parts.matches()) {
                String zone = parts.group("zone");
                return date(parts.group("date"))
                        .atTime(time(parts))
                        .atZone(zone == null ? unlessGiven : zone(zone))
                        .toOffsetDateTime();
            }
        } catch (DateTimeException impossible) {
            // Refused below, like any other text.
        }
        throw new BadInputException(Words.quote(text) + " is not a time; write it like 2027-03-01 23:59 +01:00");
    }

    private static LocalDate date(String typed) {
        String plain = typed.replaceAll("(?i)(?<=\\d)(st|nd|rd|th)", "").replaceAll("[-/., ]+", " ");
        if (!plain.matches("\\d\\d? \\d\\d? \\d{4}")) {
            return LocalDate.parse(plain, DATE);
        }
        int[] numbers =
                Stream.of(plain.split(" ", -1)).mapToInt(Integer::parseInt).toArray();
        int smaller = Math.min(numbers[0], numbers[1]);
        int larger = Math.max(numbers[0], numbers[1]);
        if (larger <= Month.DECEMBER.getValue() && smaller != larger) {
            throw new BadInputException(Words.quote(typed) + " can be read in two ways; write "
                    + LocalDate.of(numbers[2], smaller, larger) + " or " + LocalDate.of(numbers[2], larger, smaller));
        }
        return LocalDate.of(numbers[2], smaller, larger);
    }

    private static LocalTime time(Matcher parts) {
        if (parts.group("hour") == null) {
            return LocalTime.of(23, 59, 59);
        }
        int hour = Integer.parseInt(parts.group("hour"));
        String half = parts.group("half");
        if (half != null) {
            hour = ChronoField.CLOCK_HOUR_OF_AMPM.checkValidIntValue(hour) % 12 + (half.equalsIgnoreCase("p") ? 12 : 0);
        }
        return LocalTime.of(
                hour,
                Integer.parseInt(Objects.requireNonNullElse(parts.group("minute"), "0")),
                Integer.parseInt(Objects.requireNonNullElse(parts.group("second"), "59")));
    }

    private static ZoneId zone(String typed) {
        String name = typed.toUpperCase(Locale.ROOT);
        if (AMBIGUOUS_ZONES.containsKey(name)) {
            throw new BadInputException("the time zone " + Words.quote(typed) + " can mean " + AMBIGUOUS_ZONES.get(name)
                    + "; write the offset in its place");
        }
        try {
            return ZoneId.of(ZONES.getOrDefault(name, typed));
        } catch (DateTimeException unknown) {
            throw new BadInputException("unknown time zone " + Words.quote(typed)
                    + "; write an offset like +01:00, or a place like Europe/Paris");
        }
    }
}
