package org.nimarena.audit;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.nimarena.api.Outcome;
import org.nimarena.api.Position;
import org.nimarena.judge.PositionOrder;
import org.nimarena.match.SeededVariant;
import org.nimarena.progress.ProgressListener;
import org.nimarena.quiz.Question;
import org.nimarena.quiz.Quiz;
import org.nimarena.solver.Reachable;
import org.nimarena.text.Words;

/**
 * The winnable positions that an audit asks.
 *
 * @param whyNotAll empty if they are all that the variant can reach
 */
record AuditedPositions(List<Position> smallestFirst, String whyNotAll) {
    private static final int SAMPLE = 10_000;

    /** The sample shrinks in proportion for positions with longer texts than this, which are slow to draw and to send. */
    private static final int SHORT_TEXT = 200;

    /** All of them, or where the variant has more positions, won or lost, than the limit, a sample that is drawn as a benchmark's is. */
    static AuditedPositions of(SeededVariant seeded, int limit, long seed, ProgressListener listener) {
        List<Position> reachable;
        try {
            reachable = Reachable.walk(seeded.rules(), limit, walked -> {}).positions();
        } catch (Reachable.UnlistedException tooLarge) {
            listener.note("note: " + tooLarge.getMessage() + ", so a sample is asked");
            int size = Math.min(
                    limit, 1 + (SAMPLE - 1) / (1 + seeded.opening(0).text().length() / SHORT_TEXT));
            return sorted(
                    Quiz.drawIndependently(seeded, size, seed).questions().stream()
                            .map(Question::position)
                            .toList(),
                    String.valueOf(tooLarge.getMessage()));
        }
        Map<Outcome, List<Position>> byOutcome = reachable.stream()
                .filter(position -> !position.isOver())
                .collect(Collectors.groupingBy(seeded.solution()::outcome));
        int unknown = byOutcome.getOrDefault(Outcome.UNKNOWN, List.of()).size();
        return sorted(
                byOutcome.getOrDefault(Outcome.WIN, List.of()),
                unknown == 0 ? "" : "the solver can't settle " + Words.count(unknown, "position"));
    }

    private static AuditedPositions sorted(List<Position> positions, String whyNotAll) {
        return new AuditedPositions(
                positions.stream().sorted(PositionOrder.SMALLEST_FIRST).toList(), whyNotAll);
    }
}
