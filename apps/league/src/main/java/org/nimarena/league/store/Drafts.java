package org.nimarena.league.store;

import java.util.Optional;

/** What each person has in the editor for one assignment. */
public final class Drafts {
    private final Database database;
    private final long assignment;

    Drafts(Database database, long assignment) {
        this.database = database;
        this.assignment = assignment;
    }

    /**
     * One source file.
     *
     * @param revision grows with each save; 0 before the first
     * @param writer what the browser tab that saved it calls itself
     */
    public record Draft(String file, String source, long revision, String writer) {}

    public Optional<Draft> of(Person person) {
        return database.with(handle -> handle.select(
                        "SELECT * FROM drafts WHERE assignment = ? AND person = ?", assignment, person.number())
                .map((row, context) -> new Draft(
                        row.getString("file"),
                        row.getString("source"),
                        row.getLong("revision"),
                        row.getString("writer")))
                .findOne());
    }

    /**
     * Saves an edit of the revision that it names, and returns what is stored then. If another writer has saved since
     * that revision, their text stays. The same writer may be behind, since it may not have heard of its last save.
     */
    public Draft save(Person person, Draft edit) {
        return database.inTransaction(() -> {
            Optional<Draft> stored = of(person);
            if (stored.filter(last -> last.revision != edit.revision && !last.writer.equals(edit.writer))
                    .isPresent()) {
                return stored.orElseThrow();
            }
            // Past the edit's too, so that a restored backup never gives an open tab's revision to another text.
            long revision = Math.max(edit.revision, stored.map(Draft::revision).orElse(0L)) + 1;
            database.execute(
                    "REPLACE INTO drafts (assignment, person, file, source, revision, writer) VALUES (?, ?, ?, ?, ?, ?)",
                    assignment,
                    person.number(),
                    edit.file,
                    edit.source,
                    revision,
                    edit.writer);
            return new Draft(edit.file, edit.source, revision, edit.writer);
        });
    }
}
