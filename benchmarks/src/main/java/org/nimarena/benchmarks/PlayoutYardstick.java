package org.nimarena.benchmarks;

/** Uniformly random games of Nim on 3,5,7,9, with no framework around them and no allocation. */
final class PlayoutYardstick {
    static final int PILES = 4;

    private final int[] piles = new int[PILES];
    private long state = 0x2545F4914F6CDD1DL;

    /** Whether the player to move in these piles wins one random game. */
    boolean moverWins(int a, int b, int c, int d) {
        piles[0] = a;
        piles[1] = b;
        piles[2] = c;
        piles[3] = d;
        boolean wins = false;
        for (int left = a + b + c + d; left > 0; wins = !wins) {
            int move = below(left);
            int pile = 0;
            while (move >= piles[pile]) {
                move -= piles[pile++];
            }
            piles[pile] -= move + 1;
            left -= move + 1;
        }
        return wins;
    }

    /** Xorshift, scaled by a multiplication. */
    private int below(int bound) {
        state ^= state << 13;
        state ^= state >>> 7;
        state ^= state << 17;
        return (int) (((state >>> 32) * bound) >>> 32);
    }
}
