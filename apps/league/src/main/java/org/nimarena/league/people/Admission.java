package org.nimarena.league.people;

import java.util.Optional;
import org.nimarena.league.store.Database;
import org.nimarena.league.store.Tokens;
import org.nimarena.text.Words;

/** The instructor's token, and the code that lets anybody join. */
public final class Admission {
    private static final String INSTRUCTOR = "instructor-token-hash";
    private static final String JOIN_CODE = "join-code";

    private static final String DRAWN_CODE = "drawn-join-code";

    private final Database database;

    public Admission(Database database) {
        this.database = database;
    }

    public boolean hasInstructor() {
        return database.property(INSTRUCTOR).isPresent();
    }

    public boolean isInstructor(String token) {
        return Tokens.same(database.property(INSTRUCTOR).orElse(""), Tokens.hash(token));
    }

    /** The instructor's new token. Any earlier one stops working. */
    public String renewInstructor() {
        String token = Tokens.draw();
        database.setProperty(INSTRUCTOR, Tokens.hash(token));
        return token;
    }

    public Optional<String> joinCode() {
        return database.property(JOIN_CODE).filter(code -> !code.isEmpty());
    }

    /** An empty one lets nobody join. */
    public void setJoinCode(String code) {
        database.setProperty(JOIN_CODE, code.strip());
    }

    /** For a league that has no roster yet. */
    public void drawJoinCode() {
        database.atomically(() -> {
            setJoinCode(Tokens.draw(4));
            database.setProperty(DRAWN_CODE, joinCode().orElseThrow());
        });
    }

    /** A code that nobody chose would let a student of the roster take further ranks. Says whether there was one. */
    boolean endDrawnJoinCode() {
        boolean drawn = joinCode().isPresent() && joinCode().equals(database.property(DRAWN_CODE));
        if (drawn) {
            setJoinCode("");
        }
        return drawn;
    }

    public boolean isJoinCode(String typed) {
        return joinCode()
                .filter(code -> Tokens.same(Words.fold(code), Words.fold(typed.strip())))
                .isPresent();
    }
}
