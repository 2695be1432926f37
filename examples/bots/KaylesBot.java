import java.util.*;
import org.nimarena.api.*;

/**
 * Perfect Kayles, for rows of up to a few thousand pins. Each row plays like a Nim pile whose size is the row's Grundy
 * value, so the bot leaves rows whose values XOR to 0.
 */
public class KaylesBot implements PileBot {
    /** The Grundy value of a row of each length. */
    private final List<Integer> values = new ArrayList<>();

    @Override
    public boolean plays(Variant variant) {
        return variant.game().equals("kayles") && !variant.options().flag("misere");
    }

    @Override
    public Move choose(Piles piles, Turn turn) {
        long[] rows = piles.sizes();
        int sum = 0;
        for (long row : rows) sum ^= value(row);
        for (int pile = 0; pile < rows.length; pile++) {
            int wanted = sum ^ value(rows[pile]);
            for (int pins = 1; pins <= 2; pins++) {
                long rest = rows[pile] - pins;
                for (long left = 0; 2 * left <= rest; left++) {
                    if ((value(left) ^ value(rest - left)) == wanted) {
                        return left == 0 ? Move.take(pile, pins) : Move.takeAndSplit(pile, pins, left, rest - left);
                    }
                }
            }
        }
        return piles.randomMove(turn.random());
    }

    /** The least number that is not the value of anything that one move can leave of the row. */
    private int value(long row) {
        while (values.size() <= row) {
            BitSet reachable = new BitSet();
            for (int pins = 1; pins <= 2; pins++) {
                int rest = values.size() - pins;
                for (int left = 0; 2 * left <= rest; left++) reachable.set(values.get(left) ^ values.get(rest - left));
            }
            values.add(reachable.nextClearBit(0));
        }
        return values.get((int) row);
    }
}
