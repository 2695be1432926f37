package org.nimarena.league;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.nimarena.league.LeagueBots.slipping;

import com.fasterxml.jackson.databind.JsonNode;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.nimarena.grading.Classes;
import org.nimarena.league.client.LeagueClient;
import org.nimarena.league.people.Invitations;
import org.nimarena.league.store.LeagueFolder;
import org.nimarena.league.store.StoredJson;
import org.nimarena.league.store.Version;

@Timeout(600)
class LeagueTest {
    private static final String ROSTER = "ID,Name,Group\n1,Ann One,Red\n2,Ben Two,Red\n3,Cy Three,\n4,Di Four,\n";

    @TempDir
    Path temp;

    private Path data;

    @BeforeEach
    void chooseAFolder() {
        LeagueBots.assumeTheyRun();
        data = temp.resolve("the league #1");
    }

    @Test
    void aGroupUploadsIsRankedAndIsGradedOnThePage() throws Exception {
        try (RunningLeague running = new RunningLeague(data, LeagueBots.NIM_ALONE + "rank-bonus: [3]\n")) {
            Map<String, String> tokens = running.roster(ROSTER);
            assertThat(tokens.values()).hasSize(4).doesNotHaveDuplicates();
            running.submit(tokens.get("1"), slipping(0));
            assertThat(running.submit(tokens.get("3"), slipping(100))
                            .path("status")
                            .asText())
                    .isEqualTo("ranked");
            assertThat(running.pseudonym(tokens.get("2"))).isEqualTo(running.pseudonym(tokens.get("1")));

            Path graded = running.grade();

            assertThat(Classes.table(graded.resolve("gradebook.csv"), "ID").values())
                    .map(row -> row.get("Nim bot"))
                    .containsExactly(
                            "103", "103", Classes.column(graded, "score").get("3"), "0");
            assertThat(Classes.column(graded, "rank")).isEqualTo(Map.of("1", "1", "2", "1", "3", "2", "4", ""));
            assertThat(running.league.grading().files()).containsKeys("feedback.zip", "show.html");
            assertThat(data.resolve("exports")).doesNotExist();
        }
    }

    @Test
    void aDroppedStudentHasNoLinkAndNoRankUntilTheyReturn() throws Exception {
        try (RunningLeague running = new RunningLeague(data, LeagueBots.NIM_ALONE)) {
            Map<String, String> tokens = running.roster(ROSTER);
            running.submit(tokens.get("1"), slipping(50));
            running.submit(tokens.get("3"), slipping(0));
            JsonNode before = running.standings();

            assertThat(running.roster("ID,Name,Group\n2,Ben Two,Red\n4,Di Four,\n"))
                    .containsOnlyKeys("2", "4");
            RunningLeague.await(() -> running.standings().path("standings").size() == 1);
            assertThat(running.get("/api/me", tokens.get("1")).statusCode()).isEqualTo(401);
            assertThat(running.get(Invitations.ENTER + tokens.get("3"), "").statusCode())
                    .isEqualTo(401);
            assertThat(running.get("/instructor", running.instructor).body()).doesNotContain("Ann One", "Cy Three");
            assertThat(running.standings().findValuesAsText("pseudonym"))
                    .containsExactly(running.pseudonym(tokens.get("2")));

            running.roster(ROSTER);
            RunningLeague.await(() -> running.standings().equals(before));
            assertThat(running.client(tokens.get("3")).get("/api/me").findValuesAsText("status"))
                    .containsExactly("ranked");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"print('move', rest.split(' ')[0], 'take 99 from 0', flush=True); continue", "1 / 0"})
    @Tag("slow")
    void aBotThatMakesNoLegalMoveIsRejectedAndWipesNoMark(String misdeed) throws Exception {
        // Few positions, since a crash costs a process each time.
        try (RunningLeague running = new RunningLeague(data, LeagueBots.NIM_ALONE.replace("3x1..5", "1,2"))) {
            String ann = running.enrol("ann");
            running.submit(ann, slipping(0));

            JsonNode result = running.submit(ann, LeagueBots.running(misdeed, 0));

            assertThat(result.path("status").asText()).isEqualTo("rejected");
            assertThat(result.path("reason").asText())
                    .startsWith("it made no legal move")
                    .containsAnyOf("take 99", "ZeroDivisionError");
            assertThat(running.client(ann).get("/api/me").findValuesAsText("status"))
                    .containsExactly("rejected", "ranked");
        }
    }

    @Test
    @Tag("slow")
    void aGradingThatTheServerWasStoppedInGoesOn() throws Exception {
        try (RunningLeague running = new RunningLeague(data, LeagueBots.NIM_ALONE)) {
            running.submit(running.enrol("ann"), slipping(0));
            running.submit(running.enrol("bob"), slipping(100));
            running.post("/instructor/close", running.instructor, "");
            running.post("/instructor/grade", running.instructor, "");
            RunningLeague.await(() -> Files.exists(data.resolve("gradings/1/grading.json")));
        }

        try (RunningLeague running = new RunningLeague(data, null)) {
            assertThat(running.graded()).isEqualTo(data.resolve("gradings/1"));
            assertThat(Classes.column(running.graded(), "rank")).isEqualTo(Map.of("ann", "1", "bob", "2"));
            assertThat(running.league.grading().files()).containsKey("show.html");
        }
    }

