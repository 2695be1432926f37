package org.nimarena.league;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.nimarena.league.LeagueBots.running;
import static org.nimarena.league.LeagueBots.slipping;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.nimarena.league.client.LeagueClient;
import org.nimarena.records.ManifestFile;
import org.nimarena.referee.Isolation;

/** Slow bots here have hours for a move, so a test ends only if nothing waits for them. */
@Timeout(300)
class QueueTest {
    private static final String HOURS = LeagueBots.NIM_ALONE.replace("move-time: 5s", "move-time: 36000s");
    private static final String SLEEP = "time.sleep(30000)";

    /** The contest's positions have four piles, and those for the mark have three. */
    private static final String CONTEST = "contest: ['nim:4x1..3']\n";

    private static final String SLEEP_IN_CONTEST = "rest.count(',') == 3 and " + SLEEP;

    @TempDir
    Path temp;

    /** A name by which a bot's processes are told from all others. */
    private final String file = "bot" + UUID.randomUUID().toString().replace("-", "") + ".py";

    @BeforeEach
    void needsPython() {
        LeagueBots.assumeTheyRun();
    }

    @Test
    @Tag("slow")
    void aQuickUploadIsMarkedBehindTwiceAsManySlowOnesAsThreadsEvenInLittleMemory() throws Exception {
        try (RunningLeague league = open(HOURS + "max-processes: 4\n")) {
            List<String> slow = new ArrayList<>();
            for (int i = 0; i < 4; i++) {
                LeagueClient client = league.client(league.enrol("slow" + i));
                slow.add(upload(client, running("time.sleep(1)", 0)));
                client.awaitPast(slow.get(i), Set.of(Status.QUEUED));
            }
            LeagueClient quick = league.client(league.enrol("quick"));

            JsonNode marked = quick.awaitPast(upload(quick, slipping(0)), Set.of(Status.QUEUED, Status.CHECKING));

            assertThat(marked.path("score").asInt()).isEqualTo(100);
            assertThat(slow)
                    .allMatch(id -> league.league
                                    .folder()
                                    .versions()
                                    .find(id)
                                    .orElseThrow()
                                    .score()
                            == null);
        }
    }

    @Test
    void aCheckShowsItsFirstMistakeWhileItGoesOn() throws Exception {
        try (RunningLeague league = open(HOURS)) {
            String token = league.enrol("a");
            LeagueClient client = league.client(token);
            String id = upload(client, "asked = 0\n" + running("asked += 1; asked > 30 and " + SLEEP, 100));

            JsonNode early =
                    client.await(id, found -> !found.path("reason").asText().isEmpty());

            assertThat(early.path("status").asText()).isEqualTo("checking");
            assertThat(early.path("progress").asDouble()).isStrictlyBetween(0.0, 1.0);
            assertThat(early.path("reason").asText())
                    .matches("In [\\d,]+ of nim:3x1..5 it played '.+', and '.+' wins.");
            assertThat(league.get("/me/versions/" + id, token).body()).contains("<progress", "id=\"finding\"");
        }
    }

    @Test
    @Tag("slow")
    void replacingOrWithdrawingAVersionEndsItsCheck() throws Exception {
        try (RunningLeague league = open(HOURS)) {
            LeagueClient client = league.client(league.enrol("a"));
            String first = upload(client, running(SLEEP, 0));
            awaitProcesses(true);

            String second = client.upload("bot.py", slipping(0).getBytes(UTF_8));

            awaitProcesses(false);
            assertThat(status(client, first)).isEqualTo("replaced");
            assertThat(client.awaitPast(second, RunningLeague.UNSETTLED)
                            .path("score")
                            .asInt())
                    .isEqualTo(100);

            upload(client, running(SLEEP, 0));
            awaitProcesses(true);
            league.staff().post("/instructor/withdraw", "person", "1");

            awaitProcesses(false);
            assertThat(league.league.troubles()).isEmpty();
        }
    }

    @Test
    @Tag("slow")
    void replacingOrWithdrawingAVersionEndsItsGames() throws Exception {
        try (RunningLeague league = open(HOURS + CONTEST)) {
            league.submit(league.enrol("other"), slipping(0));
            LeagueClient client = league.client(league.enrol("a"));
            client.awaitPast(upload(client, running(SLEEP_IN_CONTEST, 0)), Set.of(Status.QUEUED, Status.CHECKING));
            awaitProcesses(true);

            String second = client.upload("bot.py", slipping(0).getBytes(UTF_8));

            assertThat(client.awaitPast(second, RunningLeague.UNSETTLED)
                            .path("status")
                            .asText())
                    .isEqualTo("ranked");
            awaitProcesses(false);

            String third = upload(client, running(SLEEP_IN_CONTEST, 0));
            client.awaitPast(third, Set.of(Status.QUEUED, Status.CHECKING));
            awaitProcesses(true);
            league.staff().post("/instructor/withdraw", "person", "2");

            awaitProcesses(false);
            assertThat(league.notes).noneMatch(note -> note.contains("held up"));
        }
    }

    @Test
    @Tag("slow")
    void aRetiredBotsOwnerIsToldEvenAfterARestart() throws Exception {
        String token;
        String id;
        try (RunningLeague league = open(LeagueBots.NIM_ALONE.replace("move-time: 5s", "move-time: 200ms") + CONTEST)) {
            league.submit(league.enrol("other"), slipping(0));
            token = league.enrol("a");
            id = league.submit(token, running(SLEEP_IN_CONTEST, 0)).path("id").asText();
        }

        try (RunningLeague league = open(null)) {
            assertThat(league.client(token).get("/api/submissions/" + id).path("retired"))
                    .map(JsonNode::asText)
                    .containsExactly("nim:4x1..3");
            assertThat(league.get("/me", token).body()).contains("id=\"retired\"", "nim:4x1..3");
        }
    }

    @Test
    @Tag("slow")
    void doingWithoutTheSandboxIsNotRemembered() throws Exception {
        try (RunningLeague league = open(LeagueBots.NIM_ALONE + "sandbox: off\n")) {
            league.submit(league.enrol("a"), slipping(0));
            assertThat(league.league.loader().isolation()).isEqualTo(Isolation.PROCESS);
            assertThat(league.notes).anyMatch(note -> note.contains("without the sandbox"));
        }

        try (RunningLeague league = open(null)) {
            league.submit(league.enrol("b"), slipping(0));
            assertThat(league.league.loader().isolation().isSandbox()).isTrue();
            assertThat(ManifestFile.read(league.grade()).isolation().isSandbox())
                    .isTrue();
        }
    }

    private RunningLeague open(String assignment) throws IOException {
        return new RunningLeague(temp.resolve("league"), assignment);
    }

    private String upload(LeagueClient client, String source) throws IOException {
        return client.upload(file, source.getBytes(UTF_8));
    }

    private static String status(LeagueClient client, String id) throws IOException {
        return client.get("/api/submissions/" + id).path("status").asText();
    }

    private void awaitProcesses(boolean any) throws Exception {
        RunningLeague.await(() -> any
                == ProcessHandle.current()
                        .descendants()
                        .anyMatch(process ->
                                process.info().commandLine().orElse("").contains(file)));
    }
}
