package org.nimarena.league;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.nimarena.league.Term.marks;
import static org.nimarena.league.Term.worth;
import static org.nimarena.settings.TournamentKeys.SEED;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.nimarena.course.CsvFile;
import org.nimarena.grading.Classes;
import org.nimarena.grading.GradingFile;
import org.nimarena.grading.StudentOverride;
import org.nimarena.host.Janitor;
import org.nimarena.league.people.Admission;
import org.nimarena.settings.SettingsBuilder;

/** Red has sent a bot worth 7 and Blue one worth 3. Then something happens, and the class is graded. */
@Execution(ExecutionMode.CONCURRENT)
@Tag("slow")
class TermTest {
    private static final String START =
            "ID,Name,Group\n1,Ann One,Red\n2,Ben Two,Red\n3,Cy Three,Red\n4,Di Four,Blue\n5,Eli Five,Blue\n";
    private static final Map<String, String> AS_AT_THE_START = Map.of("1", "7", "2", "7", "3", "7", "4", "3", "5", "3");

    @TempDir
    Path temp;

    private Term term;
    private Map<String, String> tokens;

    @BeforeEach
    void letEachGroupUpload() throws IOException {
        term = new Term(temp);
        term.roster(START);
        tokens = term.tokens();
        term.upload(tokens.get("1"), worth(7));
        term.upload(tokens.get("4"), worth(3));
    }

    @AfterEach
    void close() {
        term.close();
    }

    private static String review(Path grading) throws IOException {
        return Files.readString(grading.resolve("review.txt"));
    }

    @Test
    void aTeamKeepsItsWorkWhenItsFirstMemberIsDroppedAndSheGetsItBackOnHerReturn() throws IOException {
        assertThat(term.roster(START.replace("1,Ann One,Red\n", ""))).contains("Dropped Ann One (1)");

        Path graded = term.grade();
        assertThat(marks(graded)).isEqualTo(Map.of("2", "7", "3", "7", "4", "3", "5", "3"));
        assertThat(Classes.column(graded, "rank")).doesNotContainKey("1");
        assertThat(review(graded)).doesNotContain("by id alone");
        assertThat(term.team(tokens.get("1"))).isEmpty();

        assertThat(term.roster(START)).contains("Ann One (1) is back");
        assertThat(marks(term.grade())).isEqualTo(AS_AT_THE_START);
        assertThat(term.team(tokens.get("1")))
                .isEqualTo(term.team(term.tokens().get("1")))
                .isPresent();
    }

    @Test
    void aDroppedStudentReturnsByThePageButNotByTheJoinCode() throws IOException {
        term.roster(START.replace("1,Ann One,Red\n", ""));

        assertThatThrownBy(() -> term.enrolments.join("1", "Ann One")).hasMessageContaining("ask for your link");
        assertThatThrownBy(() -> term.enrolments.add("1", "Zed")).hasMessageContaining("is Ann One (1) already");
        term.enrolments.add("1", "Ann One");

        assertThat(marks(term.grade())).isEqualTo(AS_AT_THE_START);
    }

    @Test
    void aStudentWhoChangesGroupLeavesTheBotBehind() throws IOException {
        term.grade();

        assertThat(term.roster(START.replace("One,Red", "One,Blue")))
                .contains("Moved Ann One (1) from 'Red' to 'Blue'");

        Path graded = term.grade();
        assertThat(marks(graded)).isEqualTo(Map.of("1", "3", "2", "7", "3", "7", "4", "3", "5", "3"));
        assertThat(Classes.table(graded.resolve("changes.csv"), "id"))
                .hasSize(1)
                .hasEntrySatisfying("1", row -> assertThat(row).containsEntry("why", "now in another team"));
    }

    @Test
    void somebodyWhoWorkedAloneBringsTheirVersionsOnlyToAGroupThatHasNone() throws IOException {
        term.roster(START + "6,Flo Six,\n7,Gus Seven,\n8,Hal Eight,Green\n");
        term.upload(term.tokens().get("6"), worth(5));
        term.upload(term.tokens().get("7"), worth(6));

        term.roster(START + "6,Flo Six,Green\n7,Gus Seven,Blue\n8,Hal Eight,Green\n");

        Path graded = term.grade();
        assertThat(marks(graded)).containsAllEntriesOf(Map.of("6", "5", "8", "5", "7", "3", "4", "3"));
        assertThat(review(graded))
                .contains("the versions that Gus Seven (7) had as")
                .doesNotContain("that Flo");
    }

