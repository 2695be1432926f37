package org.nimarena.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.nimarena.league.LeagueBots;
import org.nimarena.league.RunningLeague;
import org.nimarena.league.client.LeagueClient;

/** Kills the built server under load. {@code -Pslow -Dkills=N} says how often. */
@Timeout(1800)
@Tag("slow")
class LeagueCrashIT {
    private static final int STUDENTS = 5;

    @TempDir
    Path temp;

    private KilledServer server;

    @AfterEach
    void kill() {
        if (server != null) {
            server.close();
        }
    }

    @Test
    void noAcknowledgedUploadIsLostAndTheStandingsAreThoseOfAnUnbrokenLeague() throws Exception {
        LeagueBots.assumeTheyRun();
        Files.writeString(temp.resolve("assignment.yaml"), LeagueBots.ASSIGNMENT + "uploads-per-day: 10000\n");
        Files.writeString(
                temp.resolve("roster.csv"),
                IntStream.range(0, STUDENTS)
                        .mapToObj(id -> "s" + id + ",Student " + id)
                        .collect(Collectors.joining("\n", "ID,Name\n", "\n")));
        server = new KilledServer(temp, "league", "assignment.yaml", "--roster", "roster.csv", "--seed", "987654321");
        List<String> tokens = KilledServer.tokens(temp.resolve("league"));
        Random random = new Random(1);
        Map<String, String> sent = new HashMap<>();
        for (String token : tokens.subList(0, 2)) {
            String source = LeagueBots.slipping(random.nextInt(100));
            LeagueClient student = server.client(token);
            sent.put(student.upload("bot.py", source.getBytes(UTF_8)), source);
        }
        for (int kills = Integer.getInteger("kills", 3); kills > 0; kills--) {
            server.killIn(700 + random.nextInt(3_000));
            while (server.process.isAlive()) {
                String source = random.nextInt(4) == 0 ? LeagueBots.broken() : LeagueBots.slipping(random.nextInt(100));
                try {
                    sent.put(
                            server.client(tokens.get(random.nextInt(STUDENTS)))
                                    .upload("bot.py", source.getBytes(UTF_8)),
                            source);
                } catch (IOException killed) {
                    assertThat(killed).hasMessageStartingWith("cannot reach");
                }
                Thread.sleep(random.nextInt(400));
            }
            server = new KilledServer(temp, "league");
        }
        LeagueClient anybody = server.client("0");
        RunningLeague.await(() -> anybody.get("/api/standings").path("pending").asInt() == 0);

        JsonNode standings = anybody.get("/api/standings");
        List<String> kept = new ArrayList<>();
        Map<String, String> tokenByPseudonym = new HashMap<>();
        try (RunningLeague unbroken = new RunningLeague(temp.resolve("unbroken"), LeagueBots.ASSIGNMENT)) {
            for (int student = STUDENTS - 1; student >= 0; student--) {
                JsonNode me = server.client(tokens.get(student)).get("/api/me");
                kept.addAll(me.findValuesAsText("id"));
                for (String id : me.findValuesAsText("id")) {
                    String source = Files.readString(
                            temp.resolve("league/uploads").resolve(id).resolve("bot.py"));
                    assertThat(source).isEqualTo(sent.getOrDefault(id, source));
                    if (!source.equals(LeagueBots.broken())
                            && !tokenByPseudonym.containsKey(
                                    me.path("pseudonym").asText())) {
                        String token = unbroken.enrol("s" + student);
                        unbroken.submit(token, source);
                        tokenByPseudonym.put(me.path("pseudonym").asText(), token);
                    }
                }
            }
            assertThat(kept).containsAll(sent.keySet());
            assertThat(standings.path("standings"))
                    .hasSize(tokenByPseudonym.size())
                    .hasSizeGreaterThan(1);
            for (JsonNode row : standings.path("standings")) {
                String twin = unbroken.pseudonym(
                        tokenByPseudonym.get(row.path("pseudonym").asText()));
                assertThat(unbroken.standings().path("standings"))
                        .contains(row.<ObjectNode>deepCopy().put("pseudonym", twin));
            }
        }
        System.out.println("Acknowledged uploads, all kept: " + sent.size());
    }
}
