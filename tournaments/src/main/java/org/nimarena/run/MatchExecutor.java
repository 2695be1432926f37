package org.nimarena.run;

import java.util.Iterator;
import java.util.List;
import java.util.function.Consumer;
import org.nimarena.records.GameRecord;
import org.nimarena.schedule.Match;

/** Where matches are played. Everything else about a run is the same wherever that is. */
@FunctionalInterface
public interface MatchExecutor {
    /**
     * Plays the matches, and gives each one's games to {@code results} once, in their own order, from any thread. It
     * returns when all are played, and gives up when its thread is interrupted.
     */
    void play(Tournament tournament, Iterator<Match> matches, Consumer<List<GameRecord>> results)
            throws InterruptedException;
}
