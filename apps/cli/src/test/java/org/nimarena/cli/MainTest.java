package org.nimarena.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class MainTest {
    static List<String> commands() {
        return Commands.NAMES;
    }

    @ParameterizedTest
    @MethodSource("commands")
    void everyCommandIsInTheHelpAndTheCompletionAndHasHelpOfItsOwn(String command) {
        assertThat(Cli.run().out()).contains("\n  " + command + " ");
        assertThat(Cli.run("completion").out()).contains("_picocli_nimarena_" + command);
        assertThat(Cli.run(command, "--help").out()).startsWith("Usage: nimarena " + command);
    }

    @Test
    void theHelpGroupsTheCommandsByReader() {
        assertThat(Cli.run("--help").out())
                .containsSubsequence(
                        "For students",
                        "\n  check ",
                        "For instructors",
                        "\n  grade ",
                        "For researchers",
                        "\n  bench ",
                        "For teachers",
                        "\n  lesson ",
                        "For everybody",
                        "\n  run ");
    }

    @Test
    void aMistypedCommandGetsASuggestion() {
        assertThat(Cli.run("slove"))
                .isEqualTo(new Cli(2, "", "error: unknown command 'slove'; did you mean 'solve'?\n"));
    }

    @Test
    void listShowsBotsAndGamesWithTheirOptions() throws IOException {
        assertThat(Cli.run("list").out()).contains("mcts", "simulations=1000", "wythoff", "piles=12,17");
        assertThat(Cli.run("list", "--json")
                        .json()
                        .at("/games/0/options/0/default")
                        .asText())
                .isEqualTo("3,5,7,9");
    }

    @ParameterizedTest
    @ValueSource(strings = {"nim", "nim:misere 1,1,1", "nim 1 2 4", "wythoff 1,2,3", "nmi", "nim:3x1..5", "@nim"})
    void solveWithoutFlagsAnswersAsItDoesThroughTheParser(String words) {
        assertThat(Cli.run((Object[]) ("solve " + words).split(" ")))
                .isEqualTo(Cli.run((Object[]) ("solve -- " + words).split(" ")));
    }
}
