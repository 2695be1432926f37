package org.nimarena.outside;

import java.time.Duration;
import java.util.Collections;
import java.util.List;
import org.nimarena.api.Ending;
import org.nimarena.api.Move;
import org.nimarena.api.Position;
import org.nimarena.api.Variant;
import org.nimarena.entrants.BotLimits;
import org.nimarena.outside.Connection.Task;
import org.nimarena.referee.Forfeit;
import org.nimarena.referee.Player;

/** A Java bot in a child JVM. */
final class HostedPlayer implements Player {
    private static final Duration LEAST_TIME_FOR_RESULT = Duration.ofSeconds(1);

    private final Connection connection;
    private final HostLink host;
    private final String variant;
    private final Task hearingResult;
    private boolean hearsResult;
    private boolean failedToHear;

    HostedPlayer(Connection connection, Variant variant, BotLimits limits, boolean reloaded) {
        this.connection = connection;
        this.host = new HostLink(connection, limits, !reloaded);
        this.variant = variant.text();
        this.hearingResult =
                new Task("hear the result", Collections.max(List.of(limits.moveTime(), LEAST_TIME_FOR_RESULT)));
    }

    @Override
    public void begin(long seed) throws Forfeit {
        hearsResult = Boolean.parseBoolean(host.ask(Connection.game(seed, variant)));
    }

    @Override
    public Move choose(Position position, long since) throws Forfeit {
        try {
            return host.askMove(position);
        } catch (Forfeit fault) {
            hearsResult = false;
            throw fault;
        }
    }

    @Override
    public void end(boolean won, Ending ending) {
        if (hearsResult && !failedToHear) {
            try {
                host.ask(Connection.result(won, ending), hearingResult);
            } catch (Forfeit harmless) {
                failedToHear = true;
            }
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
    public String takePrinted() throws Forfeit {
        return host.takePrinted();
    }

    @Override
    public void close() {
        host.close();
    }
}
