package org.nimarena.run;

import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.nimarena.match.SeededVariant;
import org.nimarena.records.GameLog;
import org.nimarena.records.GameRecord;
import org.nimarena.records.GameWriter;
import org.nimarena.records.Manifest;
import org.nimarena.records.ManifestFile;
import org.nimarena.reports.Tally;
import org.nimarena.schedule.Match;
import org.nimarena.schedule.MatchListener;
import org.nimarena.schedule.Schedule;
import org.nimarena.text.BadInputException;

/** The matches that a run has played: their statistics, and its game log if it keeps one. Any thread may add more. */
final class SavedMatches implements Closeable {
    private final Tournament tournament;
    private final GameLog log;
    private final MatchListener listener;
    private final Tally tally;
    private final BitSet done = new BitSet();
    private final boolean logged;
    private final OutputStream out;
    private long games;
    private boolean closed;

    /** Takes in the matches that are already saved, and cuts off one that a crash left unfinished. */
    SavedMatches(Tournament tournament, GameLog log, MatchListener listener) throws IOException {
        this.tournament = tournament;
        this.log = log;
        this.listener = listener;
        this.tally = new Tally(log.manifest());
        List<GameRecord> unfinished = new ArrayList<>();
        this.logged = GameLog.isKeptBy(log.manifest());
        this.out = logged ? log.reopen(game -> recall(game, unfinished)) : OutputStream.nullOutputStream();
    }

    /** Takes in the next saved game, after those of its match so far, and says whether it ends that match. */
    private boolean recall(GameRecord game, List<GameRecord> soFar) {
        Schedule schedule = tournament.schedule();
        Match match = schedule.matchOf(soFar.isEmpty() ? game : soFar.get(0));
        if (done.get(schedule.numberOf(match.firstId())) || game.id() != match.firstId() + soFar.size()) {
            throw outOfPlace(game, "its match is not whole");
        }
        checkScheduled(game, match, soFar.size());
        soFar.add(game);
        if (soFar.size() < match.games()) {
            return false;
        }
        tournament.field().recall(match, soFar);
        count(match, List.copyOf(soFar));
        soFar.clear();
        return true;
    }

    /** Refuses a game that the settings don't put at this index of its match. The match's first start stands for the rest. */
    private void checkScheduled(GameRecord game, Match match, int index) {
        SeededVariant variant = tournament.field().variants().get(match.variant());
        List<Manifest.Entrant> entrants = log.manifest().entrants();
        String first =
                entrants.get(index % 2 == 0 ? match.one() : match.other()).name();
        String second =
                entrants.get(index % 2 == 0 ? match.other() : match.one()).name();
        int opening = match.firstOpening() + index / 2;
        if (!game.variant().equals(variant.name())
                || !game.first().equals(first)
                || !game.second().equals(second)
                || game.opening() != opening
                || (index == 0 && !game.start().equals(variant.opening(opening).text()))) {
            throw outOfPlace(
                    game,
                    "the settings make it " + first + " against " + second + " in opening " + opening + " of "
                            + variant.name() + ", from "
                            + variant.opening(opening).text());
        }
    }

    private static BadInputException outOfPlace(GameRecord game, String why) {
        return new BadInputException("game " + game.id() + " is out of place: " + why + ". If " + ManifestFile.NAME
                + " was edited, undo that; if not, delete this line and all after it, then resume");
    }

    /** Adds one match's games, unless it has them already or has been closed. Returns whether it did. */
    boolean add(Match match, List<GameRecord> played) {
        byte[] lines = GameWriter.lines(logged ? played : List.of());
        synchronized (this) {
            if (closed || done.get(tournament.schedule().numberOf(match.firstId()))) {
                return false;
            }
            try {
                out.write(lines);
            } catch (IOException e) {
                closed = true; // Nothing may follow a torn line.
                throw new UncheckedIOException(e);
            }
            count(match, played);
            return true;
        }
    }

    private void count(Match match, List<GameRecord> played) {
        done.set(tournament.schedule().numberOf(match.firstId()));
        games += played.size();
        played.forEach(tally::add);
        tournament.schedule().played(match, played);
        listener.played(match, played);
    }

    synchronized BitSet done() {
        return (BitSet) done.clone();
    }

    synchronized long games() {
        return games;
    }

    synchronized Tally tally() {
        return tally;
    }

    synchronized void flush() {
        try {
            out.flush();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public synchronized void close() throws IOException {
        closed = true;
        out.close();
    }
}
