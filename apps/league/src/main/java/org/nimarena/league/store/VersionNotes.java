package org.nimarena.league.store;

/** What its author says of each version, and where it stood when it left the standings. */
public final class VersionNotes {
    private final Database database;

    VersionNotes(Database database) {
        this.database = database;
    }

    /** The rank is 0 for a version that has not left the standings with one. */
    public record Notes(String note, int lastRank, double lastScore) {}

    public Notes of(Version version) {
        return database.with(handle -> handle.select("SELECT * FROM version_notes WHERE version = ?", version.number())
                        .map((row, context) ->
                                new Notes(row.getString("note"), row.getInt("last_rank"), row.getDouble("last_score")))
                        .findOne())
                .orElse(new Notes("", 0, 0));
    }

    public void setNote(Version version, String note) {
        database.execute(
                "INSERT INTO version_notes (version, note) VALUES (?, ?) ON CONFLICT DO UPDATE SET note = excluded.note",
                version.number(),
                note);
    }

    public void setLastResult(long version, int rank, double score) {
        database.execute(
                "INSERT INTO version_notes (version, last_rank, last_score) SELECT number, ?, ? FROM versions WHERE number = ?"
                        + " ON CONFLICT DO UPDATE SET last_rank = excluded.last_rank, last_score = excluded.last_score",
                rank,
                score,
                version);
    }
}
