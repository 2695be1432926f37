package org.nimarena.league;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.FutureTask;
import org.jdbi.v3.core.Jdbi;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.nimarena.league.client.LeagueClient;

/** Forms that fail, that come twice, and that need a second thought. */
@Timeout(300)
class FormsTest {
    private static final String WEEK =
            Term.ASSIGNMENT + "start-time: 60s\nrank-bonus: [1]\nuploads-per-day: 2\ndue: 2027-03-02 12:00 +00:00\n";

    @TempDir
    Path temp;

    private RunningLeague running;
    private StaffClient staff;
    private String ann;

    @BeforeEach
    void startWithOneStudent() throws IOException {
        LeagueBots.assumeTheyRun();
        running = new RunningLeague(temp.resolve("league"), WEEK);
        staff = running.staff();
        ann = running.roster("ID,Name\n1,Ann One\n").get("1");
    }

    @AfterEach
    void stop() throws IOException {
        if (running != null) {
            running.close();
        }
    }

    @Test
    void aChangeWhoseLastWriteFailsLeavesNoTraceInMemoryOrInAFile() throws Exception {
        staff.post("/instructor/close");
        List<String> before = everythingShown();
        sql("CREATE TRIGGER full BEFORE INSERT ON log BEGIN SELECT raise(ABORT, 'no room'); END");

        for (HttpResponse<String> failed : List.of(
                staff.send("/instructor/freeze", Map.of()),
                staff.send("/instructor/times", Map.of(), "due", "2027-05-01T12:00", "freeze", "2027-01-01T12:00"),
                staff.send("/instructor/grade", Map.of()),
                staff.send("/instructor/renew", Map.of(), "person", "1"),
                staff.send("/instructor/roster", Map.of("roster.csv", "ID,Name\n1,Ann One\n2,Ben Two\n")),
                staff.send("/instructor/assignment", Map.of("assignment.yaml", WEEK + "title: Other\n")),
                staff.send("/instructor/assignment", Map.of("week2.yaml", WEEK)))) {
            assertThat(failed.statusCode()).as(failed.uri().getPath()).isEqualTo(500);
        }
        assertThat(everythingShown()).isEqualTo(before);

        running.league.scoreboard().freeze();
        assertThat(staff.send("/instructor/unfreeze", Map.of()).statusCode()).isEqualTo(500);
        assertThat(running.league.scoreboard().isFrozen()).isTrue();
    }

    private void sql(String statement) {
        Jdbi.create("jdbc:sqlite:" + temp.resolve("league/league.db").toUri())
                .useHandle(handle -> handle.execute(statement));
    }

    private List<String> everythingShown() throws Exception {
        List<String> shown = new ArrayList<>(List.of(Files.readString(temp.resolve("league/roster.csv"))));
        for (String page : List.of("", "/marks", "/class", "/course", "/invitations.csv")) {
            shown.add(staff.get("/instructor" + page).body());
        }
        return shown;
    }

    @Test
    void aDoubleClickChangesThingsOnceAndBothClicksGetTheAnswer() throws Exception {
        staff.post("/instructor/join-code", "code", "nim");
        String join = "code=nim&id=2&name=Ben&page=";
        LeagueClient client = running.client(ann);

        String cookie = twice(() -> running.post("/join", "", join + "1")
                .headers()
                .firstValue("Set-Cookie")
                .orElseThrow()
                .split(";", 2)[0]);
        twice(() -> running.post("/instructor/add", running.instructor, "id=3&name=Cy")
                .headers()
                .firstValue("Location")
                .orElseThrow());
        String upload = twice(() -> client.upload("bot.txt", "x".getBytes(UTF_8)));

        assertThat(running.get("/me", cookie.split("=", 2)[1]).body()).contains("Ben (2)");
        assertThat(running.post("/join", "", join + "2").statusCode())
                .as("from another page")
                .isEqualTo(400);
        assertThat(running.course.folder().people().all()).hasSize(3);
        assertThat(client.get("/api/me").findValuesAsText("id")).containsExactly(upload);

        running.now.updateAndGet(now -> now.plusSeconds(6));
        assertThat(twice(() -> client.upload("bot.txt", "x".getBytes(UTF_8))))
                .as("the day's last")
                .isNotEqualTo(upload);
        for (String change : List.of("freeze", "unfreeze", "freeze")) {
            running.post("/instructor/" + change, running.instructor, "");
        }
        assertThat(running.league.scoreboard().isFrozen()).isTrue();
    }

    /** Sends a request twice at once, and returns the answer that both must get. */
    private static String twice(Callable<String> request) throws Exception {
        FutureTask<String> other = new FutureTask<>(request);
        new Thread(other).start();
        String answer = request.call();
        assertThat(other.get()).isEqualTo(answer);
        return answer;
    }

    @Test
    void anOpenTabHearsOfTheDeadlineAndTheStaffAreAskedAboutWhatLooksWrong() throws Exception {
        staff.post("/instructor/times", "due", "2027-03-02T12:00:00Z", "late-until", "2027-03-04T12:00:00Z");
        String poll = running.get("/me/edit", ann)
                .body()
                .replaceAll("(?s).*id=\"deadline\" hx-get=\"([^\"]*).*", "$1")
                .replace("&amp;", "&");
        assertThat(running.get(poll, ann).statusCode()).isEqualTo(204);
        running.client(ann).upload("MyBot.class", Term.worth(7));

        running.now.set(Instant.parse("2027-03-03T12:00:00Z"));
        assertThat(running.get(poll, ann).body()).contains("an upload now is late");
        running.now.set(Instant.parse("2027-03-05T12:00:00Z"));
        assertThat(running.get(poll, ann).body()).contains("Uploads are closed");

        assertThat(staff.ask("/instructor/mark", Map.of(), "person", "1", "score", "70")
                        .body())
                .contains("more than the assignment", "7 points");
        assertThat(running.league.folder().handMarks().all()).isEmpty();
        assertThat(staff.ask("/instructor/mark", Map.of(), "person", "1", "score", "7")
                        .statusCode())
                .isEqualTo(303);

        staff.post("/instructor/grade");
        running.graded();
        assertThat(staff.get("/instructor/marks").body())
                .contains("has no column")
                .doesNotContain(" --");
        assertThat(staff.ask("/instructor/publish", Map.of()).body()).contains("nobody has the rank bonus");
        assertThat(running.league.finalMarks().arePublished()).isFalse();
        staff.post("/instructor/publish");
        assertThat(running.get("/me", ann).body()).contains("Final mark: 7 of 7");

        assertThat(staff.ask(
                                "/instructor/assignment",
                                Map.of("assignment.yaml", WEEK.replace("03-02", "04-02") + "late-until: 2027-04-09\n"))
                        .body())
                .contains("though its marks have been published");
        assertThat(staff.get("/instructor/leave").body()).contains(running.link(running.instructor));
    }
}
