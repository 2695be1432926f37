package org.nimarena.outside;

import java.util.Optional;
import org.nimarena.api.Ending;
import org.nimarena.api.Move;
import org.nimarena.api.Position;
import org.nimarena.api.Variant;
import org.nimarena.progress.Cancellation;
import org.nimarena.referee.Forfeit;
import org.nimarena.referee.Player;

/** A program in any language. Its process is replaced after a fault, and ends with the match unless it is stateless. */
final class CommandPlayer implements Player {
    /** Its standard error is read by another thread, which may be a moment behind its answer. */
    private static final long LOG_LAG_MILLIS = 10;

    private final Connection connection;
    private final Variant variant;
    private final Runnable onSampledMoves;
    private Greeting greeting = Greeting.PLAIN;
    private long seed;

    CommandPlayer(Connection connection, Variant variant, Runnable onSampledMoves) {
        this.connection = connection;
        this.variant = variant;
        this.onSampledMoves = onSampledMoves;
    }

    @Override
    public void begin(long seed) throws Forfeit {
        this.seed = seed;
        greeting = Greeting.parse(connection.open());
        connection.beginGame(seed, variant);
    }

    @Override
    public Move choose(Position position, long since) throws Forfeit {
        String preface = "";
        if (greeting.wantsMoves()) {
            MoveList moves = MoveList.of(position, seed);
            preface = moves.line() + "\n";
            if (!moves.complete()) {
                onSampledMoves.run();
                connection.logged(
                        "note from the referee: the next 'moves' line is only a sample, since the legal moves don't fit on it");
            }
        }
        try {
            Move move = connection.askMove(preface, position, connection::logged);
            Optional<String> objection = position.whyIllegal(move);
            if (objection.isPresent()) {
                throw new Forfeit(Ending.ILLEGAL_MOVE, objection.get(), move.text(), "");
            }
            return move;
        } catch (Forfeit fault) {
            // Ending the process before the referee asks for the log makes sure that all of it has arrived.
            tellResult(false, fault.ending());
            connection.quit();
            throw fault;
        }
    }

    /** The next game's log starts here, since a program that dies of the result is found out only then. */
    @Override
    public void end(boolean won, Ending ending) {
        connection.log().clear();
        tellResult(won, ending);
    }

    private void tellResult(boolean won, Ending ending) {
        if (connection.isOpen()) {
            connection.tell(Connection.result(won, ending));
        }
    }

    @Override
    public long unchargedNanos() {
        return connection.unchargedNanos();
    }

    @Override
    public String log() {
        return connection.excerpt();
    }

    @Override
    public String takePrinted() {
        try {
            Thread.sleep(LOG_LAG_MILLIS);
        } catch (InterruptedException e) {
            throw Cancellation.interrupted();
        }
        return connection.log().drain();
    }

    @Override
    public void close() {
        if (greeting.stateless()) {
            connection.keep();
        } else {
            connection.quit();
        }
    }
}
