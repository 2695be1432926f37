package org.nimarena.games;

import org.nimarena.api.Option;
import org.nimarena.api.Options;
import org.nimarena.api.RuleSheet;
import org.nimarena.api.Variant;
import org.nimarena.text.Numbers;

/** Take one or more from one pile. The player to move loses when the XOR of the piles is 0. */
public final class Nim extends PileGame {
    public Nim() {
        super(
                "nim",
                "3,5,7,9",
                "Take one or more from one pile.",
                Option.limit("max", 1, Numbers.LARGEST_PILE, "the most that one move may take"));
    }

    /** Whether the variant is this game, with no cap that a pile could reach. */
    public static boolean isUncapped(Variant variant) {
        return PileRule.of(variant).orElse(null) instanceof Rule rule && rule.max() >= Numbers.LARGEST_PILE;
    }

    @Override
    public RuleSheet ruleSheet() {
        return new RuleSheet(
                "Take one or more from one pile. With the option max, a move takes at most that many.",
                PILES,
                "3,5,7",
                "take 4 from C");
    }

    @Override
    PileRule rule(Options options) {
        return new Rule(options.number("max"));
    }

    public record Rule(long max) implements TakeRule {
        @Override
        public long maxTake(long size) {
            return Math.min(size, max);
        }
    }
}
