package org.nimarena.league.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.nimarena.marking.AssignmentKeys.POINTS;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.nimarena.league.Course;
import org.nimarena.league.League;
import org.nimarena.league.Refusal;
import org.nimarena.league.Status;
import org.nimarena.league.people.Invitations;
import org.nimarena.league.ranking.CheckProgress;
import org.nimarena.league.ranking.RankProgress;
import org.nimarena.league.ranking.Standings;
import org.nimarena.league.store.Team;
import org.nimarena.league.store.Version;
import org.nimarena.league.workbench.Difference;
import org.nimarena.league.workbench.OwnVersion;
import org.nimarena.league.workbench.SourceText;
import org.nimarena.marking.Mark;

/** What a student sees and does of their own: uploads, and each version's check. */
public final class StudentPages {
    public static final int LONGEST_NOTE = 200;

    private final League league;
    private final TermPanel term;
    private final Supplier<String> address;

    StudentPages(Course course, League league, Supplier<String> address) {
        this.term = new TermPanel(course, league);
        this.league = league;
        this.address = address;
    }

    /** {@code row} is the team's in the standings that are shown. */
    public record Home(
            Team team,
            TermPanel.View term,
            String link,
            boolean open,
            Optional<Instant> deadline,
            Optional<Standings.Row> row,
            Optional<RankProgress> games,
            boolean frozen,
            List<OwnVersion> versions,
            List<String> retired,
            String stamp) {}

    /** One upload's check. {@code others} are the team's other versions. */
    public record Check(
            OwnVersion own,
            List<OwnVersion> others,
            Optional<CheckProgress> progress,
            Optional<RankProgress> games,
            List<String> retired,
            Mark mark,
            String points,
            Optional<Standings.Row> row,
            boolean editable,
            String stamp) {}

    /** The difference is empty if the two can't be compared. */
    public record Comparison(OwnVersion from, OwnVersion to, Optional<Difference> difference) {}

    List<Route> routes() {
        return List.of(
                Route.get("/me", Route.Access.STUDENT, this::home),
                Route.get("/me/leave", Route.Access.STUDENT, visit -> visit.render("leave", link(visit))),
                Route.post("/me/upload", Route.Access.STUDENT, this::uploadFile),
                Route.post("/me/edit", Route.Access.STUDENT, this::uploadText),
                Route.get("/me/versions/{id}", Route.Access.STUDENT, this::check),
                Route.get("/me/versions/{id}/file", Route.Access.STUDENT, visit -> visit.download(fileOf(own(visit)))),
                Route.get("/me/versions/{id}/difference", Route.Access.STUDENT, this::compare),
                Route.post(
                        "/me/versions/{id}/note",
                        Route.Access.STUDENT,
                        visit -> show(visit, own(visit).version(), note(visit))),
                Route.post("/me/versions/{id}/restore", Route.Access.STUDENT, this::restore));
    }

    /** Why a version is out, or what to know about its mark. */
    public static String reason(Version version) {
        return version.withdrawn() && version.state() != Version.State.REJECTED
                ? "your instructor has withdrawn it"
                : version.reason();
    }

    private void home(Visit visit) {
        Team team = visit.team();
        List<OwnVersion> versions = OwnVersion.allOf(league, team);
        Optional<Standings.Row> row = league.scoreboard().shown().row(team.pseudonym());
        boolean frozen = league.scoreboard().isFrozen();
        List<String> retired = versions.stream()
                .map(OwnVersion::version)
                .filter(Version::competes)
                .findFirst()
                .map(league.folder().retirements()::of)
                .orElse(List.of());
        Optional<RankProgress> games = versions.stream()
                .filter(own -> own.status() == Status.PLAYING)
                .findFirst()
                .flatMap(own -> league.rankProgress(own.version()));
        String stamp = Visit.stamp(versions, row, games, frozen, retired);
        visit.renderIfChanged(
                "home",
                new Home(
                        team,
                        term.of(visit),
                        link(visit),
                        league.closing().isOpenTo(team),
                        league.closing().deadline(team),
                        row,
                        games,
                        frozen,
                        versions,
                        retired,
                        stamp),
                stamp);
    }

