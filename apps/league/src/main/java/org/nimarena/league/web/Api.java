package org.nimarena.league.web;

import io.javalin.http.HttpStatus;
import io.javalin.http.UploadedFile;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.nimarena.league.League;
import org.nimarena.league.Refusal;
import org.nimarena.league.Status;
import org.nimarena.league.Uploads;
import org.nimarena.league.people.Closing;
import org.nimarena.league.ranking.CheckProgress;
import org.nimarena.league.ranking.RankProgress;
import org.nimarena.league.ranking.Standings;
import org.nimarena.league.store.Team;
import org.nimarena.league.store.Version;
import org.nimarena.ranking.Place;
import org.nimarena.ranking.RankRange;
import org.nimarena.stats.Interval;

/** The routes for programs. */
final class Api {

    private final League league;

    Api(League league) {
        this.league = league;
    }

    private record Upload(
            String id,
            String assignment,
            String file,
            String uploaded,
            Status status,
            @Nullable Double score,
            String reason,
            @Nullable Double progress,
            @Nullable Long secondsLeft,
            @Nullable Integer rank,
            @Nullable RankRange rankRange,
            List<String> retired) {}

    private record Line(
            String pseudonym,
            @Nullable Integer rank,
            @Nullable RankRange rankRange,
            double score,
            long games,
            double winRate,
            Interval interval,
            boolean house,
            List<String> declined) {}

    private record Me(
            String pseudonym, String assignment, List<String> assignments, boolean late, List<Upload> submissions) {}

    private record Table(int pending, boolean frozen, List<Line> standings) {}

    List<Route> routes() {
        return List.of(
                Route.post(
                        "/api/submissions",
                        Route.Access.STUDENT,
                        visit -> Visit.json(
                                visit.http().status(HttpStatus.ACCEPTED),
                                Map.of("id", takeFile(league, visit).id()))),
                Route.get("/api/submissions/{id}", Route.Access.STUDENT, this::submission),
                Route.get("/api/me", Route.Access.STUDENT, this::me),
                Route.get("/api/standings", Route.Access.ANYONE, this::standings));
    }

    /** Takes the file in the multipart field {@code file}. */
    static Version takeFile(League league, Visit visit) throws IOException {

        UploadedFile file = visit.http().uploadedFile("file");
        if (file == null || file.filename().isEmpty()) {
            throw new Refusal(400, "There is no file in the multipart field 'file'.");
        }
        try (InputStream content = file.content()) {
            return league.uploads().add(visit.team(), file.filename(), content.readNBytes(Uploads.MAX_BYTES + 1));
        }
    }

    private void me(Visit visit) {
        Visit.json(
                visit.http(),
                new Me(
                        visit.team().pseudonym(),
                        league.name(),
                        visit.frame().assignments(),
                        league.closing().timing(visit.team()) == Closing.Timing.LATE,
                        uploads(visit.team())));
    }

    private void submission(Visit visit) {
        Visit.json(
                visit.http(),
                uploads(visit.team()).stream()
                        .filter(upload -> upload.id.equals(visit.http().pathParam("id")))
                        .findFirst()
                        .orElseThrow(() -> Refusal.notFound("submission of yours")));
    }

    private List<Upload> uploads(Team team) {
        return league.statuses(league.folder().versions().of(team)).entrySet().stream()
                .map(entry -> upload(entry.getKey(), entry.getValue()))
                .toList();
    }

    private Upload upload(Version version, Status status) {
        Optional<CheckProgress> progress = league.progress(version).filter(found -> status == Status.CHECKING);
        Optional<RankProgress> games = league.rankProgress(version).filter(found -> status == Status.PLAYING);
        Optional<Place> provisional = games.map(RankProgress::provisional);
        Optional<Standings.Row> row = league.scoreboard().shown().rows().stream()
                .filter(shown -> status == Status.RANKED && shown.version() == version.number() && shown.rank() > 0)
                .findFirst();
        return new Upload(
                version.id(),
                league.name(),
                version.file(),
                version.uploaded().toString(),
                status,
                version.score(),
                progress.map(CheckProgress::finding).orElseGet(() -> StudentPages.reason(version)),
                progress.map(CheckProgress::share)
                        .or(() -> games.map(RankProgress::share))
                        .orElse(null),
                games.map(found -> Math.round(found.secondsLeft())).orElse(null),
                provisional
                        .map(Place::rank)
                        .or(() -> row.map(Standings.Row::rank))
                        .orElse(null),
                provisional
                        .map(Place::range)
                        .or(() -> row.map(Standings.Row::range))
                        .orElse(null),
                league.folder().retirements().of(version));
    }

    private void standings(Visit visit) {
        TableView view = TableView.shown(league);
        Visit.json(
                visit.http(),
                new Table(
                        view.pending(),
                        view.frozen(),
                        view.standings().rows().stream()
                                .map(row -> new Line(
                                        row.pseudonym(),
                                        row.rank() == 0 ? null : row.rank(),
                                        row.range(),
                                        row.score(),
                                        row.games(),
                                        row.winRate(),
                                        row.interval(),
                                        row.house(),
                                        row.declined()))
                                .toList()));
    }
}
