package org.nimarena.league.store;

import java.nio.charset.Charset;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import org.nimarena.course.CsvFile;
import org.nimarena.course.Student;

/** The stored people, their links, and the roster that lists them. */
public final class People {
    private final Database database;

    People(Database database) {
        this.database = database;
    }

    /** Dropped ones too, in the order in which they came. */
    public List<Person> all() {
        return where("true");
    }

    public Optional<Person> find(long number) {
        return where("number = ?", number).stream().findFirst();
    }

    /** A link that a group shares leads to its first member. */
    public Optional<Person> withToken(String token) {
        return where(
                        "enrolled AND number IN (SELECT person FROM links WHERE token_hash = ?"
                                + " UNION SELECT person FROM members JOIN teams ON team = number WHERE token_hash = ?)",
                        Tokens.hash(token),
                        Tokens.hash(token))
                .stream()
                .findFirst();
    }

    /** Whether a token is one person's own, and not a group's. */
    public boolean isPersonal(String token) {
        return !where("number IN (SELECT person FROM links WHERE token_hash = ?)", Tokens.hash(token))
                .isEmpty();
    }

    /** The links of the one lead to the other from now on. */
    public void moveLinks(Person from, Person to) {
        database.execute("UPDATE links SET person = ? WHERE person = ?", to.number(), from.number());
    }

    public List<Person> withoutALink() {
        return where("enrolled AND number NOT IN (SELECT person FROM links"
                + " UNION SELECT person FROM members JOIN teams ON team = number WHERE token_hash IS NOT NULL)");
    }

    public Person add(Student student, Person.Origin origin) {
        long number = database.with(handle -> handle.select(
                        "INSERT INTO people (id, name, origin) VALUES (?, ?, ?) RETURNING number",
                        student.id(),
                        student.name(),
                        origin.name())
                .mapTo(long.class)
                .one());
        return new Person(number, student, List.of(), "", origin, true);
    }

    public void update(Person person) {
        database.execute(
                "UPDATE people SET id = ?, name = ?, aliases = ?, group_name = ?, origin = ?, enrolled = ? WHERE number = ?",
                person.student().id(),
                person.student().name(),
                StoredJson.write(person.aliases()),
                person.group(),
                person.origin().name(),
                person.enrolled(),
                person.number());
        if (!person.enrolled()) {
            endSharedLink(person);
        }
    }

    /** Gives them one more link. Its token can't be read again. */
    public String addLink(Person person) {
        String token = Tokens.draw();
        database.execute("INSERT INTO links VALUES (?, ?)", Tokens.hash(token), person.number());
        return token;
    }

    public void endLinks(Person person) {
        database.execute("DELETE FROM links WHERE person = ?", person.number());
        endSharedLink(person);
    }

    private void endSharedLink(Person person) {
        database.execute(
                "UPDATE teams SET token_hash = NULL WHERE number IN (SELECT team FROM members WHERE person = ?)",
                person.number());
    }

    /** The last one given. */
    public Optional<CsvFile> roster() {
        return database.with(handle -> handle.select("SELECT content, encoding FROM roster")
                .map((row, context) -> new CsvFile(
                        "the league's roster",
                        row.getBytes("content"),
                        row.getString("encoding") == null ? null : Charset.forName(row.getString("encoding"))))
                .findOne());
    }

    public void keep(CsvFile roster) {
        database.execute(
                "REPLACE INTO roster (rowid, content, encoding) VALUES (1, ?, nullif(?, ''))",
                roster.bytes(),
                roster.encoding() == null ? "" : roster.encoding().name());
    }

    private List<Person> where(String condition, Object... arguments) {
        return database.with(handle -> handle.select(
                        "SELECT *, number AS person FROM people WHERE " + condition + " ORDER BY number", arguments)
                .map((row, context) -> read(row))
                .list());
    }

    static Person read(ResultSet row) throws SQLException {
        return new Person(
                row.getLong("person"),
                new Student(row.getString("id"), row.getString("name"), ""),
                List.of(StoredJson.read(row.getString("aliases"), String[].class)),
                row.getString("group_name"),
                Person.Origin.valueOf(row.getString("origin")),
                row.getBoolean("enrolled"));
    }
}
