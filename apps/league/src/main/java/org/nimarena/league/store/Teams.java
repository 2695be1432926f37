package org.nimarena.league.store;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.nimarena.course.Roster;

/** An assignment's teams, and who is in each. */
public final class Teams {
    private static final String SELECT = """
            SELECT teams.number AS team_number, coalesce(grading_key, 'team:' || teams.number) AS key, pseudonym,
              teams.name AS team_name, former_name,
              teams.group_name AS team_group, house, in_field, person, id, people.name, aliases, people.group_name, origin, enrolled,
              max(iif(enrolled, extension, NULL)) OVER (PARTITION BY teams.number) AS extension
            FROM teams LEFT JOIN members ON team = teams.number LEFT JOIN people ON person = people.number
            """;

    private final Database database;

    private final long assignment;

    Teams(Database database, long assignment) {
        this.database = database;
        this.assignment = assignment;
    }

    public List<Team> all() {
        return where("true");
    }

    public Optional<Team> find(long number) {
        return where("teams.number = ?", number).stream().findFirst();
    }

    /** Everybody is in one. */
    public Team of(Person person) {
        return where(
                        "teams.number = (SELECT team FROM members WHERE person = ? AND assignment = ?)",
                        person.number(),
                        assignment)
                .get(0);
    }

    /** It has no name and no member yet. */
    public Team add(String pseudonym, boolean house) {
        return find(database.with(handle -> handle.select(
                                "INSERT INTO teams (assignment, pseudonym, house) VALUES (?, ?, ?) RETURNING number",
                                assignment,
                                pseudonym,
                                house)
                        .mapTo(long.class)
                        .one()))
                .orElseThrow();
    }

    /** The pseudonym of the team of this name in the newest other assignment that has one, unless it is taken here. */
    public Optional<String> pseudonymElsewhere(String name) {
        return database.with(handle -> handle.select(
                        "SELECT pseudonym FROM teams AS other WHERE name = ? AND NOT EXISTS"
                                + " (SELECT 1 FROM teams WHERE assignment = ? AND pseudonym = other.pseudonym) ORDER BY assignment DESC LIMIT 1",
                        name,
                        assignment)
                .mapTo(String.class)
                .findOne());
    }

    public List<String> pseudonymsOfTheCourse() {
        return database.with(handle -> handle.select("SELECT DISTINCT pseudonym FROM teams")
                .mapTo(String.class)
                .list());
    }

    /** Their extension goes with them. A link that either team shared ends. */
    public void move(Person person, Team team) {
        database.execute(
                "UPDATE teams SET token_hash = NULL WHERE number IN (?, (SELECT team FROM members WHERE person = ? AND assignment = ?))",
                team.number(),
                person.number(),
                assignment);
        database.execute(
                "REPLACE INTO former_members SELECT person, team FROM members WHERE person = ? AND assignment = ?",
                person.number(),
                assignment);
        database.execute(
                "INSERT INTO members (assignment, person, team) VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET team = excluded.team",
                assignment,
                person.number(),
                team.number());
    }

    /** Ends each link that a group of the first assignment shares, unless this one has just that group too. */
    public void endLinksOfOtherGroups() {
        database.execute("""
                UPDATE teams SET token_hash = NULL WHERE token_hash IS NOT NULL AND EXISTS (
                  SELECT 1 FROM members AS sharer
                  JOIN members AS here ON here.person = sharer.person AND here.assignment = ?
                  JOIN members AS other ON other.assignment = here.assignment
                  JOIN members AS earlier ON earlier.person = other.person AND earlier.assignment = sharer.assignment
                  WHERE sharer.team = teams.number AND (other.team = here.team) <> (earlier.team = sharer.team))
                """, assignment);
    }

    /** The numbers of the people who have left it. */
    public Set<Long> formerMembers(Team team) {
        return database.with(handle -> handle.select("SELECT person FROM former_members WHERE team = ?", team.number())
                .mapTo(long.class)
                .set());
    }

    /** Any other team loses this name. */
    public void rename(Team team, String name) {
        database.execute(
                "UPDATE teams SET former_name = name, name = '' WHERE name = ? AND assignment = ?", name, assignment);
        database.execute(
                "UPDATE teams SET former_name = ?, name = ? WHERE number = ?", team.name(), name, team.number());
    }

    /** Writes nothing if nothing changes. A name that stands for no group, such as a dash, is none. */
    public void setGroupName(Team team, String written) {
        String name = Roster.groupKey(written).isEmpty() ? "" : written;
        if (!name.equals(team.groupName())) {
            database.execute("UPDATE teams SET group_name = ? WHERE number = ?", name, team.number());
        }
    }

    public void setInField(Team team, boolean inField) {
        database.execute("UPDATE teams SET in_field = ? WHERE number = ?", inField, team.number());
    }

    /** Null takes its extension away. */
    public void extend(Team team, @Nullable Instant until) {
        database.execute(
                "UPDATE members SET extension = ? WHERE team = ?",
                until == null ? null : until.toEpochMilli(),
                team.number());
    }

    public boolean anyExtendedPast(Instant moment) {
        return database.with(handle -> handle.select(
                        "SELECT EXISTS (SELECT 1 FROM members WHERE assignment = ? AND extension > ?)",
                        assignment,
                        moment.toEpochMilli())
                .mapTo(boolean.class)
                .one());
    }

    private List<Team> where(String condition, Object... arguments) {
        Map<Long, Team> teams = new LinkedHashMap<>();
        database.with(handle -> handle.select(
                                SELECT + "WHERE teams.assignment = " + assignment + " AND " + condition
                                        + " ORDER BY team_number, person",
                                arguments)
                        .map((row, context) -> read(row))
                        .list())
                .forEach(team -> teams.merge(team.number(), team, Teams::joined));
        return List.copyOf(teams.values());
    }

    private static Team read(ResultSet row) throws SQLException {
        return new Team(
                row.getLong("team_number"),
                row.getString("key"),
                row.getString("pseudonym"),
                row.getString("team_name"),
                row.getString("former_name"),
                row.getString("team_group"),
                row.getBoolean("house"),
                row.getBoolean("in_field"),
                row.getObject("person") == null ? List.of() : List.of(People.read(row)),
                row.getObject("extension") == null ? null : Instant.ofEpochMilli(row.getLong("extension")));
    }

    private static Team joined(Team one, Team more) {
        return new Team(
                one.number(),
                one.key(),
                one.pseudonym(),
                one.name(),
                one.formerName(),
                one.groupName(),
                one.isHouse(),
                one.inField(),
                Stream.concat(one.members().stream(), more.members().stream()).toList(),
                one.extension());
    }
}
