package org.nimarena.marking;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import org.nimarena.api.Position;
import org.nimarena.api.Solution;
import org.nimarena.api.Variant;
import org.nimarena.match.Board;
import org.nimarena.quiz.Question;
import org.nimarena.quiz.Quiz;
import org.nimarena.quiz.WinnableStarts;
import org.nimarena.submission.ContentHash;
import org.nimarena.text.BadInputException;

/**
 * What every bot is put through in one variant.
 *
 * @param quiz a board on which a game is decided after its first move
 * @param luck how many of the questions a random mover gets right on average
 * @param starts winnable ones, a share for each opponent
 */
record Paper(Board board, Board quiz, List<Position> questions, double luck, List<Position> starts) {
    static Paper draw(String name, Variant variant, Solution solution, Assignment assignment) {
        solution.whyIncomplete().ifPresent(reason -> {
            throw new BadInputException(name + " cannot be marked, since marks need perfect play: " + reason);
        });
        long positionSeed = hidden(assignment.settings().seed(), "positions");
        long playSeed = hidden(assignment.settings().seed(), "play");
        List<Question> questions = Quiz.draw(variant, solution, assignment.positions(), positionSeed)
                .questions();
        List<Position> starts = WinnableStarts.deal(
                variant, solution, assignment.starts() * assignment.opponents().size(), positionSeed);
        if (questions.isEmpty() || starts.isEmpty()) {
            throw new BadInputException(name + " cannot be marked, since it has no position that can be won");
        }
        return new Paper(
                new Board(
                        name, variant, solution, playSeed, assignment.settings().moveLimit()),
                new Board(name, variant, solution, playSeed, 1),
                questions.stream().map(Question::position).toList(),
                questions.stream().mapToDouble(Question::share).sum(),
                starts);
    }

    String name() {
        return board.name();
    }

    /** A bot can print its own seed onto its feedback page, and the usual derivation could be run backwards from that. */
    private static long hidden(long seed, String purpose) {
        return Long.parseLong(
                ContentHash.of((purpose + " " + seed).getBytes(UTF_8)).substring(0, 13), 16);
    }
}
