package org.nimarena.run;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.nimarena.pages.Browser;
import org.nimarena.records.GameLog;
import org.nimarena.reports.Notes;
import org.nimarena.reports.Tally;

/** A ladder of real bots, from its settings to its page. */
class LadderRunTest {
    @TempDir
    Path temp;

    /** The bots search more and more, but for the first, which is perfect. */
    private static Map<String, Object> ladder(int bots, int threads) {
        List<String> field = Stream.concat(
                        Stream.of("optimal"), IntStream.range(1, bots).mapToObj(bot -> "minimax:nodes=" + bot * bot))
                .toList();
        return Map.of(
                "format",
                "ladder",
                "rounds",
                10,
                "games",
                4,
                "seed",
                3,
                "threads",
                threads,
                "bots",
                field,
                "variants",
                List.of("nim:4x2..7", "kayles:2x4..8"));
    }

    private static Set<String> plays(Path run) throws IOException {
        Set<String> plays = new HashSet<>();
        GameLog.in(run)
                .forEach(game -> plays.add(game.id() + " " + game.first() + " " + game.second() + " " + game.moves()));
        return plays;
    }

    @Test
    @Tag("slow")
    void itIsTheSameOnFourThreadsAndAfterAStopAndItsPageSaysHowItRanks() throws IOException {
        Path whole = temp.resolve("whole");
        Path stopped = temp.resolve("stopped");
        JsonNode report = WholeRun.play(ladder(19, 1), whole);
        WholeRun.play(ladder(19, 4), stopped);
        assertThat(plays(stopped)).isEqualTo(plays(whole)).hasSize(10 * 10 * 4 + 120 * 8);
        Files.write(
                stopped.resolve(GameLog.NAME),
                Files.readAllLines(stopped.resolve(GameLog.NAME)).subList(0, 171));

        assertThat(Notes.of(Tally.of(stopped).report())).first().asString().contains("171 of about 1,360 games");
        WholeRun.resume(Map.of(), stopped);

        assertThat(plays(stopped)).isEqualTo(plays(whole));
        assertThat(Tally.of(stopped).report().ranking())
                .isEqualTo(Tally.of(whole).report().ranking());
        assertThat(report.at("/format").asText()).isEqualTo("ladder");
        assertThat(Tally.of(whole).report().standing("optimal").rankRange().best())
                .isEqualTo(1);
        try (Browser browser = Browser.start()) {
            browser.open(whole.resolve("report.html"));
            assertThat(browser.text("#standings .notes"))
                    .contains("In 10 rounds", "The best 16", "holds the true rank");
            assertThat(browser.text("#standings thead"))
                    .contains("Score", "Could rank")
                    .doesNotContain("Win rate");
            assertThat(browser.findAll("#heat td.void")).hasSizeGreaterThan(19);
            browser.resize(360, 700);
            assertThat(browser.scrollsSideways()).isFalse();
            assertThat(browser.errors()).isEmpty();
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 16})
    void aFieldNoLargerThanTheTopPlaysJustItsRoundRobin(int bots) throws IOException {
        Map<String, Object> roundRobin = new HashMap<>(ladder(bots, 2));
        roundRobin.keySet().removeAll(List.of("format", "rounds"));
        WholeRun.play(roundRobin, temp.resolve("round-robin"));

        JsonNode report = WholeRun.play(ladder(bots, 2), temp.resolve("ladder"));

        assertThat(plays(temp.resolve("ladder"))).isEqualTo(plays(temp.resolve("round-robin")));
        assertThat(report.at("/standings/0/score").asDouble())
                .isEqualTo(report.at("/standings/0/winRate").asDouble());
    }
}
