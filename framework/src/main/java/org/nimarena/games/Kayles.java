package org.nimarena.games;

import org.nimarena.api.Options;
import org.nimarena.api.RuleSheet;

/** Knock down one pin, or two neighbours, anywhere in a row: the octal game 0.77. */
public final class Kayles extends PileGame {
    public Kayles() {
        super("kayles", "15", "Take one or two neighbours from anywhere in a row.");
    }

    @Override
    public RuleSheet ruleSheet() {
        return new RuleSheet(
                "Each pile is a row of objects. Take one object, or two that stand side by side, from "
                        + "anywhere in one row. Taking from the inside splits the row in two, and the parts never join "
                        + "again.",
                SPLITS,
                "9,4",
                "take 2 from A leaving 5 and 2");
    }

    @Override
    PileRule rule(Options options) {
        return OctalRule.KAYLES;
    }
}
