package org.nimarena.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.nimarena.league.LeagueBots.slipping;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.dataformat.csv.CsvMapper;
import com.fasterxml.jackson.dataformat.csv.CsvSchema;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.nimarena.grading.Classes;
import org.nimarena.league.LeagueBots;
import org.nimarena.league.RunningLeague;
import org.nimarena.league.store.LeagueFolder;
import org.nimarena.reports.Report;
import org.nimarena.reports.Standing;
import org.nimarena.reports.Tally;

/** What grade, serve and submit do with a league. */
@Timeout(600)
class LeagueCommandsTest {
    @TempDir
    Path temp;

    private Path data;

    @BeforeEach
    void chooseAFolder() {
        LeagueBots.assumeTheyRun();
        data = temp.resolve("the league #1");
    }

    @Test
    @Tag("slow")
    void standingsAreThoseOfAClassTournamentOfTheActiveVersions() throws Exception {
        String assignment = LeagueBots.ASSIGNMENT.replaceAll("(?m)^.*hidden.*\n", "") + "bots: [random]\n";
        Map<String, String> ids = new HashMap<>();
        Map<String, Double> marks = new HashMap<>();
        JsonNode standings;
        try (RunningLeague running = new RunningLeague(data, assignment)) {
            for (Map.Entry<String, Integer> student :
                    Map.of("ann", 0, "bob", 30, "cy", 30, "di", 100).entrySet()) {
                String token = running.enrol(student.getKey());
                running.client(token).upload("bot.py", slipping(60).getBytes(UTF_8));
                marks.put(
                        student.getKey(),
                        running.submit(token, slipping(student.getValue()))
                                .path("score")
                                .asDouble());
                assertThat(running.submit(token, LeagueBots.broken())
                                .path("reason")
                                .asText())
                        .contains("SyntaxError");
                ids.put(running.pseudonym(token), student.getKey());
            }
            standings = running.standings();
            assertThat(standings.path("pending").asInt()).isZero();
        }

        Path out = temp.resolve("graded");
        Cli.grade(data, "--seed", 987654321, "--out", out);

        List<Map<String, String>> grades = new CsvMapper()
                .readerForMapOf(String.class)
                .with(CsvSchema.emptySchema().withHeader())
                .<Map<String, String>>readValues(out.resolve("grades.csv").toFile())
                .readAll();
        Report report = Tally.of(out).report();
        assertThat(standings.path("standings")).hasSize(5);
        assertThat(grades).hasSize(4);
        for (JsonNode row : standings.path("standings")) {
            String id = ids.get(row.path("pseudonym").asText());
            Standing graded = report.standing(id == null ? "random" : "Name of " + id);
            assertThat(row.path("games").asLong()).isEqualTo(graded.games()).isEqualTo(48);
            assertThat(row.path("winRate").asDouble()).isEqualTo(graded.winRate());
            assertThat(row.path("interval").path("low").asDouble())
                    .isEqualTo(graded.interval().low());
            if (id != null) {
                assertThat(grades)
                        .filteredOn(grade -> id.equals(grade.get("id")))
                        .singleElement()
                        .satisfies(grade -> {
                            assertThat(grade)
                                    .containsEntry("rank", row.path("rank").asText())
                                    .containsEntry(
                                            "pseudonym", row.path("pseudonym").asText());
                            assertThat(Double.valueOf(grade.get("score"))).isEqualTo(marks.get(id));
                        });
            }
        }

        Cli.grade(data, "--no-tournament", "--out", temp.resolve("fresh"));
        assertThat(temp.resolve("fresh/grading.json")).content(UTF_8).doesNotContain("987654321");
    }

