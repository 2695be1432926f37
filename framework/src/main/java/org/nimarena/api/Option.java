package org.nimarena.api;

import java.util.List;
import java.util.function.UnaryOperator;
import org.nimarena.text.BadInputException;
import org.nimarena.text.Numbers;
import org.nimarena.text.Words;

/** A setting that a game or a bot declares, so that it is listed, checked and given a default. */
public final class Option {
    static final String NO_LIMIT = "none";

    private final String name;
    private final String defaultValue;
    private final String description;
    private final UnaryOperator<String> reader;
    private final boolean omittedAtDefault;

    private Option(
            String name,
            String defaultValue,
            String description,
            UnaryOperator<String> reader,
            boolean omittedAtDefault) {
        this.name = name;
        this.defaultValue = reader.apply(defaultValue);
        this.description = description;
        this.reader = reader;
        this.omittedAtDefault =
                omittedAtDefault || this.defaultValue.equals("false") || this.defaultValue.equals(NO_LIMIT);
    }

    /**
     * An option of any kind. The reader turns what was typed into its one spelling, without a colon, or throws an
     * {@link IllegalArgumentException} that says what is wrong.
     */
    public static Option of(String name, String defaultValue, String description, UnaryOperator<String> reader) {
        return new Option(name, defaultValue, description, reader, false);
    }

    /** On or off; its bare name turns it on. Read it with {@link Options#flag}. */
    public static Option flag(String name, boolean defaultValue, String description) {
        return of(name, String.valueOf(defaultValue), description, text -> String.valueOf(Words.truth(text)));
    }

    /** A whole number from {@code min} to {@code max}. Read it with {@link Options#number}. */
    public static Option number(String name, long defaultValue, long min, long max, String description) {
        return of(
                name, String.valueOf(defaultValue), description, text -> String.valueOf(Numbers.whole(text, min, max)));
    }

    /** A number such as 1.4, from {@code min} to {@code max}. Read it with {@link Options#decimal}. */
    public static Option decimal(String name, double defaultValue, double min, double max, String description) {
        return of(name, String.valueOf(defaultValue), description, text -> Numbers.decimal(text, min, max));
    }

    /** A whole number from {@code min} to {@code max}, or by default {@code none}. Read it with {@link Options#number}. */
    public static Option limit(String name, long min, long max, String description) {
        return of(
                name,
                NO_LIMIT,
                description,
                text -> Words.fold(text).equals(NO_LIMIT) ? NO_LIMIT : String.valueOf(Numbers.whole(text, min, max)));
    }

    /** One of a few lower-case words. Read it with {@link Options#text}. */
    public static Option choice(String name, String defaultValue, List<String> choices, String description) {
        return of(name, defaultValue, description, text -> Words.choose("value", text, choices));
    }

    /** This option, but left out of {@link Variant#text()} while it has its default, as a flag that is off is. */
    public Option omittedAtDefault() {
        return new Option(name, defaultValue, description, reader, true);
    }

    /** The key that sets this option: lower-case letters, digits and hyphens. */
    public String name() {
        return name;
    }

    /** The value when the option is not given. */
    public String defaultValue() {
        return defaultValue;
    }

    /** What the option does, in one line. */
    public String description() {
        return description;
    }

    boolean isWritten(String value) {
        return !omittedAtDefault || !value.equals(defaultValue);
    }

    String read(String text) {
        try {
            return reader.apply(text);
        } catch (IllegalArgumentException e) {
            throw new BadInputException(name, e);
        }
    }
}
