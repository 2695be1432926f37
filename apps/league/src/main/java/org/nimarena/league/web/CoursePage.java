package org.nimarena.league.web;

import static org.nimarena.settings.TournamentKeys.TITLE;

import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.nimarena.league.Course;
import org.nimarena.league.Refusal;
import org.nimarena.league.people.Closing;
import org.nimarena.league.people.Enrolments;
import org.nimarena.league.people.Invitations;
import org.nimarena.league.store.Assistants;
import org.nimarena.league.store.Backup;

/** The staff's pages of the whole course: its assignments, its assistants, its time zone, its backup and its log. */
public final class CoursePage {
    private static final String HOME = StaffForms.HOME;
    private static final String PATH = HOME + "/course";
    private static final int LINES_A_PAGE = 50;

    private final Course course;
    private final StaffForms forms;

    /** One assignment, and what it would make of an upload. */
    public record Line(String name, String title, Optional<Instant> due, Closing.Timing timing, boolean published) {}

    /** All of the page. */
    public record Summary(List<Line> assignments, List<Assistants.Assistant> assistants, FailedForm failed) {}

    CoursePage(Course course, StaffForms forms) {
        this.course = course;
        this.forms = forms;
    }

    List<Route> routes() {
        return List.of(
                StaffForms.page(PATH, this::show),
                form(
                        "/assignment",
                        visit -> Frame.link(
                                HOME,
                                Frame.ASSIGNMENT,
                                course.take(visit.files(), visit.frame().staff().name(), forms.address())
                                        .name())),
                form("/assistant", this::invite),
                form("/remove-assistant", this::remove),
                form("/zone", this::setZone),
                Route.get(HOME + "/log", Route.Access.STAFF, this::log),
                Route.get(
                        HOME + "/backup.zip",
                        Route.Access.INSTRUCTOR,
                        visit -> Backup.write(
                                course.folder(),
                                visit.attachment("league-backup.zip").outputStream())));
    }

    private Route form(String path, StaffForms.Action action) {
        return StaffForms.form(HOME + path, Route.Access.INSTRUCTOR, this::show, action);
    }

    private String invite(Visit visit) {
        String name = Enrolments.oneLine("An assistant's name", visit.field("name"));
        Assistants assistants = course.folder().assistants();
        Map<String, String> links = new HashMap<>();
        forms.change(visit, () -> {
            boolean known = assistants.all().stream()
                    .anyMatch(assistant -> assistant.name().equals(name));
            if (known) {
                StaffForms.confirm(
                        visit,
                        "Renew the link of " + name + "?",
                        List.of("An assistant has that name already, and their link will end."),
                        visit.frame().url(PATH),
                        Map.of());
            }
            links.put(name, forms.address() + Invitations.ENTER + assistants.invite(name));
            return (known ? "Renewed the link of the assistant " : "Added the assistant ") + name;
        });
        return forms.showing(visit, links);
    }

    private String remove(Visit visit) {
        forms.change(visit, () -> {
            Assistants.Assistant assistant = course.folder().assistants().all().stream()
                    .filter(each -> String.valueOf(each.number()).equals(visit.field("assistant")))
                    .findFirst()
                    .orElseThrow(() -> Refusal.notFound("assistant"));
            course.folder().assistants().remove(assistant);
            return "Removed the assistant " + assistant.name();
        });
        return visit.frame().url(PATH);
    }

    private String setZone(Visit visit) {
        forms.change(visit, () -> {
            course.setZone(visit.field("zone"));
            return "Set the time zone to " + course.zone();
        });
        return visit.frame().url(PATH);
    }

    private void log(Visit visit) {
        int before = visit.index("before", 1_000_000_000);
        visit.render("log", course.folder().log().before(before == 0 ? Long.MAX_VALUE : before, LINES_A_PAGE));
    }

    private void show(Visit visit, FailedForm failed) {
        visit.render(
                "course",
                new Summary(
                        course.leagues().stream()
                                .map(league -> new Line(
                                        league.name(),
                                        league.assignment().get(TITLE),
                                        league.assignment().due(),
                                        league.closing().timing(),
                                        league.finalMarks().arePublished()))
                                .toList(),
                        course.folder().assistants().all(),
                        failed));
    }
}
