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

/** The stored teams, and who is in each. */
public final class Teams {
    private static final String SELECT = """
            SELECT teams.number AS team_number, coalesce(grading_key, 'team:' || teams.number) AS key, pseudonym,
              teams.name AS team_name, former_name, house, in_field, person, id, people.name, aliases, group_name, origin, enrolled,
              max(iif(enrolled, extension, NULL)) OVER (PARTITION BY teams.number) AS extension
            FROM teams LEFT JOIN members ON team = teams.number LEFT JOIN people ON person = people.number
            """;

    private final Database database;

    Teams(Database database) {
        this.database = database;
    }

    public List<Team> all() {
        return where("true");
    }

    public Optional<Team> find(long number) {
        return where("teams.number = ?", number).stream().findFirst();
    }

    /** Everybody is in one. */
    public Team of(Person person) {
        return where("teams.number = (SELECT team FROM members WHERE person = ?)", person.number())
                .get(0);
    }

    /** It has no name and no member yet. */
    public Team add(String pseudonym, boolean house) {
        return find(database.with(handle -> handle.select(
                                "INSERT INTO teams (pseudonym, house) VALUES (?, ?) RETURNING number", pseudonym, house)
                        .mapTo(long.class)
                        .one()))
                .orElseThrow();
    }

    /** Their extension goes with them. A link that either team shared ends. */
    public void move(Person person, Team team) {
        People people = new People(database);
        people.endSharedLink(person);
        database.execute(
                "REPLACE INTO former_members SELECT person, team FROM members WHERE person = ?", person.number());
        database.execute(
                "INSERT INTO members (person, team) VALUES (?, ?) ON CONFLICT DO UPDATE SET team = excluded.team",
                person.number(),
                team.number());
        people.endSharedLink(person);
    }

    /** The numbers of the people who have left it. */
    public Set<Long> formerMembers(Team team) {
        return database.with(handle -> handle.select("SELECT person FROM former_members WHERE team = ?", team.number())
                .mapTo(long.class)
                .set());
    }

    /** Any other team loses this name. */
    public void rename(Team team, String name) {
        database.execute("UPDATE teams SET former_name = name, name = '' WHERE name = ?", name);
        database.execute(
                "UPDATE teams SET former_name = ?, name = ? WHERE number = ?", team.name(), name, team.number());
    }

    public void setInField(Team team, boolean inField) {
        database.execute("UPDATE teams SET in_field = ? WHERE number = ?", inField, team.number());
    }

    public void extend(Team team, Instant until) {
        database.execute("UPDATE members SET extension = ? WHERE team = ?", until.toEpochMilli(), team.number());
    }

    private List<Team> where(String condition, Object... arguments) {
        Map<Long, Team> teams = new LinkedHashMap<>();
        database.with(handle -> handle.select(
                                SELECT + "WHERE " + condition + " ORDER BY team_number, person", arguments)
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
                one.isHouse(),
                one.inField(),
                Stream.concat(one.members().stream(), more.members().stream()).toList(),
                one.extension());
    }
}
