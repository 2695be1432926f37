package org.nimarena.solver.theory;

import java.util.Arrays;
import java.util.stream.LongStream;

/**
 * The pattern of Fibonacci values under limits up to 5. Piles fall into blocks of 8 (A) and of 5 (B) in the order of the
 * Fibonacci word, ABAABABA..., and a value depends only on the pile's place in its block.
 *
 * @param firstPile where the first of these blocks starts
 * @param letters a stretch of the word
 */
public record FibonacciWord(long firstPile, String letters) {
    private static final int LONG_BLOCK = 8;
    private static final int SHORT_BLOCK = 5;

    /** A long block that starts beyond every limit here. */
    private static final int SAMPLE_BLOCK = 13;

    /** The blocks that hold these piles. */
    public static FibonacciWord covering(long from, long upTo) {
        long first = from - Zeckendorf.smallPart(from);
        StringBuilder letters = new StringBuilder();
        for (long start = first; start <= upTo; ) {
            boolean isShort = Zeckendorf.smallPart(start + SHORT_BLOCK) == 0;
            letters.append(isShort ? 'B' : 'A');
            start += isShort ? SHORT_BLOCK : LONG_BLOCK;
        }
        return new FibonacciWord(first, letters.toString());
    }

    /** The values along a block A under this limit. */
    public static long[] longBlock(int limit) {
        return LongStream.range(0, LONG_BLOCK)
                .map(place -> FibonacciValues.closedForm(SAMPLE_BLOCK + place, limit))
                .toArray();
    }

    /** The values along a block B under this limit. */
    public static long[] shortBlock(int limit) {
        return Arrays.copyOf(longBlock(limit), SHORT_BLOCK);
    }
}