    @ParameterizedTest
    @CsvSource({"Crimson, Blue", "Blue, Red", "red., BLUE"})
    void aGroupThatIsRenamedKeepsItsWork(String red, String blue) throws IOException {
        term.roster(START.replace("Red", "<red>").replace("Blue", blue).replace("<red>", red));

        assertThat(marks(term.grade())).isEqualTo(AS_AT_THE_START);
    }

    @Test
    void aGroupThatIsRenamedAsOneMemberLeavesKeepsItsWork() throws IOException {
        term.roster(START.replace("One,Red", "One,Blue").replace("Red", "Crimson"));

        assertThat(marks(term.grade())).isEqualTo(Map.of("1", "3", "2", "7", "3", "7", "4", "3", "5", "3"));
    }

    @Test
    void theVersionsOfAGroupThatFallsApartAreNamed() throws IOException {
        term.roster(START.replace("Blue", ""));

        assertThat(review(term.grade())).contains("the versions that Di Four (4) & Eli Five (5) had as");
    }

    @ParameterizedTest
    @ValueSource(strings = {"roster", "page", "code"})
    void aLateJoinerUploadsForTheGroup(String route) throws IOException {
        String early = switch (route) {
            case "page" -> term.enrolments.add("6", "Flo");
            case "code" -> term.enrolments.join("6", "flo six");
            default -> "";
        };
        term.roster(START + "6,Flo Six,Blue\n");
        term.upload(early.isEmpty() ? term.tokens().get("6") : early, worth(5));

        assertThat(marks(term.grade()))
                .containsAllEntriesOf(Map.of("4", "5", "5", "5", "6", "5"))
                .hasSize(6);
    }

    @Test
    void aMarkGoesToItsOwnerThoughHerIdIsAnothersStudentNumber(@TempDir Path other) throws IOException {
        try (Term crossed = new Term(other)) {
            crossed.roster(
                    "Student,ID,SIS User ID,SIS Login ID,Section\n\"One, Ann\",50311,800,aone,A\n\"Two, Ben\",50312,50311,btwo,A\n");
            crossed.upload(crossed.tokens().get("50311"), worth(7));

            assertThat(marks(crossed.grade())).isEqualTo(Map.of("50311", "7", "50312", "0"));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"1", "001", "aone", "AOne", "aone@example.edu", "ben"})
    void anIdOrLoginThatTheRosterHasIsRefusedToANewcomer(String typed) throws IOException {
        term.roster("ID,Name,Login,Email\n1,Ann One,aone,\n2,Ben Two,,ben@example.edu\n");
        term.folder.versions().withdraw(term.team(tokens.get("1")).orElseThrow());

        assertThatThrownBy(() -> term.enrolments.join(typed, "Ann One"))
                .hasMessageContaining("ask for your link")
                .hasMessageNotContaining("Ben");
        assertThatThrownBy(() -> term.enrolments.add(typed, "Ann One")).hasMessageContaining("already");
    }

    @Test
    void twoStudentsOfOneNameAndAJoinerWhoseLoginLooksLikeItAreThreePeople() throws IOException {
        term.roster(START + "6,Li Wei,\n7,Li Wei,\n");
        term.upload(term.tokens().get("6"), worth(5));
        term.upload(term.enrolments.join("li_wei", "Wei Li"), worth(6));

        Path graded = term.grade();

        assertThat(marks(graded))
                .containsAllEntriesOf(Map.of("6", "5", "7", "0"))
                .hasSize(7);
        assertThat(Classes.column(graded, "score")).containsEntry("li_wei", "6");
        assertThat(Classes.column(graded, "name")).containsEntry("li_wei", "Wei Li");
        assertThat(review(graded)).contains("Wei Li (li_wei) joined by code", "Li Wei (6) or Li Wei (7)");
    }

