package org.nimarena.league.store;

import java.time.Instant;
import java.util.List;

/** Who of the staff changed what, and when. */
public final class Log {
    /** Who makes the changes that a command line asks for. */
    public static final String TERMINAL = "The terminal";

    private final Database database;

    /** The text may have further lines, with details. */
    public record Line(long number, Instant time, String who, String text) {}

    Log(Database database) {
        this.database = database;
    }

    public void add(Instant time, String who, String text) {
        database.execute("INSERT INTO log (time, who, text) VALUES (?, ?, ?)", time.toEpochMilli(), who, text);
    }

    /** The newest first, from below this number. */
    public List<Line> before(long number, int most) {
        return database.with(handle -> handle.select(
                        "SELECT number, time, who, text FROM log WHERE number < ? ORDER BY number DESC LIMIT ?",
                        number,
                        most)
                .map((row, context) -> new Line(
                        row.getLong(1), Instant.ofEpochMilli(row.getLong(2)), row.getString(3), row.getString(4)))
                .list());
    }
}
