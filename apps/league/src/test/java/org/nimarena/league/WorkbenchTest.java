package org.nimarena.league;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.nimarena.api.Position;
import org.nimarena.league.web.Frame;
import org.nimarena.league.workbench.RunQueue;

/** What the workbench's scripts ask of the server. */
@Timeout(600)
class WorkbenchTest {
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final String FIRST_MOVE = """
            print("starting")
            def choose(turn):
                print("<b>in</b>", turn.position)
                return turn.position.moves()[0]
            """;

    @TempDir
    Path temp;

    private RunningLeague running;
    private String ann;

    @BeforeEach
    void start() throws IOException {
        LeagueBots.assumeTheyRun();
        running = new RunningLeague(temp.resolve("league"), LeagueBots.ASSIGNMENT);
        ann = running.enrol("ann");
    }

    @AfterEach
    void stop() throws IOException {
        if (running != null) {
            running.close();
        }
    }

    private HttpResponse<String> post(String path, String token, Object... fields) throws Exception {
        return running.send(running.request(path, token)
                .header("Accept", "application/json")
                .header("Content-Type", "application/x-www-form-urlencoded")
                .POST(HttpRequest.BodyPublishers.ofString(Frame.link("", fields).substring(1))));
    }

    private JsonNode save(String source, long revision, String writer) throws Exception {
        return JSON.readTree(
                post("/me/draft", ann, "file", "bot.py", "source", source, "revision", revision, "writer", writer)
                        .body());
    }

    /** The fields that are given come first, and so count. */
    private HttpResponse<String> startRun(String source, Object... fields) throws Exception {
        Stream<Object> usual = Stream.of(
                "source", source, "file", "bot.py", "variant", 0, "seed", 1, "task", "move", "position", "1,4");
        return post("/me/run", ann, Stream.concat(Stream.of(fields), usual).toArray());
    }

    private JsonNode run(String source, Object... fields) throws Exception {
        JsonNode state = JSON.readTree(startRun(source, fields).body());
        while (state.path("result").isNull()) {
            state = JSON.readTree(
                    running.get("/me/run?run=" + state.path("run"), ann).body());
        }
        assertThat(state.has("result")).as("%s", state).isTrue();
        return state.path("result");
    }

    @Test
    void aDraftIsItsAuthorsAloneOutlastsARestartAndABackupAndIsNotOverwrittenByAnOlderTab() throws Exception {
        Map<String, String> team = running.roster("ID,Name,Group\ncy,Cy One,red\ndi,Di Two,red\n");
        ann = team.get("cy");
        String mate = team.get("di");
        assertThat(save("# one", 0, "first tab").path("revision").asInt()).isEqualTo(1);
        assertThat(save("# caf\u00e9 </script>", 0, "first tab")
                        .path("revision")
                        .asInt())
                .isEqualTo(2);

        assertThat(save("# from the past", 1, "second tab").path("writer").asText())
                .isEqualTo("first tab");
        assertThat(running.get("/me/edit", mate).body()).doesNotContain("caf\u00e9");

        running.save("/instructor/backup.zip", running.instructor, temp.resolve("backup.zip"));
        RunningLeague.unzip(Files.newInputStream(temp.resolve("backup.zip")), temp.resolve("restored"));
        for (String folder : List.of("league", "restored")) {
            running.close();
            running = new RunningLeague(temp.resolve(folder), null);
            assertThat(running.get("/me/edit", ann).body())
                    .contains("# caf\u00e9 \\u003c/script>")
                    .doesNotContain("from the past");
        }
        assertThat(save("# taken over", 2, "second tab").path("source").asText())
                .isEqualTo("# taken over");
    }

    @Test
    void eachMoveComesWithItsVerdictAndWhatWasPrintedForItAndARunIsNoUpload() throws Exception {
        JsonNode answer = run(FIRST_MOVE).at("/games/0");
        JsonNode game = run(FIRST_MOVE, "task", "game", "opponent", "optimal", "seat", 1, "position", "2,2,2,3")
                .at("/games/0");
        JsonNode questions = run(FIRST_MOVE, "task", "questions").path("games");

        assertThat(answer.path("verdicts").asText()).isEqualTo("x");
        assertThat(answer.at("/better/0").asText()).isEqualTo("take 3 from B");
        assertThat(answer.at("/turns/0/printed").asText().lines()).containsExactly("starting", "<b>in</b> 1,4");
        assertThat(game.path("verdicts").asText()).matches("\\+(\\.\\+)+");
        assertThat(game.at("/turns/3/printed").asText().strip())
                .isEqualTo("<b>in</b> " + game.at("/positions/3").asText());
        assertThat(game.at("/turns/2/printed").asText()).isEmpty();
        assertThat(questions)
                .hasSize(20)
                .allMatch(question -> question.path("verdicts").asText().matches("[+x]"));
        assertThat(running.client(ann).get("/api/me").path("submissions")).isEmpty();
        assertThat(temp.resolve("league/temp").toFile().list()).noneMatch(name -> name.startsWith("run-"));
    }

