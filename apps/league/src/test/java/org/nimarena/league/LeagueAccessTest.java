package org.nimarena.league;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.nimarena.league.LeagueBots.slipping;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.nimarena.league.people.Invitations;
import org.nimarena.league.web.Frame;
import org.nimarena.league.web.Route;

@Timeout(600)
class LeagueAccessTest {
    @TempDir
    Path temp;

    private RunningLeague running;
    private String ann;
    private String bob;
    private JsonNode annsUpload;

    @BeforeEach
    void startALeagueOfTwo() throws IOException {
        LeagueBots.assumeTheyRun();
        running =
                new RunningLeague(temp.resolve("league"), LeagueBots.ASSIGNMENT + "freeze: 2027-03-02 00:00 +00:00\n");
        ann = running.enrol("ann");
        bob = running.enrol("bob");
        annsUpload = running.submit(
                ann, LeagueBots.running("if variant.startswith('nim:4'): sys.exit('private words')", 50));
        running.submit(bob, slipping(0));
    }

    @AfterEach
    void stop() throws IOException {
        if (running != null) {
            running.close();
        }
    }

    /** Who may use a route is told here from its path, and not from what the route declares. */
    @Test
    void everyRouteAnswersOnlyItsOwnRole() throws Exception {
        StaffClient staff = running.staff();
        Map<String, String> tokens =
                new HashMap<>(Map.of("nobody", "", "ann", ann, "bob", bob, "instructor", running.instructor));
        tokens.put("removed assistant", staff.postForLink("/instructor/assistant", "name", "Rita"));
        tokens.put("assistant", staff.postForLink("/instructor/assistant", "name", "Tess"));
        tokens.put("dropped student", running.enrol("dropped"));
        staff.post("/instructor/remove-assistant", "assistant", "1");
        staff.post("/instructor/drop", "person", "3");
        assertThat(running.server.routes()).hasSizeGreaterThan(60);
        for (Route route : running.server.routes()) {
            String path = route.path()
                    .replace("{id}", annsUpload.path("id").asText())
                    .replace("{name}", "grades.csv")
                    .replace("{token}", bob);
            boolean reads = route.method().name().equals("GET");
            Set<String> allowed = allowed(path, reads);
            for (Map.Entry<String, String> role : tokens.entrySet()) {
                HttpResponse<String> response =
                        reads ? running.get(path, role.getValue()) : running.post(path, role.getValue(), "");
                String who = role.getKey();
                var status = assertThat(response.statusCode()).as("%s as %s: %s", route.path(), who, response.body());
                if (!allowed.isEmpty() && !allowed.contains(who)) {
                    status.isIn(who.matches("nobody|removed.*|dropped.*") ? List.of(401, 429) : List.of(403));
                } else if (path.equals("/join")) {
                    status.isEqualTo(403);
                } else if (route.path().contains("{id}")) {
                    status.isIn(who.equals("bob") ? List.of(404) : List.of(200, 303));
                } else if (!path.equals("/handout.zip")) { // That needs the built jar.
                    status.isIn(200, 303, 400, 404, 409);
                }
                assertThat(response.headers().firstValue("Content-Security-Policy"))
                        .isPresent();
            }
        }
    }

    /** Empty where anybody is. */
    private static Set<String> allowed(String path, boolean reads) {
        if (path.startsWith("/instructor")) {
            boolean forAssistants =
                    reads ? !path.matches(".*/(backup.zip|invitations.csv)") : path.matches(".*/(extend|mark|renew)");
            return forAssistants ? Set.of("instructor", "assistant") : Set.of("instructor");
        }
        return path.matches("/me.*|/api/(me|submissions).*") ? Set.of("ann", "bob") : Set.of();
    }

    @Test
    @Tag("slow")
    void untilPublishingNoPageOfAStudentsHoldsAFinalMarkAGradingSeedOrAHiddenVariant() throws Exception {
        running.staff().post("/instructor/mark", "person", "2", "score", "73.19");
        running.grade();
        running.staff().postFiles("/instructor/assignment", Map.of("week2.yaml", LeagueBots.ASSIGNMENT));
        running.submit(bob, slipping(0));
        String seed = String.valueOf(running.league.folder().gradings().seed());

        assertThat(everythingFor(bob)).doesNotContain("73.19", "kayles:2x", seed);

        running.staff().post("/instructor/publish?assignment=assignment");
        assertThat(everythingFor(bob)).contains("73.19", "kayles:2x");
        assertThat(everythingFor(ann)).doesNotContain("73.19");
    }

    /** What each route that reads answers in each assignment, and all that links lead to from there. */
    private String everythingFor(String student) throws Exception {
        List<String> paths = new ArrayList<>();
        List<String> uploads =
                running.client(student).in("assignment").get("/api/me").findValuesAsText("id");
        for (Route route : running.server.routes()) {
            if (route.method().name().equals("GET") && !route.path().matches("/(assets|enter)/.*|/handout.zip")) {
                String path = route.path().replace("{id}", uploads.get(0)).replace("{name}", "grades.csv");
                paths.addAll(List.of(path + "?assignment=assignment", path + "?assignment=week2"));
            }
        }
        return crawl(paths, student).values().stream().map(HttpResponse::body).collect(Collectors.joining());
    }

