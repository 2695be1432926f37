package org.nimarena.games;

import org.nimarena.api.Option;
import org.nimarena.api.Options;
import org.nimarena.api.RuleSheet;

/** Any take-and-break game, named by its octal code. */
public final class Octal extends PileGame {
    public Octal() {
        super(
                "octal",
                "15",
                "Take and break as an octal code allows.",
                Option.of(
                        "code",
                        "0.137",
                        "digit k adds up what taking k may leave: 1 nothing, 2 one pile, 4 two piles",
                        OctalRule::readCode));
    }

    @Override
    public RuleSheet ruleSheet() {
        return new RuleSheet(
                "Each pile is a row of objects, and a move takes some that stand side by side in one row. "
                        + "Digit k after the point of the code says when you may take k. It is the sum of 1 if they may"
                        + " be a whole row, 2 if they may be at the end of a longer row, and 4 if they may be inside a "
                        + "row, which splits it in two. A code that starts with 4 also lets you split a row without "
                        + "taking any.",
                SPLITS,
                "9,4",
                "take 3 from A leaving 4 and 2");
    }

    @Override
    PileRule rule(Options options) {
        return OctalRule.of(options.text("code"));
    }
}
