package org.nimarena.grading;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.nimarena.api.Ending;
import org.nimarena.records.GameRecord;
import org.nimarena.records.Manifest;
import org.nimarena.records.ScoreRules;
import org.nimarena.referee.Isolation;
import org.nimarena.reports.Tally;

class ClassGamesTest {
    @Test
    void aViewIsBoundedAndHoldsNoNameOrLog() {
        List<String> names =
                IntStream.range(0, 200).mapToObj(each -> "name" + each).toList();
        Map<String, String> labels = new HashMap<>();
        names.forEach(name -> labels.put(name, name.replace("name", "label")));
        Manifest manifest = new Manifest(
                        1,
                        "",
                        7,
                        0.95,
                        398,
                        Isolation.NONE,
                        false,
                        "",
                        List.of(),
                        Map.of(),
                        names.stream()
                                .map(name -> new Manifest.Entrant(name, name, ""))
                                .toList(),
                        List.of(new Manifest.Variant("nim", "nim:1,2", "built-in", true, List.of())))
                .scoredBy(new ScoreRules(ScoreRules.GAUNTLET, List.of(BigDecimal.ONE), 2, 0, 0));
        Tally tally = new Tally(manifest);
        ClassGames games = new ClassGames(manifest, labels);
        long id = 0;
        for (String other : names.subList(1, names.size())) {
            for (GameRecord game : List.of(crash(++id, "name0", other), crash(++id, other, "name0"))) {
                tally.add(game);
                games.add(game);
            }
        }

        OwnGames own = games.views(tally.report()).apply("name0");

        assertThat(own.totals()).containsExactly(new OwnGames.Result(199, 398));
        assertThat(own.opponents()).hasSize(150);
        assertThat(own.forfeits()).hasSize(100);
        assertThat(own.allForfeits()).isEqualTo(199);
        assertThat(own.losses()).hasSizeBetween(1, 10);
        assertThat(own.toString())
                .contains("own fault")
                .doesNotContain("name", "other fault", "printed")
                .hasSizeLessThan(60_000);
    }

    private static GameRecord crash(long id, String first, String second) {
        String text = (first.equals("name0") ? "own fault " : "other fault ").repeat(1000);
        return new GameRecord(
                id,
                "nim",
                0,
                first,
                second,
                "1,2",
                List.of(),
                second,
                Ending.CRASH,
                new long[] {1},
                "?",
                new double[0],
                List.of(),
                new GameRecord.Fault("1,2", text, "", text, "printed"));
    }
}
