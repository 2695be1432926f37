package org.nimarena.league.web;

import java.io.IOException;
import java.time.Instant;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.nimarena.course.Moments;
import org.nimarena.league.FinalGrading;
import org.nimarena.league.League;
import org.nimarena.league.Refusal;
import org.nimarena.league.SimilarCode;
import org.nimarena.league.Status;
import org.nimarena.league.people.Invitations;
import org.nimarena.league.ranking.Standings;
import org.nimarena.league.store.Backup;
import org.nimarena.league.store.Person;
import org.nimarena.league.store.Team;
import org.nimarena.league.store.Version;
import org.nimarena.text.BadInputException;

/** What the instructor alone sees and does. */
public final class InstructorPages {
    private static final String HOME = "/instructor";

    private final League league;
    private final Supplier<String> address;

    InstructorPages(League league, Supplier<String> address) {
        this.league = league;
        this.address = address;
    }

    /** One team, with its newest upload, its active one, and its row in the live standings. */
    public record Line(
            Team team, int uploads, Optional<Status> newest, Optional<Version> active, Optional<Standings.Row> row) {}

    /** The whole league. */
    public record Overview(
            List<Line> lines,
            String address,
            Optional<String> joinCode,
            int pending,
            String timeLeft,
            boolean frozen,
            boolean closed,
            List<String> troubles,
            boolean grading,
            List<String> gradingNotes,
            List<String> files) {
        public String stamp() {
            return Visit.stamp(this);
        }
    }

    /** Links by whose they are, which are shown once. */
    public record Links(Map<String, String> byName) {}

    List<Route> routes() {
        return List.of(
                Route.get(HOME, Route.Access.INSTRUCTOR, this::overview),
                Route.post(HOME + "/add", Route.Access.INSTRUCTOR, this::add),
                Route.post(HOME + "/renew", Route.Access.INSTRUCTOR, this::renew),
                action("/extend", this::extend),
                action("/withdraw", visit -> league.withdraw(team(visit))),
                action("/freeze", visit -> league.scoreboard().freeze()),
                action("/unfreeze", visit -> league.scoreboard().unfreeze()),
                action("/close", visit -> league.uploads().close()),
                action("/reopen", visit -> league.enrolments().reopen(address.get())),
                action("/grade", visit -> grade()),
                Route.get(
                        HOME + "/similarity",
                        Route.Access.INSTRUCTOR,
                        visit -> visit.render("similarity", SimilarCode.in(league))),
                Route.get(
                        HOME + "/backup.zip",
                        Route.Access.INSTRUCTOR,
                        visit -> Backup.write(
                                league.folder(),
                                visit.attachment("league-backup.zip").outputStream())),
                Route.get(HOME + "/files/{name}", Route.Access.INSTRUCTOR, this::file));
    }

    private static Route action(String path, Consumer<Visit> action) {
        return Route.post(HOME + path, Route.Access.INSTRUCTOR, visit -> {
            action.accept(visit);
            visit.redirect(HOME);
        });
    }

    private Person person(Visit visit) {
        String typed = visit.field("person");
        return (typed.matches("[0-9]{1,9}")
                        ? league.folder().people().find(Long.parseLong(typed))
                        : Optional.<Person>empty())
                .filter(Person::enrolled)
                .orElseThrow(() -> Refusal.notFound("student"));
    }

    private Team team(Visit visit) {
        return league.folder().teams().of(person(visit));
    }

    private void add(Visit visit) {
        String token = league.enrolments().add(visit.field("id"), visit.field("name"));
        visit.render("invitation", new Links(Map.of(visit.field("name"), address.get() + Invitations.ENTER + token)));
    }

    private void renew(Visit visit) {
        Map<String, String> links = new LinkedHashMap<>();
        league.enrolments()
                .renewLink(person(visit), address.get())
                .forEach((person, link) -> links.put(person.label(), link));
        visit.render("invitation", new Links(links));
    }

    private void extend(Visit visit) {
        Team team = team(visit);
        Instant until =
                Moments.read(visit.field("until"), ZoneId.systemDefault()).toInstant();
        if (league.assignment().due().filter(until::isAfter).isEmpty()) {
            throw new BadInputException("An extension must end after the assignment's 'due' time, which is "
                    + league.assignment().due().map(Frame::time).orElse("not set") + ".");
        }
        league.folder().teams().extend(team, until);
    }

    private void grade() {
        if (!league.closing().isClosed()) {
            throw new Refusal(409, "Close the league before you grade it.");
        }
        league.grading().start();
    }

    private void file(Visit visit) throws IOException {
        visit.download(
                Optional.ofNullable(league.grading().files().get(visit.http().pathParam("name")))
                        .orElseThrow(() -> Refusal.notFound("file")));
    }

    private void overview(Visit visit) {
        Standings live = league.scoreboard().live();
        Map<Long, List<Version>> versions =
                league.folder().versions().all().stream().collect(Collectors.groupingBy(Version::team));
        Map<Long, Version> active = league.folder().versions().active().stream()
                .collect(Collectors.toMap(Version::team, version -> version));
        List<Line> lines = new ArrayList<>();
        for (Team team : league.folder().teams().all()) {
            List<Version> own = versions.getOrDefault(team.number(), List.of());
            if (!team.students().isEmpty()) {
                lines.add(new Line(
                        team,
                        own.size(),
                        league.statuses(own).values().stream().findFirst(),
                        Optional.ofNullable(active.get(team.number())),
                        live.row(team.pseudonym())));
            }
        }
        FinalGrading grading = league.grading();
        Overview overview = new Overview(
                lines,
                address.get(),
                league.admission().joinCode(),
                league.pending(live),
                league.timeLeft(),
                league.scoreboard().isFrozen(),
                league.closing().isClosed(),
                league.troubles(),
                grading.isRunning(),
                grading.notes(),
                List.copyOf(grading.files().keySet()));
        visit.renderIfChanged("instructor", overview, overview.stamp());
    }
}
