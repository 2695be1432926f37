package org.nimarena.league.workbench;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.nimarena.league.League;
import org.nimarena.league.Status;
import org.nimarena.league.ranking.Standings;
import org.nimarena.league.store.Team;
import org.nimarena.league.store.Version;
import org.nimarena.league.store.VersionNotes;
import org.nimarena.pages.Figures;

/**
 * A version as its authors see it.
 *
 * @param number among the team's, from 1
 * @param result where it stands in the table that is shown, or last stood; empty if it never had a rank
 */
public record OwnVersion(int number, Version version, Status status, String note, String result) {
    /** Newest first. */
    public static List<OwnVersion> allOf(League league, Team team) {
        List<Version> versions = league.folder().versions().of(team);
        Optional<Standings.Row> shown = league.scoreboard().shown().row(team.pseudonym());
        List<OwnVersion> all = new ArrayList<>();
        league.statuses(versions).forEach((version, status) -> {
            VersionNotes.Notes notes = league.folder().versionNotes().of(version);
            String result = shown.filter(row -> row.version() == version.number())
                    .map(row -> result(row.rank(), row.score()))
                    .orElseGet(() -> result(notes.lastRank(), notes.lastScore()));
            all.add(new OwnVersion(versions.size() - all.size(), version, status, notes.note(), result));
        });
        return all;
    }

    private static String result(int rank, double score) {
        return rank == 0 ? "" : "rank " + rank + ", " + Figures.percent(score);
    }

    public String name() {
        return "Version " + number;
    }
}
