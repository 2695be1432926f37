package org.nimarena.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.networknt.schema.InputFormat;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.nimarena.reports.ReportFiles;
import org.nimarena.reports.Tally;

/** Holds a real run's report.json to its games.jsonl, read as plain JSON. */
class ReportFiguresTest {
    private static final ObjectMapper JSON = new ObjectMapper();

    @TempDir
    static Path temporary;

    private static Path run;
    private static JsonNode report;
    private static List<JsonNode> games;

    private record Chance(int turnsLeft, boolean found, double share) {}

    @BeforeAll
    static void play() throws IOException {
        run = temporary.resolve("run");
        report = WholeRun.play(
                Map.of(
                        "bots",
                        List.of("optimal", "human", "random"),
                        "variants",
                        "nim:4x1..9",
                        "games",
                        400,
                        "seed",
                        1),
                run);
        games = JSON.readerFor(JsonNode.class)
                .<JsonNode>readValues(Files.readAllBytes(run.resolve("games.jsonl")))
                .readAll();
    }

    /** A bot's chances, found by the nim-sum from the moves alone: the saved verdicts play no part. */
    private static List<Chance> chances(JsonNode game, String bot) {
        long[] piles = Stream.of(game.get("start").asText().split(",", -1))
                .mapToLong(Long::parseLong)
                .toArray();
        JsonNode moves = game.get("moves");
        List<Chance> chances = new ArrayList<>();
        for (int turn = 0; turn < moves.size(); turn++) {
            long nimSum = nimSum(piles);
            double share = (double) LongStream.of(piles)
                            .filter(size -> (size ^ nimSum) < size)
                            .count()
                    / LongStream.of(piles).sum();
            String[] words = moves.get(turn).asText().split(" ", -1);
            piles[words[3].charAt(0) - 'A'] -= Long.parseLong(words[1]);
            if (nimSum != 0
                    && game.get(turn % 2 == 0 ? "first" : "second").asText().equals(bot)) {
                chances.add(new Chance(moves.size() - turn, nimSum(piles) == 0, share));
            }
        }
        return chances;
    }

    private static long nimSum(long[] piles) {
        return LongStream.of(piles).reduce(0, (a, b) -> a ^ b);
    }

    private static JsonNode standing(String bot) {
        return report.get("standings")
                .valueStream()
                .filter(row -> row.get("bot").asText().equals(bot))
                .findFirst()
                .orElseThrow();
    }

    private static void assertCounts(JsonNode figures, List<Chance> chances) {
        assertThat(figures.get("chances").asInt()).isEqualTo(chances.size());
        assertThat(figures.get("found").asLong())
                .isEqualTo(chances.stream().filter(Chance::found).count());
        assertThat(figures.get("chanceRate").asDouble())
                .isCloseTo(chances.stream().mapToDouble(Chance::share).average().orElseThrow(), within(1e-3));
    }

    @ParameterizedTest
    @ValueSource(strings = {"optimal", "human", "random"})
    void accuracyAndConversionEqualAnIndependentRecount(String bot) {
        List<Chance> all =
                games.stream().flatMap(game -> chances(game, bot).stream()).toList();
        JsonNode accuracy = standing(bot).get("accuracy");
        assertCounts(accuracy, all);
        for (JsonNode band : accuracy.get("byDistance")) {
            int from = band.get("from").asInt();
            int to = band.get("to").asInt(Integer.MAX_VALUE);
            assertCounts(
                    band,
                    all.stream()
                            .filter(chance -> from <= chance.turnsLeft() && chance.turnsLeft() <= to)
                            .toList());
        }
        List<JsonNode> winnable =
                games.stream().filter(game -> !chances(game, bot).isEmpty()).toList();
        assertThat(standing(bot).at("/conversion/winnable").asInt()).isEqualTo(winnable.size());
        assertThat(standing(bot).at("/conversion/converted").asLong())
                .isEqualTo(winnable.stream()
                        .filter(game -> game.get("winner").asText().equals(bot))
                        .count());
    }

    @Test
    void optimalFindsEveryWinAndRandomFindsWhatChanceWould() {
        assertThat(standing("optimal").at("/accuracy/rate").asDouble()).isEqualTo(1);
        JsonNode random = standing("random").get("accuracy");
        assertThat(random.get("chanceRate").asDouble())
                .isBetween(
                        random.at("/interval/low").asDouble(),
                        random.at("/interval/high").asDouble());
    }

    @Test
    void theReportFitsItsSchema() throws IOException {
        assertThat(SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12)
                        .getSchema(Files.readString(Path.of("../docs/schemas/report.schema.json")), InputFormat.JSON)
                        .validate(report.toString(), InputFormat.JSON))
                .isEmpty();
    }

    @Test
    void rebuildingFromTheSavedGamesGivesTheSamePage() throws IOException {
        String page = Files.readString(run.resolve("report.html"));
        ReportFiles.write(Tally.of(run), run);
        assertThat(Files.readString(run.resolve("report.html"))).isEqualTo(page);
        assertThat(JSON.readTree(run.resolve("report.json").toFile())).isEqualTo(report);
    }
}
