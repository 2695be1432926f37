package org.nimarena.league.ranking;

import java.time.Clock;
import java.time.Instant;
import java.util.Optional;
import java.util.Set;
import org.nimarena.league.store.Database;
import org.nimarena.league.store.StoredJson;
import org.nimarena.league.store.VersionNotes;

/** The live standings, and those that everybody but the instructor sees, which stand still during a freeze. */
public final class Scoreboard {
    private static final String LIVE = "live-standings";
    private static final String SHOWN = "shown-standings";
    private static final String FROZEN = "frozen";
    private static final String UNFROZEN_AT = "unfrozen-at";

    private final Database database;
    private final Clock clock;
    private final Optional<Instant> freezeTime;
    private volatile Standings live;
    private volatile Standings shown;
    private volatile boolean frozenByHand;
    private volatile Instant unfrozenAt;

    public Scoreboard(Database database, Optional<Instant> freezeTime, Clock clock) {
        this.database = database;
        this.clock = clock;
        this.freezeTime = freezeTime;
        live = stored(database, LIVE);
        shown = stored(database, SHOWN);
        frozenByHand = database.property(FROZEN).map(Boolean::parseBoolean).orElse(false);
        unfrozenAt = database.property(UNFROZEN_AT).map(Instant::parse).orElse(Instant.MIN);
        if (!isFrozen() && !shown.equals(live)) {
            publish(live); // The time of the freeze has been put off.
        }
    }

    private static Standings stored(Database database, String name) {
        return database.property(name)
                .map(json -> StoredJson.read(json, Standings.class))
                .orElse(Standings.EMPTY);
    }

    public Standings live() {
        return live;
    }

    public Standings shown() {
        return shown;
    }

    public boolean isFrozen() {
        return frozenByHand
                || freezeTime
                        .filter(time -> !clock.instant().isBefore(time) && unfrozenAt.isBefore(time))
                        .isPresent();
    }

    public synchronized void freeze() {
        database.setProperty(FROZEN, "true");
        frozenByHand = true;
    }

    public synchronized void unfreeze() {
        Instant now = clock.instant();
        database.atomically(() -> {
            database.setProperty(FROZEN, "false");
            database.setProperty(UNFROZEN_AT, now.toString());
            storeShown(live);
        });
        shown = live;
        frozenByHand = false;
        unfrozenAt = now;
    }

    synchronized void publish(Standings standings) {
        Standings toShow = isFrozen() ? shown : standings;
        database.atomically(() -> {
            database.setProperty(LIVE, StoredJson.write(standings));
            storeShown(toShow);
        });
        live = standings;
        shown = toShow;
    }

    /** A version that leaves the table keeps the result that its author last saw. */
    private void storeShown(Standings next) {
        Set<Long> staying = next.versions();
        shown.rows().stream()
                .filter(row -> !staying.contains(row.version()))
                .forEach(row -> new VersionNotes(database).setLastResult(row.version(), row.rank(), row.score()));
        database.setProperty(SHOWN, StoredJson.write(next));
    }
}
