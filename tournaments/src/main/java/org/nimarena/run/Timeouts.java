package org.nimarena.run;

import java.util.List;
import java.util.function.Predicate;
import org.nimarena.api.Ending;
import org.nimarena.process.Supervisor;
import org.nimarena.records.GameRecord;
import org.nimarena.referee.Forfeit;

/** Finds the timeouts that a busy machine has caused, or may have. */
final class Timeouts {
    private Timeouts() {}

    static boolean anyStarved(List<GameRecord> games) {
        return any(games, reason -> reason.startsWith(Forfeit.STARVED));
    }

    static boolean anyByTheWall(List<GameRecord> games) {
        return any(games, reason -> reason.startsWith(Forfeit.LATE_BY_THE_WALL) || Supervisor.timesByTheWall());
    }

    private static boolean any(List<GameRecord> games, Predicate<String> reason) {
        for (GameRecord game : games) {
            GameRecord.Fault fault = game.fault();
            if (fault != null && game.ending() == Ending.TIMEOUT && reason.test(fault.reason())) {
                return true;
            }
        }
        return false;
    }
}
