package org.nimarena.league.store;

import java.util.List;

/** The variants in which each version kept losing on time. It forfeits its remaining games there. */
public final class Retirements {
    private final Database database;

    Retirements(Database database) {
        this.database = database;
    }

    public void add(Version version, String variant) {
        database.execute("INSERT OR IGNORE INTO retirements VALUES (?, ?)", version.number(), variant);
    }

    /** The names of the variants. */
    public List<String> of(Version version) {
        return database.with(handle -> handle.select(
                        "SELECT variant FROM retirements WHERE version = ? ORDER BY rowid", version.number())
                .mapTo(String.class)
                .list());
    }
}
