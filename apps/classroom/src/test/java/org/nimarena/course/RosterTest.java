package org.nimarena.course;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.nimarena.grading.Classes.files;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.nimarena.grading.Classes;
import org.nimarena.pages.Csv;

class RosterTest {
    private static final BigDecimal POINTS = new BigDecimal(100);
    private static final String CANVAS = """
            Student,ID,SIS User ID,SIS Login ID,Section,Quiz (1),Nim bot (2),Current Score
            ,,,,,,Manual Posting,
                Points Possible,,,,,5.00,20.00,(read only)
            "S\u00e1mple, One",1001,007,one@example.edu,A,-1.00,,50
            "Sample, Two",1002,008,two@example.edu,A,4.00,EX,80
            "Sample, Three",1003,009,three@example.edu,A,,,
            """;
    private static final String MOODLE = """
            ID;Vollst\u00e4ndiger Name;E-Mail-Adresse;Status;Gruppe;Bewertung;Bestwertung;Bewertung kann ge\u00e4ndert werden;Zuletzt ge\u00e4ndert
            Teilnehmer/in11;One;1@example.edu;Zur Bewertung abgegeben - 2 Stunden 5 Minuten sp\u00e4ter;Team A;;100,00;Ja;-
            Teilnehmer/in12;Two;2@example.edu;Zur Bewertung abgegeben - 2 Stunden 5 Minuten sp\u00e4ter;Team A;;100,00;Ja;-
            Teilnehmer/in13;Three;3@example.edu;Zur Bewertung abgegeben - Verl\u00e4ngert bis: 3. M\u00e4rz 2027, 10:00;Lab - Team 2 b;;100,00;Ja;-
            """;

    @TempDir
    Path folder;

    private final List<Notice> notices = new ArrayList<>();

    private Roster read(byte[] file, String title) throws IOException {
        return Roster.read(new CsvFile("roster.csv", file, null), new MarkColumn(title, POINTS), notices::add);
    }

    private Roster read(String text) throws IOException {
        return read(text.getBytes(UTF_8), "Nim bot");
    }

    private ClassList enrol(String roster, Object... namesAndContents) throws IOException {
        return Importer.classOf(
                Classes.open(Classes.write(folder.resolve("c.zip"), files(namesAndContents))), read(roster), null);
    }

    /** A star marks the late, and a question mark those in doubt. */
    private static List<String> summary(ClassList list) {
        return list.entries().stream()
                .map(entry -> entry.key() + ": " + entry.name() + (entry.late() ? "*" : "")
                        + (entry.members().get(0).row() == Member.Row.IN_DOUBT ? "?" : ""))
                .toList();
    }

    /** Everybody without a mark has sent nothing. */
    private List<List<String>> filled(Roster roster, Map<String, BigDecimal> byId) {
        Map<Student, BigDecimal> marks = new HashMap<>();
        Set<Student> sentNothing = new HashSet<>();
        for (Roster.Entry entry : roster.entries()) {
            if (byId.containsKey(entry.student().id())) {
                marks.put(entry.student(), byId.get(entry.student().id()));
            } else {
                sentNothing.add(entry.student());
            }
        }
        return roster.gradebook().filled(marks, sentNothing, POINTS, notices::add);
    }

    @Test
    void marksAreScaledToTheColumnAndTheExcusedStaySo() throws IOException {
        List<List<String>> rows = filled(read(CANVAS), Map.of("1001", new BigDecimal("87.5"), "1002", POINTS));

        assertThat(rows)
                .map(row -> row.get(5))
                .containsExactly("Nim bot (2)", "Manual Posting", "20.00", "17.5", "EX", "0");
        assertThat(rows.get(0))
                .containsExactly("Student", "ID", "SIS User ID", "SIS Login ID", "Section", "Nim bot (2)");
    }

    @Test
    void aColumnIsAddedIfNoneHasTheTitle() throws IOException {
        List<List<String>> rows = filled(read(CANVAS.getBytes(UTF_8), "Week 2"), Map.of("1001", BigDecimal.TEN));

        assertThat(rows).map(row -> row.get(5)).containsExactly("Week 2", "", "100", "10", "0", "0");
    }

