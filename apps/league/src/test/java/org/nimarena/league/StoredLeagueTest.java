package org.nimarena.league;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.util.List;
import java.util.Map;
import org.jdbi.v3.core.Jdbi;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.nimarena.course.MarkColumn;
import org.nimarena.course.Roster;
import org.nimarena.grading.Classes;
import org.nimarena.league.store.FolderGuards;
import org.nimarena.league.store.LeagueFolder;
import org.nimarena.league.store.Version;
import org.nimarena.run.RunFolder;

/** The fixtures are leagues as the releases stored them. Never renew one. */
@Timeout(600)
class StoredLeagueTest {
    /** A backup, in which Ann plays perfectly and Bob at random. */
    private static final String PLAIN = "league-format-1.zip";

    private static final String BOB = "b27fdd41bd2998f78be8c272a346c359";
    private static final String BOBS_UPLOAD = "b3a65815a976ef9c";

    /** Red (1, 2), Blue (3, 4), Eli (5) and a joiner have uploaded. Flo (6) came to Blue late, and it was graded once. */
    private static final String GRADED = "league-format-1-graded.zip";

    private static final String RED = "2f5e6fdfb2a448484d2ab1ab65e18a82";
    private static final String BLUE = "650958a5ddab014cae9ec4e09b810e8b";
    private static final String FLO = "cf2e70bc96dd945162288e01dc819dd2";
    private static final String JOINER = "89a13f09e5e7516ff187e1d43bcc0445";
    private static final Map<String, String> MARKS =
            Map.of("1", "103", "2", "103", "3", "81.14", "4", "81.14", "5", "40.29", "6", "81.14");

    @TempDir
    Path temp;

    private Path unpack(String fixture) throws IOException {
        LeagueBots.assumeTheyRun();
        RunningLeague.unzip(StoredLeagueTest.class.getResourceAsStream(fixture), temp.resolve("league"));
        return temp.resolve("league");
    }

    @Test
    void aLeagueOfFormatOneGoesOnAndIsGraded() throws Exception {
        try (RunningLeague running = new RunningLeague(unpack(PLAIN), null)) {
            JsonNode stored = running.standings();
            assertThat(stored.findValuesAsText("pseudonym")).containsExactly("Fearless Penguin", "Gilded Osprey");
            assertThat(running.get("/me/versions/" + BOBS_UPLOAD, BOB).body())
                    .contains("50.7 of 100", "threw away", "Rank 2");
            assertThat(running.get("/game?bot=Gilded+Osprey&opponent=Fearless+Penguin&game=3", "")
                            .body())
                    .containsAnyOf(
                            "\"Fearless Penguin\",\"Gilded Osprey\"],\"firstWon\":true",
                            "\"Gilded Osprey\",\"Fearless Penguin\"],\"firstWon\":false");

            JsonNode again = running.submit(
                    BOB,
                    running.get("/me/versions/" + BOBS_UPLOAD + "/file", BOB).body());
            assertThat(again.path("status").asText()).isEqualTo("ranked");
            assertThat(running.standings().findValuesAsText("games")).containsExactly("4", "4");
            assertThat(running.grade().resolve("gradebook.csv")).content(UTF_8).contains("ann,Ann,100");
        }
    }

    @Test
    @Tag("slow")
    void itsMarksStandAndItsSplitTeamIsNamedUntilItIsOpenedAgain() throws Exception {
        Path data = unpack(GRADED);
        try (RunningLeague running = new RunningLeague(data, null)) {
            assertThat(running.standings().findValuesAsText("pseudonym"))
                    .containsExactly("Jaunty Starfish", "Witty Ocelot", "Frosty Tapir", "Brisk Puffin");
            assertThat(running.pseudonym(JOINER)).isEqualTo("Witty Ocelot");
            assertThat(Term.marks(running.graded())).isEqualTo(MARKS);

            running.roster(Files.readString(data.resolve("roster.csv")));
            Path second = running.grade();
            assertThat(Term.marks(second)).containsEntry("6", "");
            assertThat(Classes.table(second.resolve("changes.csv"), "id")).containsOnlyKeys("6");
            assertThat(running.league.grading().progress().notes())
                    .anyMatch(note -> note.contains("has 0 games to play"));
            assertThat(second.resolve("review.txt"))
                    .content(UTF_8)
                    .contains("Cy Three (3) & Di Four (4) & Flo Six (6) in other teams", "Gus Guest (guest)")
                    .doesNotContain("Ann One (1) & Ben Two (2) in other");
            assertThat(running.pseudonym(BLUE)).isEqualTo("Frosty Tapir");

            running.post("/instructor/reopen", running.instructor, "");
            Map<String, String> tokens = running.roster(Files.readString(data.resolve("roster.csv")));

            assertThat(Term.marks(running.grade())).isEqualTo(MARKS);
            assertThat(running.graded().resolve("review.txt")).content(UTF_8).doesNotContain("in other teams");
            assertThat(running.pseudonym(RED)).isEqualTo("Jaunty Starfish");
            assertThat(running.get("/api/me", BLUE).statusCode()).isEqualTo(401);
            for (String token : List.of(tokens.get("3"), tokens.get("4"), FLO)) {
                assertThat(running.pseudonym(token)).isEqualTo("Frosty Tapir");
            }
        }
    }

