package org.nimarena.league.people;

import java.time.Clock;
import java.time.Instant;
import java.util.Optional;
import org.nimarena.league.store.Database;
import org.nimarena.league.store.Team;

/** Whether the assignment has closed, by the instructor's hand or by its deadline. */
public final class Closing {
    private static final String CLOSED = "closed";
    private static final String REOPENED_AT = "reopened-at";

    private final Database database;
    private final Optional<Instant> due;
    private final Clock clock;

    public Closing(Database database, Optional<Instant> due, Clock clock) {
        this.database = database;
        this.due = due;
        this.clock = clock;
    }

    /** Whether the instructor has closed it, for those with an extension too. */
    public boolean isClosed() {
        return database.property(CLOSED).map(Boolean::parseBoolean).orElse(false);
    }

    public void close() {
        database.setProperty(CLOSED, "true");
    }

    void reopen() {
        database.setProperty(CLOSED, "false");
        database.setProperty(REOPENED_AT, clock.instant().toString());
    }

    /** Whether its teams and its field are fixed. Opening it again frees them, also past the deadline. */
    boolean fixesTeams() {
        Instant reopened = database.property(REOPENED_AT).map(Instant::parse).orElse(Instant.MIN);
        return isClosed()
                || due.filter(time -> clock.instant().isAfter(time) && !reopened.isAfter(time))
                        .isPresent();
    }

    /** The assignment's, or the team's extension of it. */
    public Optional<Instant> deadline(Team team) {
        Instant extension = team.extension();
        return due.map(time -> extension != null && extension.isAfter(time) ? extension : time);
    }

    public boolean isOpenTo(Team team) {
        return !isClosed() && deadline(team).filter(clock.instant()::isAfter).isEmpty();
    }
}
