package org.nimarena.league.ranking;

import java.util.Comparator;
import java.util.List;
import org.nimarena.files.ContentHash;
import org.nimarena.league.store.LeagueFolder;
import org.nimarena.league.store.Version;
import org.nimarena.submission.Submission;

/** Gives files that a team has sent before their earlier games, so that sending them again rerolls nothing. */
final class ResentFiles {
    private ResentFiles() {}

    static void restoreGames(Version version, LeagueFolder folder) {
        if (version.isHouse()
                || !folder.matches().of(version.number(), Integer.MAX_VALUE).isEmpty()) {
            return;
        }
        folder.versions().of(folder.teams().find(version.team()).orElseThrow()).stream()
                .sorted(Comparator.comparingLong(Version::number).reversed())
                .filter(earlier ->
                        earlier.number() < version.number() && earlier.bot().equals(version.bot()))
                .filter(earlier -> !folder.matches()
                        .of(earlier.number(), Integer.MAX_VALUE)
                        .isEmpty())
                .filter(earlier -> contents(earlier, folder).equals(contents(version, folder)))
                .findFirst()
                .ifPresent(earlier -> folder.matches().copy(earlier.number(), version.number()));
    }

    /** Unpacked, since an archive that is made again has other bytes. */
    private static List<String> contents(Version version, LeagueFolder folder) {
        return Submission.read(folder.uploads().folderOf(version)).files().values().stream()
                .map(ContentHash::of)
                .toList();
    }
}
