package org.nimarena.match;

import java.util.function.Supplier;
import org.nimarena.records.GameRecord;
import org.nimarena.referee.PlayedGame;

/** Stands between a match and each of its games. It may have a game played again; only the one that it returns counts. */
@FunctionalInterface
public interface Supervision {
    Supervision NONE = Supplier::get;

    PlayedGame play(Supplier<PlayedGame> game);

    /** Hears the judged record of each game that counts. */
    default void recorded(GameRecord game) {}
}
