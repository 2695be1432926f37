package org.nimarena.league.web;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.nimarena.course.CsvFile;
import org.nimarena.files.TextFiles;
import org.nimarena.league.Course;
import org.nimarena.league.Refusal;
import org.nimarena.league.people.Enrolments;
import org.nimarena.league.people.Invitations;
import org.nimarena.league.store.Person;
import org.nimarena.text.BadInputException;

/** The staff's page of the class: who is in it, its roster, and one more student. */
public final class ClassPage {
    static final String PATH = StaffForms.HOME + "/class";

    /** It is sent again as text when it is confirmed, and a form holds 10 MB. */
    private static final int MOST_ROSTER_BYTES = 5 << 20;

    private final Course course;
    private final StaffForms forms;

    /** Dropped students too. */
    public record Members(List<Person> people, boolean hasInvitations, String joinCode, FailedForm failed) {}

    ClassPage(Course course, StaffForms forms) {
        this.course = course;
        this.forms = forms;
    }

    List<Route> routes() {
        return List.of(
                StaffForms.page(PATH, this::show),
                StaffForms.form(StaffForms.HOME + "/add", Route.Access.INSTRUCTOR, this::show, this::add),
                StaffForms.form(StaffForms.HOME + "/roster", Route.Access.INSTRUCTOR, this::show, this::takeRoster),
                StaffForms.form(StaffForms.HOME + "/join-code", Route.Access.INSTRUCTOR, this::show, this::setJoinCode),
                Route.get(
                        StaffForms.HOME + "/" + Invitations.FILE,
                        Route.Access.INSTRUCTOR,
                        visit -> visit.download(Optional.of(invitations())
                                .filter(Files::exists)
                                .orElseThrow(() -> Refusal.notFound("file")))));
    }

    private Path invitations() {
        return course.folder().path().resolve(Invitations.FILE);
    }

    private String add(Visit visit) {
        Map<String, String> links = new HashMap<>();
        String name = visit.field("name").strip();
        forms.change(visit, () -> {
            links.put(
                    name,
                    forms.address() + Invitations.ENTER + course.enrolments().add(visit.field("id"), name));
            return "Added " + name + " (" + visit.field("id").strip() + ")";
        });
        return forms.showing(visit, links);
    }

    private String setJoinCode(Visit visit) {
        String code = visit.field("code").isBlank() ? "" : Enrolments.oneLine("A join code", visit.field("code"));
        forms.change(visit, () -> {
            course.admission().setJoinCode(code);
            return code.isEmpty() ? "Ended the join code" : "Set a join code";
        });
        return visit.frame().url(PATH);
    }

    private String takeRoster(Visit visit) throws IOException {
        CsvFile roster = roster(visit);
        if (course.enrolments().hasRoster(roster)) {
            throw new Refusal(409, "The roster is the same as last time, so nothing is changed.");
        }
        String back = visit.frame().url(PATH);
        Map<String, String> again =
                Map.of("name", roster.name(), "content", Base64.getEncoder().encodeToString(roster.bytes()));
        course.takeRoster(
                roster,
                visit.frame().staff().name(),
                forms.address(),
                changes -> StaffForms.confirm(visit, "Take this roster?", changes, back, again));
        return back;
    }

    private static CsvFile roster(Visit visit) throws IOException {
        Charset encoding = visit.field("encoding").isBlank()
                ? null
                : TextFiles.charset(visit.field("encoding").strip());
        if (visit.field("content").matches("[A-Za-z0-9+/]+={0,2}")) {
            return new CsvFile(visit.field("name"), Base64.getDecoder().decode(visit.field("content")), encoding);
        }
        Map.Entry<String, byte[]> file = visit.files().entrySet().stream()
                .findFirst()
                .orElseThrow(() -> new BadInputException("Choose the roster's file."));
        if (file.getValue().length > MOST_ROSTER_BYTES) {
            throw new BadInputException(
                    "A roster on the page may have at most 5 MB; give a larger one to serve --roster.");
        }
        return new CsvFile(file.getKey(), file.getValue(), encoding);
    }

    private void show(Visit visit, FailedForm failed) {
        visit.render(
                "class",
                new Members(
                        course.folder().people().all(),
                        Files.exists(invitations()),
                        course.admission().joinCode().orElse(""),
                        failed));
    }
}
