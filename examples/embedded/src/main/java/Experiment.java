import org.nimarena.Arena;
import org.nimarena.Results;
import org.nimarena.api.Move;
import org.nimarena.api.PileBot;
import org.nimarena.api.Piles;
import org.nimarena.api.Turn;

/** Runs a tournament from Java: is emptying the largest pile any better than moving at random? */
public class Experiment {
    static class Greedy implements PileBot {
        @Override
        public Move choose(Piles piles, Turn turn) {
            long[] sizes = piles.sizes();
            int largest = 0;
            for (int pile = 1; pile < sizes.length; pile++) {
                if (sizes[pile] > sizes[largest]) {
                    largest = pile;
                }
            }
            return Move.take(largest, sizes[largest]);
        }
    }

    public static void main(String[] args) {
        Results results = new Arena()
                .bot("greedy", Greedy::new)
                .bot("random")
                .bot("optimal")
                .variant("nim:4x1..9")
                .games(200)
                .seed(1)
                .run();
        results.standings().forEach(System.out::println);
        System.out.println("Report: " + results.folder().resolve("report.html"));
    }
}