    private String link(Visit visit) {
        return address.get() + Invitations.ENTER + visit.token();
    }

    private OwnVersion own(Visit visit) {
        return among(OwnVersion.allOf(league, visit.team()), visit.http().pathParam("id"));
    }

    static OwnVersion among(List<OwnVersion> versions, String id) {
        return versions.stream()
                .filter(own -> own.version().id().equals(id))
                .findFirst()
                .orElseThrow(() -> Refusal.notFound("version of yours"));
    }

    private Path fileOf(OwnVersion own) {
        return league.folder().uploads().fileOf(own.version());
    }

    private void check(Visit visit) throws IOException {
        List<OwnVersion> versions = OwnVersion.allOf(league, visit.team());
        OwnVersion own = among(versions, visit.http().pathParam("id"));
        Version version = own.version();
        Optional<Standings.Row> row = league.scoreboard()
                .shown()
                .row(visit.team().pseudonym())
                .filter(shown -> shown.version() == version.number());
        Optional<CheckProgress> progress = league.progress(version).filter(any -> own.status() == Status.CHECKING);
        List<String> retired = league.folder().retirements().of(version);
        Optional<RankProgress> games = league.rankProgress(version).filter(any -> own.status() == Status.PLAYING);
        String stamp = Visit.stamp(own.status(), row, progress, games, retired);
        visit.renderIfChanged(
                "check",
                new Check(
                        own,
                        versions.stream().filter(other -> !other.equals(own)).toList(),
                        progress,
                        games,
                        retired,
                        league.folder().versions().mark(version),
                        league.assignment().get(POINTS).toPlainString(),
                        row,
                        SourceText.of(fileOf(own)).isPresent(),
                        stamp),
                stamp);
    }

    /** With the version that is named, or else with the one before. */
    private void compare(Visit visit) throws IOException {
        List<OwnVersion> versions = OwnVersion.allOf(league, visit.team());
        OwnVersion to = among(versions, visit.http().pathParam("id"));
        OwnVersion from = visit.query("from").isEmpty()
                ? versions.get(Math.min(versions.indexOf(to) + 1, versions.size() - 1))
                : among(versions, visit.query("from"));
        Optional<SourceText> later = SourceText.of(fileOf(to));
        Optional<Difference> difference = SourceText.of(fileOf(from))
                .flatMap(earlier -> later.flatMap(text -> Difference.between(earlier, text)));
        visit.render("difference", new Comparison(from, to, difference));
    }

    private void uploadFile(Visit visit) throws IOException {

        String note = note(visit);
        show(visit, Api.takeFile(league, visit), note);
    }

    private void uploadText(Visit visit) {
        add(
                visit,
                visit.field("file"),
                visit.field("source").replace("\r\n", "\n").getBytes(UTF_8),
                note(visit));
    }

    /** Going back is uploading the same file again, which plays the same games. */
    private void restore(Visit visit) throws IOException {
        OwnVersion earlier = own(visit);
        add(
                visit,
                earlier.version().file(),
                Files.readAllBytes(fileOf(earlier)),
                "Back to version " + earlier.number());
    }

    private static String note(Visit visit) {
        String note = visit.field("note").strip();
        if (note.length() > LONGEST_NOTE) {
            throw new Refusal(400, "A note may have at most " + LONGEST_NOTE + " characters.");
        }
        return note;
    }

    private void add(Visit visit, String file, byte[] content, String note) {
        show(visit, league.uploads().add(visit.team(), file, content), note);
    }

    private void show(Visit visit, Version version, String note) {
        league.folder().versionNotes().setNote(version, note);
        visit.redirect("/me/versions/" + version.id());
    }
}
