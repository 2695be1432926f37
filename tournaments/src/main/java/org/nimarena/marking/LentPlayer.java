package org.nimarena.marking;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.nimarena.api.Ending;
import org.nimarena.api.Move;
import org.nimarena.api.Position;
import org.nimarena.api.Variant;
import org.nimarena.entrants.Contender;
import org.nimarena.referee.Forfeit;
import org.nimarena.referee.Player;

/**
 * One match's player, lent to a board for a game at a time. The board can't close it, so a game can be played again
 * without ending the match.
 */
final class LentPlayer implements Contender, Player {
    private final Supplier<Player> players;
    private @Nullable Player player;
    private String retirement = "";

    LentPlayer(Supplier<Player> players) {
        this.players = players;
    }

    /** Has it forfeit every later game, for this reason. */
    void retire(String reason) {
        retirement = reason;
    }

    /** Ends the match. */
    void giveBack() {
        if (player != null) {
            player.close();
        }
    }

    @Override
    public String name() {
        return Script.STUDENT;
    }

    @Override
    public String id() {
        return Script.STUDENT;
    }

    @Override
    public Supplier<Player> prepare(Variant variant) {
        return () -> this;
    }

    @Override
    public void begin(long seed) throws Forfeit {
        if (!retirement.isEmpty()) {
            throw new Forfeit(Ending.RETIRED, retirement);
        }
        player().begin(seed);
    }

    @Override
    public Move choose(Position position, long since) throws Forfeit {
        return player().choose(position, since);
    }

    @Override
    public void end(boolean won, Ending ending) {
        player().end(won, ending);
    }

    @Override
    public boolean isLate(long nanos) {
        return player().isLate(nanos);
    }

    @Override
    public String log() {
        return retirement.isEmpty() ? player().log() : "";
    }

    private Player player() {
        if (player == null) {
            player = players.get();
        }
        return player;
    }
}
