package org.nimarena.outside;

import java.util.concurrent.CancellationException;
import java.util.function.Predicate;
import org.nimarena.api.Move;
import org.nimarena.api.Position;
import org.nimarena.entrants.BotLimits;
import org.nimarena.host.Protocol;
import org.nimarena.outside.Connection.Task;
import org.nimarena.referee.Forfeit;

/** The referee's side of the talk with a {@link Host}. */
final class HostLink implements AutoCloseable {
    private final Connection connection;
    private final Task starting;
    private final String afterMatch;

    /** {@code keepsClasses} is for a bot whose classes can hold nothing from one match to the next. */
    HostLink(Connection connection, BotLimits limits, boolean keepsClasses) {
        this.afterMatch = keepsClasses ? Protocol.TIDY : Protocol.RESET;
        this.connection = connection;
        this.starting = new Task("start", limits.startTime());
    }

    /** Asks on the start-up budget, starting a JVM if there is none. */
    String ask(String request) throws Forfeit {
        if (!connection.isOpen()) {
            connection.open();
        }
        connection.log().clear();
        return ask(request, starting);
    }

    String ask(String request, Task task) throws Forfeit {
        return ask(request, task, line -> false);
    }

    /** Offers the lines before the answer to {@code takes}. */
    String ask(String request, Task task, Predicate<String> takes) throws Forfeit {
        try {
            return Protocol.field(
                    connection.ask(
                            request,
                            task,
                            line -> !takes.test(line) && (line.startsWith(Protocol.ANSWER) || logged(line))),
                    0);
        } catch (Forfeit fault) {
            reset(Protocol.RESET);
            throw fault;
        }
    }

    String takePrinted() throws Forfeit {
        ask(Protocol.PRINTED, starting);
        return connection.log().drain();
    }

    Move askMove(Position position) throws Forfeit {
        try {
            return connection.askMove("", position, this::logged);
        } catch (Forfeit fault) {
            reset(Protocol.RESET);
            throw fault;
        }
    }

    /** Clears away what the bot has left. The JVM goes too, unless it is as good as new. */
    private void reset(String request) {
        try {
            if (connection.isOpen()
                    && !Boolean.parseBoolean(Protocol.field(
                            connection.ask(request, starting, line -> line.startsWith(Protocol.ANSWER)), 0))) {
                connection.discard();
            }
        } catch (Forfeit gone) {
            connection.discard(); // The next game starts another.
        }
    }

    @Override
    public void close() {
        try {
            reset(afterMatch);
            connection.keep();
        } catch (CancellationException stopping) {
            connection.discard();
        }
    }

    /** Keeps a line that is no answer. Always false. */
    private boolean logged(String line) {
        if (line.startsWith(Protocol.LOG)) {
            connection.log().print(Protocol.field(line, 0));
            return false;
        }
        return connection.logged(line);
    }
}
