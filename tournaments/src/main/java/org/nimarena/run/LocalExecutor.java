package org.nimarena.run;

import java.util.Iterator;
import java.util.List;
import java.util.function.Consumer;
import org.nimarena.console.Feedback;
import org.nimarena.records.GameRecord;
import org.nimarena.schedule.Match;

/** Plays matches on this machine's threads. */
public final class LocalExecutor implements MatchExecutor {
    private final Feedback feedback;

    public LocalExecutor(Feedback feedback) {
        this.feedback = feedback;
    }

    @Override
    public void play(Tournament tournament, Iterator<Match> matches, Consumer<List<GameRecord>> results)
            throws InterruptedException {
        Workers.of(tournament.settings(), tournament.venue(), feedback)
                .drain(matches, match -> results.accept(tournament.play(match)));
    }
}
