package org.nimarena.league;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.nimarena.league.Term.worth;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.nimarena.grading.Classes;
import org.nimarena.league.client.LeagueClient;
import org.nimarena.league.people.Invitations;
import org.nimarena.league.store.Log;
import org.nimarena.marking.AssignmentKeys;
import org.nimarena.records.ManifestFile;

/** A league of several assignments, through its routes. Each bot earns its worth, of 7 points. */
@Timeout(600)
class CourseTest {
    private static final String WEEK = Term.ASSIGNMENT + "start-time: 60s\n";
    private static final String DUE = "due: 2027-03-02 12:00 +00:00\nlate-until: 2027-03-04 12:00 +00:00\n";

    @TempDir
    Path temp;

    private RunningLeague running;
    private StaffClient staff;
    private Map<String, String> tokens;

    @BeforeEach
    void startWithAGroupAndOneAlone() throws IOException {
        LeagueBots.assumeTheyRun();
        running = new RunningLeague(temp.resolve("league"), WEEK + DUE);
        staff = running.staff();
        tokens = running.roster("ID,Name,Group\n1,Ann One,Red\n2,Ben Two,Red\n3,Cy Three,\n");
    }

    @AfterEach
    void stop() throws IOException {
        if (running != null) {
            running.close();
        }
    }

    private JsonNode submit(String id, String assignment, int worth) throws IOException {
        LeagueClient client = running.client(tokens.get(id)).in(assignment);
        return client.awaitPast(client.upload("MyBot.class", worth(worth)), RunningLeague.UNSETTLED);
    }

    private Map<String, String> grade(String assignment) throws Exception {
        League league = running.course.named(assignment).orElseThrow();
        staff.post("/instructor/grade?assignment=" + assignment);
        RunningLeague.await(() -> !league.grading().isRunning());
        return Term.marks(league.grading().files().get("gradebook.csv").getParent());
    }

    private List<Log.Line> log() {
        return running.course.folder().log().before(Long.MAX_VALUE, 100);
    }

    @Test
    @Tag("slow")
    void theHigherMarkCountsOnlyTimelyWorkIsRankedAndWorkAfterPublishingHasAnotherSeed() throws Exception {
        submit("1", "", 1);
        submit("3", "", 4);
        running.now.set(Instant.parse("2027-03-03T12:00:00Z"));
        assertThat(running.get("/me/edit", tokens.get("2")).body()).contains("an upload now is late", "loses 50%");

        assertThat(submit("2", "", 7).path("status").asText()).isEqualTo("late");
        submit("3", "", 6);

        assertThat(running.client(tokens.get("1")).get("/api/me").findValuesAsText("status"))
                .containsExactly("late", "ranked");
        assertThat(grade("assignment")).isEqualTo(Map.of("1", "3.5", "2", "3.5", "3", "4"));
        assertThat(Classes.column(running.graded(), "late")).isEqualTo(Map.of("1", "true", "2", "true", "3", "false"));
        assertThat(running.get("/me/feedback", tokens.get("1")).statusCode()).isEqualTo(404);
        assertThat(staff.ask("/instructor/publish", Map.of()).body()).contains("some students can still upload");
        staff.post("/instructor/publish");
        assertThat(running.get("/me", tokens.get("2")).body()).contains("Final mark: 3.5 of 7");
        assertThat(running.get("/me/feedback", tokens.get("2")).body()).contains("3.5 of 7");

        staff.post("/instructor/close");
        assertThat(staff.ask("/instructor/extend", Map.of(), "person", "3", "until", "2027-03-09T12:00")
                        .body())
                .contains("though marks have been published");
        assertThatThrownBy(() -> submit("3", "", 7)).hasMessageContaining("closed");
        staff.post("/instructor/extend", "person", "3", "until", "2027-03-09T12:00");
        assertThat(submit("3", "", 7).path("status").asText()).isEqualTo("ranked");
        assertThat(staff.send("/instructor/publish", Map.of()).body()).contains("Grade it again first", "the uploads");

        assertThat(grade("assignment")).isEqualTo(Map.of("1", "3.5", "2", "3.5", "3", "7"));
        assertThat(ManifestFile.read(running.graded().resolve("marking/1")).seed())
                .isEqualTo(running.league.folder().gradings().seed())
                .isNotEqualTo(
                        ManifestFile.read(running.graded().resolve("marking/3")).seed());
        assertThat(running.get("/me", tokens.get("3")).body()).contains("Final mark: 4 of 7");
        staff.post("/instructor/unpublish");
        assertThat(running.get("/me", tokens.get("3")).body()).doesNotContain("Final mark");
    }