    @Test
    void aSpreadsheetsWaysOfSavingChangeNothing() throws IOException {
        List<Roster.Entry> clean = read(CANVAS).entries();
        String tabs = CANVAS.replaceAll(",(?! )", "\t");
        for (byte[] saved : List.of(
                ("\uFEFF" + CANVAS.replace("\n", ",,\r\n") + ",,,\r\n").getBytes(UTF_8),
                ("sep=;\n" + tabs.replace('\t', ';')).getBytes(Charset.forName("windows-1252")),
                ("Grades, week 1\n\n" + tabs).getBytes(StandardCharsets.UTF_16),
                ("```csv\n" + CANVAS.replace(", One", ",\u00a0One") + "```\n").getBytes(UTF_8),
                (" ``` csv \n" + CANVAS + " ``` \n").getBytes(UTF_8),
                ("~~~\n" + CANVAS + "~~~").getBytes(UTF_8),
                Normalizer.normalize(CANVAS, Normalizer.Form.NFD).getBytes(UTF_8),
                CANVAS.replace(",1001,", ",\"1,001\",")
                        .replace(",1002,", ",1002.0,")
                        .getBytes(UTF_8))) {
            assertThat(read(saved, "Nim bot").entries()).isEqualTo(clean);
        }
    }

    @Test
    void aTranslatedWorksheetGivesGroupsAndLateness() throws IOException {
        // The first group's id is also the third participant's.
        ClassList enrolment = enrol(MOODLE, "Team A_13_assignsubmission_file/A.java", "x");

        assertThat(summary(enrolment)).containsExactly("13: One & Two*", "missing 13: Three");
        assertThat(Csv.text(filled(read(MOODLE), Map.of("11", new BigDecimal(103)))))
                .contains("\"Team A\",100,\"100,00\",Ja,-");
    }

    @Test
    void anEnglishWorksheetIsReadByItsHeadings() throws IOException {
        Roster roster = read(
                "Full name,Identifier,Maximum grade,Status,Grade\nOne,Participant 11,10.00,Submitted - 1 day late,n/a\n");

        assertThat(filled(roster, Map.of("11", new BigDecimal(55))).get(1)).endsWith("5.5");
        assertThat(roster.entries().get(0).late()).isTrue();
    }

    @Test
    void aPlainTableIsNotTakenForAWorksheet() throws IOException {
        assertThat(filled(read("ID,Name,Quiz,Year\ns01,One,7,2\n"), Map.of("s01", POINTS))
                        .get(1))
                .containsExactly("s01", "One", "7", "2", "100");
    }

    @Test
    void aGroupsCopiesBecomeOneHandinWithFeedbackForEach() throws IOException {
        ClassList enrolment = enrol(
                MOODLE,
                "Team A-One_11_assignsubmission_file_/A.java",
                "x",
                "Team A-Two_12_assignsubmission_file_/A.java",
                "x",
                "Three_13_assignsubmission_file_/A.java",
                "x");

        assertThat(summary(enrolment)).containsExactly("11: One & Two*", "13: Three");
        assertThat(enrolment.entries().get(0).feedbackNames()).hasSize(2);
    }

    @Test
    void aSubmissionThatIsOnNoRowIsKept() throws IOException {
        ClassList enrolment = enrol(CANVAS, "one_1001_1_A.java", "x", "visitor_77_2_A.java", "x");

        assertThat(summary(enrolment))
                .containsExactly(
                        "1001: S\u00e1mple, One",
                        "missing 1002: Sample, Two?",
                        "missing 1003: Sample, Three?",
                        "77: visitor");
        assertThat(enrolment.members())
                .filteredOn(member -> member.row() == Member.Row.NONE)
                .map(member -> member.student().id())
                .containsExactly("77");
    }

    @Test
    void plainFoldersAreMatchedByIdLoginOrName() throws IOException {
        assertThat(summary(enrol(CANVAS, "7.java", "x", "two.java", "x", "three_sample.java", "x")))
                .containsExactly("7: S\u00e1mple, One", "two: Sample, Two", "three_sample: Sample, Three");
    }

