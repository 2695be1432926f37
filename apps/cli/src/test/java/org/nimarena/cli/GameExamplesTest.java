package org.nimarena.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.spi.ToolProvider;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.nimarena.api.Variant;

/** The examples that add a game or play one of the less usual ones, built and entered as the docs say. */
class GameExamplesTest {
    private static final Path EXAMPLES = Path.of("..", "..", "examples");

    @TempDir
    static Path built;

    private static Path chomp;

    @TempDir
    Path folder;

    @BeforeAll
    static void buildThePlugIn() throws Exception {
        Path game = EXAMPLES.resolve("game");
        Path framework = Path.of(Variant.class
                .getProtectionDomain()
                .getCodeSource()
                .getLocation()
                .toURI());
        chomp = built.resolve("chomp");
        tool("javac", "-cp", framework, "-d", chomp, game.resolve("Chomp.java"), game.resolve("TwoRowChomp.java"));
        // A folder and not a jar, which Windows would not let go of while its class loader lives.
        Path services = Files.createDirectories(chomp.resolve("META-INF/services"));
        for (String service : List.of("org.nimarena.api.Game", "org.nimarena.api.Solver")) {
            Files.copy(game.resolve("META-INF/services").resolve(service), services.resolve(service));
        }
    }

    private static void tool(String name, Object... args) {
        String[] words = Arrays.stream(args).map(String::valueOf).toArray(String[]::new);
        assertThat(ToolProvider.findFirst(name).orElseThrow().run(System.out, System.err, words))
                .isZero();
    }

    /** A square bar is won only by the bite that leaves two equal arms. */
    @Test
    void searchSolvesTheOutsideGame() throws IOException {
        JsonNode answer = Cli.run("solve", "chomp:rows=5:columns=5", "--plugin", chomp, "--json")
                .json();
        assertThat(answer.get("winningMoves").toString()).isEqualTo("[\"bite row 2 column 2\"]");
        assertThat(Cli.run("census", "chomp", "--plugin", chomp, "--json")
                        .json()
                        .get("fraction")
                        .asText())
                .isEqualTo("1/1");
        assertThat(Cli.run("solve", "chomp", "2,5", "--plugin", chomp).status()).isEqualTo(2);
    }

    @Test
    void thePlugInsSolverAgreesWithSearchAndComesFirst() {
        String bars = IntStream.rangeClosed(1, 8)
                .boxed()
                .flatMap(lower -> IntStream.rangeClosed(1, lower).mapToObj(upper -> lower + "," + upper))
                .collect(Collectors.joining("\n"));
        Cli bySolver = Cli.typing(bars, "solve", "chomp:rows=2", "-", "--plugin", chomp, "--json");
        assertThat(bySolver.out().lines()).hasSize(36);
        assertThat(bySolver).isEqualTo(Cli.typing(bars, "solve", "chomp:rows=3", "-", "--plugin", chomp, "--json"));
        assertThat(Cli.run("solve", "chomp:rows=2", "3,3,3", "--plugin", chomp).err())
                .contains("not known to the plug-in's solver");
    }

    @Test
    void listShowsThePlugInsOwnRuleNotationAndExample() {
        assertThat(Cli.run("list", "chomp", "--plugin", chomp).out())
                .containsSubsequence(
                        "Choose a square",
                        "`rows=",
                        "from the bottom up",
                        "in `4,4,3` the move `bite row 2 column 3` leaves `4,2,2`");
    }

    @Test
    void builtInBotsPlayTheOutsideGame() throws IOException {
        JsonNode standings = play(
                "--plugin",
                chomp,
                "--variant",
                "chomp",
                "--bot",
                "optimal",
                "--bot",
                "human",
                "--bot",
                "mcts:simulations=50");
        assertPlaysPerfectly(standings, "optimal");
    }

    @ParameterizedTest
    @CsvSource({"FlipBot, flip", "KaylesBot, kayles:3x1..90"})
    void exampleBotsMissNoWin(String bot, String variant) throws IOException {
        Path source = EXAMPLES.resolve("bots").resolve(bot + ".java");
        assertPlaysPerfectly(
                play(
                        "--variant",
                        variant,
                        "--bot",
                        source,
                        "--bot",
                        "random",
                        "--move-time",
                        "60s",
                        "--start-time",
                        "60s"),
                bot);
    }

    private JsonNode play(Object... flags) throws IOException {
        Path out = folder.resolve("run");
        Cli run = Cli.run(Stream.concat(Stream.of("run", "--games", 6, "--seed", 1, "--out", out), Arrays.stream(flags))
                .toArray());
        assertThat(run.status()).as(run.err()).isZero();
        return new ObjectMapper().readTree(out.resolve("report.json").toFile()).get("standings");
    }

    private static void assertPlaysPerfectly(JsonNode standings, String bot) {
        assertThat(standings).allMatch(standing -> standing.get("forfeits").asInt() == 0);
        assertThat(standings)
                .filteredOn(standing -> standing.get("bot").asText().equals(bot))
                .singleElement()
                .satisfies(standing -> assertThat(standing.at("/accuracy/found").asInt())
                        .isPositive()
                        .isEqualTo(standing.at("/accuracy/chances").asInt()));
    }
}
