package org.nimarena.league.web;

import static org.nimarena.marking.AssignmentKeys.RANK_BONUS;

import io.javalin.http.HttpStatus;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.nimarena.course.Notice;
import org.nimarena.grading.GradeFiles;
import org.nimarena.grading.Review;
import org.nimarena.grading.StudentOverride;
import org.nimarena.league.FinalMarks;
import org.nimarena.league.League;
import org.nimarena.league.Refusal;
import org.nimarena.league.people.Closing;
import org.nimarena.league.store.Person;
import org.nimarena.league.store.Version;

/** The staff's page of an assignment's marks: practice and final side by side, its grading, and its publishing. */
public final class MarksPage {
    static final String PATH = StaffForms.HOME + "/marks";

    private final League league;
    private final StaffForms forms;

    /** One student. {@code byHand} is their override in words, with its note. */
    public record Line(Person person, Optional<Double> practice, Optional<FinalMarks.Row> graded, String byHand) {}

    /**
     * The last grading.
     *
     * @param date empty for a grading of format 1
     * @param changes what has changed since
     */
    public record Grading(Optional<Instant> date, List<String> changes, List<Notice> review, List<String> files) {}

    /** {@code progress} is empty unless a grading is under way. */
    public record Marks(
            List<Line> lines,
            String progress,
            List<String> notes,
            Optional<Grading> last,
            boolean published,
            boolean newerThanPublished,
            FailedForm failed) {
        public String stamp() {
            return Visit.stamp(progress);
        }
    }

    MarksPage(League league, StaffForms forms) {
        this.league = league;
        this.forms = forms;
    }

    List<Route> routes() {
        return List.of(
                StaffForms.page(PATH, this::show),
                action("/grade", visit -> grade()),
                action("/publish", this::publish),
                action("/unpublish", visit -> {
                    league.folder().publishedMarks().undo();
                    return "took back the published marks";
                }),
                Route.get(
                        StaffForms.HOME + "/files/{name}",
                        Route.Access.STAFF,
                        visit -> visit.download(Optional.ofNullable(league.grading()
                                        .files()
                                        .get(visit.http().pathParam("name")))
                                .orElseThrow(() -> Refusal.notFound("file")))));
    }

    private Route action(String path, Function<Visit, String> work) {
        return StaffForms.form(StaffForms.HOME + path, Route.Access.INSTRUCTOR, this::show, visit -> {
            forms.change(visit, () -> league.name() + ": " + work.apply(visit));
            return visit.frame().url(PATH);
        });
    }

    private String grade() {
        if (league.closing().timing() == Closing.Timing.TIMELY) {
            throw new Refusal(409, "Close the assignment, or wait for its deadline, before you grade it.");
        }
        league.grading().start();
        return "began a grading";
    }

    private String publish(Visit visit) {
        if (league.grading().isRunning()) {
            throw new Refusal(409, "Wait for the grading to end.");
        }
        List<String> doubts = new ArrayList<>();
        if (!league.closing().isOver()) {
            doubts.add("It is not over: some students can still upload. " + Consequences.FEEDBACK);
        }
        Map<String, Path> files = league.grading().files();
        if (!files.isEmpty()
                && !files.containsKey("leaderboard.html")
                && !league.assignment().get(RANK_BONUS).isEmpty()) {
            doubts.add("The last grading has no finished class tournament, so nobody has the rank bonus.");
        }
        if (!doubts.isEmpty()) {
            StaffForms.confirm(
                    visit, "Publish all the same?", doubts, visit.frame().url(PATH), Map.of());
        }
        league.finalMarks().publish();
        return "published the marks";
    }

    private void show(Visit visit, FailedForm failed) throws IOException {
        boolean running = league.grading().isRunning();
        String progress = running ? league.grading().progress().text() : "";
        if (Visit.stamp(progress).equals(visit.query("seen"))) {
            visit.http().status(HttpStatus.NO_CONTENT);
            return;
        }
        FinalMarks marks = league.finalMarks();
        Map<Long, FinalMarks.Row> rows = running ? Map.of() : marks.rows();
        visit.render(
                "marks",
                new Marks(
                        lines(rows),
                        progress,
                        league.grading().progress().notes(),
                        running ? Optional.empty() : last(marks),
                        marks.arePublished(),
                        !running && marks.differFromPublished(rows),
                        failed));
    }

    private Optional<Grading> last(FinalMarks marks) throws IOException {
        Path folder = league.folder().gradings().last().orElse(null);
        return folder == null
                ? Optional.empty()
                : Optional.of(new Grading(
                        league.folder().gradings().inputsOf(folder).map(inputs -> Instant.ofEpochMilli(inputs.read())),
                        marks.changes(),
                        Review.read(folder.resolve(GradeFiles.REVIEW)),
                        List.copyOf(league.grading().files().keySet())));
    }

    private List<Line> lines(Map<Long, FinalMarks.Row> rows) {
        Map<Long, Version> sent = league.folder().versions().sent();
        Map<Long, StudentOverride> byHand = league.folder().handMarks().all();
        return league.folder().teams().all().stream()
                .flatMap(team -> team.students().stream()
                        .map(person -> new Line(
                                person,
                                Optional.ofNullable(sent.get(team.number())).map(Version::score),
                                Optional.ofNullable(rows.get(person.number())),
                                byHand.getOrDefault(person.number(), StudentOverride.NONE)
                                        .textWithNote())))
                .toList();
    }
}
