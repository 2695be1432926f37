package org.nimarena.course;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.nimarena.grading.Classes;

/** In any course system's download, a doubt about who handed in what gives an empty cell and its reason, never a 0. */
class DoubtTest {
    private static final Map<String, String> ROSTERS = Map.of(
            "canvas",
            "Student,ID,SIS User ID,SIS Login ID,Section\n\"One, Ann\",11,800,aone,A\n\"Two, Ben\",12,11,btwo,A\n\"Three, Cy\",13,803,cthree,A\n",
            "moodle",
            "Identifier,Full name,Status,Grade,Maximum grade\nParticipant 11,Ann One,,,100\nParticipant 12,Ben Two,,,100\nParticipant 13,Cy Three,,,100\n",
            "blackboard",
            "Last Name,First Name,Username,Student ID\nOne,Ann,11,800\nTwo,Ben,btwo,11\nThree,Cy,cthree,803\n",
            "brightspace",
            "OrgDefinedId,Username,Last Name,First Name\n#11,#aone,One,Ann\n#12,#btwo,Two,Ben\n#13,#cthree,Three,Cy\n",
            "fifty",
            "username,first_name,last_name,email,section,github_id\nann-one,Ann,One,,A,1\none,Ben,Two,,A,2\n,Cy,Three,cy@example.edu,A,\n",
            "group",
            "ID,Name,Group\n11,Ann One,Red\n12,Ben Two,Red\n13,Cy Three,Red\n",
            "nameless",
            "ID,Email\n11,a@example.edu\n12,b@example.edu\n13,c@example.edu\n",
            "twins",
            "ID,Name\n11,Ann One\n12,Ann One\n13,Cy Three\n");

    private static final String FIFTY = "ai-1-nim_submissions_2027_03_02_T_10_15_00/";

    @TempDir
    Path folder;

    private ClassList classOf(String roster, Map<String, byte[]> download) throws IOException {
        CsvFile file = new CsvFile("roster.csv", ROSTERS.get(roster).getBytes(UTF_8), null);
        return Importer.classOf(
                Classes.open(Classes.write(folder.resolve("c.zip"), download)),
                Roster.read(file, MarkColumn.NONE, notice -> {}),
                null);
    }

    /** For the roster's three rows: M for a mark, 0 for a zero, and ? for an empty cell. */
    private static String cells(ClassList list) {
        return list.entries().stream()
                .flatMap(entry -> entry.members().stream().map(member -> switch (member.row()) {
                    case OWN -> entry.files().equals(SentFiles.NOTHING) ? "0" : "M";
                    case IN_DOUBT -> "?";
                    case NONE -> "";
                }))
                .collect(Collectors.joining());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            canvas      | oneann_11_1_A.java; threecy_13_2_A.java                                        | M0M |
            canvas      | oneann_11_1_A.java; threecy_13_2_A.java; notes.csv                             | M0M |
            canvas      | redteam_11_1_A.java; threecy_13_2_A.java                                       | M?M | 'redteam' may be a group's name
            canvas      | annonebentwo_11_1_A.java; threecy_13_2_A.java                                  | M?M | may be a group's name
            canvas      | oneann_11_1_A.java; threecy_13_2_A.java; emailed.java                          | M?M | 'emailed.java' belongs to no student
            canvas      | oneann_11_1_A.java; visitor_77_2_A.java                                        | M?? | visitor (77) is not on the roster
            canvas      | aone.java; cthree.java                                                         | M0M |
            canvas      | 11.java; cthree.java                                                           | ??M | could be One, Ann (11) or Two, Ben (12)
            canvas      | ann_one.java; One Ann.java; cthree.java                                        | ??M | and so does another submission
            moodle      | Ann One_11_assignsubmission_file/A.java                                        | M00 |
            moodle      | Red_12_assignsubmission_file/A.java; Cy Three_13_assignsubmission_file/A.java  | ??M | Red (12) is not on the roster
            moodle      | Team Ann_11_assignsubmission_file/A.java                                       | M?? | may be a group's name
            blackboard  | N_11_attempt_2027-03-01-10-15-00_A.java; N_cthree_attempt_2027-03-01-10-15-00_A.java  | M0M |
            blackboard  | N_Red_attempt_2027-03-01-10-15-00_A.java; N_cthree_attempt_2027-03-01-10-15-00_A.java | ??M | Red is not on the roster
            brightspace | 12-9 - Red - Mar 1, 2027 915 AM/A.java; 5-9 - Cy Three - Mar 1, 2027 915 AM/A.java    | ??M | Red (12) is not on the roster
            twins       | 5-9 - Ann One - Mar 1, 2027 915 AM/A.java; 6-9 - Cy Three - Mar 1, 2027 915 AM/A.java | ??M | could be Ann One (11) or Ann One (12)
            twins       | 5-9 - 12 Ann One - Mar 1, 2027 915 AM/A.java                                   | 0M0 |
            fifty       | nim-submissions/nim-ann-one/A.java; nim-submissions/nim-red/A.java             | M?? | red is not on the roster
            fifty       | ai-nim-ann-one/A.java; ai-nim-one/A.java                                       | MM0 |
            nameless    | redteam_11_1_A.java                                                            | M?? | may be a group's name
            group       | 11.java; 12.java                                                               | MM? | sent 2 different submissions
            """)
    void aZeroIsWrittenOnlyWhenNothingIsInDoubt(String roster, String files, String cells, String reason)
            throws IOException {
        ClassList list = classOf(
                roster,
                Stream.of(files.split("; ", -1)).collect(Collectors.toMap(name -> name, name -> name.getBytes(UTF_8))));

        assertThat(cells(list)).isEqualTo(cells);
        assertThat(list.members())
                .filteredOn(member -> member.row() == Member.Row.IN_DOUBT)
                .allSatisfy(member -> assertThat(member.note()).contains(reason));
    }

    @ParameterizedTest
    @CsvSource({"11, Ben Two, 0MM", "11, Ann One, M0M", "800, Ben Two, ??M"})
    void gradescopesNameSettlesACrossedIdAndUnsettlesAMistypedOne(String id, String name, String cells)
            throws IOException {
        String metadata = "submission_1:\n  :submitters:\n  - :name: " + name + "\n    :sid: '" + id + "'\n"
                + "submission_2:\n  :submitters:\n  - :name: Cy Three\n    :sid: '803'\n";

        assertThat(cells(classOf(
                        "canvas",
                        Classes.files(
                                "submission_metadata.yml",
                                metadata,
                                "submission_1/A.java",
                                "x",
                                "submission_2/A.java",
                                "y"))))
                .isEqualTo(cells);
    }

    @ParameterizedTest
    @CsvSource({"'one,,', M00", "'one,2027-03-02T09:00:00Z,true', M??"})
    void classroom50TellsWhoIsLateAndWhoIsCreditedWithAnothersRepository(String line, String cells) throws IOException {
        ClassList list = classOf(
                "fifty",
                Classes.files(
                        FIFTY + "ai-1-nim-ann-one/A.java",
                        "x",
                        FIFTY + "scores.csv",
                        "username,datetime,late\nann-one,2027-03-02T09:00:00Z,true\nann-one,2027-03-01T09:00:00Z,false\n"
                                + line));

        assertThat(cells(list)).isEqualTo(cells);
        assertThat(list.entries().get(0)).returns("Ann One", ClassEntry::name).returns(true, ClassEntry::late);
    }
}
