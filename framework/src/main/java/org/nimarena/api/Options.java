package org.nimarena.api;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.nimarena.text.Numbers;
import org.nimarena.text.Spec;
import org.nimarena.text.Words;

/** The checked values of a game's or a bot's options, defaults included. Asking for an undeclared one throws. */
public final class Options {
    private final Map<String, String> values;
    private final String text;

    private Options(Map<String, String> values, String text) {
        this.values = values;
        this.text = text;
    }

    /**
     * Checks what was typed against what was declared.
     *
     * @throws IllegalArgumentException with the reason, for an unknown key or a bad value
     */
    public static Options of(List<Option> declared, Map<String, String> typed) {
        List<String> names = declared.stream().map(Option::name).toList();
        Map<String, String> given = new HashMap<>();
        typed.forEach((key, value) -> given.put(Words.choose("option", key, names), value));

        Map<String, String> values = new LinkedHashMap<>();
        StringBuilder text = new StringBuilder();
        for (Option option : declared) {
            String typedValue = given.get(option.name());
            String value = typedValue == null ? option.defaultValue() : option.read(typedValue);
            values.put(option.name(), value);
            if (option.isWritten(value)) {
                text.append(':').append(Spec.setting(option.name(), value));
            }
        }
        return new Options(values, text.toString());
    }

    /** Whether the game or bot declares this option. */
    public boolean has(String name) {
        return values.containsKey(name);
    }

    /** The value of any option, in its one spelling. */
    public String text(String name) {
        String value = values.get(name);
        if (value == null) {
            throw new IllegalArgumentException("no option '" + name + "' among " + values.keySet());
        }
        return value;
    }

    /** Whether a flag is on. */
    public boolean flag(String name) {
        return Boolean.parseBoolean(text(name));
    }

    /** The value of a whole number; {@link Long#MAX_VALUE} for a limit of {@code none}. */
    public long number(String name) {
        String value = text(name);
        return value.equals(Option.NO_LIMIT) ? Long.MAX_VALUE : Long.parseLong(value);
    }

    /** The value of a decimal number. */
    public double decimal(String name) {
        return Double.parseDouble(text(name));
    }

    /** The value of a list of whole numbers, such as the {@code set} of a subtraction game. */
    public long[] numbers(String name) {
        return Numbers.list(text(name), Long.MIN_VALUE, Long.MAX_VALUE);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Options options && values.equals(options.values);
    }

    @Override
    public int hashCode() {
        return values.hashCode();
    }

    /** The options as they follow a name, such as {@code :3,5,7:misere}, without those that are off by default. */
    @Override
    public String toString() {
        return text;
    }
}
