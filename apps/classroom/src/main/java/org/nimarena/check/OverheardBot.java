package org.nimarena.check;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.nimarena.api.Ending;
import org.nimarena.api.Move;
import org.nimarena.api.Position;
import org.nimarena.api.Variant;
import org.nimarena.entrants.LoadedBot;
import org.nimarena.referee.Forfeit;
import org.nimarena.referee.Player;

/** Stands in for a bot, and keeps what it prints during each of its moves. One thread uses it. */
final class OverheardBot implements LoadedBot {
    private static final String CUT = "[earlier output is left out]\n";

    private final LoadedBot bot;
    private final BooleanSupplier mustStop;
    private final List<List<String>> games = new ArrayList<>();
    private int room = Trial.MOST_PRINTED;

    /** Once it must stop, it ends its game as {@link Ending#UNFINISHED}. */
    OverheardBot(LoadedBot bot, BooleanSupplier mustStop) {
        this.bot = bot;
        this.mustStop = mustStop;
    }

    /** Its games and its moves in each count from 0. Empty for a move that it didn't finish. */
    String printed(int game, int move) {
        return game < games.size() && move < games.get(game).size()
                ? games.get(game).get(move)
                : "";
    }

    @Override
    public String name() {
        return bot.name();
    }

    @Override
    public String id() {
        return bot.id();
    }

    @Override
    public Supplier<Player> prepare(Variant variant) {
        Supplier<Player> players = bot.prepare(variant);
        return () -> new Overheard(players.get());
    }

    private void keep(String printed) {
        int kept = Math.min(printed.length(), Math.min(Trial.MOST_PRINTED_A_MOVE, room));
        room -= kept;
        games.get(games.size() - 1)
                .add(kept == printed.length() ? printed : CUT + printed.substring(printed.length() - kept));
    }

    private final class Overheard implements Player {
        private final Player player;
        private long uncharged;

        Overheard(Player player) {
            this.player = player;
        }

        @Override
        public void begin(long seed) throws Forfeit {
            games.add(new ArrayList<>());
            player.begin(seed);
        }

        @Override
        public Move choose(Position position, long since) throws Forfeit {
            if (mustStop.getAsBoolean()) {
                throw new Forfeit(Ending.UNFINISHED, "the trial's time is up");
            }
            Move move;
            try {
                move = player.choose(position, since);
            } finally {
                uncharged = player.unchargedNanos();
            }
            long chosen = System.nanoTime();
            keep(player.takePrinted());
            uncharged += System.nanoTime() - chosen;
            return move;
        }

        @Override
        public long unchargedNanos() {
            return uncharged;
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
        public String log() {
            return player.log();
        }

        @Override
        public void close() {
            player.close();
        }
    }
}
