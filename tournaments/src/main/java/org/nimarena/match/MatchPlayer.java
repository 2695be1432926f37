package org.nimarena.match;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.nimarena.api.Ending;
import org.nimarena.api.Move;
import org.nimarena.api.Position;
import org.nimarena.referee.Forfeit;
import org.nimarena.referee.Player;

/** An entrant's part in one match. It takes a player only when a game needs one, so that a retired bot costs no process. */
public final class MatchPlayer implements AutoCloseable {
    private final Supplier<Player> players;
    private final Retirement retirement;
    private @Nullable Player player;

    MatchPlayer(Supplier<Player> players, Retirement retirement) {
        this.players = players;
        this.retirement = retirement;
    }

    /** Who plays the next game: the bot, or one that forfeits for it if it has been retired. */
    public Player forNextGame() {
        if (retirement.isRetired()) {
            return new Retired(retirement.reason());
        }
        if (player == null) {
            player = players.get();
        }
        return player;
    }

    @Override
    public void close() {
        if (player != null) {
            player.close();
        }
    }

    /** It forfeits at its first turn, as a bot that hangs does, so that a result doesn't depend on who was retired first. */
    private record Retired(String reason) implements Player {
        @Override
        public void begin(long seed) {}

        @Override
        public Move choose(Position position, long since) throws Forfeit {
            throw new Forfeit(Ending.RETIRED, reason);
        }

        @Override
        public void end(boolean won, Ending ending) {}
    }
}
