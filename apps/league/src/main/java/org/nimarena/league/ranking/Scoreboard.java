package org.nimarena.league.ranking;

import java.time.Clock;
import java.time.Instant;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.nimarena.league.store.LeagueFolder;
import org.nimarena.league.store.StoredJson;

/**
 * The live standings, and those that everybody but the staff sees, which stand still during a freeze. Each change is made under
 * the database's lock.
 */
public final class Scoreboard {
    private static final String LIVE = "live-standings";
    private static final String SHOWN = "shown-standings";
    private static final String FROZEN = "frozen";
    private static final String UNFROZEN_AT = "unfrozen-at";

    private final LeagueFolder folder;
    private final Clock clock;
    private final Supplier<Optional<Instant>> freezeTime;
    private volatile State state;

    private record State(Standings live, Standings shown, boolean frozenByHand, Instant unfrozenAt) {}

    public Scoreboard(LeagueFolder folder, Supplier<Optional<Instant>> freezeTime, Clock clock) {
        this.folder = folder;
        this.clock = clock;
        this.freezeTime = freezeTime;
        state = new State(
                stored(folder, LIVE),
                stored(folder, SHOWN),
                folder.property(FROZEN).map(Boolean::parseBoolean).orElse(false),
                folder.property(UNFROZEN_AT).map(Instant::parse).orElse(Instant.MIN));
        followTheFreezeTime();
    }

    private static Standings stored(LeagueFolder folder, String name) {
        return folder.property(name)
                .map(json -> StoredJson.read(json, Standings.class))
                .orElse(Standings.EMPTY);
    }

    public Standings live() {
        return state.live;
    }

    public Standings shown() {
        return state.shown;
    }

    public boolean isFrozen() {
        return state.frozenByHand
                || freezeTime
                        .get()
                        .filter(time -> !clock.instant().isBefore(time) && state.unfrozenAt.isBefore(time))
                        .isPresent();
    }

    /** Shows the live standings if the time of the freeze has been put off. */
    public void followTheFreezeTime() {
        folder.database().atomically(() -> {
            if (!isFrozen() && !shown().equals(live())) {
                publish(live());
            }
        });
    }

    public void freeze() {
        folder.database().atomically(() -> {
            folder.setProperty(FROZEN, "true");
            become(new State(live(), shown(), true, state.unfrozenAt));
        });
    }

    public void unfreeze() {
        Instant now = clock.instant();
        folder.database().atomically(() -> {
            folder.setProperty(FROZEN, "false");
            folder.setProperty(UNFROZEN_AT, now.toString());
            storeShown(live());
            become(new State(live(), live(), false, now));
        });
    }

    void publish(Standings standings) {
        folder.database().atomically(() -> {
            Standings toShow = isFrozen() ? shown() : standings;
            folder.setProperty(LIVE, StoredJson.write(standings));
            storeShown(toShow);
            become(new State(standings, toShow, state.frozenByHand, state.unfrozenAt));
        });
    }

    private void become(State next) {
        State before = state;
        folder.database().onRollback(() -> state = before);
        state = next;
    }

    /** A version that leaves the table keeps the result that its author last saw. */
    private void storeShown(Standings next) {
        Set<Long> staying = next.versions();
        shown().rows().stream()
                .filter(row -> !staying.contains(row.version()))
                .forEach(row -> folder.versionNotes().setLastResult(row.version(), row.rank(), row.score()));
        folder.setProperty(SHOWN, StoredJson.write(next));
    }
}
