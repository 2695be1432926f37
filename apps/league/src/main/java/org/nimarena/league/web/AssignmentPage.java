package org.nimarena.league.web;

import static org.nimarena.marking.AssignmentKeys.DUE;
import static org.nimarena.marking.AssignmentKeys.FREEZE;
import static org.nimarena.marking.AssignmentKeys.LATE_UNTIL;

import java.time.Instant;
import java.time.format.DateTimeFormatter;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.nimarena.league.Course;
import org.nimarena.league.League;
import org.nimarena.league.Status;
import org.nimarena.league.ranking.Standings;
import org.nimarena.league.store.Team;
import org.nimarena.league.store.Version;
import org.nimarena.league.store.Versions;
import org.nimarena.marking.Assignment;

/** The staff's page of one assignment: who has sent what, its times, and its freezing and closing. */
public final class AssignmentPage {
    private static final String HOME = StaffForms.HOME;

    private final Course course;
    private final League league;
    private final StaffForms forms;

    /** One team, with its newest upload, its practice mark, and its rank in the live standings or 0. */
    public record Line(Team team, int uploads, Optional<Status> newest, Optional<Double> mark, int rank) {}

    /** What changes while the page is open. */
    public record Live(List<Line> lines, int pending, String timeLeft, List<String> troubles) {}

    /** {@code times} has each that can be set, by its key. */
    public record Overview(
            Live live,
            String stamp,
            String address,
            Optional<String> joinCode,
            boolean frozen,
            boolean closed,
            boolean teamsFixed,
            Map<String, Optional<Instant>> times,
            FailedForm failed) {}

    AssignmentPage(Course course, League league, StaffForms forms) {
        this.course = course;
        this.league = league;
        this.forms = forms;
    }

    List<Route> routes() {
        return List.of(
                StaffForms.page(HOME, this::show),
                action("/freeze", always("froze the standings", league.scoreboard()::freeze)),
                action("/unfreeze", always("unfroze the standings", league.scoreboard()::unfreeze)),
                action("/close", always("closed it", league.closing()::close)),
                action("/reopen", this::reopen),
                action("/times", this::setTimes),
                action("/teams", this::regroup));
    }

    private static Function<Visit, String> always(String text, Runnable work) {
        return visit -> {
            work.run();
            return text;
        };
    }

    private Route action(String path, Function<Visit, String> work) {
        return StaffForms.form(HOME + path, Route.Access.INSTRUCTOR, this::show, visit -> {
            forms.change(visit, () -> league.name() + ": " + work.apply(visit));
            return visit.frame().url(HOME);
        });
    }

    private String reopen(Visit visit) {
        Consequences.confirmOpening(
                visit, league, "Open it again", visit.frame().url(HOME));
        course.enrolments().teams().reopen(league.closing(), forms.address());
        return "opened it again";
    }

    private String setTimes(Visit visit) {
        Map<String, String> typed = new LinkedHashMap<>();
        times().forEach((key, before) -> typed.put(
                key,
                StaffForms.time(visit, key, before)
                        .map(DateTimeFormatter.ISO_OFFSET_DATE_TIME::format)
                        .orElse("")));
        Assignment changed = league.withTimes(typed);
        if (league.closing().wouldOpenUnder(changed)) {
            Consequences.confirmOpening(
                    visit, league, "Set these times", visit.frame().url(HOME));
        }
        course.revise(league, changed, forms.address());
        return typed.entrySet().stream()
                .map(time -> time.getKey() + " to " + (time.getValue().isEmpty() ? "none" : time.getValue()))
                .collect(Collectors.joining(", ", "set ", ""));
    }

    private String regroup(Visit visit) {
        return "made its teams follow the class\n"
                + String.join(
                        "\n",
                        course.enrolments()
                                .teams()
                                .regroupFixed(
                                        league.closing(),
                                        forms.address(),
                                        changes -> StaffForms.confirm(
                                                visit,
                                                "Change the teams of " + league.name()
                                                        + ", and with them its marks and ranks?",
                                                changes,
                                                visit.frame().url(HOME),
                                                Map.of())));
    }

    private Map<String, Optional<Instant>> times() {
        Map<String, Optional<Instant>> times = new LinkedHashMap<>();
        times.put(DUE.key(), league.assignment().due());
        times.put(LATE_UNTIL.key(), league.assignment().get(LATE_UNTIL));
        times.put(FREEZE.key(), league.assignment().get(FREEZE));
        return times;
    }

    private void show(Visit visit, FailedForm failed) {
        Standings standings = league.scoreboard().live();
        Live live = new Live(lines(standings), league.pending(standings), league.timeLeft(), league.troubles());
        String stamp = Visit.stamp(live);
        visit.renderIfChanged(
                "instructor",
                new Overview(
                        live,
                        stamp,
                        forms.address(),
                        course.admission().joinCode(),
                        league.scoreboard().isFrozen(),
                        league.closing().isClosed(),
                        league.closing().fixesTeams(),
                        times(),
                        failed),
                stamp);
    }

    private List<Line> lines(Standings standings) {
        Versions versions = league.folder().versions();
        Map<Long, Integer> counts = versions.counts();
        Map<Long, Version> latest = versions.latest();
        Map<Long, Version> sent = versions.sent();
        Set<Long> ranked = standings.versions();
        Map<String, Integer> ranks =
                standings.rows().stream().collect(Collectors.toMap(Standings.Row::pseudonym, Standings.Row::rank));
        return league.folder().teams().all().stream()
                .filter(team -> !team.students().isEmpty())
                .map(team -> new Line(
                        team,
                        counts.getOrDefault(team.number(), 0),
                        Optional.ofNullable(latest.get(team.number()))
                                .map(last ->
                                        league.statuses(List.of(last), ranked).get(last)),
                        Optional.ofNullable(sent.get(team.number())).map(Version::score),
                        ranks.getOrDefault(team.pseudonym(), 0)))
                .toList();
    }
}
