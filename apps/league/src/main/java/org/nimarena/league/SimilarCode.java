package org.nimarena.league;

import static org.nimarena.settings.TournamentKeys.LANGUAGES;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.nimarena.league.store.Version;
import org.nimarena.similarity.Similarity;
import org.nimarena.similarity.Work;
import org.nimarena.submission.Submission;

/**
 * Two teams whose versions have much the same code.
 *
 * @param share of the shorter one's own code
 */
public record SimilarCode(Version first, Version second, double share) {
    /** The most alike first. Mistakes are compared only in a grading. */
    public static List<SimilarCode> among(List<Version> versions, League league) {
        Map<String, Version> byId = versions.stream().collect(Collectors.toMap(Version::id, version -> version));
        Map<String, String> starters = league.materials().starters();
        List<Work> works = versions.stream()
                .map(version -> new Work(
                        version.id(),
                        Submission.read(league.folder().uploads().folderOf(version)),
                        league.assignment().get(LANGUAGES),
                        starters,
                        List.of()))
                .toList();
        return Similarity.find(works, endings -> List.of()).stream()
                .map(lead -> new SimilarCode(
                        Objects.requireNonNull(byId.get(lead.first())),
                        Objects.requireNonNull(byId.get(lead.second())),
                        lead.code()))
                .toList();
    }
}
