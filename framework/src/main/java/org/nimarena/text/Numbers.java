package org.nimarena.text;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Whole numbers and lists of them. */
public final class Numbers {
    public static final long LARGEST_PILE = 1_000_000_000_000_000_000L;

    private static final Pattern POWER = Pattern.compile("(\\d{1,19})(\\^|[eE]\\+?)(\\d{1,2})");
    private static final Pattern SEPARATOR = Pattern.compile("\\h*[,;]\\h*|\\h+");

    private Numbers() {}

    /** Reads digits, perhaps with underscores or a final {@code .0}, or a power such as {@code 10^18} or {@code 1e6}. */
    public static long whole(String typed, long min, long max) {
        long plain = plain(typed, 0, typed.length());
        if (plain >= Math.max(0, min) && plain <= max) {
            return plain;
        }
        BigInteger value = unbounded(typed.strip());
        if (value.compareTo(BigInteger.valueOf(min)) < 0) {
            throw new BadInputException(typed.strip() + " is too small; the least is " + min);
        }
        if (value.compareTo(BigInteger.valueOf(max)) > 0) {
            throw new BadInputException(
                    typed.strip() + " is too large; the most is " + (max == LARGEST_PILE ? "10^18" : max));
        }
        return value.longValueExact();
    }

    /** Reads a number with a decimal point or comma, and returns its one spelling. */
    public static String decimal(String typed, double min, double max) {
        String digits = typed.strip().replace(',', '.');
        if (!digits.matches("-?\\d*\\.?\\d+([eE][-+]?\\d{1,2})?")) {
            throw new BadInputException(Words.quote(typed) + " is not a number");
        }
        BigDecimal value = new BigDecimal(digits);
        if (value.doubleValue() < min || value.doubleValue() > max) {
            throw new BadInputException(typed.strip() + " is not from " + plain(min) + " to " + plain(max));
        }
        return value.stripTrailingZeros().toPlainString();
    }

    private static String plain(double number) {
        return Double.isFinite(number)
                ? BigDecimal.valueOf(number).stripTrailingZeros().toPlainString()
                : String.valueOf(number);
    }

    /** Reads numbers separated by commas, semicolons or spaces, perhaps in brackets. */
    public static long[] list(String typed, long min, long max) {
        long[] numbers = new long[typed.length() / 2 + 1];
        int count = 0;
        for (int start = 0; start <= typed.length(); count++) {
            int comma = typed.indexOf(',', start);
            int end = comma < 0 ? typed.length() : comma;
            long number = plain(typed, start, end);
            if (number < Math.max(0, min) || number > max) {
                return items(typed).stream()
                        .mapToLong(item -> whole(item, min, max))
                        .toArray();
            }
            numbers[count] = number;
            start = end + 1;
        }
        return Arrays.copyOf(numbers, count);
    }

    /** The items of a list, not yet read as numbers. */
    public static List<String> items(String typed) {
        String bare = typed.strip();
        if ((bare.startsWith("[") && bare.endsWith("]")) || (bare.startsWith("(") && bare.endsWith(")"))) {
            bare = bare.substring(1, bare.length() - 1).strip();
        }
        return List.of(SEPARATOR.split(bare, -1));
    }

    /** Writes numbers separated by commas. */
    public static String join(long[] numbers) {
        StringBuilder text = new StringBuilder();
        for (long number : numbers) {
            text.append(text.isEmpty() ? "" : ",").append(number);
        }
        return text.toString();
    }

    /** The value of up to 18 plain digits, or else -1. Every move of a bot in another process is read this way. */
    private static long plain(String text, int start, int end) {
        long value = start < end && end - start <= 18 ? 0 : -1;
        for (int i = start; i < end && value >= 0; i++) {
            char digit = text.charAt(i);
            value = digit >= '0' && digit <= '9' ? 10 * value + (digit - '0') : -1;
        }
        return value;
    }

    private static BigInteger unbounded(String text) {
        if (text.isEmpty()) {
            throw new BadInputException("a number is missing");
        }
        try {
            return new BigInteger((text.endsWith(".0") ? text.substring(0, text.length() - 2) : text).replace("_", ""));
        } catch (NumberFormatException notDigits) {
            Matcher power = POWER.matcher(text);
            if (!power.matches()) {
                throw new BadInputException(Words.quote(text) + " is not a whole number");
            }
            BigInteger base = new BigInteger(power.group(1));
            int exponent = Integer.parseInt(power.group(3));
            return power.group(2).equals("^") ? base.pow(exponent) : base.multiply(BigInteger.TEN.pow(exponent));
        }
    }
}