    @Test
    void aRosterOfAnotherClassOrSystemIsRefused() {
        assertThatThrownBy(() -> enrol(CANVAS, "visitor_77_2_A.java", "x"))
                .hasMessageContaining("no submission is from anybody on the roster");
        assertThatThrownBy(() -> enrol(MOODLE, "one_11_2_A.java", "x"))
                .hasMessageContaining("from Canvas, but the roster is not");
        assertThatThrownBy(() -> read(Classes.zip(files("xl/workbook.xml", "x")), "Nim bot"))
                .hasMessageContaining("save it as CSV");
    }

    private String gradebook(String roster, String id) throws IOException {
        return Csv.text(filled(read(roster), Map.of(id, new BigDecimal(50)))).replace("\"", "");
    }

    private static String worksheet(String... groups) {
        return "Identifier,Full name,Status,Group,Grade,Maximum grade\n"
                + IntStream.range(0, groups.length)
                        .mapToObj(row -> "Participant 1" + row + ",P" + (char) ('a' + row) + ",Submitted," + groups[row]
                                + ",,100\n")
                        .collect(Collectors.joining());
    }

    @Test
    void canvasGetsItsIdentityColumnsInItsOwnOrderAndOurs() throws IOException {
        assertThat(gradebook("""
                        Last Name,First Name,Group,id,SIS User ID,Notes,Quiz (1),Nim bot (2)
                        Points Possible,,,,,,5,"1,000.00"
                        Lee,Ann,Red,"1,001",s1,shy,4,
                        Average,,,,,,4,
                        """, "1001")).isEqualTo("""
                        Student,ID,Section,Nim bot (2)
                            Points Possible,,,1000.00
                        Lee, Ann,1001,,500
                        """);
    }

