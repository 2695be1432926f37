package org.nimarena.match;

import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.nimarena.api.Ending;
import org.nimarena.api.Move;
import org.nimarena.api.Position;
import org.nimarena.api.Variant;
import org.nimarena.entrants.Entrant;
import org.nimarena.random.Seeds;
import org.nimarena.records.GameRecord;
import org.nimarena.referee.Forfeit;
import org.nimarena.referee.Player;

/** An entrant that is ready for one variant, and that is retired from it if it keeps hanging. */
public final class Competitor {
    public static final int TIMEOUTS_TO_RETIRE = 5;

    private final String name;
    private final long key;
    private final Supplier<Player> players;
    private final AtomicInteger timeoutsInARow = new AtomicInteger();
    private volatile boolean retired;

    Competitor(Entrant entrant, Variant variant) {
        this.name = entrant.name();
        this.key = Seeds.derive(0, entrant.id());
        this.players = entrant.contender().prepare(variant);
    }

    public String name() {
        return name;
    }

    public boolean isRetired() {
        return retired;
    }

    /** Retires it for what it did elsewhere. */
    public void retire() {
        retired = true;
    }

    /** Counts one of its games towards retirement. A game that ended before it had a turn says nothing. */
    public void note(GameRecord game) {
        boolean forfeited = game.ending().isForfeit() && !name.equals(game.winner());
        if (forfeited && game.ending() == Ending.TIMEOUT) {
            if (timeoutsInARow.incrementAndGet() >= TIMEOUTS_TO_RETIRE) {
                retired = true;
            }
        } else if (forfeited && game.ending() == Ending.RETIRED) {
            retired = true;
        } else if (timeoutsInARow.get() > 0
                && (forfeited || game.moves().size() > (name.equals(game.first()) ? 0 : 1))) {
            timeoutsInARow.set(0);
        }
    }

    long key() {
        return key;
    }

    /** A player for one match. */
    Seat sit() {
        return new Seat();
    }

    /** Takes its player only when a game needs one, so that a retired bot costs no process. */
    final class Seat implements AutoCloseable {
        private @Nullable Player player;

        Competitor competitor() {
            return Competitor.this;
        }

        Player player() {
            if (retired) {
                return new Retired();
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
    }

    private static final class Retired implements Player {
        @Override
        public void begin(long seed) throws Forfeit {
            throw forfeit();
        }

        @Override
        public Move choose(Position position, long since) throws Forfeit {
            throw forfeit();
        }

        @Override
        public void end(boolean won, Ending ending) {}

        private static Forfeit forfeit() {
            return new Forfeit(
                    Ending.RETIRED, "retired from this variant after " + TIMEOUTS_TO_RETIRE + " timeouts in a row");
        }
    }
}
