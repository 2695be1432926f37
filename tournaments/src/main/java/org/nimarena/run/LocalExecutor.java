package org.nimarena.run;

import java.util.Iterator;
import java.util.List;
import org.nimarena.progress.Cancellation;
import org.nimarena.progress.ProgressListener;
import org.nimarena.records.GameRecord;
import org.nimarena.schedule.Match;
import org.nimarena.schedule.MatchListener;

/** Plays matches on this machine's threads. */
public final class LocalExecutor implements MatchExecutor {
    private final ProgressListener listener;

    public LocalExecutor(ProgressListener listener) {
        this.listener = listener;
    }

    @Override
    public void play(Tournament tournament, Iterator<Match> matches, MatchListener results, Cancellation cancellation) {
        Workers workers = Workers.of(tournament.settings(), tournament.loader(), listener, cancellation);
        FreeEntrantsFirst order = new FreeEntrantsFirst(matches, lookahead(tournament, workers.threads()));
        workers.drain(order, match -> {
            List<GameRecord> games = tournament.field().play(match);
            order.ended(match);
            if (Timeouts.anyByTheWall(games) && workers.areOverloaded()) {
                tournament.noteOverload();
            }
            results.played(match, games);
        });
    }

    /** A visitor's matches for each thread. A gauntlet has nothing to gain, and its caller may end it at any match. */
    private static int lookahead(Tournament tournament, int threads) {
        int kept = Math.min(
                tournament.field().entrants().size(), tournament.loader().maxProcesses());
        return tournament.schedule().isGauntlet() ? 1 : kept * threads;
    }
}
