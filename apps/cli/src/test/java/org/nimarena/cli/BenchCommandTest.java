package org.nimarena.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Tag("slow")
class BenchCommandTest {
    /** A program that takes as many as its argument says. */
    private static final String TAKES = """
            while read word id rest; do
              case $word in
                nimarena) echo ready ;;
                go) echo "move $id take $1 from A" ;;
              esac
            done
            """;

    @TempDir
    Path folder;

    private int runs;

    private Cli bench(String words, Object... more) {
        List<Object> args = new ArrayList<>(List.of("bench", "--seed", 1, "--out", folder.resolve("run" + ++runs)));
        args.addAll(List.of(words.split(" ")));
        args.addAll(List.of(more));
        return Cli.run(args.toArray());
    }

    private JsonNode report(String words, Object... more) throws IOException {
        Cli cli = bench("--json " + words, more);
        assertThat(cli.status()).as(cli.err()).isZero();
        return cli.json();
    }

    private static List<String> column(JsonNode rows, String pointer) {
        return rows.valueStream().map(row -> row.at(pointer).asText()).toList();
    }

    @Test
    void optimalIsPerfectAndRandomIsWithinItsIntervalOfChance() throws IOException {
        JsonNode report = report("--bot optimal --bot random --variant nim --positions 1000");

        assertThat(report.at("/measurements/0/accuracy/found").asInt()).isEqualTo(1000);
        assertThat(report.at("/measurements/0/wins").asInt()).isEqualTo(20);
        assertThat(report.at("/measurements/1/wins").asInt()).isZero();
        JsonNode interval = report.at("/measurements/1/accuracy/interval");
        assertThat(report.at("/variants/0/chanceRate").asDouble())
                .isBetween(interval.get("low").asDouble(), interval.get("high").asDouble());
    }

    @Test
    void theStandardStudyHasEightSearchersAtFourBudgetsAndRandomPlayOnFiveBoards() throws IOException {
        JsonNode report = report("--positions 1 --games 1 --move-limit 1");

        assertThat(column(report.get("variants"), "/size")).containsExactly("8.0", "15.0", "24.0", "35.0", "48.0");
        assertThat(report.get("measurements")).hasSize(5 * (8 * 4 + 1));
    }

    @Test
    void theFirstSweepOfNumbersIsTheBudgetAndOthersMakeCurves() throws IOException {
        JsonNode rows = report(
                        "--bot mcts --bot random --variant nim:3,5 --sweep solver=on,off --sweep simulations=1,50 --sample uniform")
                .get("measurements");

        assertThat(column(rows, "/series"))
                .containsExactly("mcts:solver=on", "mcts:solver=on", "mcts:solver=off", "mcts:solver=off", "random");
        assertThat(column(rows, "/budget")).containsExactly("1.0", "50.0", "1.0", "50.0", "null");
        assertThat(rows.at("/1/bot").asText()).isEqualTo("mcts:solver=on:simulations=50");
        assertThat(rows.at("/1/accuracy/rate").asDouble()).isEqualTo(1);
        assertThat(rows.at("/0/accuracy/rate").asDouble()).isLessThan(0.6);
    }

    @Test
    void variantsAreSweptIntoFamiliesOfSizes() throws IOException {
        JsonNode variants = report(
                        "--bot random --variant nim:{n}x3:misere --variant flip --variant nim:3x1..8 --sweep n=2,5 --sweep dice=1,2")
                .get("variants");

        assertThat(column(variants, "/variant"))
                .containsExactly("nim:2x3:misere", "nim:5x3:misere", "flip:dice=1", "flip:dice=2", "nim:3x1..8");
        assertThat(column(variants, "/size")).containsExactly("6.0", "15.0", "2.0", "4.0", "13.5");
        assertThat(column(variants, "/family"))
                .containsExactly("nim:misere", "nim:misere", "flip:starter=lower", "flip:starter=lower", "nim");
    }