    @Test
    void anErrorNamesItsLineAndAFloodOfOutputIsCut() throws Exception {
        JsonNode atStart = run("x = 1\ny = (\ndef choose(turn): pass\n");
        JsonNode flood =
                run("def choose(turn):\n    print('x' * 3_000_000, 'the end')\n    return turn.position.moves()[0]\n");

        assertThat(atStart.toString()).contains("bot.py, line 2").doesNotContain(temp.toString());
        assertThat(flood.at("/games/0/turns/0/printed").asText())
                .startsWith("[earlier output is left out]")
                .contains("the end")
                .hasSizeLessThan(4_100);
    }

    @Test
    @Tag("slow")
    void nothingHiddenOrAClassmatesIsOfferedAndBadRequestsAreRefusedWithTheirReason() throws Exception {
        String bobs = running.submit(running.enrol("bob"), LeagueBots.slipping(0))
                .path("id")
                .asText();

        assertThat(running.get("/me/edit", ann).body())
                .contains("nim:3x1..5", "nim:4x1..3")
                .doesNotContain("kayles:2x", "side by side, from", "987654321", bobs);
        assertThat(startRun(FIRST_MOVE, "variant", 3).statusCode()).isEqualTo(404);
        assertThat(startRun(FIRST_MOVE, "task", "game", "opponent", bobs).statusCode())
                .isEqualTo(404);
        assertThat(startRun(FIRST_MOVE, "task", "game", "opponent", "exec:true").statusCode())
                .isEqualTo(404);
        assertThat(startRun(FIRST_MOVE, "position", "three").body())
                .contains("A position lists the sizes of the piles", "3,5,7");
        assertThat(startRun(FIRST_MOVE, "position", "0,0").body()).contains("The game is over");
        assertThat(startRun("#".repeat(200_001)).body()).contains("at most 200 kB");
    }

    @Test
    void aNewRunStopsItsAuthorsLastAndTooManyAreRefusedWithTheTimeToWait() throws Exception {
        long first = JSON.readTree(
                        startRun("while True: pass\ndef choose(turn): pass\n").body())
                .path("run")
                .asLong();
        assertThat(running.get("/me/run?run=" + first, running.enrol("bob")).statusCode())
                .isEqualTo(409);
        assertThat(run(FIRST_MOVE).at("/games/0/moves/0").asText()).isEqualTo("take 1 from A");
        assertThat(running.get("/me/run?run=" + first, ann).statusCode()).isEqualTo(409);

        HttpResponse<String> last = startRun("");
        for (int runs = 0; runs < 10 * RunQueue.RUNS_A_MINUTE && last.statusCode() == 200; runs++) {
            last = startRun("");
        }

        assertThat(last.statusCode()).isEqualTo(429);
        assertThat(last.body()).containsPattern("Try again in \\d seconds?");
        assertThat(last.headers().firstValue("Retry-After")).isPresent();
    }

    @Test
    @Tag("slow")
    void aReplacedVersionKeepsItsNoteAndItsLastResultAndCanBePlayedAndCompared() throws Exception {
        running.submit(running.enrol("bob"), LeagueBots.slipping(0));
        String first = running.submit(ann, FIRST_MOVE).path("id").asText();
        RunningLeague.await(() -> running.standings().path("pending").asInt() == 0);
        post("/me/versions/" + first + "/note", ann, "note", "<i>timid</i>");
        String second = running.submit(ann, FIRST_MOVE.replace("[0]", "[-1]"))
                .path("id")
                .asText();

        assertThat(running.get("/me", ann).body())
                .containsSubsequence("2. bot.py", "1. bot.py", "&lt;i&gt;timid", "replaced", "rank 2, ");
        assertThat(running.get("/me/versions/" + second + "/difference", ann).body())
                .contains(
                        "\"removed\">-    return turn.position.moves()[0]<",
                        "\"added\">+    return turn.position.moves()[-1]<");
        assertThat(run(FIRST_MOVE, "task", "game", "opponent", first)
                        .at("/games/0/players")
                        .toString())
                .isEqualTo("[\"Your bot\",\"Version 1\"]");
    }

    @Test
    void theReferenceHasEveryPublicMethodOfAPositionInBothLanguages() throws Exception {
        String page = running.get("/me/edit", ann).body();
        Stream<String> inJava = Stream.of(Position.class.getDeclaredMethods())
                .filter(method -> !method.isSynthetic())
                .map(method -> method.getName());
        Stream<String> inPython = Pattern.compile("(?m)^    def ([a-z]\\w*)")
                .matcher(Files.readString(Path.of("..", "..", "python", "nimarena", "_position.py"), UTF_8))
                .results()
                .map(found -> found.group(1));

        assertThat(Stream.concat(inJava, inPython))
                .hasSizeGreaterThan(25)
                .allMatch(name -> page.contains("data-name=\"" + name + "\""));
        assertThat(page)
                .contains(
                        "static Move takeEach(long... counts)",
                        "record Move.Take(int pile, long count)",
                        "take(pile: int, count: int, *more: int) -&gt; Move",
                        "position: Position")
                .doesNotContain("{@", "text_of");
    }
}
