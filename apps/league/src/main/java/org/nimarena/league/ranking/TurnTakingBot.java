package org.nimarena.league.ranking;

import java.util.function.Supplier;
import org.nimarena.api.Ending;
import org.nimarena.api.Move;
import org.nimarena.api.Position;
import org.nimarena.api.Variant;
import org.nimarena.entrants.ForwardingBot;
import org.nimarena.entrants.LoadedBot;
import org.nimarena.referee.Forfeit;
import org.nimarena.referee.Player;

/** A bot that waits for its check's turn before each game and move, off its clock. */
record TurnTakingBot(LoadedBot bot, Turns.Place place) implements ForwardingBot {
    @Override
    public Supplier<Player> prepare(Variant variant) {
        place.await();
        Supplier<Player> players = bot.prepare(variant);
        return () -> new Waiting(players.get());
    }

    private final class Waiting implements Player {
        private final Player player;
        private long waited;

        Waiting(Player player) {
            this.player = player;
        }

        @Override
        public void begin(long seed) throws Forfeit {
            place.await();
            player.begin(seed);
        }

        @Override
        public Move choose(Position position, long since) throws Forfeit {
            place.await();
            waited = System.nanoTime() - since;
            return player.choose(position, since + waited);
        }

        @Override
        public long unchargedNanos() {
            return waited + player.unchargedNanos();
        }

        @Override
        public void end(boolean won, Ending ending) {
            player.end(won, ending);
        }

        @Override
        public String log() {
            return player.log();
        }

        @Override
        public void close() {
            player.close();
        }
    }
}
