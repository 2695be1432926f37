package org.nimarena.bench;

import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.nimarena.match.PreparedEntrant;
import org.nimarena.match.SeededVariant;
import org.nimarena.match.Supervision;
import org.nimarena.quiz.Question;
import org.nimarena.quiz.Quiz;
import org.nimarena.random.Seeds;
import org.nimarena.records.Manifest;
import org.nimarena.stats.Wilson;

/**
 * One bot on one variant: the unit that is measured, saved and reported.
 *
 * @param number its place in the study, from 1
 */
record Trial(int number, BenchPositions asked, Study.Subject subject, PreparedEntrant prepared) {
    /** Accuracy by distance has at most so many rows, so that each has positions enough in a long game. */
    private static final int MOST_DISTANCES = 25;

    /** A quick bot's warm-up ends after so many questions for each one that counts. */
    private static final int WARM_UP_RATIO = 20;

    String variant() {
        return asked.seeded().name();
    }

    String bot() {
        return subject.entrant().name();
    }

    boolean mayReadClock() {
        return Clocks.mayBeReadBy(subject.entrant().bot());
    }

    double budgetOrZero() {
        Sweeps.Budget budget = subject.point().budget();
        return budget == null ? 0 : budget.value();
    }

    /** The positions and games that it has when it is finished. */
    int length() {
        return asked.questions().size() + asked.games();
    }

    /** Asks other positions for so long, of a bot that is prepared apart, and keeps nothing. */
    void warmUp(Duration time, Supervision supervision) {
        SeededVariant seeded = asked.seeded();
        PreparedEntrant apart = seeded.prepare(Clocks.chargingOwnTime(subject.entrant()));
        long deadline = System.nanoTime() + time.toNanos();
        BooleanSupplier inTime = () -> System.nanoTime() - deadline < 0;
        long matches = 1 + (long) WARM_UP_RATIO * asked.questions().size() / BenchPositions.QUESTIONS_PER_MATCH;
        for (int match = 0; match < matches && inTime.getAsBoolean(); match++) {
            Quiz.drawIndependently(seeded, BenchPositions.QUESTIONS_PER_MATCH, Seeds.derive(match, "warm-up"))
                    .askWhile(answers -> inTime.getAsBoolean(), apart, supervision);
        }
    }

    /** Whether a saved result can be this trial's. Another release may draw other positions, or have other bots. */
    boolean goesOnFrom(TrialResult result) {
        List<Question> questions = asked.questions();
        return result.bot().equals(bot())
                && result.variant().equals(variant())
                && result.games() <= asked.games()
                && (result.length() == length() || result.botRevision() == Manifest.BOT_REVISION)
                && result.replies().stream()
                        .allMatch(reply -> reply.question() >= 0
                                && reply.question() < questions.size()
                                && reply.position()
                                        .equals(questions
                                                .get(reply.question())
                                                .position()
                                                .text()));
    }

    /**
     * The trial that this one is compared with: the first on its variant that has the same budget, or no budget. A bot without a
     * budget meets that curve's largest, and the points of a lone curve meet its first.
     */
    Optional<Trial> baselineAmong(List<Trial> trials) {
        List<Trial> onVariant = trials.stream()
                .filter(other -> other.variant().equals(variant()))
                .toList();
        if (onVariant.stream().allMatch(other -> other.subject.series().equals(subject.series()))) {
            return Optional.of(onVariant.get(0)).filter(first -> first.number != number);
        }
        List<Trial> alike = onVariant.stream()
                .filter(other -> other.subject.point().isComparableTo(subject.point()))
                .toList();
        String first = alike.get(0).subject.series();
        return alike.stream()
                .filter(other -> other.subject.series().equals(first) && !first.equals(subject.series()))
                .max(Comparator.comparingDouble(Trial::budgetOrZero));
    }

    Measurement measurement(TrialResult result, @Nullable TrialResult baseline, double confidence) {
        List<TrialResult.Reply> replies = result.replies();
        Sweeps.Budget budget = subject.point().budget();
        long positionForfeits = count(replies, TrialResult.Reply::isForfeit);
        Measurement.Accuracy accuracy = accuracy(replies, confidence);
        double meanNanos = replies.stream()
                .filter(TrialResult.Reply::wasAsked)
                .mapToLong(TrialResult.Reply::nanos)
                .average()
                .orElse(0);
        return new Measurement(
                variant(),
                bot(),
                subject.series(),
                budget == null ? null : budget.key(),
                budget == null ? null : budget.value(),
                accuracy,
                baseline == null ? null : Difference.of(result, baseline, confidence),
                accuracy.chances() - accuracy.found() - positionForfeits,
                byDistance(replies, confidence),
                result.games(),
                result.wins(),
                (double) result.wins() / result.games(),
                Wilson.interval(result.wins(), result.games(), confidence),
                Math.rint(meanNanos) / 1_000,
                positionForfeits + result.gameForfeits(),
                positionForfeits,
                result.gameForfeits(),
                result.firstFault().isEmpty() ? null : result.firstFault());
    }

    /** The questions come nearest to the end first, so each range of distances is a run of them. */
    private List<Measurement.Distance> byDistance(List<TrialResult.Reply> replies, double confidence) {
        int[] distances =
                asked.questions().stream().mapToInt(Question::distance).toArray();
        int width = (distances[distances.length - 1] - distances[0]) / MOST_DISTANCES + 1;
        int[] edges = IntStream.rangeClosed(0, distances.length)
                .filter(i -> i == 0
                        || i == distances.length
                        || (distances[i] - distances[0]) / width != (distances[i - 1] - distances[0]) / width)
                .toArray();
        return IntStream.range(1, edges.length)
                .mapToObj(i -> new Measurement.Distance(
                        distances[edges[i - 1]],
                        distances[edges[i] - 1],
                        accuracy(replies.subList(edges[i - 1], edges[i]), confidence)))
                .toList();
    }

    private static Measurement.Accuracy accuracy(List<TrialResult.Reply> replies, double confidence) {
        return Measurement.Accuracy.of(replies.size(), count(replies, TrialResult.Reply::found), confidence);
    }

    private static long count(List<TrialResult.Reply> replies, Predicate<TrialResult.Reply> test) {
        return replies.stream().filter(test).count();
    }
}