    @Test
    void onlyTimesDependOnThreadsOrOnOtherBots() throws IOException {
        String study = "--bot mcts:simulations=30 --variant nim:3x1..9 --games 50 ";
        JsonNode alone = report(study + "--threads 1").at("/measurements/0");
        JsonNode inCompany = report(study + "--bot human --threads 4").at("/measurements/0");

        assertThat(inCompany.get("accuracy")).isEqualTo(alone.get("accuracy"));
        assertThat(inCompany.get("wins")).isEqualTo(alone.get("wins"));
    }

    @Test
    void writesItsFilesAndTheCommandThatRepeatsIt() throws IOException {
        Cli cli = bench("--bot minimax --sweep depth=1,9 --variant half --trust --threads 1");
        Path out = folder.resolve("run1");

        assertThat(cli.out()).contains("half: 200 positions", "minimax:depth=9", "bench.html");
        assertThat(Files.readAllLines(out.resolve("bench.csv"))).hasSize(3);
        assertThat(out.resolve("bench.html")).isNotEmptyFile();
        assertThat(new ObjectMapper()
                        .readTree(out.resolve("bench.json").toFile())
                        .get("command"))
                .map(JsonNode::asText)
                .containsExactly(
                        "bench --bot minimax --sweep depth=1,9 --variant half --trust --seed 1".split(" ", -1));
    }

    @Test
    void aKeyInAnOutsideBotsCommandIsSweptAndItsFaultsAreCounted() throws IOException {
        assumeTrue(Files.isExecutable(Path.of("/bin/sh")));
        Path script = Files.writeString(folder.resolve("takes.sh"), TAKES);

        JsonNode rows = report(
                        "--variant nim:2 --sample uniform --games 2 --sandbox off --move-time 30s --sweep n=1,2 --bot",
                        "exec:/bin/sh \"" + script + "\" {n}")
                .get("measurements");

        assertThat(column(rows, "/series")).allMatch(series -> series.endsWith("{n}"));
        assertThat(column(rows, "/accuracy/found")).containsExactly("1", "1");
        assertThat(column(rows, "/wins")).containsExactly("0", "2");
        assertThat(column(rows, "/forfeits")).containsExactly("0", "1");
        assertThat(rows.at("/1/firstFault").asText()).contains("illegal-move in '1'", "cannot take 2");
        assertThat(column(rows, "/wrongMoves")).containsExactly("1", "0");
        assertThat(column(rows, "/positionForfeits")).containsExactly("0", "1");
        assertThat(Files.readString(folder.resolve("run1/positions.csv")))
                .contains(",\"take 1 from A\",wrong,,", ",\"take 2 from A\",forfeit,illegal-move,");
    }

    @Test
    void eachPositionHasARowAndTheDistancesAddUpToTheAccuracy() throws IOException {
        JsonNode row = report("--bot random --variant nim:3,5,7 --positions 50 --confidence 80%")
                .at("/measurements/0");
        List<String> lines = Files.readAllLines(folder.resolve("run1/positions.csv"));

        int found = row.at("/accuracy/found").asInt();
        assertThat(lines).hasSize(1 + 50);
        assertThat(lines).filteredOn(line -> line.contains(",found,")).hasSize(found);
        assertThat(column(row.get("byDistance"), "/accuracy/found").stream()
                        .mapToInt(Integer::parseInt)
                        .sum())
                .isEqualTo(found);
        // With no win in n games, Wilson's interval ends at z^2 / (n + z^2), and z is 1.2816 at 80%.
        assertThat(row.at("/interval/high").asDouble()).isCloseTo(0.0759, within(0.0001));
    }

