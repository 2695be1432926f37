package org.nimarena.marking;

import org.jspecify.annotations.Nullable;
import org.nimarena.entrants.Contender;
import org.nimarena.marks.Mark;

/**
 * What a submission came to.
 *
 * @param reason why it has no mark, or what to know about its mark; may be empty
 * @param bot the one that earned the mark, if any played
 * @param microsPerGame how long that bot thinks in a game
 * @param reused whether its marking games had been played before
 */
public record Result(
        Status status, String reason, Mark mark, @Nullable Contender bot, double microsPerGame, boolean reused) {
    /** For a submission that can't be marked, or has not been yet. */
    public static Result unmarked(Candidate candidate) {
        return new Result(candidate.status(), candidate.reason(), Mark.NONE, null, 0, false);
    }
}
