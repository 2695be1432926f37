package org.nimarena.games;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.nimarena.api.Move;
import org.nimarena.text.PileLetters;
import org.nimarena.text.Words;

/** What holds for a move on piles under any rule: how it is written, and whether the piles can bear it. */
final class PileMoves {
    private PileMoves() {}

    static Move parse(String text) {
        MoveWords words = new MoveWords(
                text,
                "'take 2 from A', 'take 2 from A and 1 from B', 'split A into 5 and 2' or 'take 2 from A leaving 4 and 3'");
        if (words.skip("split")) {
            int pile = words.pile();
            words.expect("into");
            return words.end(parts(words, pile, 0));
        }
        words.expect("take");
        Move.Take first = take(words);
        if (words.skip("leaving")) {
            return words.end(parts(words, first.pile(), first.count()));
        }
        List<Move.Take> takes = new ArrayList<>(List.of(first));
        while (words.skip("and")) {
            takes.add(take(words));
        }
        return words.end(takes.size() == 1 ? first : new Move.TakeMany(takes));
    }

    private static Move.Take take(MoveWords words) {
        long count = words.number();
        words.expect("from");
        return new Move.Take(words.pile(), count);
    }

    private static Move parts(MoveWords words, int pile, long taken) {
        long part = words.number();
        words.expect("and");
        return Move.takeAndSplit(pile, taken, part, words.number());
    }

    /** Why no rule could allow the move on piles of these sizes, or null if one could. */
    static @Nullable String impossibility(long[] sizes, Move move) {
        if (move instanceof Move.Take take) {
            return ofTake(sizes, take.pile(), take.count(), 1);
        }
        if (move instanceof Move.TakeMany many) {
            return ofTakes(sizes, many.takes());
        }
        if (move instanceof Move.Split split) {
            return ofSplit(sizes, split);
        }
        return Words.quote(move.text()) + " is not a move on piles";
    }

    private static @Nullable String ofTake(long[] sizes, int pile, long count, long least) {
        if (pile < 0 || pile >= sizes.length) {
            return "there is no pile " + PileLetters.of(pile) + "; the last is " + PileLetters.of(sizes.length - 1);
        }
        if (count < least) {
            return "cannot take " + count + " from pile " + PileLetters.of(pile) + "; take at least 1";
        }
        return count > sizes[pile]
                ? "pile " + PileLetters.of(pile) + " has " + sizes[pile] + ", cannot take " + count
                : null;
    }

    private static @Nullable String ofTakes(long[] sizes, List<Move.Take> takes) {
        int previous = -1;
        for (Move.Take take : takes) {
            String impossible = ofTake(sizes, take.pile(), take.count(), 1);
            if (impossible != null) {
                return impossible;
            }
            if (take.pile() == previous) {
                return "pile " + PileLetters.of(previous) + " is named twice";
            }
            previous = take.pile();
        }
        return switch (takes.size()) {
            case 0 -> "a move must take something";
            case 1 -> "a take from one pile is made with Move.take";
            default -> null;
        };
    }

    private static @Nullable String ofSplit(long[] sizes, Move.Split split) {
        String impossible = ofTake(sizes, split.pile(), split.count(), 0);
        if (impossible != null) {
            return impossible;
        }
        if (split.smaller() < 1) {
            return "each part must have at least 1";
        }
        long rest = sizes[split.pile()] - split.count();
        return split.larger() == rest - split.smaller()
                ? null
                : "the parts " + split.larger() + " and " + split.smaller() + " don't add up to the " + rest
                        + " left in pile " + PileLetters.of(split.pile());
    }
}
