package org.nimarena.league;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.nimarena.league.LeagueBots.slipping;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.nimarena.league.client.LeagueClient;
import org.nimarena.league.ranking.Standings;
import org.nimarena.league.web.Frame;
import org.nimarena.records.GameRecord;

@Timeout(600)
class LeagueLadderTest {
    private static final String LADDER = LeagueBots.NIM_ALONE + "contest: ['nim:4x1..6']\nrounds: 12\n";

    @TempDir
    Path temp;

    private Path data;

    @BeforeEach
    void chooseAFolder() {
        LeagueBots.assumeTheyRun();
        data = temp.resolve("league");
    }

    private static JsonNode row(RunningLeague running, String token) throws IOException {
        String pseudonym = running.pseudonym(token);
        return running.standings()
                .path("standings")
                .valueStream()
                .filter(row -> row.path("pseudonym").asText().equals(pseudonym))
                .findFirst()
                .orElseThrow();
    }

    @Test
    @Tag("slow")
    void aSmallFieldMeetsAgainAndFilesThatAreSentAgainKeepTheirGames() throws Exception {
        try (RunningLeague running = new RunningLeague(data, LADDER)) {
            String ann = running.enrol("ann");
            String bob = running.enrol("bob");
            assertThat(running.submit(ann, slipping(0)).path("rank").isNull()).isTrue();
            JsonNode sent = running.submit(bob, slipping(70));
            JsonNode first = row(running, bob);
            String games = Frame.link("/games", "bot", running.pseudonym(bob), "opponent", running.pseudonym(ann));
            String page = running.get(games, "").body();

            assertThat(sent.path("rank").asInt()).isEqualTo(2);
            assertThat(first.path("games").asInt()).isEqualTo(24);
            assertThat(running.league.folder().matches().between(1, 2, Integer.MAX_VALUE).stream()
                            .map(GameRecord::opening)
                            .distinct())
                    .hasSize(12);

            running.submit(bob, slipping(10));
            assertThat(running.get(games, "").body()).isNotEqualTo(page);
            running.submit(bob, slipping(70));

            assertThat(row(running, bob)).isEqualTo(first);
            assertThat(running.get(games, "").body()).isEqualTo(page);
            assertThat(running.get("/", "").body())
                    .contains("In 12 rounds", "Could rank")
                    .doesNotContain("Win rate");
        }
    }

    @Test
    @Tag("slow")
    void aBotWhoseOpponentsHaveLeftIsToppedUpThoughNoFrozenPageShowsIt() throws Exception {
        try (RunningLeague running = new RunningLeague(data, LADDER)) {
            List<String> tokens =
                    Stream.of("ann", "bob", "cy").map(running::enrol).toList();
            for (String token : tokens) {
                running.submit(token, slipping(30 * tokens.indexOf(token)));
            }
            String ann = running.pseudonym(tokens.get(0));
            List<String> pages = List.of(
                    "/api/standings",
                    Frame.link("/bot", "name", ann),
                    Frame.link("/games", "bot", ann, "opponent", running.pseudonym(tokens.get(2))));
            running.league.scoreboard().freeze();
            List<String> frozen = bodies(running, pages);

            running.staff().post("/instructor/withdraw", "person", "2");
            RunningLeague.await(() -> running.league.scoreboard().live().rows().stream()
                    .map(Standings.Row::games)
                    .toList()
                    .equals(List.of(24L, 24L)));

            assertThat(bodies(running, pages)).isEqualTo(frozen);
            running.league.scoreboard().unfreeze();
            assertThat(bodies(running, pages).get(2)).contains("Replay 24<");
        }
    }

    private static List<String> bodies(RunningLeague running, List<String> pages) throws Exception {
        List<String> bodies = new ArrayList<>();
        for (String page : pages) {
            bodies.add(running.get(page, "").body());
        }
        return bodies;
    }

    @ParameterizedTest
    @ValueSource(strings = {"rounds: 30", "format: round-robin"})
    @Tag("slow")
    void aProvisionalRankComesBeforeTheLastGamesButNotInAFreeze(String format) throws Exception {
        String house = IntStream.rangeClosed(1, 8)
                .mapToObj(bot -> "'minimax:nodes=" + bot * bot + "'")
                .collect(Collectors.joining(", ", "bots: [", "]\n"));
        String dawdling = LeagueBots.running("time.sleep(0.05 if rest.count(',') == 3 else 0)", 0);
        try (RunningLeague running =
                new RunningLeague(data, LeagueBots.NIM_ALONE + "contest: ['nim:4x1..6']\n" + house + format + "\n")) {
            RunningLeague.await(() -> running.standings().path("pending").asInt() == 0);
            String ann = running.enrol("ann");
            LeagueClient client = running.client(ann);
            String id = client.upload("bot.py", dawdling.getBytes(UTF_8));

            JsonNode early = client.await(id, found -> found.path("rank").isNumber());
            running.league.scoreboard().freeze();

            assertThat(early.path("status").asText()).isEqualTo("playing");
            assertThat(early.path("progress").asDouble()).isStrictlyBetween(0.3, 1.0);
            assertThat(early.path("secondsLeft").isNumber()).isTrue();
            assertThat(client.get("/api/submissions/" + id).path("rank").isNull())
                    .isTrue();
            assertThat(running.get("/me/versions/" + id, ann).body()).doesNotContain("Rank 1");
            assertThat(client.awaitPast(id, RunningLeague.UNSETTLED)
                            .path("rank")
                            .isNull())
                    .isTrue();
        }
    }

    @Test
    void aPairingThatNeverMetIsShownAsSuch() throws Exception {
        try (RunningLeague running =
                new RunningLeague(data, LADDER.replace("12", "1") + "bots: [random, optimal, human]\n")) {
            RunningLeague.await(() -> running.standings().path("pending").asInt() == 0);

            assertThat(bodies(
                            running,
                            List.of(
                                    Frame.link("/bot", "name", "human"),
                                    Frame.link("/games", "bot", "human", "opponent", "random"),
                                    Frame.link("/games", "bot", "human", "opponent", "optimal"))))
                    .filteredOn(page -> page.contains("never met"))
                    .hasSize(2);
        }
    }

    @Test
    void aRoundRobinStaysOneThoughItsEditedFileNamesNoFormat() throws Exception {
        String contest = LeagueBots.NIM_ALONE + "contest: ['nim:4x1..6']\n";
        new RunningLeague(data, contest + "format: round-robin\n").close();

        try (RunningLeague running = new RunningLeague(data, contest + "title: Edited\n")) {
            assertThat(running.league.scoreRules().format()).isEqualTo("round-robin");
            assertThat(LeagueForecast.of(running.league)).contains("174 games in the round-robin");
        }
    }

    @Test
    @Tag("slow")
    void itsGamesHaveTheContestsMoveTimeAndItsMarksTheOther() throws Exception {
        try (RunningLeague running = new RunningLeague(data, LADDER + "contest-move-time: 2s\nbots: [optimal]\n")) {
            RunningLeague.await(() -> running.standings().path("pending").asInt() == 0);
            String ann = running.enrol("ann");
            String hasty = LeagueBots.running(
                    "if int(rest.split(' ')[1]) <= 2000: print('move', rest.split(' ')[0], 'take 99 from 0', flush=True); continue",
                    0);

            assertThat(running.submit(ann, hasty).path("score").asDouble()).isEqualTo(100);
            assertThat(row(running, ann).path("winRate").asDouble()).isZero();
            assertThat(running.get("/rules", "").body()).contains("5s for a move when it is marked, 2s in the games");
        }
    }
}
