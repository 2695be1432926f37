package org.nimarena.league.store;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.nimarena.marking.GameCopies;
import org.nimarena.records.GameRecord;
import org.nimarena.records.GameWriter;

/** The stored matches between versions, which are given by their numbers. */
public final class Matches {
    private static final String AMONG =
            "+one IN (SELECT value FROM json_each(:numbers)) AND +other IN (SELECT value FROM json_each(:numbers))";

    private final Database database;

    private final String ofTheAssignment;

    Matches(Database database, long assignment) {
        this.database = database;
        this.ofTheAssignment =
                "one IN (SELECT number FROM versions WHERE team IN (SELECT number FROM teams WHERE assignment = "
                        + assignment + "))";
    }

    /** Which match it is, whichever version is named first. */
    public record Key(long one, long other, int variant, int firstOpening) {
        public static Key of(long one, long other, int variant, int firstOpening) {
            return new Key(Math.min(one, other), Math.max(one, other), variant, firstOpening);
        }
    }

    /** How a match went for one of its versions. */
    public record Score(long opponent, int wins, int losses) {}

    public void add(Map<Key, List<GameRecord>> played) {
        database.atomically(() -> played.forEach((key, games) -> database.execute(
                "REPLACE INTO matches VALUES (?, ?, ?, ?, ?, ?, ?)",
                key.one,
                key.other,
                key.variant,
                key.firstOpening,
                wins(key.one, games),
                wins(key.other, games),
                GameWriter.lines(games))));
    }

    private static long wins(long version, List<GameRecord> games) {
        return games.stream()
                .filter(game -> Version.entrant(version).equals(game.winner()))
                .count();
    }

    /** Those on openings before this one. */
    public List<Score> of(long version, int openings) {
        return database.with(handle -> handle.select(
                        "SELECT one, other, variant, first_opening, one_wins, other_wins FROM matches WHERE (one = ? OR other = ?) AND first_opening < ?",
                        version,
                        version,
                        openings)
                .map((row, context) -> {
                    Key key = key(row);
                    return key.one == version
                            ? new Score(key.other, row.getInt(5), row.getInt(6))
                            : new Score(key.one, row.getInt(6), row.getInt(5));
                })
                .list());
    }

    /** By variant and opening, on openings before this one. */
    public List<GameRecord> between(long one, long other, int openings) {
        return database
                .with(handle -> handle.select(
                                "SELECT games FROM matches WHERE one = ? AND other = ? AND first_opening < ? ORDER BY variant, first_opening",
                                Math.min(one, other),
                                Math.max(one, other),
                                openings)
                        .mapTo(byte[].class)
                        .list())
                .stream()
                .flatMap(lines -> StoredJson.games(lines).stream())
                .toList();
    }

    /** Each match among these versions that has one of the {@code wanted} in it. No other version's games are read. */
    public void forEachAmong(
            Collection<Long> versions, Collection<Long> wanted, BiConsumer<Key, List<GameRecord>> action) {
        database.aside(handle -> handle.createQuery(
                        "SELECT one, other, variant, first_opening, games FROM matches WHERE "
                                + "(one IN (SELECT value FROM json_each(:wanted)) OR other IN (SELECT value FROM json_each(:wanted))) AND "
                                + AMONG)
                .bind("wanted", StoredJson.write(wanted))
                .bind("numbers", StoredJson.write(versions))
                .map((row, context) -> Map.entry(key(row), row.getBytes("games")))
                .useStream(matches ->
                        matches.forEach(match -> action.accept(match.getKey(), StoredJson.games(match.getValue())))));
    }

    /** Gives a version the matches of an earlier one that had the same files. */
    public void copy(long earlier, long version) {
        UnaryOperator<String> names = name -> name.equals(Version.entrant(earlier)) ? Version.entrant(version) : name;
        Map<Key, List<GameRecord>> copies = new HashMap<>();
        Set<Long> among = of(earlier, Integer.MAX_VALUE).stream()
                .map(Score::opponent)
                .collect(Collectors.toCollection(HashSet::new));
        among.add(earlier);
        forEachAmong(
                among,
                List.of(earlier),
                (key, games) -> copies.put(
                        Key.of(version, key.one == earlier ? key.other : key.one, key.variant, key.firstOpening),
                        games.stream()
                                .map(game -> GameCopies.of(game, game.id(), game.variant(), names))
                                .toList()));
        add(copies);
    }

    /** The first opening after all that any match begins with. */
    public int unusedOpening() {
        return database.with(handle -> handle.select(
                        "SELECT coalesce(max(first_opening) + 1, 0) FROM matches WHERE " + ofTheAssignment)
                .mapTo(int.class)
                .one());
    }

    private static Key key(ResultSet row) throws SQLException {
        return new Key(row.getLong("one"), row.getLong("other"), row.getInt("variant"), row.getInt("first_opening"));
    }

    public void keepOnlyAmong(Collection<Long> versions) {
        database.with(
                handle -> handle.createUpdate("DELETE FROM matches WHERE rowid IN (SELECT rowid FROM matches WHERE "
                                + ofTheAssignment + " AND NOT (" + AMONG + "))")
                        .bind("numbers", StoredJson.write(versions))
                        .execute());
    }
}
