import java.util.stream.IntStream;
import org.nimarena.api.*;

/** Sample submission: it takes a last pile whole, evens up two, and otherwise guesses. */
public class MyBot implements PileBot {
    public Move choose(Piles piles, Turn turn) {
        long[] sizes = piles.sizes();
        int[] left = IntStream.range(0, sizes.length).filter(pile -> sizes[pile] > 0).toArray();
        if (left.length == 1) return Move.take(left[0], sizes[left[0]]);
        if (left.length == 2 && sizes[left[0]] != sizes[left[1]]) {
            int larger = sizes[left[0]] > sizes[left[1]] ? left[0] : left[1];
            return Move.take(larger, Math.abs(sizes[left[0]] - sizes[left[1]]));
        }
        return piles.randomMove(turn.random());
    }
}