    /** In week 1, which is published, Di (4) is dropped and Ida (s9) is marked by hand. Week 2 has a draft and late work. */
    @Test
    void aLeagueOfFormatTwoKeepsItsAssignmentsItsPeopleAndTheirMarks() throws Exception {
        String ann = "f332a4e4e4a5b652c0774cecf69c994e";
        String cy = "01ebf16c6ac72b450407c9d4c8a81cf9";
        String di = "e66a98b035e488f709c10c5f4ace013e";
        String assistant = "adcb594fe74dbb3c8bb5a1d52e8af905";
        try (RunningLeague running = new RunningLeague(unpack("league-format-2.zip"), null)) {
            assertThat(running.pseudonym(ann)).isEqualTo("Nocturnal Quokka");
            assertThat(running.get("/me?assignment=week1", cy).body()).contains("Final mark: 77.85");
            assertThat(running.client(cy).get("/api/me").findValuesAsText("status"))
                    .containsExactly("late");
            assertThat(running.get("/me/edit", ann).body()).contains("# Half done.", "<strong>every</strong>");
            assertThat(running.get("/instructor/log", assistant).body()).contains("On paper");
            assertThat(running.get("/api/me", di).statusCode()).isEqualTo(401);

            running.staff().post("/instructor/grade?assignment=week1");
            assertThat(Term.marks(running.graded()))
                    .isEqualTo(Map.of("1", "103", "2", "103", "3", "77.85", "4", "", "s9", "12"));

            running.staff().post("/instructor/add?assignment=week1", "id", "4", "name", "Di Four");
            assertThat(running.client(di).in("week1").get("/api/me").path("submissions"))
                    .hasSize(1);
        }
    }

    /** Its instructor's bot has data files, and has played four games against random. */
    @Test
    void aHouseBotWithDataKeepsItsVersionAndTheInstructorIsToldOnce() throws Exception {
        Path work = unpack("league-format-1-house.zip");
        Path data = work.resolve("league");
        try (Connection database = DriverManager.getConnection("jdbc:sqlite:" + data.resolve("league.db"));
                PreparedStatement move =
                        database.prepareStatement("UPDATE properties SET value = replace(value, 'WORK', ?)")) {
            move.setString(1, work.toString().replace('\\', '/'));
            move.execute();
        }

        for (int warnings : List.of(1, 0)) {
            try (RunningLeague running = new RunningLeague(data, null)) {
                assertThat(running.league.folder().versions().all()).hasSize(2).noneMatch(Version::withdrawn);
                assertThat(running.notes)
                        .filteredOn(note -> note.contains("whether the files of Instructor's bot have changed"))
                        .hasSize(warnings);
            }
        }
    }

    @Test
    void aSharedLinkEndsWhenAMemberIsDropped() throws Exception {
        Path data = unpack(GRADED);
        try (RunningLeague running = new RunningLeague(data, null)) {
            running.post("/instructor/close", running.instructor, "");

            Map<String, String> tokens =
                    running.roster(Files.readString(data.resolve("roster.csv")).replace("1,Ann One,Red\n", ""));

            assertThat(running.get("/api/me", RED).statusCode()).isEqualTo(401);
            assertThat(running.pseudonym(tokens.get("2"))).isEqualTo("Jaunty Starfish");
        }
    }

    @Test
    void aMigrationThatBreaksOffChangesNothing() throws Exception {
        Path data = unpack(GRADED);
        byte[] database = Files.readAllBytes(data.resolve("league.db"));
        Path roster = Files.move(data.resolve("roster.csv"), temp.resolve("roster.csv"));
        Files.createDirectory(data.resolve("roster.csv")); // It is read after the tables have changed.

        assertThatThrownBy(() -> LeagueFolder.open(data)).hasMessageContaining("roster.csv is a folder");

        assertThat(data.resolve("league.db")).hasBinaryContent(database);
        Files.move(roster, data.resolve("roster.csv"), StandardCopyOption.REPLACE_EXISTING);
        try (LeagueFolder folder = LeagueFolder.open(data)) {
            assertThat(folder.people().all()).hasSize(7);
        }
    }

    @Test
    void aLookAtItLeavesItInItsFormat() throws Exception {
        Path data = unpack(GRADED);
        byte[] database = Files.readAllBytes(data.resolve("league.db"));

        try (LeagueFolder folder = LeagueFolder.open(data, false)) {
            assertThat(folder.people().all()).hasSize(7);
        }

        assertThat(data.resolve("league.db")).hasBinaryContent(database);
    }

    @Test
    void itsRosterStaysInTheEncodingThatGaveItsNames() throws Exception {
        Path data = unpack(GRADED);
        String name = "Tom\u00e1\u0161 \u0160\u0165astn\u00fd";
        Jdbi.create("jdbc:sqlite:" + data.resolve("league.db").toUri())
                .useHandle(old -> old.execute("UPDATE students SET name = ? WHERE id = '5'", name));
        Path roster = data.resolve("roster.csv");
        Files.writeString(roster, Files.readString(roster).replace("Eli Five", name), Charset.forName("windows-1250"));

        try (LeagueFolder folder = LeagueFolder.open(data)) {
            assertThat(Roster.read(folder.people().roster().orElseThrow(), MarkColumn.NONE, notice -> {})
                            .entries())
                    .anyMatch(row -> row.student().name().equals(name));
        }
    }

    @Test
    void itIsNotMigratedUnderARunningServer() throws Exception {
        Path data = unpack(GRADED);
        try (RunFolder held = FolderGuards.lock(data)) {
            assertThatThrownBy(() -> LeagueFolder.open(data)).hasMessageContaining("another server is using");
        }
    }
}