    @Test
    void aNameStandsForABotAtEveryBudgetAndCopiesAreBothMeasured() throws IOException {
        JsonNode rows = report("--bot UCT=mcts:solver=off --bot Deep{depth}=minimax --bot random --bot random"
                        + " --sweep simulations=1,2 --sweep depth=3 --variant nim:2,3 --positions 2 --games 1")
                .get("measurements");

        assertThat(column(rows, "/bot"))
                .containsExactly("UCT:simulations=1", "UCT:simulations=2", "Deep3", "random", "random #2");
        assertThat(column(rows, "/series")).startsWith("UCT", "UCT", "Deep{depth}");
    }

    @Test
    void theMoveTimeIsSweptForTheBotsThatItMattersTo() throws IOException {
        Path bot = Files.writeString(folder.resolve("Hurried.java"), """
                import org.nimarena.api.*;
                public class Hurried implements PileBot {
                    public Move choose(Piles piles, Turn turn) {
                        return Move.take(0, turn.timeLeft().toSeconds() > 60 ? piles.sizes()[0] : 1);
                    }
                }
                """);

        JsonNode rows = report(
                        "--sweep move-time=30s,1h --variant nim:2 --positions 2 --trust --bot random --bot",
                        "Hurried=" + bot)
                .get("measurements");

        assertThat(column(rows, "/bot")).containsExactly("random", "Hurried:move-time=30s", "Hurried:move-time=1h");
        assertThat(column(rows, "/budget")).containsExactly("null", "30000.0", "3600000.0");
        assertThat(column(rows, "/wins")).endsWith("0", "20");
    }

