package org.nimarena.finals;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.nimarena.settings.TournamentKeys.SEED;

import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.nimarena.api.Position;
import org.nimarena.catalog.Catalog;
import org.nimarena.files.ContentHash;
import org.nimarena.match.SeededVariant;
import org.nimarena.random.Seeds;
import org.nimarena.records.ScoreRules;
import org.nimarena.settings.Settings;
import org.nimarena.text.Words;

/**
 * Chooses a final's seed. It is a hash of the class's, so playing the final again rerolls nothing, and the final's report
 * doesn't give away a seed that next week's grading keeps.
 */
final class FinalSeed {
    private static final int CANDIDATES = 200;

    /** Of each variant and tournament. Among more, a repeat tells nobody anything. */
    private static final int MOST_COMPARED = 1_000;

    private FinalSeed() {}

    /** The first candidate that deals none of the class tournament's starts, or else the one that deals fewest. */
    static long choose(
            Settings classTournament, ScoreRules rules, long openings, Catalog catalog, Consumer<String> notes) {
        List<Set<Position>> used = starts(classTournament, rules.openingOf(rules.rounds()), catalog);
        long best = 0;
        long fewest = Long.MAX_VALUE;
        for (int attempt = 0; attempt < CANDIDATES && fewest > 0; attempt++) {
            String hash = ContentHash.of(("final " + attempt + " " + classTournament.get(SEED)).getBytes(UTF_8));
            long seed = Long.parseUnsignedLong(ContentHash.shorten(hash), 16) & Seeds.MAX;
            List<Set<Position>> dealt = starts(classTournament.with(SEED, seed), openings, catalog);
            long repeats = IntStream.range(0, used.size())
                    .mapToLong(variant -> dealt.get(variant).stream()
                            .filter(used.get(variant)::contains)
                            .count())
                    .sum();
            if (repeats < fewest) {
                best = seed;
                fewest = repeats;
            }
        }
        if (fewest > 0) {
            notes.accept("note: the variants have so few starts that the final may repeat "
                    + Words.count(fewest, "start") + " of the class tournament");
        }
        return best;
    }

    private static List<Set<Position>> starts(Settings settings, long openings, Catalog catalog) {
        return SeededVariant.allOf(settings, catalog).stream()
                .map(variant -> IntStream.range(0, (int) Math.min(openings, MOST_COMPARED))
                        .mapToObj(opening -> variant.opening(opening).canonical())
                        .collect(Collectors.toSet()))
                .toList();
    }
}
