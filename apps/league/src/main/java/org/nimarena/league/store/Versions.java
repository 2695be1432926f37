package org.nimarena.league.store;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BinaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.nimarena.marking.Mark;

/**
 * An assignment's versions. Which of a team's is waiting and which is active follows from their order and their checks
 * alone, so neither a crash nor the timing of uploads can change it.
 */
public final class Versions {
    private static final String TIMELY = "late = 0 AND ";
    private static final String SENT_IN_TIME = TIMELY + "sent_late = 0 AND ";
    private static final String LATE = "late = 1 AND ";

    private final Database database;
    private final String teams;

    Versions(Database database, long assignment) {
        this.database = database;
        this.teams = "teams WHERE assignment = " + assignment;
    }

    public Version add(Team team, String id, String file, Instant now, boolean late, @Nullable Long seed) {
        database.execute(
                "INSERT INTO versions (id, team, file, uploaded, state, late, sent_late, seed) VALUES (?, ?, ?, ?, 'UNCHECKED', ?, ?, ?)",
                id,
                team.number(),
                file,
                now.toEpochMilli(),
                late,
                late,
                seed);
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

    public void undoWithdrawal(Team team) {
        database.execute("UPDATE versions SET withdrawn = 0 WHERE team = ?", team.number());
    }

    /** What the team sent late is timely for as long as this deadline or its extension covers it. Timely work never becomes late. */
    public void judgeLateness(Team team, Optional<Instant> due) {
        long until = due.map(time -> Math.max(
                        time.toEpochMilli(),
                        team.extension() == null ? 0 : team.extension().toEpochMilli()))
                .orElse(Long.MAX_VALUE);
        database.execute("UPDATE versions SET late = uploaded > ? WHERE team = ? AND sent_late", until, team.number());
    }

    public void move(Team from, Team to) {
        database.execute("UPDATE versions SET team = ? WHERE team = ?", to.number(), from.number());
    }

    public Optional<Version> find(String id) {
        return where("id = ? AND +team IN (SELECT number FROM " + teams + ")", id).stream()
                .findFirst();
    }

    /** Oldest first, as in every list here. */
    public List<Version> of(Team team) {
        return where("team = ?", team.number());
    }

    public List<Version> numbered(Collection<Long> numbers) {
        return where("number IN (SELECT value FROM json_each(?))", StoredJson.write(numbers));
    }

    public List<Version> all() {
        return where("team IN (SELECT number FROM " + teams + ")");
    }

    /** How many each team has, by its number. */
    public Map<Long, Integer> counts() {
        return database.with(
                handle -> handle.select("SELECT team, count(*) FROM versions WHERE team IN (SELECT number FROM " + teams
                                + ") GROUP BY team")
                        .map((row, context) -> Map.entry(row.getLong(1), row.getInt(2)))
                        .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue)));
    }

    /** The last that each team sent, by its number. */
    public Map<Long, Version> latest() {
        return byTeam(newestOfEach(TIMELY + "true", false), newestOfEach(LATE + "true", false));
    }

    /** The newest timely one that has not been rejected, of each team in the field. */
    public List<Version> newest() {
        return newestOfEach(TIMELY + "withdrawn = 0 AND state <> 'REJECTED'", true);
    }

    /** The newest timely one that has passed its check, of each team in the field. */
    public List<Version> active() {
        return newestOfEach(TIMELY + "withdrawn = 0 AND state = 'ACCEPTED'", true);
    }

    /** Those that could still become what their team is marked for, withdrawn or not. */
    public List<Version> undecided() {
        return Stream.of(TIMELY, SENT_IN_TIME, LATE)
                .flatMap(kind -> newestOfEach(kind + "state <> 'REJECTED'", false).stream())
                .filter(version -> version.state() == Version.State.UNCHECKED)
                .distinct()
                .toList();
    }

    /** By its number, what each team is marked for: its newest timely one that has passed, or else its newest, whose feedback says why not. */
    public Map<Long, Version> counted() {
        return counted(TIMELY);
    }

    /** The same of their late work. */
    public Map<Long, Version> countedLate() {
        return counted(LATE);
    }

    /**
     * By its number, what a team had sent in time before a later deadline or an extension made its late work timely. That is still
     * marked, since the team was told that late work could not lower its mark.
     */
    public Map<Long, Version> displaced() {
        Map<Long, Version> displaced = byTeam(List.of(), newestOfEach(SENT_IN_TIME + "state = 'ACCEPTED'", false));
        displaced.values().removeAll(Set.copyOf(newestOfEach(TIMELY + "state = 'ACCEPTED'", false)));
        return displaced;
    }

    /** By its number, a version of each team that has sent anything: the best of those that count. */
    public Map<Long, Version> sent() {
        Map<Long, Version> sent = counted();
        for (Map<Long, Version> others : List.of(displaced(), countedLate())) {
            others.forEach((team, other) -> sent.merge(team, other, BinaryOperator.maxBy(Version.BY_MARK)));
        }
        return sent;
    }

    boolean anyOnSeed(long seed) {
        return !newestOfEach("seed = " + seed, false).isEmpty();
    }

    private Map<Long, Version> counted(String kind) {
        Map<Long, Version> counted =
                byTeam(newestOfEach(kind + "true", false), newestOfEach(kind + "state = 'ACCEPTED'", false));
        counted.values().removeIf(Version::isHouse);
        return counted;
    }

    private static Map<Long, Version> byTeam(List<Version> some, List<Version> winning) {
        Map<Long, Version> byTeam = new TreeMap<>();
        Stream.concat(some.stream(), winning.stream()).forEach(version -> byTeam.put(version.team(), version));
        return byTeam;
    }

    /** It reads back from each team's newest, so the older ones cost nothing. */
    private List<Version> newestOfEach(String condition, boolean inFieldOnly) {
        return where("number IN (SELECT (SELECT max(number) FROM versions WHERE team = teams.number AND " + condition
                + ") FROM " + teams + (inFieldOnly ? " AND in_field)" : ")"));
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
                        "SELECT number, id, team, file, uploaded, state, withdrawn, reason, score, bot, late, seed FROM versions WHERE "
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
                row.getString("bot"),
                row.getBoolean("late"),
                row.getObject("seed") == null ? null : row.getLong("seed"));
    }
}