    @Test
    void eachAssignmentHasItsOwnTeamsAndUploadsUnderTheSameLinksAndPseudonyms() throws Exception {
        String first = submit("1", "", 3).path("id").asText();
        String pseudonym = running.pseudonym(tokens.get("1"));
        staff.postFiles("/instructor/assignment", Map.of("Week2.yaml", WEEK));

        assertThat(running.pseudonym(tokens.get("1"))).isEqualTo(pseudonym);
        assertThat(running.standings().path("standings")).isEmpty();
        assertThat(running.client(tokens.get("1"))
                        .get("/api/submissions/" + first)
                        .path("assignment")
                        .asText())
                .isEqualTo("assignment");
        assertThatThrownBy(() -> submit("1", "", 1))
                .hasMessageContaining("(400)")
                .hasMessageContaining("assignment, Week2");
        assertThatThrownBy(() -> submit("1", "week9", 1)).hasMessageContaining("(404)");
        assertThatThrownBy(() -> TerminalGrading.assignmentFor(running.course.folder(), null, Optional.empty()))
                .hasMessageContaining("--assignment");

        staff.post("/instructor/close?assignment=assignment");
        staff.post("/instructor/regroup?assignment=week2", "person", "2", "group", "Blue");
        assertThat(running.post("/me/carry?assignment=week2", tokens.get("2"), "")
                        .statusCode())
                .isEqualTo(303);
        assertThat(submit("1", "", 5).path("assignment").asText()).isEqualTo("Week2");
        staff.post("/instructor/reopen?assignment=assignment");
        staff.post("/instructor/close?assignment=assignment");
        staff.post("/instructor/close?assignment=week2");

        assertThat(grade("week2")).isEqualTo(Map.of("1", "5", "2", "3", "3", "0"));
        assertThat(grade("assignment")).isEqualTo(Map.of("1", "3", "2", "3", "3", "0"));
        assertThat(staff.ask("/instructor/teams?assignment=assignment", Map.of())
                        .body())
                .contains("Ben Two (2) leaves " + pseudonym);
        assertThat(running.league.finalMarks().changes()).isEmpty();
        staff.post("/instructor/teams?assignment=assignment");
        assertThat(grade("assignment")).containsEntry("2", "0");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            /times      |            | due=soon                | due: &#39;soon&#39; is not a time
            /times      |            | late-until=2027-03-01   | needs a &#39;due&#39; that is earlier
            /extend     |            | until=2020-01-01        | An extension must end
            /mark       |            | score=1,000             | write points like 85
            /rename     |            | name=                   | must be one line
            /add        |            | id=1                    | must be one line
            /zone       |            | zone=Mars               | is not a time zone
            /roster     | r.csv      | ID,Name~77,Al Else      | seems to be another course
            /assignment | w.yaml     | title: x~gmes: 4        | w.yaml, line 2
            /assignment | w.yaml     | variants: dawson:3x900:misere | cannot be marked
            /assignment | w.yaml     | plugins: my.jar         | only a terminal may set this
            /assignment | w.yaml     | sandbox: off            | only a terminal may set this
            /assignment | w.yaml     | bots: ['exec:true']     | is no built-in bot
            /assignment | w.yaml     | description: ../../league.db | was not sent
            /assignment | w.txt      | title: x                | Choose one assignment file
            /assignment | assignment.yaml | games: 8           | began under other settings
            """)
    void whatIsBadGetsItsReasonBesideTheFormAndChangesNothing(String action, String file, String content, String reason)
            throws Exception {
        List<Log.Line> before = log();
        String page = staff.get("/instructor").body();

        HttpResponse<String> refused = file == null
                ? staff.send("/instructor" + action + "?person=1", Map.of(), content.split("=", -1))
                : staff.send("/instructor" + action, Map.of(file, content.replace('~', '\n')));

        assertThat(refused.statusCode()).isEqualTo(400);
        assertThat(refused.body().replace("&#39;", "'"))
                .containsPattern("(?s)id=\"" + action.substring(1) + "\"((?!</form>).)*"
                        + Pattern.quote(reason.replace("&#39;", "'")))
                .doesNotContain(temp.toString());
        assertThat(log()).isEqualTo(before);
        assertThat(staff.get("/instructor").body()).isEqualTo(page);
    }

    @Test
    void aRosterChangesNothingUntilItIsConfirmedHoweverLongItIs() throws Exception {
        Map<String, String> roster = Map.of(
                "roster.csv",
                IntStream.range(2, 300)
                        .mapToObj(id -> id + "," + (id == 2 ? "Ben Two" : "Student " + id) + "," + "x".repeat(1_000))
                        .collect(Collectors.joining("\n", "ID,Name,Remark\n", "\n")));
        String invitations = staff.get("/instructor/invitations.csv").body();

        assertThat(staff.ask("/instructor/roster", roster).body()).contains("Dropped Ann One (1)", "Added Student 299");
        assertThat(staff.get("/instructor/invitations.csv").body()).isEqualTo(invitations);
        assertThat(running.get("/api/me", tokens.get("1")).statusCode()).isEqualTo(200);
        int lines = log().size();

        assertThat(staff.postFiles("/instructor/roster", roster)).contains("Student 299");
        assertThat(running.get("/api/me", tokens.get("1")).statusCode()).isEqualTo(401);
        assertThat(log()).hasSize(lines + 1);
    }

    @Test
    @Tag("slow")
    void aJoinerIsMergedAWithdrawalUndoneAndAnAssistantsMarkLogged() throws Exception {
        submit("3", "", 1);
        tokens.put("joiner", running.course.enrolments().join("cy", "Cy"));
        submit("joiner", "", 7);
        submit("1", "", 3);
        StaffClient assistant =
                new StaffClient(staff.address(), staff.postForLink("/instructor/assistant", "name", "Tess"));

        staff.post("/instructor/merge", "person", "4", "into", "3");
        staff.post("/instructor/withdraw", "person", "1");
        RunningLeague.await(() ->
                running.standings().findValuesAsText("pseudonym").equals(List.of(running.pseudonym(tokens.get("3")))));
        staff.post("/instructor/reinstate", "person", "1");
        RunningLeague.await(() -> running.standings().path("standings").size() == 2);
        assistant.post("/instructor/mark", "person", "2", "adjust", "-0,5", "note", "=absent");
        staff.post("/instructor/close");

        assertThat(running.pseudonym(tokens.get("joiner"))).isEqualTo(running.pseudonym(tokens.get("3")));
        assertThat(grade("assignment")).isEqualTo(Map.of("1", "3", "2", "2.5", "3", "7"));
        assertThat(log().get(2))
                .extracting(Log.Line::who, Log.Line::text)
                .containsExactly("Tess (assistant)", "assignment: marked Ben Two (2) by hand, adjust: -0.5 (=absent)");
        assertThat(Classes.unzip(
                        Files.write(temp.resolve("all.zip"), assistant.download("/instructor/submissions.zip"))))
                .hasSize(2);
    }

    @Test
    void anInstructorsTextStaysTextAndAnOldFileUndoesNothingOfThePages() throws Exception {
        staff.postFiles(
                "/instructor/assignment",
                Map.of(
                        "assignment.yaml", WEEK + DUE + "description: task.md\nstarters: [start.py]\n",
                        "task.md", "**Win.** <script>alert(1)</script> [here](javascript:alert(1))",
                        "start.py", "# Begin here."));
        staff.postFiles(
                "/instructor/assignment",
                Map.of("assignment.yaml", WEEK + DUE + "description: task.md\nstarters: [given/start.py]\n"));
        assertThat(staff.ask(
                                "/instructor/assignment",
                                Map.of("assignment.yaml", WEEK + DUE + "description: other.md\n"))
                        .body())
                .contains("was not sent");
        staff.post("/instructor/zone", "zone", "europe/berlin");
        staff.post("/instructor/times", "due", "2027-03-05T23:59");
        running.close();
        running = new RunningLeague(temp.resolve("league"), WEEK + DUE);

        assertThat(running.get("/rules", "").body())
                .contains("<strong>Win.</strong> &lt;script&gt;", "2027-03-05 23:59:59 +01:00")
                .doesNotContain("javascript:", "Late work");
        assertThat(running.get("/starter?name=start.py", "").body()).isEqualTo("# Begin here.");
    }

    @Test
    void aLinkAnswersWithAPageSinceOfficeWouldFollowARedirectItself() throws Exception {
        HttpResponse<String> page = running.get(Invitations.ENTER + tokens.get("1"), "");

        assertThat(page.statusCode()).isEqualTo(200);
        assertThat(page.headers().firstValue("Refresh")).contains("0; url=/me");
    }

    @Test
    void aFileThatIsSentAgainChangesOnlyTheTimesThatWereEditedInIt() throws Exception {
        staff.post("/instructor/times", "due", "2027-03-03T10:00:00Z");

        staff.postFiles(
                "/instructor/assignment", Map.of("assignment.yaml", WEEK + DUE + "freeze: 2027-03-02 08:00 +00:00\n"));

        assertThat(running.league.assignment().due()).contains(Instant.parse("2027-03-03T10:00:00Z"));
        assertThat(running.league.assignment().get(AssignmentKeys.LATE_UNTIL)).isEmpty();
        assertThat(running.league.assignment().get(AssignmentKeys.FREEZE)).isPresent();
    }

    @Test
    @Tag("slow")
    void anExtensionLowersNoMarkAndEndingItMakesTheWorkLateAgain() throws Exception {
        submit("3", "", 6);
        running.now.set(Instant.parse("2027-03-03T12:00:00Z"));
        String late = submit("3", "", 1).path("id").asText();
        staff.post("/instructor/extend", "person", "3", "until", "2027-03-09T12:00");
        assertThat(running.league.folder().versions().find(late).orElseThrow().late())
                .isFalse();
        assertThat(grade("assignment")).containsEntry("3", "6");
        assertThat(staff.get("/instructor/marks").body()).doesNotContain("Ctrl-C", " --");
        staff.post("/instructor/extend", "person", "3", "until", "");
        assertThat(running.league.folder().versions().find(late).orElseThrow().late())
                .isTrue();
        staff.postFiles("/instructor/assignment", Map.of("week2.yaml", WEEK));
        String carried = running.post("/me/carry?assignment=week2", tokens.get("3"), "")
                .headers()
                .firstValue("Location")
                .orElseThrow();
        assertThat(running.client(tokens.get("3"))
                        .awaitPast(carried.replaceAll(".*/|\\?.*", ""), RunningLeague.UNSETTLED)
                        .path("score")
                        .asInt())
                .isEqualTo(6);
    }

    @Test
    @Tag("slow")
    void theInstructorsStarterIsNobodysWork() throws Exception {
        String starter = LeagueBots.slipping(100);
        staff.postFiles(
                "/instructor/assignment",
                Map.of("assignment.yaml", WEEK + DUE + "starters: start.py\n", "start.py", starter));

        assertThat(running.submit(tokens.get("3"), "# Mine.\r\n" + starter.replace("\n", "\r\n"))
                        .path("reason")
                        .asText())
                .contains("the starter, unchanged");
        running.grade();
        assertThat(Classes.column(running.graded(), "status")).containsEntry("3", "starter");

        staff.post("/instructor/reopen");
        running.submit(tokens.get("1"), starter + "ann = 1\n");
        running.submit(tokens.get("3"), starter + "print(2)\n");
        assertThat(staff.get("/instructor/similarity").body()).contains("No two");
    }

    @Test
    void aJoinerWhoWorkedInAGroupKeepsItsMarkWhenMergedAfterTheClose() throws Exception {
        running.course.enrolments().join("cy", "Cy");
        staff.post("/instructor/regroup", "person", "4", "group", "Red");
        submit("1", "", 5);
        staff.post("/instructor/close");

        staff.post("/instructor/merge", "person", "4", "into", "3");

        assertThat(grade("assignment")).isEqualTo(Map.of("1", "5", "2", "5", "3", "5"));
    }
}
