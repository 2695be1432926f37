package org.nimarena.league.store;

import java.util.List;
import java.util.Optional;

/** The course's assistants, each with one link. */
public final class Assistants {
    private final Database database;

    /** No two have the same name, by which the log knows them. */
    public record Assistant(long number, String name) {}

    Assistants(Database database) {
        this.database = database;
    }

    public List<Assistant> all() {
        return where("true");
    }

    public Optional<Assistant> withToken(String token) {
        return where("token_hash = ?", Tokens.hash(token)).stream().findFirst();
    }

    /** Returns their token, which can't be read again. Somebody of that name loses their old one. */
    public String invite(String name) {
        String token = Tokens.draw();
        database.execute(
                "INSERT INTO assistants (name, token_hash) VALUES (?, ?) ON CONFLICT (name) DO UPDATE SET token_hash = excluded.token_hash",
                name,
                Tokens.hash(token));
        return token;
    }

    public void remove(Assistant assistant) {
        database.execute("DELETE FROM assistants WHERE number = ?", assistant.number);
    }

    private List<Assistant> where(String condition, Object... arguments) {
        return database.with(handle -> handle.select(
                        "SELECT number, name FROM assistants WHERE " + condition + " ORDER BY number", arguments)
                .map((row, context) -> new Assistant(row.getLong(1), row.getString(2)))
                .list());
    }
}
