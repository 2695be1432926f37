package org.nimarena.bench;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.nimarena.settings.TournamentKeys;
import org.nimarena.settings.Value;
import org.nimarena.text.BadInputException;
import org.nimarena.text.Spec;
import org.nimarena.text.Units;
import org.nimarena.text.Words;

/**
 * The values to try for an option of a bot or a game, for a {@code {key}} in its text, or for the move time.
 *
 * @param place where it was given
 */
record Sweep(String key, List<String> values, String place) {
    static final String MOVE_TIME = TournamentKeys.MOVE_TIME.key();

    private static final Pattern NUMBER = Pattern.compile("-?(\\d[\\d_]*(\\.\\d+)?|\\.\\d+)([eE][-+]?\\d{1,2})?");

    /** Reads a map from keys to their values, or a list of such maps and of texts like {@code key=value,value}. */
    static List<Sweep> readAll(Value setting) {
        List<Sweep> sweeps = new ArrayList<>();
        for (Value item : setting.list()) {
            if (item.isMap()) {
                item.entries().forEach((key, values) -> sweeps.add(parse(key + "=" + joined(values), values.place())));
            } else if (!sweeps.isEmpty()
                    && Character.isDigit(item.text().charAt(0))
                    && !item.text().contains("=")) {
                // YAML splits an unquoted [nodes=10,100] at its commas, as it does a variant.
                sweeps.add(parse(sweeps.remove(sweeps.size() - 1).text() + "," + item.text(), item.place()));
            } else {
                sweeps.add(parse(item.text(), item.place()));
            }
        }
        return sweeps;
    }

    private static String joined(Value values) {
        List<Value> items = values.list();
        for (Value item : items) {
            if (items.size() > 1 && item.text().contains(",")) {
                throw item.refusal("a swept value can't hold a comma, as " + Words.quote(item.text()) + " does");
            }
        }
        return items.stream().map(Value::text).collect(Collectors.joining(","));
    }

    private static Sweep parse(String text, String place) {
        String[] parts = text.split("=", 2);
        List<String> values = Arrays.stream(parts[parts.length - 1].split(",", -1))
                .map(String::strip)
                .filter(value -> !value.isEmpty())
                .distinct()
                .toList();
        if (parts.length < 2 || parts[0].isBlank() || values.isEmpty()) {
            throw new BadInputException(place + ": " + Words.quote(text)
                    + " is not a key with values; write it as simulations=10,100,1000");
        }
        return new Sweep(parts[0].strip(), values, place);
    }

    BadInputException refusal(String reason) {
        return new BadInputException(place + ": " + reason);
    }

    String text() {
        return key + "=" + String.join(",", values);
    }

    /** Whether the values can lie along an axis. */
    boolean isNumeric() {
        return values.stream().allMatch(NUMBER.asMatchPredicate());
    }

    static double number(String value) {
        return Double.parseDouble(value.replace("_", ""));
    }

    /** Whether it sets the move time. With values that aren't times, its key can still name a bot's own setting. */
    boolean setsMoveTime() {
        return Words.same(key, MOVE_TIME) && whyNotTimes().isEmpty();
    }

    /** Why the values aren't all times; empty if they are. */
    String whyNotTimes() {
        try {
            values.forEach(Units::time);
            return "";
        } catch (BadInputException refusal) {
            return String.valueOf(refusal.getMessage());
        }
    }

    /** Whether the text has this key in braces, or leaves an option of this name unset. */
    boolean appliesTo(String text, List<String> options) {
        return text.contains(placeholder())
                || (Words.find(key, options).isPresent()
                        && Words.find(key, Spec.parse(text).settings().keySet()).isEmpty());
    }

    String fill(String text, String value) {
        return text.contains(placeholder()) ? text.replace(placeholder(), value) : text + ":" + key + "=" + value;
    }

    private String placeholder() {
        return "{" + key + "}";
    }
}