    @Test
    void anOutsideFactorysOptionsAreSetAndSweptInItsOwnProcess() throws IOException {
        Path pns = Path.of(System.getProperty("project.root"), "examples", "bots", "Pns.java");

        JsonNode rows = report(
                        "--sweep nodes=1,5000 --variant nim:3,5 --sample uniform --games 2 --move-time 30s --bot",
                        "PNS=" + pns + ":mobility=off")
                .get("measurements");

        assertThat(column(rows, "/bot")).containsExactly("PNS:nodes=1", "PNS:nodes=5000");
        assertThat(rows.at("/0/accuracy/rate").asDouble()).isLessThan(0.6);
        assertThat(rows.at("/1/accuracy/rate").asDouble()).isEqualTo(1);
        Cli typo = bench("--trust --bot", pns + ":node=1");
        assertThat(typo.status()).isEqualTo(2);
        assertThat(typo.err()).contains("did you mean 'nodes'?");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --bot A=minimax --bot B=mcts --bot C=random --sweep nodes=9,1 --sweep simulations=1,9 | ;;A:nodes=1;A:nodes=9;A:nodes=9
            --bot A=random --bot B=minimax --sweep nodes=1,9                                      | ;A;A
            --bot A=minimax --bot B=mcts --sweep nodes=1 --sweep simulations=2                    | ;
            --bot A=mcts --sweep exploration=0.5,2                                                | ;A:exploration=0.5
            """)
    void aBotIsComparedWithTheFirstAtItsBudget(String words, String baselines) throws IOException {
        JsonNode rows =
                report(words + " --variant nim:2,3 --positions 2 --games 1").get("measurements");

        assertThat(column(rows, "/difference/baseline")).containsExactly(baselines.split(";", -1));
    }

    @Test
    void everyValueOfALoneBotsSweepGetsAVerdictAndThePageHasTheMoveTime() {
        Cli cli = bench(
                "--bot mcts:simulations=5 --sweep exploration=0.5,0.1,2 --variant nim:3,4 --positions 5 --games 1 --move-time 7s");

        assertThat(cli.out()).containsPattern("exploration=0.1 .* points").containsPattern("exploration=2 .* points");
        assertThat(folder.resolve("run1/bench.html")).content(UTF_8).contains("had 7s for a move");
    }

    @Test
    void aDifferenceCountsThePositionsOnWhichTwoBotsPart() throws IOException {
        Cli cli = bench("--bot random --bot Same=random --bot optimal --variant nim --positions 100 --games 1");
        JsonNode report =
                new ObjectMapper().readTree(folder.resolve("run1/bench.json").toFile());
        int missed = report.at("/measurements/0/wrongMoves").asInt();

        assertThat(column(report.get("measurements"), "/difference/gained")).containsExactly("", "0", "" + missed);
        assertThat(column(report.get("measurements"), "/difference/lost")).containsExactly("", "0", "0");
        // With no pair apart, Tango's interval ends at z^2 / (n + z^2).
        assertThat(cli.out())
                .contains(
                        "Same can't be told from random: it differs by 0.0 points (95% interval -3.7 to +3.7).",
                        "optimal is ahead of random by " + missed + ".0 points (95% interval ");
        assertThat(report.at("/machines/0/java").asText())
                .isEqualTo(Runtime.version().toString());
    }

    /** It plays on one pile, and its statement comes before a winning move. */
    private Path botThat(String name, String statement) throws IOException {
        return Files.writeString(folder.resolve(name + ".java"), """
                import org.nimarena.api.*;
                public class %s implements PileBot {
                    static int asked;
                    public Move choose(Piles piles, Turn turn) {
                        try { %s } catch (Exception e) { throw new IllegalStateException(e); }
                        return Move.take(0, piles.sizes()[0]);
                    }
                }
                """.formatted(name, statement));
    }

    /** A letter for each move, by the bot that made it. Each has 50 positions and a game of one move. */
    private String orderOfMoves(int threads) throws IOException {
        List<Object> bots = new ArrayList<>();
        for (String name : List.of("A", "B", "C")) {
            bots.addAll(List.of(
                    "--bot",
                    botThat(
                            name,
                            "System.getProperties().merge(\"bench.order\", \"" + name
                                    + "\", (log, next) -> log + \"\" + next);")));
        }
        report("--variant nim:2 --positions 50 --games 1 --trust --move-time 60s --threads " + threads, bots.toArray());
        return System.clearProperty("bench.order");
    }

    @Test
    void outsideBotsAreWarmedUpAndThenTakeTurns() throws IOException {
        assertThat(orderOfMoves(1)).matches("A+B+C+(A{25}B{25}C{25}){2}ABC");
    }

    @Test
    void noBotIsMeasuredWhileAnotherStillWarmsUp() throws IOException {
        String order = orderOfMoves(2);

        assertThat(order.substring(order.length() - 3 * 51).chars().sorted().toArray())
                .isEqualTo(("A".repeat(51) + "B".repeat(51) + "C".repeat(51))
                        .chars()
                        .toArray());
    }

    @Test
    void whatABotRemembersDoesNotGrowWithTheNumberOfPositions() throws IOException {
        Path bot = botThat("Practised", "if (++asked <= 10) return Move.take(0, 1);");

        for (int positions : List.of(25, 100)) {
            // Only positions of two or more are lost by taking one, and nearly all of these are.
            JsonNode report = report(
                    "--variant nim:1000000 --games 1 --trust --move-time 60s --positions " + positions, "--bot", bot);
            assertThat(report.at("/measurements/0/accuracy/rate").asDouble()).isBetween(0.6, 0.72);
        }
    }

    @Test
    void aStudyFileGivesWhatItsFlagsDoAndItsFolderRepeatsIt() throws IOException {
        JsonNode byFlags = report(
                "--bot M=minimax --bot random --variant nim:2,{n} --sweep nodes=1,9 --sweep n=3 --positions 9 --games 1");
        for (String sweeps : List.of("{nodes: [1, 9], n: 3}", "[nodes=1,9, n=3]", "\n  - nodes: 1, 9\n  - n=3")) {
            Path file = Files.writeString(folder.resolve("study.yaml"), """
                    bots: [{name: M, bot: minimax}, random]
                    variants: nim:2,{n}
                    positions: 9
                    games: 5
                    sweeps: %s
                    """.formatted(sweeps));
            JsonNode byFile = report("--games 1", file);
            JsonNode again = report("--threads 1", byFile.at("/command/1").asText());

            for (String field : List.of("/bot", "/variant", "/accuracy/found", "/games")) {
                assertThat(column(byFile.get("measurements"), field))
                        .isEqualTo(column(byFlags.get("measurements"), field))
                        .isEqualTo(column(again.get("measurements"), field));
            }
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            position: 5                        | did you mean 'positions'?
            positions: many                    | 'many'
            sweeps: {node: [1, 2]}             | did you mean 'nodes'?
            sweeps: {nodes: }                  | is not a key with values
            sweeps: {nodes: ['1,000', 2000]}   | can't hold a comma
            variants: nim:1:misere             | no position to win
            variants: nmi                      | did you mean 'nim'?
            """)
    void aFaultInAStudyFileIsNamedWithItsLine(String line, String reason) throws IOException {
        Cli cli = bench("--json", Files.writeString(folder.resolve("study.yaml"), "bots: minimax\n" + line));

        assertThat(cli.status()).isEqualTo(2);
        assertThat(cli.err()).contains("study.yaml, line 2", reason);
    }

