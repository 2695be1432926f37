package org.nimarena.run;

import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.RandomAccessFile;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.nimarena.records.GameReader;
import org.nimarena.records.GameRecord;
import org.nimarena.records.GameWriter;
import org.nimarena.records.Manifest;
import org.nimarena.reports.Tally;
import org.nimarena.schedule.Match;
import org.nimarena.schedule.Schedule;
import org.nimarena.text.BadInputException;

/** A run's {@code games.jsonl}, open for whole matches to be added, with the running statistics of all that it holds. */
final class Ledger implements Closeable {
    private static final int BUFFER_BYTES = 1 << 18;

    private final Tournament tournament;
    private final Path file;
    private final Tally tally;
    private final BitSet done = new BitSet();
    private final OutputStream out;
    private long games;
    private boolean closed;

    /** Takes in the matches that are already saved, and cuts off one that a crash left unfinished. */
    Ledger(Tournament tournament, Manifest manifest, Path folder) throws IOException {
        this.tournament = tournament;
        this.file = folder.resolve(GameReader.NAME);
        this.tally = new Tally(manifest);
        long length;
        try (GameReader saved = new GameReader(folder, manifest)) {
            length = recall(saved);
        }
        cutTo(length);
        // A channel would be closed by the interrupt that stops a worker.
        this.out = new BufferedOutputStream(new FileOutputStream(file.toFile(), true), BUFFER_BYTES);
    }

    /** Returns the length of the part of the file that holds whole matches. */
    private long recall(GameReader saved) throws IOException {
        Schedule schedule = tournament.schedule();
        List<GameRecord> played = new ArrayList<>();
        long length = 0;
        for (GameRecord game = saved.next(); game != null; game = saved.next()) {
            long firstId = played.isEmpty() ? game.id() : played.get(0).id();
            if (firstId < 1 || firstId > schedule.games()) {
                throw outOfPlace(game);
            }
            int number = schedule.numberOf(firstId);
            Match match = schedule.match(number);
            if (done.get(number) || game.id() != match.firstId() + played.size()) {
                throw outOfPlace(game);
            }
            played.add(game);
            if (played.size() == match.games()) {
                played.forEach(each -> tournament.recall(match, each));
                count(number, played);
                played.clear();
                length = saved.offset();
            }
        }
        return length;
    }

    private BadInputException outOfPlace(GameRecord game) {
        return new BadInputException(file + " has been edited: game " + game.id()
                + " is out of place; delete its line and all after it, then resume");
    }

    private void cutTo(long length) throws IOException {
        try (RandomAccessFile saved = new RandomAccessFile(file.toFile(), "rw")) {
            saved.setLength(length);
            saved.seek(Math.max(0, length - 1));
            if (length > 0 && saved.read() != '\n') {
                saved.write('\n');
            }
        }
    }

    /** Adds one match's games, unless it has them already or has been closed. Returns whether it did. */
    boolean add(List<GameRecord> match) {
        int number = tournament.schedule().numberOf(match.get(0).id());
        byte[] lines = GameWriter.lines(match);
        synchronized (this) {
            if (closed || done.get(number)) {
                return false;
            }
            try {
                out.write(lines);
            } catch (IOException e) {
                closed = true; // Nothing may follow a torn line.
                throw new UncheckedIOException(e);
            }
            count(number, match);
            return true;
        }
    }

    private void count(int number, List<GameRecord> match) {
        done.set(number);
        games += match.size();
        match.forEach(tally::add);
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

    synchronized void flush() throws IOException {
        out.flush();
    }

    @Override
    public synchronized void close() throws IOException {
        closed = true;
        out.close();
    }
}
