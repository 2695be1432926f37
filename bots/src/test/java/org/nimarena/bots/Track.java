package org.nimarena.bots;

import java.util.List;
import java.util.Map;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.nimarena.api.Move;
import org.nimarena.api.Options;
import org.nimarena.api.Position;
import org.nimarena.api.Variant;

/**
 * A third party's game with only the methods that the API requires: step 1 or 2 towards the goal at 0. Where it
 * {@code circles}, a step back is allowed too, so that a game need never end.
 */
record Track(int length, boolean circles) implements Variant {
    record Step(int by) implements Move {
        @Override
        public String text() {
            return "step " + by;
        }
    }

    record Place(Track track, int left) implements Position {
        @Override
        public List<Move> moves() {
            return IntStream.of(1, 2, -1)
                    .filter(by -> left > 0 && by <= left && (by > 0 || (track.circles && left < track.length)))
                    .<Move>mapToObj(Step::new)
                    .toList();
        }

        @Override
        public Position play(Move move) {
            return new Place(track, left - ((Step) move).by());
        }

        @Override
        public String text() {
            return String.valueOf(left);
        }
    }

    @Override
    public String game() {
        return "track-" + length + "-" + circles;
    }

    @Override
    public Options options() {
        return Options.of(List.of(), Map.of());
    }

    @Override
    public Position deal(RandomGenerator random) {
        return new Place(this, length);
    }

    @Override
    public Position parsePosition(String text) {
        return new Place(this, Integer.parseInt(text));
    }
}