    @Test
    void anAssignmentFileThatIsTheSameAsLastTimeUndoesNothing() throws Exception {
        new RunningLeague(data, LeagueBots.NIM_ALONE).close();
        try (LeagueFolder folder = LeagueFolder.open(data)) {
            Map<String, Object> settings = LeagueSettings.stored(folder).orElseThrow();
            settings.put("title", "Changed since");
            folder.setProperty("assignment", StoredJson.write(settings));
        }

        try (RunningLeague running = new RunningLeague(data, LeagueBots.NIM_ALONE)) {
            assertThat(running.get("/", "").body()).contains("Changed since");
        }
        try (RunningLeague running = new RunningLeague(data, LeagueBots.NIM_ALONE + "title: Edited\n")) {
            assertThat(running.get("/", "").body()).contains("Edited");
        }
    }

    @Test
    void uploadsPastALimitOrADeadlineOrOnABadDiskAreRefused() throws Exception {
        try (RunningLeague running =
                new RunningLeague(data, LeagueBots.ASSIGNMENT + "uploads-per-day: 2\ndue: 2027-03-03 12:00 +00:00\n")) {
            String ann = running.enrol("ann");
            LeagueClient client = running.client(ann);
            byte[] small = {'x'};

            Files.writeString(data.resolve("uploads"), "in the way");
            assertThatThrownBy(() -> client.upload("bot.py", small))
                    .hasMessageContaining("(507)")
                    .hasMessageContaining("not saved");
            assertThat(running.get("/", "").statusCode()).isEqualTo(200);
            Files.delete(data.resolve("uploads"));

            assertThatThrownBy(() -> client.upload("bot.zip", new byte[Uploads.MAX_BYTES + 1]))
                    .hasMessageContaining("(413)");
            assertThat(running.post("/api/submissions", ann, "").statusCode()).isEqualTo(400);
            client.upload(".py", small);
            client.upload("CON.txt", small);
            HttpResponse<String> third =
                    new StaffClient(running.server.address(), ann).ask("/api/submissions", Map.of("bot.py", "x"));
            assertThat(third.statusCode()).isEqualTo(429);
            assertThat(third.headers().firstValueAsLong("Retry-After").orElseThrow())
                    .isBetween(86_000L, 86_401L);
            assertThat(client.get("/api/me").findValuesAsText("file")).containsExactly("botCON.txt", "bot.py");

            running.now.set(Instant.parse("2027-03-03T13:00:00Z"));
            assertThatThrownBy(() -> client.upload("bot.py", small))
                    .hasMessageContaining("(403)")
                    .hasMessageContaining("deadline");
            assertThat(running.post("/instructor/extend", running.instructor, "person=1&until=2027-03-05")
                            .statusCode())
                    .isEqualTo(303);
            assertThat(client.upload("bot.py", small)).isNotEmpty();
            running.post("/instructor/close", running.instructor, "");
            assertThat(client.upload("other.py", small)).isNotEmpty();
            running.staff().post("/instructor/extend", "person", "1", "until", "");
            assertThatThrownBy(() -> client.upload("bot.py", small))
                    .hasMessageContaining("(403)")
                    .hasMessageContaining("closed");
        }
    }

    @Test
    void aHiddenVariantThatCannotBeMarkedIsRefusedAtTheStart() {
        assertThatThrownBy(() ->
                        new RunningLeague(data, LeagueBots.ASSIGNMENT.replace("kayles:2x3..5", "dawson:3x900:misere")))
                .hasMessageContaining("cannot be marked");
        assertThat(data).doesNotExist();
    }

    @Test
    @Tag("slow")
    void botsThatHangFloodForkOrFillTheirMemoryCostOnlyThemselves() throws Exception {
        String assignment =
                "variants: ['nim:3x1..5']\ngames: 2\nstarts: 1\nopponents: [random]\nmove-time: 1s\nstart-time: 30s\nmemory: 64m\n";
        List<String> misdeeds = List.of(
                "time.sleep(3600)",
                "while True: print('x' * 1000, file=sys.stderr)",
                "[os.fork() or time.sleep(3600) for _ in range(20)]; time.sleep(3600)",
                "hoard = b'x' * (400 << 20); time.sleep(3600)");
        try (RunningLeague running = new RunningLeague(data, assignment)) {
            for (String misdeed : misdeeds) {
                // Only in a position that is rare, so that the test doesn't wait for hundreds of faults.
                running.client(running.enrol("bad" + misdeeds.indexOf(misdeed)))
                        .upload(
                                "bot.py",
                                LeagueBots.running(
                                                "if rest.endswith(' 0,0,1') or rest.endswith(' 0,1,0'):\n            "
                                                        + misdeed,
                                                0)
                                        .getBytes(UTF_8));
            }
            String ann = running.enrol("ann");
            assertThat(running.submit(ann, slipping(0)).path("score").asDouble())
                    .isEqualTo(100);
            RunningLeague.await(() -> running.standings().path("pending").asInt() == 0);

            assertThat(running.standings().path("standings")).hasSize(5);
            List<Version> versions = running.league.folder().versions().active();
            long own = versions.get(4).number();
            assertThat(versions.subList(0, 4)).allSatisfy(bad -> {
                assertThat(running.league
                                .folder()
                                .versions()
                                .mark(bad)
                                .variants()
                                .get(0)
                                .faults())
                        .isNotEmpty();
                assertThat(running.league.folder().matches().between(own, bad.number(), Integer.MAX_VALUE))
                        .hasSize(2)
                        .allMatch(game -> !game.ending().isForfeit()
                                || Version.entrant(own).equals(game.winner()));
            });
            assertThat(running.notes).isEmpty();
        }
    }
}
