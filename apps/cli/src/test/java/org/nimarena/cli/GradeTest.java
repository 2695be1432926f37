package org.nimarena.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.nimarena.cli.Cli.grade;
import static org.nimarena.grading.Classes.BROKEN;
import static org.nimarena.grading.Classes.FITFUL;
import static org.nimarena.grading.Classes.PERFECT;
import static org.nimarena.grading.Classes.column;
import static org.nimarena.grading.Classes.files;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.nimarena.grading.Classes;
import org.nimarena.outside.Bots;
import org.nimarena.outside.Interpreters;
import org.nimarena.records.SavedGames;

class GradeTest {
    @TempDir
    Path folder;

    private Path out;
    private Path assignment;

    @BeforeEach
    void handOut() throws IOException {
        out = folder.resolve("out");
        assignment = Files.writeString(folder.resolve("assignment.yaml"), Classes.QUICK + "trust: true\n");
    }

    private Path download(Object... namesAndContents) throws IOException {
        return Classes.write(folder.resolve("class.zip"), files(namesAndContents));
    }

    @Test
    void theSampleClassGoesFromDownloadToGradebook() throws IOException {
        grade(
                Classes.EXAMPLE.resolve("submissions"),
                Classes.EXAMPLE.resolve("assignment.yaml"),
                "--roster",
                Classes.EXAMPLE.resolve("roster.csv"),
                "--out",
                out,
                "--seed",
                1,
                "--trust",
                "--move-time",
                "30s");

        Map<String, Map<String, String>> grades = Classes.table(out.resolve("grades.csv"), "id");
        assertThat(Files.readString(out.resolve("grades.csv")))
                .startsWith("\uFEFFid,name,status,late,score,reliability,accuracy,conversion,");
        assertThat(column(out, "status").values()).containsExactly("ok", "ok", "ok", "ok", "compile-error", "missing");
        assertThat(grades.get("1001"))
                .containsEntry("score", "103")
                .containsEntry("rank", "1")
                .containsEntry("bonus", "3");
        Map<String, String> late = grades.get("1002");
        double earned = Stream.of("reliability", "accuracy", "conversion")
                .mapToDouble(part -> Double.parseDouble(late.get(part)))
                .sum();
        assertThat(Double.parseDouble(late.get("penalty"))).isBetween(earned / 10 - 0.01, earned / 10 + 0.01);
        assertThat(Double.parseDouble(grades.get("1003").get("reliability"))).isLessThan(10);

        Map<String, Map<String, String>> gradebook = Classes.table(out.resolve("gradebook.csv"), "ID");
        Classes.table(Classes.EXAMPLE.resolve("roster.csv"), "ID").forEach((id, row) -> {
            row.keySet().removeAll(List.of("Warm-up (9001)", "Current Score"));
            if (!id.isEmpty()) {
                row.put("Nim bot (9002)", grades.get(id).get("score"));
            }
            assertThat(gradebook.get(id)).isEqualTo(row);
        });

        Map<String, String> pages = Classes.unzip(out.resolve("feedback.zip"));
        assertThat(pages).hasSize(5).containsKey("student02_LATE_1002_5002_feedback.html");
        assertThat(pages.get("student03_1003_5003_feedback.html"))
                .contains("no winning move", "MyBot.java:13", grades.get("1003").get("pseudonym"));
        assertThat(pages.get("student05_1005_5005_feedback.html")).contains("MyBot.java:6: error");
    }

    @Test
    void thoseInDoubtGetAnEmptyCellAndTheLastLineSaysWhy() throws IOException {
        Path roster = Files.writeString(
                folder.resolve("roster.csv"),
                "Student,ID,Section\n\"One, Ann\",1,A\n\"Two, Ben\",2,A\n\"Three, Cy\",3,A\n");

        Cli cli = grade(download("redteam_1_9_B.java", PERFECT), assignment, "--roster", roster, "--out", out);

        assertThat(gradebook()).containsExactly("100", "", "");
        assertThat(column(out, "score")).containsEntry("2", "");
        assertThat(out.resolve("feedback/2.html")).doesNotExist();
        assertThat(cli.out().lines().toList()).last().asString().contains("2 students", "'redteam'", "'Group'");

        Path overrides = Files.writeString(folder.resolve("mine.csv"), "id,score,adjust,Section\n002,0,,A\n3,,5,A\n");
        assertThat(grade("--resume", "--overrides", overrides, "--out", out).err())
                .contains("'Section' is not read");
        assertThat(gradebook()).containsExactly("100", "0", "");
    }

    private List<String> gradebook() throws IOException {
        return Classes.table(out.resolve("gradebook.csv"), "ID").values().stream()
                .map(row -> row.get("Nim bot"))
                .toList();
    }

