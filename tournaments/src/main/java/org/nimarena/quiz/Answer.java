package org.nimarena.quiz;

import org.jspecify.annotations.Nullable;
import org.nimarena.api.Ending;
import org.nimarena.records.Verdict;
import org.nimarena.referee.Forfeit;

/**
 * What a bot did with a question.
 *
 * @param verdict found or missed, which a fault always is; unknown only if the solver can't judge the move
 * @param nanos how long it took; 0 if it was never asked
 */
public record Answer(
        Question question,
        Verdict verdict,
        long nanos,
        @Nullable Forfeit fault) {
    public boolean found() {
        return verdict == Verdict.FOUND;
    }

    /** Whether the bot's fault was of this kind. */
    public boolean failedBy(Ending ending) {
        return fault != null && fault.ending() == ending;
    }
}
