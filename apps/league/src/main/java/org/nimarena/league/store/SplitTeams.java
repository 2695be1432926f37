package org.nimarena.league.store;

import java.util.Set;

/** The people whom a league of format 1 had in other teams than its roster did. They stay so until a new roster comes, or it is opened again. */
public final class SplitTeams {
    private static final String PROPERTY = "split-teams";

    private final Database database;

    SplitTeams(Database database) {
        this.database = database;
    }

    /** By their numbers. */
    public Set<Long> people() {
        return Set.of(StoredJson.read(database.property(PROPERTY).orElse("[]"), Long[].class));
    }

    public void set(Set<Long> people) {
        database.setProperty(PROPERTY, StoredJson.write(people));
    }
}
