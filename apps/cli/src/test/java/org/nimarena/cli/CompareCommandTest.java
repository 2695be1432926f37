package org.nimarena.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CompareCommandTest {
    @TempDir
    Path folder;

    private static Cli compare(String words) {
        return Cli.run((Object[]) ("compare --seed 1 " + words).split(" "));
    }

    @Test
    void optimalAgainstItselfShowsNoDifferenceAsLargeAsTheMargin() throws IOException {
        assertThat(compare("optimal optimal").out()).startsWith("No difference as large as 20 Elo: ");
        JsonNode result = compare("optimal optimal --json").json();
        assertThat(result.get("conclusion").asText()).isEqualTo("no-difference");
        assertThat(result.get("b").asText()).isEqualTo("optimal #2");
        assertThat(result.get("winRate").asDouble()).isEqualTo(0.5);
    }

    @ParameterizedTest
    @CsvSource({"optimal human, a-stronger", "human optimal, b-stronger"})
    void theStrongerBotIsNamedFromEitherSide(String bots, String conclusion) throws IOException {
        JsonNode result = compare(bots + " --variant nim:3x1..5 --json").json();

        assertThat(result.get("conclusion").asText()).isEqualTo(conclusion);
        assertThat(result.get("summary").asText())
                .matches(
                        "optimal is stronger than human by \\d+ Elo \\(95% interval \\d+ to \\d+\\), after \\d+ games\\.");
    }

    @Test
    void aCleanSweepGivesOnlyALowerBound() {
        assertThat(compare("optimal random --variant nim:9x1..99").out()).contains("by at least", "won every game");
    }

    @Test
    void theResultDoesNotDependOnTheNumberOfThreads() {
        String duel = "monte-carlo:playouts=20 monte-carlo:playouts=10 --json --threads ";

        assertThat(compare(duel + 1).out())
                .contains("a-stronger")
                .isEqualTo(compare(duel + 2).out())
                .isEqualTo(compare(duel + 8).out());
    }

    @Test
    void atTheCapItIsUndecidedAndHasPlayedTheGamesOfATournament() throws IOException {
        JsonNode result =
                compare("random random --variant nim --games 46 --json").json();
        Cli run = Cli.run(
                "run",
                "--bot",
                "random",
                "--bot",
                "random",
                "--variant",
                "nim",
                "--games",
                46,
                "--seed",
                1,
                "--json",
                "--out",
                folder);

        assertThat(result.get("conclusion").asText()).isEqualTo("undecided");
        assertThat(result.get("games").asInt()).isEqualTo(46);
        assertThat(result.get("pairs")).isEqualTo(run.json().at("/variants/0/pairings/0/pairs"));
    }

    @Test
    void namedBotsKeepTheGamesThatCountedAsAFinishedRun() throws IOException {
        JsonNode result = Cli.run("compare", "Best=optimal", "Any=random", "--seed", 1, "--json", "--out", folder)
                .json();
        JsonNode report =
                new ObjectMapper().readTree(folder.resolve("report.json").toFile());

        assertThat(result.get("summary").asText()).startsWith("Best is stronger than Any by");
        assertThat(report.get("partial").asBoolean()).isFalse();
        assertThat(report.at("/variants/0/pairings/0/pairs")).isEqualTo(result.get("pairs"));
        assertThat(Cli.run("replay", folder, result.get("games")).out()).contains("Any against Best");
        assertThat(Cli.run("compare", "optimal", "random", "--out", folder).err())
                .contains("already holds a run");
    }

    @Test
    void repeatsOfTheSameTwoGamesGetAWarning() {
        assertThat(compare("optimal minimax --variant nim:5").err()).contains("the same two games");
        assertThat(compare("optimal optimal").err()).doesNotContain("the same two games");
    }

    @Test
    void pairsWithoutAWinnerAreLeftOut() throws IOException {
        Cli cli = compare("random random --variant dawson:1000000:misere --move-limit 2 --games 4 --json");

        assertThat(cli.json().get("unfinishedPairs").asInt()).isEqualTo(2);
        assertThat(cli.json().get("summary").asText()).isEqualTo("Undecided: no pair of games was finished.");
        assertThat(cli.err()).contains("left out 2 pairs");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            random                                         | Missing required parameter
            random optiml                                  | did you mean 'optimal'?
            random random --margin 0                       | --margin: '0' is not a number from 0.1 to 1000
            random random --alpha NaN                      | --alpha
            random random --games 0                        | --games
            random random --variant nim --variant half     | one variant
            random optimal --variant dawson:1000000:misere | optimal doesn't play
            """)
    void badInputIsRefused(String words, String reason) {
        Cli cli = compare(words);

        assertThat(cli.status()).isEqualTo(2);
        assertThat(cli.err()).contains(reason);
    }
}
