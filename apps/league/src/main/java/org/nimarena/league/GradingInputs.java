package org.nimarena.league;

import static org.nimarena.marking.AssignmentKeys.LATE_PENALTY;
import static org.nimarena.marking.AssignmentKeys.RANK_BONUS;
import static org.nimarena.settings.TournamentKeys.TITLE;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.nimarena.files.ContentHash;
import org.nimarena.league.store.LeagueFolder;
import org.nimarena.league.store.StoredJson;
import org.nimarena.league.store.Tokens;
import org.nimarena.league.store.Versions;
import org.nimarena.settings.Setting;

/** What an assignment's marks depend on, so that a page can tell whether anything has changed since a grading. */
final class GradingInputs {
    static final String HAND_MARKS = "the hand marks";

    private static final List<Setting<?>> SETTINGS = List.of(TITLE, LATE_PENALTY, RANK_BONUS);

    private GradingInputs() {}

    /** A hash of each, by what a page calls it. */
    static Map<String, String> of(LeagueFolder folder) {
        Map<String, Object> settings = LeagueSettings.stored(folder).orElseThrow();
        Versions versions = folder.versions();
        Map<String, String> hashes = new TreeMap<>();
        hashes.put(
                "the uploads",
                hash(Stream.of(
                                versions.counted().values(),
                                versions.countedLate().values(),
                                versions.undecided())
                        .flatMap(Collection::stream)
                        .map(version -> List.of(
                                version.number(),
                                version.team(),
                                version.state(),
                                version.withdrawn(),
                                version.late()))));
        hashes.put(
                "the class",
                hash(Stream.concat(
                        folder.teams().all().stream()
                                .map(team -> List.of(
                                        team.number(),
                                        team.inField(),
                                        team.members().stream()
                                                .map(person ->
                                                        List.of(person.label(), person.origin(), person.enrolled()))
                                                .toList())),
                        folder.people().roster().map(roster -> ContentHash.of(roster.bytes())).stream())));
        hashes.put("the assignment", hash(SETTINGS.stream().map(setting -> setting.textIn(settings))));
        hashes.put(HAND_MARKS, ofHandMarks(folder));
        return hashes;
    }

    static String ofHandMarks(LeagueFolder folder) {
        return Tokens.hash(StoredJson.write(folder.handMarks().all()));
    }

    private static String hash(Stream<?> parts) {
        return Tokens.hash(StoredJson.write(parts.toList()));
    }
}