    @ParameterizedTest
    @CsvSource({"code, Mallory", "code, John Six", "page, Mallory", "dropped, Mallory"})
    void whoeverHasTheIdOfANewcomersRowStaysAPersonOfTheirOwn(String route, String name) throws IOException {
        if (route.equals("dropped")) {
            term.roster(START + "6," + name + ",\n");
        }
        String token = switch (route) {
            case "code" -> term.enrolments.join("6", name);
            case "page" -> term.enrolments.add("6", name);
            default -> term.tokens().get("6");
        };
        term.upload(token, worth(5));
        term.roster(START + "7,Gus Seven,\n");

        assertThat(term.roster(START + "6,Flo Six,\n")).anyMatch(line -> line.contains("stays a person of their own"));

        assertThat(marks(term.grade())).containsEntry("6", "0");
        assertThat(term.team(token)).isNotEqualTo(term.team(term.tokens().get("6")));
    }

    /** Each one's new id is the next one's old. */
    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aRosterThatKnowsEverybodyByAnotherIdKeepsTheirMarks(boolean onlyForTheGrading) throws IOException {
        String canvas = """
                Student,ID,SIS User ID,Section
                "One, Ann",2,1,A
                "Two, Ben",3,2,A
                "Three, Cy",4,3,A
                "Four, Di",5,4,A
                "Five, Eli",6,5,A
                """;
        if (!onlyForTheGrading) {
            assertThat(term.roster(canvas)).allMatch(line -> line.contains(" is now "));
            assertThat(term.tokens()).containsEntry("2", tokens.get("1")).hasSize(5);
        }
        Path given = onlyForTheGrading ? Files.writeString(temp.resolve("canvas.csv"), canvas) : null;

        assertThat(marks(term.grade(new SettingsBuilder(), given, false)))
                .isEqualTo(Map.of("2", "7", "3", "7", "4", "7", "5", "3", "6", "3"));
    }

