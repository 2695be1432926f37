package org.nimarena.league.web;

import static org.nimarena.marking.AssignmentKeys.POINTS;

import java.math.BigDecimal;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.nimarena.grading.StudentOverride;
import org.nimarena.league.Course;
import org.nimarena.league.FinalMarks;
import org.nimarena.league.League;
import org.nimarena.league.Refusal;
import org.nimarena.league.Status;
import org.nimarena.league.ranking.Standings;
import org.nimarena.league.store.Person;
import org.nimarena.league.store.Team;
import org.nimarena.league.store.Version;
import org.nimarena.text.Words;

/** The staff's page of one student: their work and their mark in an assignment, and their place in the class. */
public final class PersonPage {
    static final String PATH = StaffForms.HOME + "/student";

    private final Course course;
    private final League league;
    private final StaffForms forms;

    /**
     * All of it.
     *
     * @param versions newest first
     * @param listed those whom they can be merged into
     */
    public record Details(
            Person person,
            Team team,
            Map<Version, Status> versions,
            Optional<Standings.Row> row,
            Optional<FinalMarks.Row> graded,
            StudentOverride byHand,
            List<Person> listed,
            FailedForm failed) {
        public boolean isWithdrawn() {
            return versions.keySet().stream().anyMatch(Version::withdrawn);
        }
    }

    PersonPage(Course course, League league, StaffForms forms) {
        this.course = course;
        this.league = league;
        this.forms = forms;
    }

    List<Route> routes() {
        return List.of(
                StaffForms.page(PATH, this::show),
                action("/extend", Route.Access.STAFF, this::extend),
                action("/mark", Route.Access.STAFF, this::mark),
                StaffForms.form(StaffForms.HOME + "/renew", Route.Access.STAFF, this::show, this::renew),
                action("/withdraw", Route.Access.INSTRUCTOR, this::withdraw),
                action("/reinstate", Route.Access.INSTRUCTOR, this::reinstate),
                action("/rename", Route.Access.INSTRUCTOR, this::rename),
                action("/regroup", Route.Access.INSTRUCTOR, this::regroup),
                action("/drop", Route.Access.INSTRUCTOR, this::drop),
                StaffForms.form(StaffForms.HOME + "/merge", Route.Access.INSTRUCTOR, this::show, visit -> {
                    forms.change(visit, () -> merge(visit, enrolled(visit, "person")));
                    return visit.frame()
                            .url(PATH, "person", person(visit, "into").number());
                }));
    }

    private Route action(String path, Route.Access access, BiFunction<Visit, Person, String> work) {
        return StaffForms.form(StaffForms.HOME + path, access, this::show, visit -> {
            forms.change(visit, () -> work.apply(visit, enrolled(visit, "person")));
            return back(visit);
        });
    }

    private String back(Visit visit) {
        return visit.frame().url(PATH, "person", person(visit, "person").number());
    }

    private Person person(Visit visit, String field) {
        String typed = visit.value(field);
        return (typed.matches("[0-9]{1,9}")
                        ? course.folder().people().find(Long.parseLong(typed))
                        : Optional.<Person>empty())
                .orElseThrow(() -> Refusal.notFound("student"));
    }

    private Person enrolled(Visit visit, String field) {
        return Optional.of(person(visit, field))
                .filter(Person::enrolled)
                .orElseThrow(() -> new Refusal(409, "That student has been dropped."));
    }

    private Team team(Person person) {
        return league.folder().teams().of(person);
    }

    private void confirm(Visit visit, String question, List<String> details) {
        StaffForms.confirm(visit, question, details, back(visit), Map.of());
    }

    private String extend(Visit visit, Person person) {
        Team team = team(person);
        Optional<Instant> until = StaffForms.time(visit, "until", Optional.ofNullable(team.extension()))
                .map(OffsetDateTime::toInstant);

        league.closing().extend(team, until.orElse(null));
        if (until.isPresent()) {
            Consequences.confirmOpening(visit, league, "Give " + team.names() + " an extension", back(visit));
        }
        return league.name() + ": "
                + until.map(time -> "gave " + team.names() + " an extension until "
                                + visit.frame().time(time))
                        .orElse("ended the extension of " + team.names());
    }

