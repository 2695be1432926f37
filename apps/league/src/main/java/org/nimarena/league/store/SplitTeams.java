package org.nimarena.league.store;

import java.util.Set;

/** The people whom a league of format 1 had in other teams than its roster did. They stay so until a new roster comes, or it is opened again. */
public final class SplitTeams {
    private static final String PROPERTY = "split-teams";

    private final LeagueFolder folder;

    SplitTeams(LeagueFolder folder) {
        this.folder = folder;
    }

    /** By their numbers. */
    public Set<Long> people() {
        return Set.of(StoredJson.read(folder.property(PROPERTY).orElse("[]"), Long[].class));
    }

    public void set(Set<Long> people) {
        folder.setProperty(PROPERTY, StoredJson.write(people));
    }
}