    @Test
    @Tag("slow")
    void aBackupOfARunningLeagueGoesOnElsewhere() throws Exception {
        String ann;
        JsonNode before;
        Map<String, String> marks;
        Path restored = temp.resolve("restored");
        try (RunningLeague running = new RunningLeague(data, LeagueBots.ASSIGNMENT)) {
            ann = running.enrol("ann");
            running.submit(ann, slipping(0));
            running.submit(running.enrol("bob"), slipping(100));
            before = running.standings();
            marks = Classes.column(running.grade(), "score");
            running.post("/instructor/reopen", running.instructor, "");
            running.save("/instructor/backup.zip", running.instructor, temp.resolve("backup.zip"));
            assertThat(Cli.run("serve", "--data", data, "--port", 0).err()).contains("another server is using");
        }
        RunningLeague.unzip(Files.newInputStream(temp.resolve("backup.zip")), restored);

        try (RunningLeague running = new RunningLeague(restored, null)) {
            assertThat(Classes.column(running.graded(), "score")).isEqualTo(marks);
            assertThat(running.standings()).isEqualTo(before);
            assertThat(running.submit(ann, slipping(0) + "# A comment rerolls nothing.\n")
                            .path("status")
                            .asText())
                    .isEqualTo("ranked");
            assertThat(running.standings()).isEqualTo(before);
        }
        if (restored.getFileSystem().supportedFileAttributeViews().contains("posix")) {
            assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(restored)))
                    .isEqualTo("rwx------");
        }
        assertThat(Cli.grade(restored, "--out", temp.resolve("again")).out()).contains("No mark has changed");
        assertThat(Classes.column(temp.resolve("again"), "score")).isEqualTo(marks);
        assertThat(Cli.run("serve", "--data", restored, "--games", 8).err()).contains("games changed from 6 to 8");
    }

    @Test
    void eachOfAGroupSubmitsWithALinkOfTheirOwn() throws Exception {
        try (RunningLeague running = new RunningLeague(data, LeagueBots.ASSIGNMENT)) {
            Map<String, String> tokens = running.roster("ID,Name,Group\n1,\"Doe, Zoë\",A\n2,=Bob,A\n3,Cy,\n");
            assertThat(data.resolve("invitations.csv")).content(UTF_8).contains("Doe, Zoë", "'=Bob");

            Path bot = Files.createDirectory(temp.resolve("bot"));
            Files.writeString(bot.resolve("bot.py"), slipping(0));
            assertThat(Cli.run("submit", bot, "--to", running.link(tokens.get("1")))
                            .out())
                    .contains("Practice mark: 100", "nobody to play yet");
            Cli broken = Cli.run(
                    "submit",
                    Files.writeString(temp.resolve("bad.py"), LeagueBots.broken()),
                    "--to",
                    running.link(tokens.get("3")));
            assertThat(broken.status()).isEqualTo(1);
            assertThat(broken.out()).contains("Rejected", "SyntaxError");

            running.post("/instructor/renew", running.instructor, "person=1");
            assertThat(running.get("/api/me", tokens.get("1")).statusCode()).isEqualTo(401);
            assertThat(running.get("/api/me", tokens.get("2")).statusCode()).isEqualTo(200);
            running.staff().post("/instructor/withdraw", "person", "1");
            RunningLeague.await(() -> running.standings().path("standings").isEmpty());
        }
    }

    @Test
    void aTerminalChecksWhatTheServerLeftInTheQueue() throws Exception {
        try (RunningLeague running = new RunningLeague(data, LeagueBots.NIM_ALONE)) {
            running.submit(running.enrol("ann"), slipping(0));
        }
        try (LeagueFolder folder = LeagueFolder.open(data)) {
            folder.uploads()
                    .add(
                            "bot.py",
                            LeagueBots.broken().getBytes(UTF_8),
                            id -> folder.versions()
                                    .add(folder.teams().all().get(0), id, "bot.py", RunningLeague.START, false, null));
        }

        assertThat(Cli.grade(data, "--out", temp.resolve("out")).err()).contains("Checking 1 upload");

        assertThat(Classes.column(temp.resolve("out"), "score")).isEqualTo(Map.of("ann", "100"));
    }

    @Test
    @Tag("slow")
    void aBotThatDeclinesTheContestIsToldWhyItHasNoRank() throws Exception {
        try (RunningLeague running = new RunningLeague(data, LeagueBots.ASSIGNMENT.replace("nim:4x1..3", "half:9"))) {
            Path bot = Files.writeString(
                    temp.resolve("bot.py"), slipping(0).replace("ready moves", "ready moves games=nim"));
            String token = running.enrol("s1");

            assertThat(Cli.run("submit", bot, "--to", running.link(token)).out())
                    .contains("It declines half:9");
            assertThat(running.get("/me", token).body()).contains("Your bot declines half:9");
        }
    }
}
