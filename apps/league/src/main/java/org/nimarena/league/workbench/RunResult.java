package org.nimarena.league.workbench;

import java.util.List;
import org.nimarena.pages.GameView;

/**
 * What came of running a draft.
 *
 * @param error why the bot could not play, such as a compiler's message; else empty
 * @param note what else its author should know; may be empty
 * @param games one game, or each question that it was asked
 */
public record RunResult(String error, String note, List<GameView> games) {
    static RunResult failed(String error) {
        return new RunResult(error, "", List.of());
    }
}