    @Test
    void aResumeLooksTheClassUpThoughTheRosterHasChangedAndTheDownloadIsGone() throws IOException {
        Path roster = Files.writeString(folder.resolve("roster.csv"), "ID,Name,Group\n1,Ann,Red\n2,Ben,Red\n3,Cy,\n");
        Path download = download("1.java", PERFECT);
        grade(download, assignment, "--roster", roster, "--out", out);
        Files.writeString(roster, "ID,Name,Group\n1,Ann,Red\n2,Ben,\n3,Cy,Red\n");
        Files.delete(download);

        assertThat(Cli.run("grade", "--resume", "--roster", roster, "--out", out)
                        .err())
                .contains("the roster has changed");
        grade("--resume", "--out", out);

        assertThat(gradebook()).containsExactly("100", "100", "0");
    }

    /** One of the two offsets is not this machine's. */
    @ParameterizedTest
    @CsvSource({
        "+09:00, N_a_attempt_2027-03-01-23-30-00_a.pdf, N_b_attempt_2027-03-02-00-30-00_b.pdf",
        "-08:00, N_a_attempt_2027-03-01-23-30-00_a.pdf, N_b_attempt_2027-03-02-00-30-00_b.pdf",
        "+09:00, '1-9 - A - Mar 1, 2027 1130 PM/a.pdf', '2-9 - B - Mar 2, 2027 1230 AM/b.pdf'",
        "-08:00, '1-9 - A - Mar 1, 2027 1130 PM/a.pdf', '2-9 - B - Mar 2, 2027 1230 AM/b.pdf'"
    })
    void timesWithoutAZoneAreReadInTheOffsetOfTheDeadline(String offset, String timely, String late)
            throws IOException {
        Files.writeString(assignment, "due: 2027-03-01 23:59 " + offset + "\n", StandardOpenOption.APPEND);
        Path download = download(timely, "x", late, "x");
        Path next = folder.resolve("next");

        grade(download, assignment, "--out", out);
        grade(download, "--trust", "--from", out, "--out", next);

        assertThat(column(out, "late").values()).containsExactly("false", "true");
        assertThat(column(next, "late")).isEqualTo(column(out, "late"));
    }

    @Test
    void anAppealIsAnsweredByReplayingTheGameThatTheFeedbackNames() throws IOException {
        grade(download("ann.java", FITFUL), assignment, "--out", out);

        Matcher miss = Pattern.compile(
                        "marking game (\\d+) .*?<code>(.*?)</code>.*?class=\"good\">(.*?)<", Pattern.DOTALL)
                .matcher(Files.readString(out.resolve("feedback/ann.html")));
        assertThat(miss.find()).isTrue();
        assertThat(Cli.run("replay", out.resolve("marking/ann"), miss.group(1)).out())
                .contains(miss.group(2), miss.group(3) + " wins");
        JsonNode question = SavedGames.of(out.resolve("marking/ann")).stream()
                .filter(game -> game.get("second").asText().equals("quiz")
                        && !game.get("better").isEmpty())
                .findFirst()
                .orElseThrow();
        assertThat(Cli.run("replay", out.resolve("marking/ann"), question.get("id"))
                        .out())
                .contains(
                        "a winning move in " + question.get("start").asText(),
                        "Wrong:   " + question.get("better").get(0).asText() + " wins.");
        assertThat(out.resolve("submissions/ann/ann.java")).hasContent(FITFUL);
    }

    @Test
    void nothingForStudentsHoldsTheSeedOrAClassmate() throws IOException {
        String named = Bots.source(
                "ZedsOwnClass",
                "public String name() { return \"ZedsChoice\"; }",
                "throw new IllegalStateException(\"ZedsTrace\");");
        grade(
                download(
                        "Quentin Otter_7001_assignsubmission_file/QuentinsFile.java",
                        PERFECT,
                        "Zed Walrus_7002_assignsubmission_file/ZedsFile.java",
                        named),
                assignment,
                "--out",
                out,
                "--seed",
                8765432109876L);

        String leaderboard = Files.readString(out.resolve("leaderboard.html"));
        assertThat(leaderboard)
                .contains(column(out, "pseudonym").values())
                .doesNotContain(
                        "8765432109876",
                        "Quentin",
                        "Otter",
                        "Zed",
                        "Walrus",
                        "7001",
                        "7002",
                        "MyBot",
                        folder.toString());
        assertThat(Files.readString(out.resolve("feedback/7001.html")))
                .contains("Quentin Otter", column(out, "pseudonym").get("7002"))
                .doesNotContain("8765432109876", "Zed", "Walrus", "7002");
    }

