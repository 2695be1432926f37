package org.nimarena.games;

import org.nimarena.api.Options;
import org.nimarena.api.RuleSheet;

/** Dawson's Kayles. Knock down exactly two neighbours anywhere in a row: the octal game 0.07. */
public final class Dawson extends PileGame {
    public Dawson() {
        super("dawson", "18", "Take exactly two neighbours from anywhere in a row.");
    }

    @Override
    public RuleSheet ruleSheet() {
        return new RuleSheet(
                "Each pile is a row of objects. Take exactly two that stand side by side, from anywhere in "
                        + "one row. Taking from the inside splits the row in two, and the parts never join again. A row"
                        + " of 1 has no move.",
                SPLITS,
                "9,4",
                "take 2 from A leaving 5 and 2");
    }

    @Override
    PileRule rule(Options options) {
        return OctalRule.of("0.07");
    }
}
