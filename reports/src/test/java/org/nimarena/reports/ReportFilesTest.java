package org.nimarena.reports;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.networknt.schema.InputFormat;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.nimarena.records.GameRecord;

class ReportFilesTest {
    private static final ObjectMapper JSON = new ObjectMapper();

    private final Runs runs = new Runs()
            .bot("perfect", 1)
            .bot("=Zoë, \"Z\"", 0.7)
            .bot("random", 0)
            .variant("nim")
            .variant("nim:3x1..7:misere")
            .variant("flip:dice=2", "perfect");
    private final List<GameRecord> games = runs.play(100);

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2, 3, 700, 1400})
    void aReportOfAnyPartOfARunFitsTheSchemaAndHasOnlyFiniteFigures(int played) throws IOException {
        Tally tally = new Tally(runs.manifest(games.size()));
        games.subList(0, played).forEach(tally::add);
        ReportFiles.write(tally, folder);

        String report = Files.readString(folder.resolve(ReportFiles.JSON));
        JsonNode schema =
                JSON.readTree(Path.of("../docs/schemas/report.schema.json").toFile());
        forbidUnlistedFields(schema);
        assertThat(SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12)
                        .getSchema(schema.toString(), InputFormat.JSON)
                        .validate(report, InputFormat.JSON))
                .isEmpty();
        JsonNode tree = JSON.readTree(report);
        assertThat(tree.get("partial").asBoolean()).isEqualTo(played < 1400);
        assertThat(tree.findParents("low"))
                .allMatch(ends -> ends.get("low").asDouble() < ends.get("high").asDouble());
        assertThat(Files.readString(folder.resolve(ReportFiles.CSV))).doesNotContain("NaN", "Infinity");
        assertThat(Files.readString(folder.resolve(ReportFiles.HTML)).replaceAll("(?s)<script>.*?</script>", ""))
                .doesNotContain("NaN", "Infinity");
    }

    private static void forbidUnlistedFields(JsonNode schema) {
        if (schema.has("properties")) {
            ((ObjectNode) schema).put("additionalProperties", false);
        }
        schema.forEach(ReportFilesTest::forbidUnlistedFields);
    }

    @Test
    void theOrderOfTheGamesChangesNoByteOfAnyReport(@TempDir Path other) throws IOException {
        ReportFiles.write(runs.tally(games), folder);
        List<GameRecord> shuffled = new ArrayList<>(games);
        Collections.shuffle(shuffled, new Random(1));
        ReportFiles.write(runs.tally(shuffled), other);
        for (String name : List.of(ReportFiles.JSON, ReportFiles.CSV, ReportFiles.HTML)) {
            assertThat(other.resolve(name)).hasSameBinaryContentAs(folder.resolve(name));
        }
    }

    @Test
    void theSpreadsheetKeepsANameAsText() throws IOException {
        ReportFiles.write(runs.tally(games), folder);
        assertThat(Files.readString(folder.resolve(ReportFiles.CSV)))
                .startsWith("\ufeffrank,bot,games,wins,winRate,winRateLow,winRateHigh,")
                .contains(",\"'=Zoë, \"\"Z\"\"\",1000,");
    }

    @Test
    void moveTimesAreWithinAPercentOfTheExactOnes() {
        long[] exact = games.stream()
                .flatMapToLong(game -> IntStream.range(0, game.micros().length)
                        .filter(turn -> game.mover(turn).equals("random"))
                        .mapToLong(turn -> game.micros()[turn]))
                .sorted()
                .toArray();
        Standing.MoveMicros micros =
                runs.tally(games).report().standing("random").moveMicros();
        assertThat(micros.turns()).isEqualTo(exact.length);
        assertThat(micros.median()).isCloseTo(exact[exact.length / 2], within(25L));
        assertThat(micros.p95()).isCloseTo(exact[exact.length * 95 / 100], within(47L));
        assertThat(micros.worst()).isEqualTo(exact[exact.length - 1]);
    }

    @Test
    void theSampleStaysBoundedAndHoldsEachBotsFirstLoss() {
        List<SampledGame> sample = runs.tally(games).sample();
        assertThat(sample).hasSizeLessThan(70);
        for (String bot : List.of("perfect", "random")) {
            long firstLoss = games.stream()
                    .filter(game -> List.of(game.first(), game.second()).contains(bot) && !bot.equals(game.winner()))
                    .findFirst()
                    .orElseThrow()
                    .id();
            assertThat(sample).extracting(SampledGame::id).contains(firstLoss);
        }
    }
}
