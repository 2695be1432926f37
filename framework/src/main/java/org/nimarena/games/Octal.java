package org.nimarena.games;

import org.nimarena.api.Option;
import org.nimarena.api.Options;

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
    PileRule rule(Options options) {
        return OctalRule.of(options.text("code"));
    }
}
