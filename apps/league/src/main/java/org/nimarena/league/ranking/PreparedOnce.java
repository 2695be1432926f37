package org.nimarena.league.ranking;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;
import org.nimarena.api.DeclinedException;
import org.nimarena.api.Variant;
import org.nimarena.entrants.ForwardingBot;
import org.nimarena.entrants.LoadedBot;
import org.nimarena.referee.Player;

/** A bot that is asked only once whether it plays a variant, however many fields it joins. */
final class PreparedOnce implements ForwardingBot {
    private final LoadedBot bot;
    private final Map<String, Supplier<Player>> players = new HashMap<>();
    private final Map<String, DeclinedException> declined = new HashMap<>();

    PreparedOnce(LoadedBot bot) {
        this.bot = bot;
    }

    @Override
    public synchronized Supplier<Player> prepare(Variant variant) {
        DeclinedException before = declined.get(variant.text());
        if (before != null) {
            throw before;
        }
        try {
            return players.computeIfAbsent(variant.text(), text -> bot.prepare(variant));
        } catch (DeclinedException reason) {
            declined.put(variant.text(), reason);
            throw reason;
        }
    }

    @Override
    public LoadedBot bot() {
        return bot;
    }
}
