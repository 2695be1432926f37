package org.nimarena.games;

import org.nimarena.api.Options;
import org.nimarena.api.RuleSheet;

/** Take at least one object, and at most half, from one pile. A lone pile loses at 2^k - 1. */
public final class Half extends PileGame {
    public Half() {
        super("half", "100", "Take at least one and at most half of one pile.");
    }

    @Override
    public RuleSheet ruleSheet() {
        return new RuleSheet(
                "Take at least one object from one pile, and at most half of that pile, rounded down. So a "
                        + "pile of 1 has no move.",
                PILES,
                "9,4",
                "take 4 from A");
    }

    @Override
    PileRule rule(Options options) {
        return new Rule();
    }

    public record Rule() implements TakeRule {
        @Override
        public long maxTake(long size) {
            return size / 2;
        }
    }
}
