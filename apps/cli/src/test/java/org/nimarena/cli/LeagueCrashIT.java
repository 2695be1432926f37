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
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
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
import org.nimarena.league.people.Invitations;
import org.nimarena.sandbox.Programs;

/** Kills the built server under load. {@code -Pslow -Dkills=N} says how often. */
@Timeout(1800)
@Tag("slow")
class LeagueCrashIT {
    private static final int STUDENTS = 5;

    @TempDir
    Path temp;

    private Process server;

    @AfterEach
    void kill() throws InterruptedException {
        if (server != null) {
            server.destroyForcibly().waitFor();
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
        String address = serve("assignment.yaml", "--roster", "roster.csv", "--seed", "987654321");
        List<String> tokens = Files.readAllLines(temp.resolve("league/invitations.csv")).stream()
                .skip(1)
                .map(row -> row.replaceAll(".*/|\"", ""))
                .toList();
        Random random = new Random(1);
        Map<String, String> sent = new HashMap<>();
        for (String token : tokens.subList(0, 2)) {
            String source = LeagueBots.slipping(random.nextInt(100));
            LeagueClient student = new LeagueClient(address + Invitations.ENTER + token);
            sent.put(student.upload("bot.py", source.getBytes(UTF_8)), source);
        }
        for (int kills = Integer.getInteger("kills", 3); kills > 0; kills--) {
            Process doomed = server;
            CompletableFuture.delayedExecutor(700 + random.nextInt(3_000), TimeUnit.MILLISECONDS)
                    .execute(doomed::destroyForcibly);
            while (doomed.isAlive()) {
                String source = random.nextInt(4) == 0 ? LeagueBots.broken() : LeagueBots.slipping(random.nextInt(100));
                try {
                    sent.put(
                            new LeagueClient(address + Invitations.ENTER + tokens.get(random.nextInt(STUDENTS)))
                                    .upload("bot.py", source.getBytes(UTF_8)),
                            source);
                } catch (IOException killed) {
                    assertThat(killed).hasMessageStartingWith("cannot reach");
                }
                Thread.sleep(random.nextInt(400));
            }
            address = serve();
        }
        LeagueClient anybody = new LeagueClient(address + Invitations.ENTER + "0");
        RunningLeague.await(() -> anybody.get("/api/standings").path("pending").asInt() == 0);

        JsonNode standings = anybody.get("/api/standings");
        List<String> kept = new ArrayList<>();
        Map<String, String> tokenByPseudonym = new HashMap<>();
        try (RunningLeague unbroken = new RunningLeague(temp.resolve("unbroken"), LeagueBots.ASSIGNMENT)) {
            for (int student = STUDENTS - 1; student >= 0; student--) {
                JsonNode me = new LeagueClient(address + Invitations.ENTER + tokens.get(student)).get("/api/me");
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

    /** Returns its address. */
    private String serve(String... arguments) throws Exception {
        List<String> command = new ArrayList<>(List.of(
                Programs.java().toString(),
                "-XX:TieredStopAtLevel=1",
                "-Dorg.sqlite.tmpdir=" + temp,
                "-jar",
                Cli.JAR.toString(),
                "serve",
                "--data",
                "league",
                "--port",
                "0"));
        command.addAll(List.of(arguments));
        server = new ProcessBuilder(command)
                .directory(temp.toFile())
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        String first = server.inputReader(UTF_8).readLine();
        assertThat(first).startsWith("Listening on http://127.0.0.1:");
        return first.substring("Listening on ".length());
    }
}