    @Test
    void aRosterWhoseRowsWereNumberedAnewIsRefused() {
        assertThatThrownBy(() -> term.roster("ID,Name\n1,Ann One\n2,Cy Three\n3,Di Four\n4,Eli Five\n"))
                .hasMessageContaining("keep each student's id as it was");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Red", "Section A"})
    void aRosterThatIsTakenBackLeavesEverybodyTheirWork(String mistake) throws IOException {
        String roster = START + "6,Flo Six,\n7,Gus Seven,\n";
        term.roster(roster);
        term.upload(term.tokens().get("6"), worth(5));
        term.upload(term.tokens().get("7"), worth(6));

        term.roster(roster.replaceAll("(?m),(Red|Blue|)$", "," + mistake));
        term.roster(roster);

        assertThat(marks(term.grade()))
                .containsAllEntriesOf(AS_AT_THE_START)
                .containsAllEntriesOf(Map.of("6", "5", "7", "6"));
    }

    @Test
    void aGroupThatGetsADroppedGroupsNameGetsNoneOfItsWork() throws IOException {
        term.roster(START + "6,Flo Six,Green\n");

        term.roster("ID,Name,Group\n4,Di Four,Blue\n6,Flo Six,Red\n");

        assertThat(marks(term.grade())).isEqualTo(Map.of("4", "3", "6", "0"));
    }

    @Test
    void handMarksStayWithTheLeagueWhateverBecomesOfTheGradingsFolder(@TempDir Path other) throws IOException {
        term.overrides = Files.writeString(temp.resolve("mine.csv"), "id,score\n5,6.5\n");
        Path first = term.grade();
        term.overrides = null;
        try (Term another = new Term(other)) {
            another.roster(START);
            another.upload(another.tokens().get("1"), worth(1));
            another.overrides = Files.writeString(temp.resolve("theirs.csv"), "id,score\n1,2\n");
            Janitor.delete(first);
            Files.move(another.grade(), first);
        }
        term.roster(START.replace("5,Eli Five,Blue\n", ""));
        assertThat(term.grade().resolve("changes.csv")).doesNotExist();
        term.roster(START);

        assertThat(marks(term.grade())).containsAllEntriesOf(Map.of("1", "7", "5", "6.5"));
    }

    @Test
    void aGradingThatNamesAnEarlierOneHasTheLeaguesHandMarksOfToday() throws IOException {
        term.overrides = Files.writeString(temp.resolve("first.csv"), "id,score\n5,6.5\n");
        term.from = term.grade(new SettingsBuilder(), null, false);
        term.overrides = null;

        term.folder.handMarks().set(4, term.folder.handMarks().of(5));
        assertThat(marks(term.grade(new SettingsBuilder(), null, false)))
                .containsAllEntriesOf(Map.of("4", "6.5", "5", "6.5"));

        term.overrides = Files.writeString(temp.resolve("second.csv"), "id,adjust\n4,-1\n");
        term.grade(new SettingsBuilder(), null, false);
        term.overrides = null;
        assertThat(term.folder.log().before(Long.MAX_VALUE, 1).get(0).text()).contains("5: from score: 6.5 to none");

        term.folder.handMarks().set(4, StudentOverride.NONE);
        assertThat(marks(term.grade(new SettingsBuilder(), null, false))).isEqualTo(AS_AT_THE_START);
    }

    @Test
    void aClosedAssignmentKeepsAGroupsNameAsItWasWritten() throws IOException {
        term.closing.close();
        term.roster(START.replace("Red", "Green"));

        assertThat(term.team(tokens.get("1")).orElseThrow().groupName()).isEqualTo("Red");
    }

    @Test
    void aRosterEndsAJoinCodeThatWasDrawnButNotOneThatWasChosen() throws IOException {
        Admission admission = new Admission(term.folder.database());
        admission.drawJoinCode();
        assertThat(term.roster(START + "6,Flo Six,\n")).anyMatch(line -> line.startsWith("The join code ends"));
        assertThat(admission.joinCode()).isEmpty();

        admission.setJoinCode("guests");
        term.roster(START);
        assertThat(admission.joinCode()).contains("guests");
    }

    @Test
    void oneWhomStaffAddedIsInTheGradebookAndOutlastsARoster() throws IOException {
        term.upload(term.enrolments.add("s9", "Ida Nine"), worth(5));
        term.roster(START + "6,Flo Six,\n");

        assertThat(Classes.table(term.grade().resolve("gradebook.csv"), "ID").get("s9"))
                .isEqualTo(Map.of("ID", "s9", "Name", "Ida Nine", "Group", "", "Nim bot", "5"));
    }

    @Test
    void theNewestVersionThatPassesCountsThoughNoneWasCheckedYet() throws IOException {
        term.upload(tokens.get("5"), worth(6));
        term.upload(tokens.get("5"), Term.BROKEN);
        term.upload(tokens.get("2"), Term.BROKEN);

        assertThat(marks(term.grade())).containsAllEntriesOf(Map.of("1", "7", "4", "6"));
    }

    @Test
    void aWithdrawnBotIsMarkedButUnranked() throws IOException {
        term.upload(term.enrolments.add("6", "Flo Six"), worth(1));
        term.folder.versions().withdraw(term.team(tokens.get("1")).orElseThrow());

        Path graded = term.grade();

        assertThat(marks(graded)).containsAllEntriesOf(AS_AT_THE_START);
        assertThat(Classes.column(graded, "rank")).containsAllEntriesOf(Map.of("1", "", "4", "1", "6", "2"));
        assertThat(review(graded)).contains("is withdrawn");
    }

    @Test
    void everyGradingHasTheOneSeedUntilANewOneIsDrawn() throws IOException {
        Object first = seed(term.grade());
        term.upload(tokens.get("4"), worth(5));
        term.restart(Term.START);

        Path second = term.grade();
        assertThat(seed(second))
                .isEqualTo(first)
                .isNotEqualTo(LeagueSettings.stored(term.folder).orElseThrow().get("seed"));
        assertThat(Classes.table(second.resolve("changes.csv"), "id")).containsOnlyKeys("4", "5");

        assertThat(seed(term.grade(new SettingsBuilder().flag(SEED, "1"), null, false)))
                .isEqualTo(1);
        assertThat(seed(term.grade())).isEqualTo(first);

        Object drawn = seed(term.grade(new SettingsBuilder().flag(SEED, "new"), null, false));
        assertThat(seed(term.grade())).isEqualTo(drawn).isNotEqualTo(first);
    }

    private static Object seed(Path grading) throws IOException {
        return GradingFile.read(grading).assignment().get("seed");
    }

    @Test
    void aRosterThatWouldDropEverybodyIsRefusedAsAnotherCourses() throws IOException {
        assertThatThrownBy(() -> term.roster("ID,Name\n11,Zed\n")).hasMessageContaining("another course's");
        assertThatThrownBy(() -> term.roster("ID,Name\n11,Zed\n5,Yan\n")).hasMessageContaining("another course's");

        assertThat(marks(term.grade())).isEqualTo(AS_AT_THE_START);
    }

    @Test
    void aRosterWithoutGroupsOrNamesLeavesThemAsTheyAre() throws IOException {
        assertThat(term.roster("ID,Email\n1,a@x.edu\n2,b@x.edu\n3,c@x.edu\n4,d@x.edu\n5,e@x.edu\n"))
                .containsExactly("The roster changes nobody.");

        Path graded = term.grade();
        assertThat(marks(graded)).isEqualTo(AS_AT_THE_START);
        assertThat(Classes.column(graded, "name")).containsEntry("2", "Ben Two");
    }

    @Test
    void theSameRosterAgainUndoesNothingThatWasDoneOnThePage() throws IOException {
        String without = START.replace("1,Ann One,Red\n", "");
        term.roster(without);
        term.enrolments.add("1", "Ann One");

        assertThat(term.roster(without)).singleElement().asString().contains("the same as last time");
    }

    @Test
    void aRosterThatLostItsLeadingZerosHasTheSameStudents() throws IOException {
        term.roster(START + "0042917,Flo Six,\n");
        term.upload(term.tokens().get("0042917"), worth(5));

        assertThat(term.roster(START + "42917,Flo Six,\n")).noneMatch(line -> line.startsWith("Dropped"));

        assertThat(marks(term.grade())).containsEntry("42917", "5");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void teamsAndRanksAreFixedFromTheCloseUntilItIsOpenedAgain(boolean byTheDeadline) throws IOException {
        term.roster(START + "6,Flo Six,\n");
        term.upload(term.tokens().get("6"), worth(5));
        if (byTheDeadline) {
            term.restart(Instant.parse("2027-04-02T00:00:00Z"));
        } else {
            term.closing.close();
        }
        Map<String, String> ranks = Classes.column(term.grade(), "rank");

        term.roster(START.replace("One,Red", "One,Blue") + "7,Gus Seven,Red\n");

        Path closed = term.grade();
        assertThat(marks(closed))
                .containsAllEntriesOf(AS_AT_THE_START)
                .containsEntry("7", "0")
                .doesNotContainKey("6");
        assertThat(Classes.column(closed, "rank")).containsAllEntriesOf(ranks);
        assertThat(review(closed))
                .contains("another team than their group\n- Ann One (1) changed groups after the assignment closed");

        term.enrolments.teams().reopen(term.closing, "");
        Path opened = term.grade();
        assertThat(marks(opened)).containsAllEntriesOf(Map.of("1", "3", "7", "7"));
        assertThat(Classes.column(opened, "rank")).containsEntry("4", "2").doesNotContainKey("6");
    }

    @Test
    void aRosterThatIsGivenToTheGradingChangesNoTeam() throws IOException {
        Path fresh =
                Files.writeString(temp.resolve("fresh.csv"), START.replace("One,Red", "One,Blue") + "9,Ida Nine,Red\n");

        assertThat(marks(term.grade(new SettingsBuilder(), fresh, false)))
                .containsAllEntriesOf(AS_AT_THE_START)
                .containsEntry("9", "");
    }

    @Test
    void aNamedEncodingIsKeptForTheGrading() throws IOException {
        Charset dos = Charset.forName("IBM852");
        term.roster(new CsvFile("roster.csv", (START + "6,\u0141o\u015b,\n").getBytes(dos), dos));

        assertThat(Classes.table(term.grade().resolve("gradebook.csv"), "ID").get("6"))
                .containsEntry("Name", "\u0141o\u015b");
    }

    @Test
    void aRosterPastTheLimitChangesNothing() {
        String crowd = IntStream.range(10, 5_010).mapToObj(id -> id + ",S,\n").collect(Collectors.joining());

        assertThatThrownBy(() -> term.roster(START + crowd)).hasMessageContaining("at most 5,000");
        assertThat(term.folder.people().all()).hasSize(5);
    }
}
