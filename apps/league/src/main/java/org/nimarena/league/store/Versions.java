package org.nimarena.league.store;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.nimarena.marking.Mark;

/**
 * The stored versions. Which of a team's is waiting and which is active follows from their order and their checks
 * alone, so neither a crash nor the timing of uploads can change it.
 */
public final class Versions {
    private static final String NEWEST = "number IN (SELECT max(number) FROM versions WHERE %s GROUP BY team)";
    private static final String IN_FIELD = "withdrawn = 0 AND team IN (SELECT number FROM teams WHERE in_field)";

    private final Database database;

    Versions(Database database) {
        this.database = database;
    }

    public Version add(Team team, String id, String file, Instant now) {
        database.execute(
                "INSERT INTO versions (id, team, file, uploaded, state) VALUES (?, ?, ?, ?, 'UNCHECKED')",
                id,
                team.number(),
                file,
                now.toEpochMilli());
        return find(id).orElseThrow();
    }

    public void addHouse(Team team, String bot, Instant now) {
        database.execute(
                "INSERT INTO versions (id, team, file, uploaded, state, bot) VALUES (?, ?, '', ?, 'ACCEPTED', ?)",
                Tokens.draw(),
                team.number(),
                now.toEpochMilli(),
                bot);
    }

    public void accept(Version version, String note, Mark mark, String bot) {
        database.execute(
                "UPDATE versions SET state = 'ACCEPTED', reason = ?, score = ?, mark = ?, bot = ? WHERE number = ?",
                note,
                Mark.round(mark.total()).doubleValue(),
                StoredJson.write(mark),
                bot,
                version.number());
    }

    public void reject(Version version, String reason) {
        database.execute(
                "UPDATE versions SET state = 'REJECTED', reason = ?, score = NULL, mark = NULL WHERE number = ?",
                reason,
                version.number());
    }

    /** Takes all that the team has sent so far out of the standings. */
    public void withdraw(Team team) {
        database.execute("UPDATE versions SET withdrawn = 1 WHERE team = ?", team.number());
    }

    public Optional<Version> find(String id) {
        return where("id = ?", id).stream().findFirst();
    }

    /** Oldest first, as in every list here. */
    public List<Version> of(Team team) {
        return where("team = ?", team.number());
    }

    public List<Version> numbered(Collection<Long> numbers) {
        return where("number IN (SELECT value FROM json_each(?))", StoredJson.write(numbers));
    }

    public List<Version> all() {
        return where("true");
    }

    /** The newest that has not been rejected, of each team in the field. */
    public List<Version> newest() {
        return where(NEWEST.formatted(IN_FIELD + " AND state <> 'REJECTED'"));
    }

    /** The newest that has passed its check, of each team in the field. */
    public List<Version> active() {
        return where(NEWEST.formatted(IN_FIELD + " AND state = 'ACCEPTED'"));
    }

    /** Those that could still become what their team is marked for, withdrawn or not. */
    public List<Version> undecided() {
        return where("state = 'UNCHECKED' AND " + NEWEST.formatted("state <> 'REJECTED'"));
    }

    /** By its number, what each team is marked for: its newest that has passed, or else its newest, whose feedback says why not. */
    public Map<Long, Version> counted() {
        Map<Long, Version> counted = new HashMap<>();
        where(NEWEST.formatted("file <> ''")).forEach(version -> counted.put(version.team(), version));
        where(NEWEST.formatted("file <> '' AND state = 'ACCEPTED'"))
                .forEach(version -> counted.put(version.team(), version));
        return counted;
    }

    public Mark mark(Version version) {
        return database.with(handle -> handle.select(
                                "SELECT mark FROM versions WHERE number = ? AND mark IS NOT NULL", version.number())
                        .mapTo(String.class)
                        .findOne())
                .map(json -> StoredJson.read(json, Mark.class))
                .orElse(Mark.NONE);
    }

    private List<Version> where(String condition, Object... arguments) {
        return database.with(handle -> handle.select(
                        "SELECT number, id, team, file, uploaded, state, withdrawn, reason, score, bot FROM versions WHERE "
                                + condition + " ORDER BY number",
                        arguments)
                .map((row, context) -> read(row))
                .list());
    }

    private static Version read(ResultSet row) throws SQLException {
        return new Version(
                row.getLong("number"),
                row.getString("id"),
                row.getLong("team"),
                row.getString("file"),
                Instant.ofEpochMilli(row.getLong("uploaded")),
                Version.State.valueOf(row.getString("state")),
                row.getBoolean("withdrawn"),
                row.getString("reason"),
                row.getObject("score") == null ? null : row.getDouble("score"),
                row.getString("bot"));
    }
}
