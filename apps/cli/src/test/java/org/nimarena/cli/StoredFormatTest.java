package org.nimarena.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import com.networknt.schema.SchemaLocation;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.nimarena.bench.BenchKeys;
import org.nimarena.outside.Bots;
import org.nimarena.records.ManifestFile;
import org.nimarena.records.SavedGames;
import org.nimarena.settings.Setting;
import org.nimarena.settings.TournamentKeys;

/** What a run stores: it keeps to its schemas, and the folders of each format open and resume. Never regenerate those. */
class StoredFormatTest {
    private static final Path FORMAT_1 = Path.of("src", "test", "resources", "format-1");
    private static final Path FORMAT_2 = Path.of("src", "test", "resources", "format-2");
    private static final Path LADDER = Path.of("src", "test", "resources", "format-3", "ladder");
    private static final ObjectMapper JSON = new ObjectMapper();

    @TempDir
    Path temp;

    private static JsonNode schema(String name) throws IOException {
        return JSON.readTree(
                Path.of("..", "..", "docs", "schemas", name + ".schema.json").toFile());
    }

    private static List<?> violations(String schema, JsonNode document) throws IOException {
        Map<String, String> referred = new HashMap<>();
        for (String name : List.of("tournament", "study", "bench")) {
            referred.put("docs:/schemas/" + name + ".schema.json", schema(name).toString());
        }
        return SchemaRegistry.withDefaultDialect(
                        SpecificationVersion.DRAFT_2020_12, registry -> registry.schemas(referred))
                .getSchema(SchemaLocation.of("docs:/schemas/" + schema + ".schema.json"), schema(schema))
                .validate(document);
    }

    /** Returns the folder; its bot is in the folder above. */
    private Path copyOfFormat1() throws IOException {
        Path run = Files.createDirectory(temp.resolve("run"));
        Files.copy(FORMAT_1.resolve("Careless.java"), temp.resolve("Careless.java"));
        for (String file : List.of("tournament.json", "games.jsonl")) {
            Files.copy(FORMAT_1.resolve("run").resolve(file), run.resolve(file));
        }
        return run;
    }

    @Test
    void format1OpensWithTheFiguresThatItWasStoredWith() throws IOException {
        Path run = copyOfFormat1();

        JsonNode report = Cli.run("report", run, "--json").json();

        assertKeeps(JSON.readTree(FORMAT_1.resolve("run").resolve("report.json").toFile()), report, "");
        assertThat(Cli.run("replay", run, 1).out()).contains("Game 1 of");
    }

    private static void assertKeeps(JsonNode stored, JsonNode now, String path) {
        if (stored.isObject()) {
            stored.properties()
                    .forEach(field ->
                            assertKeeps(field.getValue(), now.path(field.getKey()), path + "/" + field.getKey()));
        } else if (stored.isArray()) {
            assertThat(now).as(path).hasSameSizeAs(stored);
            IntStream.range(0, stored.size())
                    .forEach(index -> assertKeeps(stored.get(index), now.get(index), path + "/" + index));
        } else if (stored.isDouble()) {
            assertThat(now.asDouble()).as(path).isCloseTo(stored.asDouble(), within(1e-6));
        } else {
            assertThat(now).as(path).isEqualTo(stored);
        }
    }

    @Test
    void format1ResumesToTheGamesOfAnUnbrokenRun() throws IOException {
        Path run = copyOfFormat1();
        Files.write(
                run.resolve("games.jsonl"),
                Files.readAllLines(run.resolve("games.jsonl")).subList(0, 9));

        Cli resumed = Cli.run("run", "--resume", "--out", run);

        assertThat(resumed.status()).as(resumed.err()).isZero();
        assertThat(SavedGames.plays(run)).isEqualTo(SavedGames.plays(FORMAT_1.resolve("run")));
    }

    @ParameterizedTest
    @ValueSource(strings = {"knockout", "swiss"})
    void format2OpensAndResumesToTheRoundsThatItWasStoredWith(String format) throws IOException {
        Path stored = FORMAT_2.resolve(format);
        JsonNode rounds = JSON.readTree(stored.resolve("rounds.json").toFile());
        Path run = Files.createDirectory(temp.resolve("run"));
        for (String file : List.of("tournament.json", "games.jsonl")) {
            Files.copy(stored.resolve(file), run.resolve(file));
        }
        JsonNode report = Cli.run("report", run, "--json").json();
        assertKeeps(rounds, report, "");
        assertThat(violations("report", report)).isEmpty();
        assertThat(violations(
                        "manifest", JSON.readTree(run.resolve("tournament.json").toFile())))
                .isEmpty();

        Files.write(
                run.resolve("games.jsonl"),
                Files.readAllLines(run.resolve("games.jsonl")).subList(0, 5));
        assertThat(violations("report", Cli.run("report", run, "--json").json()))
                .isEmpty();
        assertKeeps(rounds, Cli.run("run", "--resume", "--out", run, "--json").json(), "");
        assertThat(SavedGames.plays(run)).isEqualTo(SavedGames.plays(stored));
    }

