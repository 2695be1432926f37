package org.nimarena.league.store;

import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.nimarena.grading.StudentOverride;

/** An assignment's overrides, from the page or from {@code grade --overrides}, by the number of the person. */
public final class HandMarks {
    private final LeagueFolder folder;

    HandMarks(LeagueFolder folder) {
        this.folder = folder;
    }

    public SortedMap<Long, StudentOverride> all() {
        SortedMap<Long, StudentOverride> all = new TreeMap<>();
        folder.database()
                .with(handle -> handle.select(
                                "SELECT person, override FROM overrides WHERE assignment = ?", folder.assignment())
                        .map((row, context) -> Map.entry(row.getLong(1), row.getString(2)))
                        .list())
                .forEach(row -> all.put(row.getKey(), StoredJson.read(row.getValue(), StudentOverride.class)));
        return all;
    }

    public StudentOverride of(long person) {
        return all().getOrDefault(person, StudentOverride.NONE);
    }

    public void set(long person, StudentOverride override) {
        folder.database()
                .execute("DELETE FROM overrides WHERE assignment = ? AND person = ?", folder.assignment(), person);
        if (!override.equals(StudentOverride.NONE)) {
            folder.database()
                    .execute(
                            "INSERT INTO overrides VALUES (?, ?, ?)",
                            folder.assignment(),
                            person,
                            StoredJson.write(override));
        }
    }
}