    @Test
    void aCommandThatAFileGivesAsAListIsSwept() throws IOException {
        assumeTrue(Files.isExecutable(Path.of("/bin/sh")));
        Files.writeString(folder.resolve("takes.sh"), TAKES);
        Path file = Files.writeString(
                folder.resolve("study.yaml"), "bots: [{command: [/bin/sh, takes.sh, '{n}']}]\nsweeps: n=1,2");

        JsonNode rows = report("--variant nim:2 --positions 1 --games 1 --sandbox off --move-time 30s", file)
                .get("measurements");

        assertThat(column(rows, "/bot")).containsExactly("/bin/sh takes.sh 1", "/bin/sh takes.sh 2");
        assertThat(column(rows, "/wins")).containsExactly("0", "1");
    }

    @Test
    void aUniformSampleOfEveryPositionHasTheChanceRateThatCountingGives() throws IOException {
        JsonNode variant =
                report("--bot random --variant nim:1,2 --sample uniform").at("/variants/0");

        // 1,0 and 0,1 are won by their one move, 0,2 by one of two, and 1,2 by one of three.
        assertThat(variant.get("positions").asInt()).isEqualTo(4);
        assertThat(variant.get("chanceRate").asDouble()).isCloseTo((1 + 1 + 1 / 2.0 + 1 / 3.0) / 4, within(1e-6));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            --sweep simulations                                | is not a key with values
            --sweep simulation=1,2                             | did you mean 'simulations'?
            --bot mcts:simulations=5 --sweep simulations=1,2   | leaves an option 'simulations' unset
            --sweep nodes=1 --sweep nodes=2                    | given twice
            --bot mcts --sweep simulations=10,many             | 'many'
            --bot mcts --sweep move-time=1s                    | no bot plays on the clock
            --bot mcts:clock --sweep move-time=10              | is not a time with a unit
            --bot =mcts                                        | needs a name and a bot
            --bot mcts:exploration=-1                          | from 0 to 1000
            --sample even                                      | uniform
            --sample uniform --variant half:10^18              | cannot draw uniformly
            --positions 0                                      | --positions
            --games 0                                          | --games
            --bot mtcs                                         | did you mean 'mcts'?
            --variant nim:1:misere                             | no position to win
            --variant dawson:1000000:misere                    | needs perfect play
            """)
    void badInputIsRefusedBeforeAnythingIsWritten(String words, String reason) {
        Cli cli = bench(words);

        assertThat(cli.status()).isEqualTo(2);
        assertThat(cli.err()).contains(reason);
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void aFolderThatHoldsAnythingIsLeftAlone() throws IOException {
        Path kept =
                Files.writeString(Files.createDirectory(folder.resolve("run1")).resolve("bench.json"), "mine");

        assertThat(bench("--bot random").status()).isEqualTo(2);
        assertThat(kept).hasContent("mine");
    }
}