    @ParameterizedTest
    @ValueSource(strings = {"1,000.00", "1.000,00", "1 000,00", "1\u00a0000", "1'000.0", "1000", "1000,000", "1E+03"})
    void aMaximumIsReadInAnyLocale(String maximum) throws IOException {
        assertThat(gradebook(CANVAS.replace("20.00", '"' + maximum + '"'), "1001"))
                .contains("A,500\n");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"1,000 | two ways", "1.000 | two ways", "(read only) | not a number", "1,00,0 | not a number"})
    void aMaximumThatCannotBeReadIsRefused(String maximum, String cause) {
        assertThatThrownBy(() -> read(CANVAS.replace("20.00", '"' + maximum + '"')))
                .hasMessageContainingAll(maximum, cause);
    }

    @Test
    void blackboardGetsItsUsernamesAndOurColumn() throws IOException {
        String roster = """
                Last Name,First Name,Username,Student ID,Availability,Quiz [Total Pts: 5 Score] |1,"Nim bot [Total Pts: 1,000.00 Score] |2"
                Lee,Ann,alee,007,Yes,4,Needs Grading
                """;

        assertThat(gradebook(roster, "alee")).isEqualTo("""
                Last Name,First Name,Username,Student ID,Nim bot [Total Pts: 1,000.00 Score] |2
                Lee,Ann,alee,007,500
                """);
        assertThat(notices).map(Notice::kind).doesNotContain(Notice.Kind.CHANGED);
        assertThatThrownBy(() -> read(roster.replace("0 Score", "0 Letter")))
                .hasMessageContaining("not shown in points");
    }

    @Test
    void brightspaceGetsItsKeysOurColumnAndItsLineEnds() throws IOException {
        String roster = """
                OrgDefinedId,Username,Last Name,First Name,Nim bot Points Grade <Numeric MaxPoints:20 Weight:5>,Quiz Points Grade <Numeric MaxPoints:5>,End-of-Line Indicator
                #007,#alee,Lee,Ann,,4,#
                Total,,,,,4,
                """;

        assertThat(gradebook(roster, "alee")).isEqualTo("""
                OrgDefinedId,Username,Nim bot Points Grade <Numeric MaxPoints:20 Weight:5>,End-of-Line Indicator
                #007,#alee,10,#
                """);
        assertThat(gradebook(roster.replace("Nim bot", "Essay"), "alee")).contains(",Nim bot Points Grade,", ",50,#");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Identifier,Status,Grade,Maximum grade,Last modified (submission),Last modified (grade),Feedback comments",
                "ID,Status,Bewertung,Bestwertung,Abgabe,Zuletzt bewertet,Feedback als Kommentar"
            })
    void anAnonymousWorksheetNamesByIdentifierAndGoesBackWithoutComments(String headings) throws IOException {
        String roster = headings + "\nParticipant 71,Submitted,,100.00,1 March 2027 9:00,-,- well done\nTotal,,,100\n";

        assertThat(summary(enrol(roster, "Participant_71_assignsubmission_file/A.java", "x")))
                .containsExactly("71: Participant 71");
        assertThat(gradebook(roster, "71")).endsWith("\nParticipant 71,Submitted,50,100.00,1 March 2027 9:00,-\n");
    }

    /** The group's id is the other participant's. */
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "Lab 1 Team 2 | Lab 2 Team 1 | Lab 1 Team 2_11",
                "Ann's A/B: x_y | Anns | Anns AB x y_11",
                "Team 1 | team 1 | Team 1_11",
                "R&D | RnD | Ramp;D_11",
                "R&amp;D | RnD | RD_11",
                "Default group | Red | Default group"
            })
    void aMoodleGroupIsKnownByItsName(String group, String other, String folderName) throws IOException {
        ClassList enrolment = enrol(worksheet(group, other, group), folderName + "_assignsubmission_file/A.java", "x");

        assertThat(enrolment.entries()).map(ClassEntry::name).containsExactly("Pa & Pc", "Pb");
        assertThat(enrolment.entries().get(1).files()).isEqualTo(SentFiles.NOTHING);
    }

    @Test
    void anUnknownMoodleGroupGivesItsMarkToNobody() throws IOException {
        ClassList enrolment = enrol(
                worksheet("Red", "Blue"),
                "Red_5_assignsubmission_file/A.java",
                "x",
                "Green_11_assignsubmission_file/A.java",
                "y");

        assertThat(summary(enrolment)).containsExactly("5: Pa", "missing 11: Pb?", "11: Green");
        assertThat(enrolment.notices()).allMatch(notice -> notice.text().contains("Green (11) is not on the roster"));
    }

    @Test
    void aRosterThatContradictsItselfIsRefused() {
        assertThatThrownBy(() -> read("ID,Name,Group\n1,Ann,Red\n1,Ann,Blue\n"))
                .hasMessageContaining("in both 'Red' and 'Blue'");
        assertThatThrownBy(() -> read("ID,Name\n1,Ann\n1,Bob\n")).hasMessageContaining("both have the id '1'");
        assertThatThrownBy(() -> read("ID,Name\n2.03E+07,Ann\n")).hasMessageContaining("rounded the id of Ann");
    }

    @Test
    void brightspacesNumberIsNotTakenForAStudentNumber() throws IOException {
        ClassList enrolment = enrol(
                "OrgDefinedId,Username,Last Name,First Name\n#7,#lw1,Li,Wei\n#8,#lw2,Li,Wei\n#9,#al,Lee,Ann\n",
                "7-9 - lw2 Wei Li - Mar 1, 2027 915 AM/A.java",
                "x",
                "8-9 - Ann Lee - Mar 1, 2027 915 AM/A.java",
                "y");

        assertThat(enrolment.entries())
                .map(entry -> entry.key() + " " + entry.students().get(0).id())
                .containsExactly("missing lw1 lw1", "7 lw2", "8 al");
        assertThat(enrolment.notices())
                .map(Notice::text)
                .containsExactly("'Ann Lee' is matched to Lee, Ann (al) by name");
    }

    @ParameterizedTest
    @ValueSource(strings = {"-", "\u2013", "N/A", "#N/A", "none", "?"})
    void aPlaceholderIsNoGroup(String cell) throws IOException {
        assertThat(summary(enrol("ID,Name,Group\n1,A," + cell + "\n2,B," + cell + "\n", "1.java", "x")))
                .containsExactly("1: A", "missing 2: B");
    }

    @Test
    void spellingsOfAGroupShareAMarkAndAreListed() throws IOException {
        ClassList enrolment = enrol("ID,Name,Group\n1,A,Team 1\n2,B,team  1.\n3,C,Team 11\n", "1.java", "x");

        assertThat(summary(enrolment)).containsExactly("1: A & B", "missing 3: C");
        assertThat(enrolment.notices())
                .map(Notice::text)
                .containsExactly(
                        "'Team 1' and 'team  1.' are taken for one group",
                        "A (1) & B (2) share one submission and its mark");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "ID,Email/7,ann@example.edu",
                "E-mail Address;Student ID/ann@example.edu;7",
                "Student Number,Name/7,Ann"
            })
    void anyListOfIdsIsARoster(String lines) throws IOException {
        assertThat(summary(enrol(lines.replace('/', '\n'), "007.java", "x")))
                .singleElement()
                .asString()
                .containsIgnoringCase("007: ann");
    }

    @Test
    void oneAccentInWindows1252IsReadAndNamed() throws IOException {
        Roster roster = read(
                "ID,Name,Nim bot\n1001,Ann One,\n1002,Zo\u00eb Park,\n".getBytes(Charset.forName("windows-1252")),
                "Nim bot");

        assertThat(roster.entries().get(1).student().name()).isEqualTo("Zo\u00eb Park");
        assertThat(notices)
                .singleElement()
                .asString()
                .contains("--encoding", "Zo\u00eb Park")
                .doesNotContain("Ann");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Student,ID,Section,Nim bot (2)/Ann,1,A,                               | Ida,s9,,50
            Last Name,First Name,Username,Student ID,Nim bot/Lee,Ann,al,1,        | Ida,,s9,,50
            OrgDefinedId,Username,End-of-Line Indicator/#1,#al,#                  | ,s9,50,#
            Identifier,Full name,Status,Grade,Maximum grade/Participant 1,A,,,100 | ,Ida,,50,
            identifier,github_username/Ann,al                                     | Ida,s9,50
            """)
    void aStudentWhoIsOnNoRosterGetsTheColumnsThatAreKnown(String roster, String row) throws IOException {
        Student ida = new Student("s9", "Ida", "");

        assertThat(read(roster.replace('/', '\n'))
                        .gradebook()
                        .with(List.of(ida))
                        .filled(Map.of(ida, new BigDecimal(50)), Set.of(), POINTS, notices::add))
                .last()
                .isEqualTo(List.of(row.split(",", -1)));
    }

    @Test
    void eachMarkThatChangesIsNamed() throws IOException {
        filled(
                read("ID,Name,Nim bot\n1,A,85\n2,B,50.00\n3,C,70\n4,D,\n"),
                Map.of("1", BigDecimal.ZERO, "2", new BigDecimal(50), "4", POINTS));

        assertThat(notices).containsExactly(Notice.Kind.CHANGED.of("the mark of A (1) changes from 85 to 0"));
    }

    @ParameterizedTest
    @CsvSource({
        "windows-1251, Группа, Мария Кузнецова, Олег Соколов",
        "Shift_JIS, グループ, 鈴木 一郎, 高橋 美咲",
        "windows-1250, skupina, Tomáš Šťastný, Jiří Černý"
    })
    void aLegacyEncodingIsRecognisedAndNamed(String charset, String group, String one, String other)
            throws IOException {
        String text = "ID,Name," + group + ",Nim bot\n1," + one + ",A,\n2," + other + ",A,\n";

        assertThat(read(text.getBytes(Charset.forName(charset)), "Nim bot").entries())
                .isEqualTo(read(text).entries())
                .allMatch(entry -> entry.group().equals("A"));
        assertThat(notices).singleElement().asString().contains("--encoding", one, other);
    }
}
