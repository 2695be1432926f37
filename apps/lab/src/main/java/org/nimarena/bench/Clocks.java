package org.nimarena.bench;

import java.time.Duration;
import org.nimarena.entrants.Entrant;
import org.nimarena.entrants.LoadedBot;
import org.nimarena.entrants.Origin;
import org.nimarena.process.Supervisor;
import org.nimarena.text.BadInputException;
import org.nimarena.text.Registry;
import org.nimarena.text.Spec;
import org.nimarena.text.Words;

/** Which bots go by the clock, and how a built-in one is timed. */
public final class Clocks {
    /** Long enough to have a searcher's code compiled. */
    public static final Duration WARM_UP = Duration.ofMillis(1_500);

    private Clocks() {}

    /** Whether cold code could weaken it. Only a built-in bot is known not to read the clock. */
    public static boolean mayBeReadBy(LoadedBot bot) {
        return !(isBuiltIn(bot) && bot.origin().orElse(null) instanceof Origin.Registered named)
                || isOnIn(named.text());
    }

    /** A built-in bot counts its work unless its text tells it otherwise. */
    static boolean isOnIn(String builtIn) {
        String clock = Spec.parse(Registry.withoutPrefix(builtIn)).settings().getOrDefault("clock", "off");
        try {
            return Words.truth(clock);
        } catch (BadInputException sweptOrRefusedLater) {
            return true;
        }
    }

    /**
     * The entrant, to be prepared. Wherever an outside bot is not charged for waiting for a core, a built-in one then
     * isn't either. It never sleeps, so its processor time is all that it owes.
     */
    public static Entrant chargingOwnTime(Entrant entrant) {
        return isBuiltIn(entrant.bot()) && !Supervisor.timesByTheWall()
                ? new Entrant(entrant.name(), entrant.id(), new MeteredBot(entrant.bot()))
                : entrant;
    }

    private static boolean isBuiltIn(LoadedBot bot) {
        return bot.hash().isEmpty() && bot.origin().orElse(null) instanceof Origin.Registered;
    }
}
