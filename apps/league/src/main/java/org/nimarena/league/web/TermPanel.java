package org.nimarena.league.web;

import static org.nimarena.marking.AssignmentKeys.LATE_PENALTY;
import static org.nimarena.marking.AssignmentKeys.LATE_UNTIL;
import static org.nimarena.marking.AssignmentKeys.POINTS;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.nimarena.league.Course;
import org.nimarena.league.League;
import org.nimarena.league.Refusal;
import org.nimarena.league.people.Closing;
import org.nimarena.league.store.LeagueFolder;
import org.nimarena.league.store.Person;
import org.nimarena.league.store.PublishedMarks;
import org.nimarena.league.store.Team;
import org.nimarena.league.store.Version;

/** What a student's pages say and offer of the term: a late upload's cost, the bot of an earlier assignment, and a published mark. */
public final class TermPanel {
    /** Feedback is one file with its own scripts, which may do nothing as the student. */
    private static final String FEEDBACK_POLICY =
            "sandbox allow-scripts; default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; img-src data:; frame-ancestors 'none'";

    private final Course course;
    private final League league;

    /**
     * For one student.
     *
     *
     * @param earlier the assignment whose bot they can send; empty if there is none
     * @param mark empty unless it is published, and their link is their own
     */
    public record View(String earlier, String mark, boolean hasFeedback) {}

    TermPanel(Course course, League league) {
        this.course = course;
        this.league = league;
    }

    List<Route> routes() {
        return List.of(
                Route.get("/me/deadline", Route.Access.STUDENT, this::deadline),
                Route.post("/me/carry", Route.Access.STUDENT, this::carry),
                Route.get("/me/feedback", Route.Access.STUDENT, this::feedback));
    }

    View of(Visit visit) {
        Optional<PublishedMarks.Published> published =
                league.folder().publishedMarks().of(person(visit));
        return new View(
                earlier(visit).map(Earlier::league).map(League::name).orElse(""),
                published
                        .filter(any -> course.folder().people().isPersonal(visit.token()))
                        .map(own -> own.mark() + " of "
                                + league.assignment().get(POINTS).toPlainString())
                        .orElse(""),
                published.isPresent());
    }

    /** What a team must know before it uploads. */
    static Frame.Uploading uploading(League league, Team team, ZoneId zone) {
        Closing.Timing timing = league.closing().timing(team);
        return new Frame.Uploading(
                timing,
                switch (timing) {
                    case TIMELY -> "";
                    case LATE -> lateness(league, zone);
                    case REFUSED -> "Uploads are closed.";
                });
    }

    /** A page that stays open asks for this, since a deadline may pass or move meanwhile. */
    private void deadline(Visit visit) {
        Frame.Uploading now = visit.frame().uploading().orElseThrow();
        visit.renderIfChanged("deadline", now, now.stamp());
    }

    private static String lateness(League league, ZoneId zone) {
        BigDecimal penalty = league.assignment().get(LATE_PENALTY);
        return "The deadline has passed, so an upload now is late: it "
                + (penalty.signum() == 0 ? "" : "loses " + penalty.toPlainString() + "% of its mark, and ")
                + "is not ranked. Your timely work counts if it earns more. Late work is taken until "
                + Frame.time(league.assignment().get(LATE_UNTIL).orElseThrow(), zone) + ".";
    }

    private Person person(Visit visit) {
        return course.folder().people().withToken(visit.token()).orElseThrow(() -> Refusal.notFound("student"));
    }

    private record Earlier(League league, Version version) {}

    /** Their bot of the last assignment before this one in which they have any. */
    private Optional<Earlier> earlier(Visit visit) {
        Person person = person(visit);
        List<League> before =
                new ArrayList<>(course.leagues().subList(0, course.leagues().indexOf(league)));
        Collections.reverse(before);
        return before.stream()
                .flatMap(other -> botOf(other.folder(), person).map(version -> new Earlier(other, version)).stream())
                .findFirst();
    }

    /** The better of the newest timely and the newest late version that passed their checks. */
    private static Optional<Version> botOf(LeagueFolder folder, Person person) {
        Map<Boolean, Version> newest = new TreeMap<>();
        folder.versions().of(folder.teams().of(person)).stream()
                .filter(version -> version.state() == Version.State.ACCEPTED)
                .forEach(version -> newest.put(version.late(), version));
        return newest.values().stream().max(Version.BY_MARK);
    }

    private void carry(Visit visit) throws IOException {
        Version earlier = earlier(visit).orElseThrow(() -> Refusal.notFound("earlier bot of yours")).version;
        Version sent = league.uploads()
                .add(
                        visit.team(),
                        earlier.file(),
                        Files.readAllBytes(course.folder().uploads().fileOf(earlier)));
        visit.redirect("/me/versions/" + sent.id());
    }

    private void feedback(Visit visit) throws IOException {
        String page = league.folder()
                .publishedMarks()
                .of(person(visit))
                .orElseThrow(() -> Refusal.notFound("feedback yet"))
                .feedback();
        visit.http()
                .header("Content-Security-Policy", FEEDBACK_POLICY)
                .contentType("text/html; charset=utf-8")
                .result(Files.readAllBytes(course.folder().path().resolve(page)));
    }
}
