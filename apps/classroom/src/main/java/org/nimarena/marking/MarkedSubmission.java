package org.nimarena.marking;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.nimarena.entrants.LoadedBot;

/**
 * What a submission came to.
 *
 * @param reason why it has no mark, or what to know about its mark; may be empty
 * @param bot the one that earned the mark, if any played
 * @param microsPerGame how long that bot thinks in a game
 * @param reused whether its marking games had been played before
 */
public record MarkedSubmission(
        SubmissionStatus status,
        String reason,
        Mark mark,
        @Nullable LoadedBot bot,
        double microsPerGame,
        boolean reused,
        boolean madeALegalMove,
        List<WrongAnswer> wrongAnswers) {
    /** For a submission that can't be marked, or has not been yet. */
    public static MarkedSubmission unmarked(SubmittedBots submitted) {
        return new MarkedSubmission(
                submitted.status(), submitted.reason(), Mark.NONE, null, 0, false, false, List.of());
    }
}
