package org.nimarena.outside;

import java.util.concurrent.CancellationException;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.nimarena.api.Ending;
import org.nimarena.api.Move;
import org.nimarena.api.Position;
import org.nimarena.entrants.BotLimits;
import org.nimarena.host.Protocol;
import org.nimarena.outside.Connection.Reply;
import org.nimarena.outside.Connection.Task;
import org.nimarena.referee.Forfeit;

/** The referee's side of the talk with a {@link Host}. */
final class HostLink implements AutoCloseable {
    private final Connection connection;
    private final Task starting;
    private final String afterMatch;
    private String busyAt = "";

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
        busyAt = "";
        String reply;
        try {
            reply = connection.ask(
                    request, task, line -> !takes.test(line) && (line.startsWith(Protocol.ANSWER) || isFault(line)));
        } catch (Forfeit lost) {
            throw withWhereabouts(lost);
        }
        if (reply.startsWith(Protocol.FAULT)) {
            throw recoverFrom(reply);
        }
        return Protocol.field(reply, 0);
    }

    Move askMove(Position position) throws Forfeit {
        busyAt = "";
        Reply reply;
        try {
            reply = connection.askMove("", position, this::isFault);
        } catch (Forfeit lost) {
            throw withWhereabouts(lost);
        }
        if (!reply.isMove()) {
            throw recoverFrom(reply.text());
        }
        return reply.parse(position);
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
            // The next game starts another.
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

    private boolean isFault(String line) {
        if (line.startsWith(Protocol.LOG)) {
            connection.log().print(Protocol.field(line, 0));
        } else if (line.startsWith(Protocol.BUSY)) {
            busyAt = Protocol.field(line, 0);
        } else {
            return line.startsWith(Protocol.FAULT) || connection.logged(line);
        }
        return false;
    }

    private Forfeit withWhereabouts(Forfeit lost) {
        return busyAt.isEmpty() ? lost : new Forfeit(lost.ending(), lost.reason(), "", "It was last seen\n" + busyAt);
    }

    /** The line may be forged, so a bot can choose among the ways to lose but no other ending. */
    private Forfeit recoverFrom(String fault) {
        Ending ending = Stream.of(Ending.ILLEGAL_MOVE, Ending.OUT_OF_MEMORY)
                .filter(known -> known.name().equals(Protocol.field(fault, 0)))
                .findFirst()
                .orElse(Ending.CRASH);
        reset(Protocol.RESET);
        String reason = Protocol.field(fault, 1);
        return new Forfeit(
                ending,
                reason + Postmortem.hint(connection.launch(), reason),
                Protocol.field(fault, 2),
                Protocol.field(fault, 3));
    }
}