    private String mark(Visit visit, Person person) {
        StudentOverride before = league.folder().handMarks().of(person.number());
        StudentOverride override = StudentOverride.typed(
                person.student().id(),
                heading -> List.of("score", "adjust", "note").contains(heading)
                        ? visit.field(heading).strip()
                        : before.cell(heading));
        BigDecimal points = league.assignment().get(POINTS);
        BigDecimal score = Objects.requireNonNullElse(override.score(), BigDecimal.ZERO);
        BigDecimal adjust = Objects.requireNonNullElse(override.adjust(), BigDecimal.ZERO);
        if (Stream.of(score, adjust.abs(), score.add(adjust)).anyMatch(typed -> typed.compareTo(points) > 0)) {
            confirm(
                    visit,
                    "Give " + person.label() + " this hand mark?",
                    List.of(
                            override.textWithNote(),
                            "That is more than the assignment's " + points.toPlainString() + " points."));
        }
        league.folder().handMarks().set(person.number(), override);
        return league.name() + ": "
                + (override.equals(StudentOverride.NONE)
                        ? "removed the hand mark of " + person.label()
                        : "marked " + person.label() + " by hand, " + override.textWithNote());
    }

    private String renew(Visit visit) {
        Map<String, String> links = new LinkedHashMap<>();
        forms.change(visit, () -> {
            Person person = enrolled(visit, "person");
            course.enrolments()
                    .renewLink(person, forms.address())
                    .forEach((owner, link) -> links.put(owner.label(), link));
            return "Renewed the link of " + person.label();
        });
        return forms.showing(visit, links);
    }

    private String withdraw(Visit visit, Person person) {
        Team team = team(person);
        confirm(
                visit,
                "Withdraw the bot of " + team.names() + "?",
                List.of("It leaves the standings of " + league.name()
                        + ", and is marked but not ranked. You can undo this, and they may upload again."));
        league.folder().versions().withdraw(team);
        return league.name() + ": withdrew the bot of " + team.names();
    }

    private String reinstate(Visit visit, Person person) {
        league.folder().versions().undoWithdrawal(team(person));
        return league.name() + ": undid the withdrawal of the bot of "
                + team(person).names();
    }

    private String rename(Visit visit, Person person) {
        course.enrolments().rename(person, visit.field("name"), forms.address());
        return "Renamed " + person.label() + " to " + visit.field("name").strip();
    }

    private String regroup(Visit visit, Person person) {
        String group = visit.field("group").strip();
        course.enrolments().regroup(person, group, forms.address());
        return "Moved " + person.label() + " to " + (group.isEmpty() ? "working alone" : Words.quote(group));
    }

    private String drop(Visit visit, Person person) {
        List<String> details = new ArrayList<>(
                List.of(
                        "They lose their link and their mark in every gradebook. Their work stays, and is theirs again if you add them."));
        details.addAll(course.enrolments().teams().fixedAssignments());
        confirm(visit, "Drop " + person.label() + "?", details);
        course.enrolments().drop(person, forms.address());
        return "Dropped " + person.label();
    }

    private String merge(Visit visit, Person joiner) {
        Person listed = enrolled(visit, "into");
        confirm(
                visit,
                "Is " + joiner.label() + " really " + listed.label() + "?",
                List.of(
                        "Their link and their versions of every assignment go to " + listed.label()
                                + ", whose newest version then counts, whichever of the two sent it. They go by that student's pseudonym, and see that student's published marks until you grade and publish again. This can't be undone."));
        course.merge(joiner, listed, forms.address());
        return "Merged " + joiner.label() + " into " + listed.label();
    }

    private void show(Visit visit, FailedForm failed) {
        Person person = person(visit, "person");
        Team team = team(person);
        visit.render(
                "student",
                new Details(
                        person,
                        team,
                        league.statuses(league.folder().versions().of(team)),
                        league.scoreboard().live().row(team.pseudonym()),
                        Optional.ofNullable(league.finalMarks().rows().get(person.number())),
                        league.folder().handMarks().of(person.number()),
                        person.origin() == Person.Origin.ROSTER
                                ? List.of()
                                : course.folder().people().all().stream()
                                        .filter(other -> other.enrolled() && other.origin() == Person.Origin.ROSTER)
                                        .toList(),
                        failed));
    }
}
