package org.nimarena.bench;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.nimarena.api.Move;
import org.nimarena.api.Outcome;
import org.nimarena.api.Piles;
import org.nimarena.api.Position;
import org.nimarena.api.Solution;
import org.nimarena.api.Variant;
import org.nimarena.match.SeededVariant;
import org.nimarena.progress.ProgressListener;
import org.nimarena.quiz.Question;
import org.nimarena.settings.Randomness;

/** The intervals against true figures, which come from listing every game of a small variant with its probability. */
@Tag("slow")
class CoverageTest {
    private static final Solution NIM_SUM =
            position -> Outcome.winIf(Arrays.stream(((Piles) position).sizes()).reduce(0, (a, b) -> a ^ b) != 0);
    private static final Predicate<Position> FIRST_MOVE_WINS =
            position -> wins(position, position.moves().get(0));
    private static final Predicate<Position> LAST_MOVE_WINS =
            position -> wins(position, position.moves().get((int) position.moveCount() - 1));

    private static boolean wins(Position position, Move move) {
        return NIM_SUM.outcome(position.play(move)) == Outcome.LOSS;
    }

    /** Shares each game's probability among its winnable positions. */
    private static void weigh(
            Position position, double chance, List<Position> winnable, Map<Position, Double> weights) {
        if (position.isOver()) {
            winnable.forEach(each -> weights.merge(each, chance / winnable.size(), Double::sum));
            return;
        }
        List<Position> soFar = new ArrayList<>(winnable);
        if (NIM_SUM.outcome(position) == Outcome.WIN) {
            soFar.add(position);
        }
        position.moves().forEach(move -> weigh(position.play(move), chance / position.moveCount(), soFar, weights));
    }

    private static double trueAccuracy(Variant variant, Predicate<Position> bot) {
        Map<Position, Double> weights = new HashMap<>();
        List<Variant.Start> starts = variant.starts().toList();
        starts.forEach(start -> weigh(start.position(), 1.0 / starts.size(), List.of(), weights));
        return weights.keySet().stream().filter(bot).mapToDouble(weights::get).sum();
    }

    private static long count(List<Position> positions, Predicate<Position> test) {
        return positions.stream().filter(test).count();
    }

    @ParameterizedTest
    @CsvSource({"'nim:2,3,4', 50, 2000", "'nim:3x1..3', 50, 2000", "'nim:2,3,4', 200, 1000", "'nim:3x1..3', 3000, 400"})
    void accuracyAndDifferenceAreCoveredAtLeast93TimesIn100(String text, int size, int studies) {
        Variant variant = Variant.of(text);
        SeededVariant seeded = new SeededVariant(text, variant, NIM_SUM, 1, 100, Randomness.BY_PAIRING);
        double accuracy = trueAccuracy(variant, FIRST_MOVE_WINS);
        double difference = accuracy - trueAccuracy(variant, LAST_MOVE_WINS);
        int accuracies = 0;
        int differences = 0;
        for (int seed = 0; seed < studies; seed++) {
            List<Position> asked =
                    Sampling.SPREAD.draw(seeded, size, seed, ProgressListener.SILENT).questions().stream()
                            .map(Question::position)
                            .toList();
            long gained = count(asked, FIRST_MOVE_WINS.and(LAST_MOVE_WINS.negate()));
            long lost = count(asked, LAST_MOVE_WINS.and(FIRST_MOVE_WINS.negate()));
            accuracies += Measurement.Accuracy.of(size, count(asked, FIRST_MOVE_WINS), 0.95)
                            .interval()
                            .contains(accuracy)
                    ? 1
                    : 0;
            differences +=
                    Difference.of("", gained, lost, size, 0.95).interval().contains(difference) ? 1 : 0;
        }

        assertThat(List.of(accuracies, differences))
                .allSatisfy(covered -> assertThat((double) covered / studies).isBetween(0.93, 0.98));
    }
}
