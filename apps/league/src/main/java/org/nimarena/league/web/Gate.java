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
import org.nimarena.league.Course;
import org.nimarena.league.League;
import org.nimarena.league.Refusal;
import org.nimarena.league.Uploads;
import org.nimarena.league.people.Invitations;
import org.nimarena.league.store.Database;
import org.nimarena.league.store.Person;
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

    private final Course course;

    private final boolean secure;
    private final String studentCookie;
    private final String instructorCookie;
    private final WrongGuesses wrongTokens = new WrongGuesses();
    private final WrongGuesses wrongCodes = new WrongGuesses();

    Gate(Course course, boolean secure) {
        this.course = course;

        this.secure = secure;
        // Browsers share a host's cookies among its ports, and so among its leagues.
        Database database = course.folder().database();
        studentCookie = database.property(COOKIE_NAME).orElseGet(() -> "nimarena-" + Tokens.draw(4));
        instructorCookie = studentCookie + "-instructor";
        database.setProperty(COOKIE_NAME, studentCookie);
    }

    List<Route> routes() {
        return List.of(
                Route.get(Invitations.ENTER + "{token}", Route.Access.ANYONE, this::enter),
                Route.post("/join", Route.Access.ANYONE, this::join),
                Route.post("/leave", Route.Access.ANYONE, this::leave));
    }

    /** Who made a request, and the assignment that it is about. */
    record Admitted(League league, Visit visit) {}

    Admitted admit(Context http, Route route) {
        String header = Objects.requireNonNullElse(http.header("Authorization"), "");
        boolean isBearer = header.regionMatches(true, 0, BEARER, 0, BEARER.length());
        boolean byCookie = !isBearer && !isApi(http);
        String bearer = isBearer ? header.substring(BEARER.length()).strip() : "";
        String studentToken = byCookie ? Objects.requireNonNullElse(http.cookie(studentCookie), "") : bearer;
        String staffToken = byCookie ? Objects.requireNonNullElse(http.cookie(instructorCookie), "") : bearer;
        Optional<Person> person = personWith(studentToken);
        Staff staff = staffWith(staffToken);
        String token = switch (route.access()) {
            case ANYONE -> "";
            case STUDENT -> person.isPresent() ? studentToken : refuse(http, staff.isMember(), studentToken);
            case STAFF -> staff.isMember() ? staffToken : refuse(http, person.isPresent(), staffToken);
            case INSTRUCTOR ->
                staff.isInstructor() ? staffToken : refuse(http, person.isPresent() || staff.isMember(), staffToken);
        };
        League league = AssignmentChoice.of(course, http, route, person);
        Team student = person.map(league.folder().teams()::of).orElse(null);
        Frame frame = new Frame(
                league.assignment().get(TITLE),
                student == null ? "" : student.pseudonym(),
                staff,
                token.isEmpty() ? "" : Tokens.hash("form " + token),
                league.name(),
                course.leagues().stream().map(League::name).toList(),
                AssignmentChoice.section(route),
                course.zone(),
                student != null && route.access() == Route.Access.STUDENT
                        ? Optional.of(TermPanel.uploading(league, student, course.zone()))
                        : Optional.empty());
        Visit visit = new Visit(http, student, token, frame);
        if (route.method().equals(HandlerType.POST)) {
            guard(visit, byCookie && !token.isEmpty());
        }
        return new Admitted(league, visit);
    }

    private Optional<Person> personWith(String token) {
        return token.isEmpty() ? Optional.empty() : course.folder().people().withToken(token);
    }

    private Staff staffWith(String token) {
        if (token.isEmpty()) {
            return Staff.NOBODY;
        }
        return course.admission().isInstructor(token)
                ? Staff.INSTRUCTOR
                : course.folder()
                        .assistants()
                        .withToken(token)
                        .map(assistant -> new Staff(assistant.name() + " (assistant)", false))
                        .orElse(Staff.NOBODY);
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

    /**
     * Moves the token from the address bar to a cookie. It answers with a page, since Word and Excel follow a redirect themselves,
     * keep the cookie, and give the browser only the address at its end.
     */
    private void enter(Visit visit) {
        String home = signIn(visit, visit.http().pathParam("token"));
        visit.http().header("Refresh", "0; url=" + home);
        visit.render("welcome", home);
    }

    /** Returns the path of their own page. */
    private String signIn(Visit visit, String token) {
        boolean isStaff = staffWith(token).isMember();
        if (!isStaff && personWith(token).isEmpty()) {
            refuse(visit.http(), false, token);
        }
        setCookie(visit, isStaff ? instructorCookie : studentCookie, token, COOKIE_SECONDS);
        return isStaff ? "/instructor" : "/me";
    }

    /** A code that somebody chose can be guessed, so even the right one waits while its address has no guess left. */
    private void join(Visit visit) {
        wrongCodes.refuseIfSpent(visit.http().ip());
        if (!course.admission().isJoinCode(visit.field("code"))) {
            wrongCodes.count(visit.http().ip());
            throw new Refusal(403, "That is not the join code.");
        }
        if (course.leagues().stream().allMatch(league -> league.closing().isClosed())) {
            throw new Refusal(403, "The league is closed.");
        }
        visit.redirect(signIn(visit, course.enrolments().join(visit.field("id"), visit.field("name"))));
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