    @Test
    void aSandboxedBotSeesNeitherTheSeedNorAClassmate() throws IOException {
        Interpreters.assumeSandbox();
        String sees = Stream.of("grading.json", "submissions/b/b.java")
                .map(file -> "new java.io.File(\"" + out.resolve(file) + "\").canRead()")
                .collect(Collectors.joining(" || "));
        String nosy = Classes.bot("if (" + sees + ") return null; " + Classes.WINNING_MOVE + Classes.RANDOM_MOVE);
        Files.writeString(assignment, Classes.QUICK);

        grade(download("a.java", nosy, "b.java", BROKEN), assignment, "--out", out, "--sandbox", "require");

        assertThat(column(out, "score")).containsEntry("a", "100");
    }

    @Test
    void pseudonymsComeFromNeitherTheNamesNorTheSeed() throws IOException {
        Path download = download("a.pdf", "x", "b.pdf", "x", "c.pdf", "x", "d.pdf", "x");
        grade(download, assignment, "--out", out, "--seed", 1);
        grade(download, assignment, "--out", folder.resolve("again"), "--seed", 1);

        assertThat(column(out, "pseudonym")).isNotEqualTo(column(folder.resolve("again"), "pseudonym"));
        assertThat(column(out, "pseudonym").values()).doesNotHaveDuplicates();
    }

    @Test
    void aSeedInTheHandoutIsNotTheGradingSeed() throws IOException {
        Files.writeString(assignment, "seed: 12\n", StandardOpenOption.APPEND);

        Cli cli = grade(download("a.pdf", "x"), assignment, "--out", out, "--json");

        assertThat(cli.json().get("seed").asLong()).isNotEqualTo(12);
        assertThat(cli.err()).contains("for practice");
    }

    @Test
    void perfectBotsTieAndTheInstructorsBotTakesNoRank() throws IOException {
        grade(
                download("a.java", PERFECT, "b.java", PERFECT, "c.java", Classes.bot(Classes.RANDOM_MOVE)),
                assignment,
                "--bot",
                "optimal",
                "--games",
                20,
                "--out",
                out,
                "--seed",
                1);

        assertThat(column(out, "rank")).isEqualTo(Map.of("a", "1", "b", "1", "c", "3"));
        assertThat(column(out, "score")).containsEntry("a", "100").containsEntry("b", "100");
    }

    @Test
    void decliningTheHardVariantEarnsNoHigherRank() throws IOException {
        String choosy = Bots.source(
                "MyBot",
                "public boolean plays(Variant v) { return v.game().equals(\"nim\"); }",
                Classes.WINNING_MOVE + Classes.RANDOM_MOVE);
        String willing = Classes.bot(
                "if (turn.variant().game().equals(\"nim\")) {" + Classes.WINNING_MOVE + "}" + Classes.RANDOM_MOVE);

        grade(
                download("choosy.java", choosy, "willing.java", willing),
                assignment,
                "--variant",
                "nim",
                "--variant",
                "half",
                "--bot",
                "random",
                "--games",
                20,
                "--seed",
                1,
                "--out",
                out);

        assertThat(Classes.table(out.resolve("standings.csv"), "bot").get("choosy"))
                .containsEntry("winRate", "0.75")
                .containsEntry("rank", "2");
        assertThat(column(out, "rank")).isEqualTo(Map.of("choosy", "2", "willing", "1"));
    }

    @Test
    void awkwardNamesStayText() throws IOException {
        List<String> names = List.of("=1+1", "Zo\u00eb \"Z\" O'Sample, Jr.", "<img src=x onerror=alert(1)>");
        Path roster = Files.writeString(
                folder.resolve("roster.csv"),
                "Student,ID,Section\n=1+1,1,A\n\"Zo\u00eb \"\"Z\"\" O'Sample, Jr.\",2,A\n" + names.get(2) + ",3,A\n");

        Cli cli = grade(
                download("a_1_11_B.java", PERFECT, "zo\u00eb_2_12_B.java", PERFECT, "c_3_13_B.java", PERFECT),
                assignment,
                "--roster",
                roster,
                "--out",
                out,
                "--json");

        List<String> cells = List.of("'=1+1", names.get(1), names.get(2));
        assertThat(cli.json().get("students").findValuesAsText("name")).isEqualTo(names);
        assertThat(Classes.table(out.resolve("grades.csv"), "name")).containsOnlyKeys(cells);
        assertThat(Classes.table(out.resolve("gradebook.csv"), "Student")).containsOnlyKeys(cells);
        assertThat(Classes.table(out.resolve("standings.csv"), "bot")).containsOnlyKeys(cells);
        assertThat(Classes.unzip(out.resolve("feedback.zip")).get("zo\u00eb_2_12_feedback.html"))
                .contains(names.get(1));
        assertThat(Files.readString(out.resolve("feedback/3.html")))
                .contains("&lt;img src=x")
                .doesNotContain("<img");
    }

