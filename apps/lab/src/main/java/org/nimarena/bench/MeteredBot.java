package org.nimarena.bench;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.function.Supplier;
import org.nimarena.api.Ending;
import org.nimarena.api.Move;
import org.nimarena.api.Position;
import org.nimarena.api.Variant;
import org.nimarena.entrants.ForwardingBot;
import org.nimarena.entrants.LoadedBot;
import org.nimarena.referee.Forfeit;
import org.nimarena.referee.Player;

/** A bot in this JVM that is charged for its processor time alone. */
record MeteredBot(LoadedBot bot) implements ForwardingBot {
    private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();

    @Override
    public Supplier<Player> prepare(Variant variant) {
        Supplier<Player> players = bot.prepare(variant);
        return () -> new MeteredPlayer(players.get());
    }

    private static final class MeteredPlayer implements Player {
        private final Player player;
        private long waited;

        MeteredPlayer(Player player) {
            this.player = player;
        }

        @Override
        public void begin(long seed) throws Forfeit {
            player.begin(seed);
        }

        @Override
        public Move choose(Position position, long since) throws Forfeit {
            long before = THREADS.getCurrentThreadCpuTime();
            try {
                return player.choose(position, since);
            } finally {
                long worked = THREADS.getCurrentThreadCpuTime() - before;
                waited = Math.max(0, System.nanoTime() - since - worked);
            }
        }

        @Override
        public long unchargedNanos() {
            return waited;
        }

        @Override
        public boolean isLate(long nanos) {
            return player.isLate(nanos);
        }

        @Override
        public void end(boolean won, Ending ending) {
            player.end(won, ending);
        }

        @Override
        public void close() {
            player.close();
        }
    }
}
