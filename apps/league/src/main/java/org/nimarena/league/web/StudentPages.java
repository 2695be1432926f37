package org.nimarena.league.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.nimarena.marking.AssignmentKeys.POINTS;

import java.io.IOException;
import java.nio.file.Files;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import org.nimarena.files.TextFiles;
import org.nimarena.league.League;
import org.nimarena.league.Refusal;
import org.nimarena.league.Status;
import org.nimarena.league.people.Invitations;
import org.nimarena.league.ranking.CheckProgress;
import org.nimarena.league.ranking.RankProgress;
import org.nimarena.league.ranking.Standings;
import org.nimarena.league.store.Team;
import org.nimarena.league.store.Version;
import org.nimarena.marking.Mark;
import org.nimarena.starter.Starter;

/** What a student sees and does of their own: uploads, checks and the editor. */
public final class StudentPages {
    private static final int MOST_EDITED_BYTES = 200_000;
    private static final Map<String, Starter> STARTERS = Map.of(
            "MyBot.java", Starter.JAVA, "my_bot.py", Starter.PYTHON, "my_bot.c", Starter.C, "my_bot.cpp", Starter.CPP);

    private final League league;
    private final Supplier<String> address;

    StudentPages(League league, Supplier<String> address) {
        this.league = league;
        this.address = address;
    }

    /** {@code row} is the team's in the standings that are shown. */
    public record Home(
            Team team,
            String link,
            boolean open,
            Optional<Instant> deadline,
            Optional<Standings.Row> row,
            Optional<RankProgress> games,
            boolean frozen,
            Map<Version, Status> versions,
            List<String> retired,
            String stamp) {}

    /** One upload's check. */
    public record Check(
            Version version,
            Status status,
            Optional<CheckProgress> progress,
            Optional<RankProgress> games,
            List<String> retired,
            Mark mark,
            String points,
            Optional<Standings.Row> row,
            boolean editable,
            String stamp) {}

    /** A source file to edit. */
    public record Editor(String file, String source) {}

    List<Route> routes() {
        return List.of(
                Route.get("/me", Route.Access.STUDENT, this::home),
                Route.get("/me/leave", Route.Access.STUDENT, visit -> visit.render("leave", link(visit))),
                Route.post("/me/upload", Route.Access.STUDENT, visit -> show(visit, Api.takeFile(league, visit))),
                Route.get("/me/edit", Route.Access.STUDENT, this::editor),
                Route.post(
                        "/me/edit",
                        Route.Access.STUDENT,
                        visit -> add(
                                visit,
                                visit.field("file"),
                                visit.field("source").replace("\r\n", "\n").getBytes(UTF_8))),
                Route.get("/me/versions/{id}", Route.Access.STUDENT, this::check),
                Route.get(
                        "/me/versions/{id}/file",
                        Route.Access.STUDENT,
                        visit -> visit.download(league.folder().fileOf(own(visit)))),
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
        Map<Version, Status> versions =
                league.statuses(league.folder().versions().of(team));
        Optional<Standings.Row> row = league.scoreboard().shown().row(team.pseudonym());
        boolean frozen = league.scoreboard().isFrozen();
        List<String> retired = versions.keySet().stream()
                .filter(Version::competes)
                .findFirst()
                .map(league.folder().retirements()::of)
                .orElse(List.of());
        Optional<RankProgress> games = versions.entrySet().stream()
                .filter(version -> version.getValue() == Status.PLAYING)
                .findFirst()
                .flatMap(version -> league.rankProgress(version.getKey()));
        String stamp = Visit.stamp(versions.values(), row, games, frozen, retired);
        visit.renderIfChanged(
                "home",
                new Home(
                        team,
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

    private Version own(Visit visit) {
        return own(visit, visit.http().pathParam("id"));
    }

    private Version own(Visit visit, String id) {
        return league.folder()
                .versions()
                .find(id)
                .filter(version -> version.team() == visit.team().number())
                .orElseThrow(() -> Refusal.notFound("version of yours"));
    }

    private void check(Visit visit) throws IOException {
        long number = own(visit).number();
        Map.Entry<Version, Status> found =
                league.statuses(league.folder().versions().of(visit.team())).entrySet().stream()
                        .filter(entry -> entry.getKey().number() == number)
                        .findFirst()
                        .orElseThrow();
        Version version = found.getKey();
        Optional<Standings.Row> row =
                league.scoreboard().shown().row(visit.team().pseudonym()).filter(shown -> shown.version() == number);
        Optional<CheckProgress> progress = league.progress(version).filter(any -> found.getValue() == Status.CHECKING);
        List<String> retired = league.folder().retirements().of(version);
        Optional<RankProgress> games = league.rankProgress(version).filter(any -> found.getValue() == Status.PLAYING);
        String stamp = Visit.stamp(found.getValue(), row, progress, games, retired);
        visit.renderIfChanged(
                "check",
                new Check(
                        version,
                        found.getValue(),
                        progress,
                        games,
                        retired,
                        league.folder().versions().mark(version),
                        league.assignment().get(POINTS).toPlainString(),
                        row,
                        isEditable(version),
                        stamp),
                stamp);
    }

    private boolean isEditable(Version version) throws IOException {
        return version.file().matches("(?i).*\\.(java|py|js|c|cpp)")
                && Files.size(league.folder().fileOf(version)) <= MOST_EDITED_BYTES;
    }

    /** With a starter or a version if one is named; else with the newest version if it is one source file. */
    private void editor(Visit visit) throws IOException {
        String named = visit.query("starter");
        Optional<Version> version = visit.query("version").isEmpty()
                ? league.folder().versions().of(visit.team()).stream().max(Comparator.comparingLong(Version::number))
                : Optional.of(own(visit, visit.query("version")));
        if (named.isEmpty() && version.isPresent() && isEditable(version.get())) {
            visit.render(
                    "editor",
                    new Editor(
                            version.get().file(),
                            TextFiles.decode(Files.readAllBytes(league.folder().fileOf(version.get())))));
            return;
        }
        String file = named.isEmpty() ? "MyBot.java" : named;
        Starter starter = STARTERS.get(file);
        if (starter == null) {
            throw Refusal.notFound("starter");
        }
        visit.render(
                "editor",
                new Editor(
                        file,
                        new String(
                                Objects.requireNonNull(starter.files(file.substring(0, file.indexOf('.')))
                                        .get(file)),
                                UTF_8)));
    }

    /** Going back is uploading the same file again, which plays the same games. */
    private void restore(Visit visit) throws IOException {
        Version earlier = own(visit);
        add(visit, earlier.file(), Files.readAllBytes(league.folder().fileOf(earlier)));
    }

    private void add(Visit visit, String file, byte[] content) {
        show(visit, league.uploads().add(visit.team(), file, content));
    }

    private static void show(Visit visit, Version version) {
        visit.redirect("/me/versions/" + version.id());
    }
}
