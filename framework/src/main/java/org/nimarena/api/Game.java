package org.nimarena.api;

import java.util.List;

/** A service that adds a game: two players alternate, see everything and never draw; only the start is by chance. */
public interface Game {
    /** The name that starts a variant's text: lower-case letters, digits and hyphens. */
    String name();

    /** The rules in one line. */
    default String description() {
        return "";
    }

    /** The whole rule, with its notation and an example. By default the rule is the {@link #description()}. */
    default RuleSheet ruleSheet() {
        return new RuleSheet(description(), "", "", "");
    }

    /**
     * The options that may follow the name. A leading list of numbers sets the one called {@code piles}.
     *
     * <p>A seed's openings derive from {@link Variant#text()}. To keep them, make an option that you add later a flag
     * that is off by default, a limit, or {@link Option#omittedAtDefault()}.
     */
    default List<Option> options() {
        return List.of();
    }

    /**
     * The rules that these values of the options select.
     *
     * @throws IllegalArgumentException if the values don't go together
     */
    Variant configure(Options options);
}