    @Test
    @Tag("slow")
    void publicPagesHoldNoNameLogHiddenVariantOrSeedAndNoByteOfThemChangesInAFreeze() throws Exception {
        running.now.set(Instant.parse("2027-03-02T01:00:00Z"));
        Map<String, String> before = publicPages();
        assertThat(before).hasSizeGreaterThan(30);
        assertThat(before.values())
                .allSatisfy(page -> assertThat(page).doesNotContain("Name of", "private words", "kayles", "987654321"));
        String crash =
                Frame.link("/game", "bot", running.pseudonym(ann), "opponent", running.pseudonym(bob), "game", 11);
        assertThat(running.get(crash, ann).body()).contains("private words");
        assertThat(running.get(crash, bob).body()).contains("crash").doesNotContain("private words");

        String cy = running.enrol("cy");
        String waiting = running.client(cy).upload("bot.py", slipping(10).getBytes(UTF_8));
        assertThat(running.get("/api/standings", "").body()).isEqualTo(before.get("/api/standings"));
        running.client(cy).awaitPast(waiting, RunningLeague.UNSETTLED);
        assertThat(running.submit(ann, slipping(0)).path("score").asDouble()).isEqualTo(100);
        String draft = Frame.link(
                        "",
                        "file",
                        "bot.py",
                        "source",
                        slipping(5),
                        "revision",
                        0,
                        "writer",
                        "tab",
                        "variant",
                        0,
                        "seed",
                        1,
                        "task",
                        "questions")
                .substring(1);
        assertThat(running.post("/me/draft", ann, draft).statusCode()).isEqualTo(200);
        assertThat(running.post("/me/run", ann, draft).statusCode()).isEqualTo(200);
        running.staff().post("/instructor/withdraw", "person", "2");
        RunningLeague.await(() -> running.league.scoreboard().live().rows().size() == 2);

        assertThat(publicPages()).isEqualTo(before);
        assertThat(running.get(Frame.link("/bot", "name", running.pseudonym(cy)), cy)
                        .statusCode())
                .isEqualTo(404);
        assertThat(running.get("/me", cy).body()).doesNotContain("Rank ");

        running.post("/instructor/unfreeze", running.instructor, "");
        assertThat(running.standings().findValuesAsText("pseudonym"))
                .containsExactlyInAnyOrder(running.pseudonym(ann), running.pseudonym(cy));
    }

    /** All that links lead to from the front page. */
    private Map<String, String> publicPages() throws Exception {
        Map<String, String> pages = new TreeMap<>();
        crawl(List.of("/", "/api/standings", "/play/move?variant=2&move=A1"), "")
                .forEach((path, page) -> {
                    assertThat(page.statusCode()).as(path).isEqualTo(200);
                    pages.put(path, page.body());
                });
        return pages;
    }

    private Map<String, HttpResponse<String>> crawl(List<String> starts, String token) throws Exception {
        Map<String, HttpResponse<String>> pages = new TreeMap<>();
        List<String> paths = new ArrayList<>(starts);
        while (!paths.isEmpty()) {
            String path = paths.remove(0);
            if (!pages.containsKey(path) && !path.matches("/assets/.*|/handout.zip.*")) {
                pages.put(path, running.get(path, token));
                Pattern.compile("href=\"(/[^\"]*)")
                        .matcher(pages.get(path).body())
                        .results()
                        .forEach(link -> paths.add(link.group(1).replace("&amp;", "&")));
            }
        }
        return pages;
    }

    @Test
    @Tag("slow")
    void aCookieAloneSendsNoFormAndWrongGuessesLockNoTokenOut() throws Exception {
        String cookie = running.get(Invitations.ENTER + running.instructor, "")
                .headers()
                .firstValue("Set-Cookie")
                .orElseThrow();
        assertThat(cookie).contains("HttpOnly", "SameSite=Lax");
        assertThat(running.send(running.request("/instructor/close", "")
                                .header("Cookie", cookie.split(";", 2)[0])
                                .POST(HttpRequest.BodyPublishers.noBody()))
                        .statusCode())
                .isEqualTo(403);
        assertThat(running.send(running.request("/leave", "")
                                .header("Sec-Fetch-Site", "cross-site")
                                .POST(HttpRequest.BodyPublishers.noBody()))
                        .statusCode())
                .isEqualTo(403);
        assertThat(running.league.closing().isClosed()).isFalse();

        Set<Integer> tokens = new HashSet<>();
        Set<Integer> codes = new HashSet<>();
        for (int guess = 0; guess < 100; guess++) {
            tokens.add(running.get("/api/me", "0" + guess).statusCode());
            codes.add(running.post("/join", "", "id=eve&name=Eve&code=" + guess).statusCode());
        }
        assertThat(tokens).containsExactlyInAnyOrder(401, 429);
        assertThat(codes).containsExactlyInAnyOrder(403, 429);
        assertThat(running.get("/api/me", ann).statusCode()).isEqualTo(200);
    }
}
