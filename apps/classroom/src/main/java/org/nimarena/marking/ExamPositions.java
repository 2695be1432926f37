package org.nimarena.marking;

import static org.nimarena.marking.AssignmentKeys.OPPONENTS;
import static org.nimarena.marking.AssignmentKeys.POSITIONS;
import static org.nimarena.marking.AssignmentKeys.STARTS;
import static org.nimarena.settings.TournamentKeys.MOVE_LIMIT;
import static org.nimarena.settings.TournamentKeys.SEED;

import java.util.List;
import org.nimarena.api.Game;
import org.nimarena.api.Position;
import org.nimarena.api.Solution;
import org.nimarena.api.Variant;
import org.nimarena.match.SeededVariant;
import org.nimarena.quiz.Question;
import org.nimarena.quiz.Quiz;
import org.nimarena.quiz.WinnableStarts;
import org.nimarena.random.Seeds;
import org.nimarena.settings.Randomness;
import org.nimarena.text.BadInputException;

/**
 * What every bot is put through in one variant.
 *
 * @param luck how many of the questions a random mover gets right on average
 * @param starts winnable ones, a share for each opponent
 */
record ExamPositions(SeededVariant seeded, VariantRules rules, Quiz quiz, double luck, List<Position> starts) {
    static ExamPositions draw(String name, Game game, Variant variant, Solution solution, Assignment assignment) {
        solution.whyIncomplete().ifPresent(reason -> {
            throw new BadInputException(name + " cannot be marked, since marks need perfect play: " + reason);
        });
        long positionSeed = Seeds.deriveOneWay(assignment.get(SEED), "positions");
        long playSeed = Seeds.deriveOneWay(assignment.get(SEED), "play");
        SeededVariant seeded =
                new SeededVariant(name, variant, solution, playSeed, assignment.get(MOVE_LIMIT), Randomness.BY_PAIRING);
        Quiz quiz = Quiz.draw(seeded, assignment.get(POSITIONS), positionSeed)
                .withSeeds(number -> seeded.firstMoversSeed(ExamRecord.STUDENT, Quiz.NOBODY_NAME, number));
        List<Question> questions = quiz.questions();
        List<Position> starts = WinnableStarts.deal(
                variant,
                solution,
                assignment.get(STARTS) * assignment.get(OPPONENTS).size(),
                positionSeed);
        if (questions.isEmpty() || starts.isEmpty()) {
            throw new BadInputException(name + " cannot be marked, since it has no position that can be won");
        }
        return new ExamPositions(
                seeded,
                VariantRules.of(game, variant),
                quiz,
                questions.stream().mapToDouble(Question::share).sum(),
                starts);
    }

    String name() {
        return seeded.name();
    }
}
