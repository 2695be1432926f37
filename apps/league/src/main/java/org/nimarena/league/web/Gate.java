package org.nimarena.league.web;

import static org.nimarena.settings.TournamentKeys.TITLE;

import io.javalin.http.Context;
import io.javalin.http.Cookie;
import io.javalin.http.HandlerType;
import io.javalin.http.SameSite;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.nimarena.league.League;
import org.nimarena.league.Refusal;
import org.nimarena.league.Uploads;
import org.nimarena.league.people.Invitations;
import org.nimarena.league.store.Database;
import org.nimarena.league.store.Team;
import org.nimarena.league.store.Tokens;

/**
 * Tells who made a request, and turns away whoever may not. A token can't be guessed, so a right one always gets in,
 * whatever others at the same address have tried.
 */
final class Gate {
    private static final String BEARER = "Bearer ";
    private static final String COOKIE_NAME = "cookie-name";
    private static final int COOKIE_SECONDS = (int) Duration.ofDays(180).toSeconds();

    /** What a form adds to the file in it. */
    static final int FORM_BYTES = 16 << 10;

    private final League league;

    private final boolean secure;
    private final String studentCookie;
    private final String instructorCookie;
    private final WrongGuesses wrongTokens = new WrongGuesses();
    private final WrongGuesses wrongCodes = new WrongGuesses();

    Gate(League league, boolean secure) {
        this.league = league;

        this.secure = secure;
        // Browsers share a host's cookies among its ports, and so among its leagues.
        Database database = league.folder().database();
        studentCookie = database.property(COOKIE_NAME).orElseGet(() -> "nimarena-" + Tokens.draw(4));
        instructorCookie = studentCookie + "-instructor";
        database.setProperty(COOKIE_NAME, studentCookie);
    }

    List<Route> routes() {
        return List.of(
                Route.get(
                        Invitations.ENTER + "{token}",
                        Route.Access.ANYONE,
                        visit -> enter(visit, visit.http().pathParam("token"))),
                Route.post("/join", Route.Access.ANYONE, this::join),
                Route.post("/leave", Route.Access.ANYONE, this::leave));
    }

    Visit admit(Context http, Route route) {
        String header = Objects.requireNonNullElse(http.header("Authorization"), "");
        boolean isBearer = header.regionMatches(true, 0, BEARER, 0, BEARER.length());
        boolean byCookie = !isBearer && !isApi(http);
        String bearer = isBearer ? header.substring(BEARER.length()).strip() : "";
        String studentToken = byCookie ? Objects.requireNonNullElse(http.cookie(studentCookie), "") : bearer;
        String instructorToken = byCookie ? Objects.requireNonNullElse(http.cookie(instructorCookie), "") : bearer;
        Team student = studentToken.isEmpty() ? null : teamWith(studentToken).orElse(null);
        boolean instructor = !instructorToken.isEmpty() && league.admission().isInstructor(instructorToken);

        String token = switch (route.access()) {
            case ANYONE -> "";
            case STUDENT -> student != null ? studentToken : refuse(http, instructor, studentToken);
            case INSTRUCTOR -> instructor ? instructorToken : refuse(http, student != null, instructorToken);
        };
        Frame frame = new Frame(
                league.assignment().get(TITLE),
                student == null ? "" : student.pseudonym(),
                instructor,
                token.isEmpty() ? "" : Tokens.hash("form " + token));
        Visit visit = new Visit(http, student, token, frame);
        if (route.method().equals(HandlerType.POST)) {
            guard(visit, byCookie && !token.isEmpty());
        }
        return visit;
    }

    private Optional<Team> teamWith(String token) {
        return league.folder().people().withToken(token).map(league.folder().teams()::of);
    }

    static boolean isApi(Context http) {
        return http.path().startsWith("/api/");
    }

    private static void guard(Visit visit, boolean needsFormToken) {
        if (visit.http().req().getContentLengthLong() > Uploads.MAX_BYTES + FORM_BYTES) {
            throw Uploads.tooLarge();
        }
        String site = Objects.requireNonNullElse(visit.http().header("Sec-Fetch-Site"), "");
        if (site.endsWith("-site")
                || (needsFormToken && !Tokens.same(visit.frame().formToken(), visit.field("form")))) {
            throw new Refusal(
                    403,
                    "This form did not come from the league's own page. Load the page again, and send it from there.");
        }
    }

    private String refuse(Context http, boolean hasOtherRole, String tried) {
        if (hasOtherRole) {
            throw new Refusal(403, "This is not for your role in the league.");
        }
        if (!tried.isEmpty()) {
            wrongTokens.count(http.ip());
        }
        http.header("WWW-Authenticate", "Bearer");
        throw new Refusal(
                401,
                "This needs your personal link. If you have lost it, or it no longer works, ask your instructor for a new one.");
    }

    /** Moves the token from the address bar to a cookie. */
    private void enter(Visit visit, String token) {
        boolean instructor = league.admission().isInstructor(token);
        if (!instructor && teamWith(token).isEmpty()) {
            refuse(visit.http(), false, token);
        }
        setCookie(visit, instructor ? instructorCookie : studentCookie, token, COOKIE_SECONDS);
        visit.redirect(instructor ? "/instructor" : "/me");
    }

    /** A code that somebody chose can be guessed, so even the right one waits while its address has no guess left. */
    private void join(Visit visit) {
        wrongCodes.refuseIfSpent(visit.http().ip());
        if (!league.admission().isJoinCode(visit.field("code"))) {
            wrongCodes.count(visit.http().ip());
            throw new Refusal(403, "That is not the join code.");
        }
        if (league.closing().isClosed()) {
            throw new Refusal(403, "The league is closed.");
        }
        enter(visit, league.enrolments().join(visit.field("id"), visit.field("name")));
    }

    private void leave(Visit visit) {
        setCookie(visit, studentCookie, "", 0);
        setCookie(visit, instructorCookie, "", 0);
        visit.redirect("/");
    }

    private void setCookie(Visit visit, String name, String token, int seconds) {
        visit.http().cookie(new Cookie(name, token, "/", seconds, secure, true, null, SameSite.LAX));
    }
}
