package org.nimarena.games;

import org.jspecify.annotations.Nullable;
import org.nimarena.api.HeapRule;
import org.nimarena.api.Move;
import org.nimarena.api.Options;
import org.nimarena.api.RuleSheet;

/** The game that a plug-in's {@link HeapRule} makes. */
final class HeapGame extends PileGame {
    private static final String DEFAULT_PILES = "20";

    private final String wholeRule;
    private final PileRule rule;

    private HeapGame(String name, String description, String wholeRule, PileRule rule) {
        super(name, DEFAULT_PILES, description);
        this.wholeRule = wholeRule;
        this.rule = rule;
    }

    static HeapGame of(HeapRule heap) {
        return new HeapGame(heap.name(), heap.description(), heap.wholeRule(), new ListedRule(heap));
    }

    /** Replays the saved games of a heap rule that is not at hand. The referee has checked their moves. */
    static HeapGame standIn(String name) {
        return new HeapGame(name, "", "", new AnyMove());
    }

    @Override
    public RuleSheet ruleSheet() {
        return new RuleSheet(wholeRule, SPLITS, "", "");
    }

    @Override
    PileRule rule(Options options) {
        return rule;
    }

    private record AnyMove() implements TakeRule {
        @Override
        public long maxTake(long size) {
            return size;
        }

        @Override
        public @Nullable String objection(PilePosition piles, Move move) {
            return null;
        }

        @Override
        public void checkPileCount(int piles) {}
    }
}