    @Test
    void everyChangedMarkIsInTheReviewThoughTheTerminalShowsFive() throws IOException {
        List<String> ids = List.of("a", "b", "c", "d", "e", "f", "g");
        Path roster = Files.writeString(
                folder.resolve("roster.csv"),
                ids.stream()
                        .map(id -> id + "," + id + ",85\n")
                        .collect(Collectors.joining("", "ID,Name,Nim bot\n", "")));

        Cli cli = grade(
                download(ids.stream().flatMap(id -> Stream.of(id + ".pdf", "x")).toArray()),
                assignment,
                "--roster",
                roster,
                "--out",
                out);

        assertThat(cli.err()).contains("warning: the mark of e changes from 85 to 0", "and 2 more", "review.txt");
        assertThat(Files.readString(out.resolve("review.txt")))
                .contains(ids.stream()
                        .map(id -> "the mark of " + id + " changes from 85 to 0")
                        .toList());
    }

    @Test
    void aGivenEncodingWinsAndIsKeptForAResume() throws IOException {
        Path roster = Files.write(
                folder.resolve("roster.csv"), "ID,Name\na,\u0141o\u015b\n".getBytes(Charset.forName("IBM852")));

        grade(download("a.pdf", "x"), assignment, "--roster", roster, "--encoding", "cp852", "--out", out);
        grade("--resume", "--out", out);

        assertThat(column(out, "name")).containsEntry("a", "\u0141o\u015b");
    }

    @Test
    void twoBonusesWithOnlyACommaBetweenThemAreRefused() throws IOException {
        Files.writeString(assignment, "rank-bonus: 3,2\n");

        assertThat(Cli.run("grade", download("a.pdf", "x"), assignment, "--out", out)
                        .err())
                .contains("line 1 (rank-bonus)", "'3,2' is ambiguous", "[3, 2]");
    }

    @Test
    void oneWorkingBotIsMarkedUnderTheDefaultAssignment() throws IOException {
        Cli cli = grade(download("a.java", PERFECT, "b.java", BROKEN), "--out", out, "--trust", "--move-time", "30s");

        assertThat(column(out, "score")).isEqualTo(Map.of("a", "100", "b", "0"));
        assertThat(cli.err()).contains("no class tournament");
    }

    @Test
    void aDryRunShowsWhatCompilesAndWritesNothing() throws IOException {
        Cli cli = grade(download("a.java", PERFECT, "b.java", BROKEN), assignment, "--dry-run", "--out", out);

        assertThat(cli.out()).containsPattern("a +a +ok").containsPattern("b +b +compile-error .*b.java:4");
        assertThat(out).doesNotExist();
    }

    @Test
    void aPythonBotIsMarkedLikeAnyOther() throws IOException {
        Interpreters.assumeInstalled("python3");
        grade(
                download("a_1_11_bot-2.py", Files.readString(Bots.EXAMPLES.resolve("xor_bot.py"))),
                assignment,
                "--out",
                out);

        assertThat(column(out, "score")).containsEntry("1", "100");
    }

    @ParameterizedTest
    @CsvSource({
        "--variant, nimm, did you mean 'nim'",
        "--bot, nobody.java, no such file",
        "--from, ., not a folder that 'grade' wrote",
        "--encoding, klingon, unknown encoding 'klingon'",
        "--encoding, UTF-8, add --roster",
        "--roster, pom.xml, lists no students"
    })
    void badInputIsRefusedBeforeAnythingIsWritten(String flag, String value, String message) throws IOException {
        Cli cli = Cli.run("grade", download("a.java", PERFECT), assignment, flag, value, "--out", out);

        assertThat(cli.status()).isEqualTo(2);
        assertThat(cli.err()).contains(message);
        assertThat(out).doesNotExist();
    }

    @Test
    void aDryRunSaysWhyAScriptFailsToStart(@TempDir Path download) throws IOException {
        Interpreters.assumeInstalled("python3");
        Files.writeString(download.resolve("ann.py"), "if True print('ready')");

        assertThat(Cli.grade(download, "--dry-run", "--json").out()).contains("it fails to start", "SyntaxError");
    }

    @Test
    void theMarkIsTheOneThatCheckShowsAndARegradePrintsWhatChanged() throws IOException {
        Path bot = Bots.write(folder.resolve("MyBot.java"), Classes.FITFUL);
        Path download = download("ann.java", Classes.FITFUL);
        grade(download, assignment, "--seed", 5, "--out", out);
        assertThat(Classes.column(out, "score"))
                .containsEntry(
                        "ann",
                        Cli.run("check", bot, assignment, "--seed", 5, "--json")
                                .json()
                                .at("/practice/score")
                                .asText());

        Path overrides = Files.writeString(folder.resolve("mine.csv"), "id,score\nann,1\n");
        Cli regrade =
                grade(download, "--trust", "--from", out, "--overrides", overrides, "--out", folder.resolve("next"));

        assertThat(regrade.out()).contains("1 mark changed", "override");
    }
}
