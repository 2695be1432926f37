package org.nimarena.league.people;

import java.util.Optional;
import org.nimarena.league.store.Database;
import org.nimarena.league.store.Tokens;
import org.nimarena.text.Words;

/** The instructor's token, and the code that lets anybody join. */
public final class Admission {
    private static final String INSTRUCTOR = "instructor-token-hash";
    private static final String JOIN_CODE = "join-code";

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

    public boolean isJoinCode(String typed) {
        return joinCode()
                .filter(code -> Tokens.same(Words.fold(code), Words.fold(typed.strip())))
                .isPresent();
    }
}