    @Test
    void aLadderOfFormat3HasItsRanksAndGoesOnFromItsRounds() throws IOException {
        Path run = Files.createDirectory(temp.resolve("run"));
        Files.copy(LADDER.resolve("tournament.json"), run.resolve("tournament.json"));
        List<String> games = Files.readAllLines(LADDER.resolve("games.jsonl"));
        Files.write(run.resolve("games.jsonl"), games);
        JsonNode report = Cli.run("report", run, "--json").json();
        assertKeeps(JSON.readTree(LADDER.resolve("ranks.json").toFile()), report, "");
        assertThat(violations("report", report)).isEmpty();
        assertThat(violations(
                        "manifest", JSON.readTree(run.resolve("tournament.json").toFile())))
                .isEmpty();

        Files.write(run.resolve("games.jsonl"), games.subList(0, 25));
        JsonNode resumed = Cli.run("run", "--resume", "--out", run, "--json").json();

        assertThat(resumed.path("partial").asBoolean()).isFalse();
        assertThat(resumed.path("games").asInt()).isEqualTo(games.size());
    }

    @Test
    void aChangedBotIsRefusedByName() throws IOException {
        Path run = copyOfFormat1();
        Files.writeString(
                temp.resolve("Careless.java"),
                Files.readString(temp.resolve("Careless.java")).replace("== 0", "== 1"));

        Cli resumed = Cli.run("run", "--resume", "--out", run);

        assertThat(resumed.status()).isEqualTo(2);
        assertThat(resumed.err()).contains("the bot Careless has changed");
    }

    @Test
    void aChangedPlugInIsRefusedButOneThatMovedIsNot() throws IOException {
        Path plugin = Files.createDirectory(temp.resolve("plugin"));
        String service = "META-INF/services/org.nimarena.api.Game";
        Bots.write(plugin.resolve(service), "# old");
        Path out = temp.resolve("out");
        Cli.run("run", "--bot", "random", "--bot", "human", "--games", 2, "--plugin", plugin, "--out", out);
        Path moved = Files.move(plugin, temp.resolve("moved"));

        assertThat(Cli.run("run", "--resume", "--plugin", moved, "--out", out).status())
                .isZero();
        Files.writeString(moved.resolve(service), "# new");
        assertThat(Cli.run("run", "--resume", "--plugin", moved, "--out", out).err())
                .contains("the plug-ins have changed");
    }

    @Test
    void aFlagTakesBackTheTrustOfAFile() throws IOException {
        Path file = Files.writeString(temp.resolve("t.yaml"), "bots: [human, random]\ngames: 2\ntrust: true\n");

        Cli.run("run", file, "--no-trust", "--out", temp.resolve("out"));

        assertThat(ManifestFile.read(temp.resolve("out")).settings()).containsEntry("trust", false);
    }

    @Test
    void aBenchmarksFilesKeepToTheirSchemas() throws IOException {
        JsonNode bench = Cli.run(
                        "bench",
                        "--bot",
                        "minimax",
                        "--bot",
                        FORMAT_1.resolve("Careless.java"),
                        "--trust",
                        "--sweep",
                        "nodes=10,100",
                        "--variant",
                        "nim:3,5",
                        "--variant",
                        "flip:dice=2",
                        "--positions",
                        5,
                        "--games",
                        2,
                        "--out",
                        temp.resolve("out"),
                        "--json")
                .json();

        assertThat(bench.get("declined")).hasSize(1);
        assertThat(violations("bench", bench)).isEmpty();
        assertThat(violations(
                        "bench-study",
                        JSON.readTree(temp.resolve("out/study.json").toFile())))
                .isEmpty();
        assertThat(violations(
                        "bench-trial",
                        JSON.readTree(temp.resolve("out/trials/1.json").toFile())))
                .isEmpty();
    }

    @Test
    void theStudySchemaHasTheKeysThatAreRead() throws IOException {
        assertThat(schema("study").get("properties").fieldNames())
                .toIterable()
                .filteredOn(key -> !key.equals("$schema"))
                .containsExactlyInAnyOrderElementsOf(
                        BenchKeys.all().stream().map(Setting::key).toList());
        assertThat(violations(
                        "study",
                        new YAMLMapper()
                                .readTree(Path.of("..", "..", "examples", "study.yaml")
                                        .toFile())))
                .isEmpty();
        assertThat(violations("study", JSON.readTree("{\"seed\": \"x\", \"sweep\": 2}")))
                .hasSize(2);
    }

    @Test
    void aRunsFilesKeepToTheirSchemas() throws IOException {
        Path out = temp.resolve("out");
        Cli.run("run", FORMAT_1.resolve("run").resolve("tournament.json"), "--out", out, "--trust");
        JsonNode manifest = JSON.readTree(out.resolve("tournament.json").toFile());

        assertThat(violations("manifest", manifest)).isEmpty();
        assertThat(violations("tournament", manifest.get("settings"))).isEmpty();
        assertThat(violations("report", JSON.readTree(out.resolve("report.json").toFile())))
                .isEmpty();
        assertThat(SavedGames.of(out))
                .anyMatch(game -> game.has("fault"))
                .allSatisfy(game -> assertThat(violations("game", game)).isEmpty());
    }

    @Test
    void theTournamentSchemaHasTheKeysThatAreRead() throws IOException {
        assertThat(schema("tournament").get("properties").fieldNames())
                .toIterable()
                .filteredOn(key -> !key.equals("$schema"))
                .containsExactlyInAnyOrderElementsOf(
                        TournamentKeys.all().stream().map(Setting::key).toList());
        assertThat(violations(
                        "tournament",
                        new YAMLMapper()
                                .readTree(Path.of("..", "..", "examples", "tournament.yaml")
                                        .toFile())))
                .isEmpty();
        assertThat(violations("tournament", JSON.readTree("{\"games\": 0, \"gmaes\": 2}")))
                .hasSize(2);
    }
}
