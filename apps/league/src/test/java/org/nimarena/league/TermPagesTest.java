package org.nimarena.league;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.nimarena.grading.Classes;
import org.nimarena.pages.Browser;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;

/** A term of three assignments, in a browser alone. Each bot earns its worth of 7 points, and late work loses half. */
@Timeout(900)
@Tag("slow")
class TermPagesTest {
    private static final String WEEK = Term.ASSIGNMENT + "start-time: 60s\n";
    private static final String ANN = "<b>Ann</b> One";

    @TempDir
    Path temp;

    private final Map<String, String> links = new HashMap<>();
    private RunningLeague running;
    private Browser browser;
    private LeagueBrowser pages;

    @Test
    void theGradebooksHoldTheMarksThatWereEarned() throws Exception {
        LeagueBots.assumeTheyRun();
        try (Browser started = Browser.start();
                RunningLeague league = new RunningLeague(temp.resolve("league"), WEEK)) {
            browser = started;
            pages = new LeagueBrowser(browser);
            running = league;
            links.put("instructor", running.link(running.instructor));
            setUpTheClass();
            runAWeekWithLateWorkAndAHandMark();
            runAWeekInWhichPeopleComeAndGo();
            runAWeekWithCopiedCode();

            as("2");
            pages.follow("#assignment-tabs a");
            assertThat(browser.text("#final")).contains("Final mark: 4 of 7");
            pages.look("published");
            assertThat(browser.errors()).isEmpty();
            watchTheShow();
        }
    }

    private void setUpTheClass() throws Exception {
        as("instructor");
        assertThat(browser.driver().getCurrentUrl()).doesNotContain(running.instructor);
        open("Class");
        pages.sendFiles(
                "roster",
                write("roster.csv", "ID,Name,Group\n1," + ANN + ",Red\n2,Ben Two,Red\n3,Cy Three,\n4,Di Four,\n"));
        pages.look("confirm");
        pages.follow("#confirm");
        pages.look("class");
        Classes.table(download("#invitations", "invitations.csv"), "id")
                .forEach((id, row) -> links.put(id, row.get("link")));

        open("Course");
        pages.send("zone", "zone", "Europe/Berlin");
        pages.send("assistant", "name", "Tess");
        links.put("assistant", browser.text(".link"));
        pages.look("invitation");
    }

    private void runAWeekWithLateWorkAndAHandMark() throws Exception {
        open("Uploads");
        pages.send("times", "due", "2027-03-02T13:00", "late-until", "2027-03-04T13:00");
        upload("1", worth(5), "ranked");
        upload("3", worth(2), "ranked");
        running.now.set(Instant.parse("2027-03-02T12:30:00Z"));
        as("3");
        assertThat(browser.text("main")).contains("an upload now is late", "loses 50%");
        pages.look("late");
        upload("3", worth(7), "late");

        as("assistant");
        openStudent("Ben Two");
        pages.send("mark", "adjust", "a lot");
        assertThat(browser.text("#mark .refused")).contains("a lot");
        assertThat(browser.errors()).hasSize(1).allMatch(error -> error.contains("400"));
        pages.look("refused");
        pages.send("mark", "adjust", "-1", "note", "Absent");

        as("instructor");
        pages.look("uploads");
        assertThat(closeGradeAndPublish()).isEqualTo(Map.of("1", "5", "2", "4", "3", "3.5", "4", "0"));
        pages.look("marks");
    }

    private void runAWeekInWhichPeopleComeAndGo() throws Exception {
        open("Course");
        pages.sendFiles(
                "assignment",
                write("week2.yaml", WEEK + "description: task.md\nstarters: [start.py]\n"),
                write("task.md", "## Your task\n\nWin **every** game that can be won."),
                write("start.py", LeagueBots.slipping(100)));
        openStudent("Di Four");
        pages.send("drop");
        pages.follow("#confirm");
        openStudent("Ben Two");
        pages.look("student");
        pages.send("regroup", "group", "Blue");
        open("Class");
        pages.send("add", "name", "Ed Five", "id", "5");
        links.put("5", browser.text(".link"));

        as("2");
        pages.look("carry");
        pages.send("carry");
        pages.awaitText("#status", "ranked");
        pages.follow("nav a[href^='/rules']");
        assertThat(browser.text("main strong")).isEqualTo("every");
        pages.look("description");
        open("Workbench");
        assertThat(browser.text("#file")).isEqualTo("start.py");
        pages.look("workbench");
        upload("1", worth(7), "ranked");
        upload("5", worth(1), "ranked");

        as("instructor");
        pages.send("close");
        openStudent("Cy Three");
        pages.send("extend", "until", "2027-03-09T12:00");
        upload("3", worth(6), "ranked");
        running.now.set(Instant.parse("2027-03-10T12:00:00Z"));
        as("instructor");
        assertThat(gradeAndPublish()).isEqualTo(Map.of("1", "7", "2", "5", "3", "6", "4", "", "5", "1"));
    }

    private void runAWeekWithCopiedCode() throws Exception {
        open("Course");
        pages.sendFiles("assignment", write("week3.yaml", WEEK));
        upload("1", write("mine.py", LeagueBots.slipping(0)), "ranked");
        upload("3", write("copy.py", LeagueBots.slipping(0).replace("sizes", "heaps")), "ranked");
        upload("5", worth(3), "ranked");

        as("instructor");
        pages.send("freeze");
        assertThat(running.standings().path("frozen").asBoolean()).isTrue();
        open("Similar code");
        pages.look("similarity");
        pages.follow("#pairs a");
        assertThat(browser.texts("main h2")).containsExactlyInAnyOrder(ANN + " (1)", "Cy Three (3)");
        pages.look("compare");
        pages.follow("section a");
        pages.look("version");
        openStudent("Cy Three");
        pages.send("mark", "score", "0", "note", "Copied");
        open("Uploads");
        assertThat(closeGradeAndPublish()).isEqualTo(Map.of("1", "7", "2", "0", "3", "0", "4", "", "5", "3"));
        download("#files a[href*='show.html']", "show.html");

        open("Course");
        assertThat(browser.texts("#assignments td:last-child"))
                .containsOnly("closed, published")
                .hasSize(3);
        pages.look("course");
        open("Log");
        assertThat(browser.text("#log")).contains("Tess (assistant)", "marked Ben Two (2) by hand");
        pages.look("log");
    }

    private void watchTheShow() throws Exception {
        assertThat(temp.resolve("show.html")).content(UTF_8).doesNotContain("Cy Three");
        browser.open(temp.resolve("show.html"));
        String first = browser.text("main");
        browser.press(Keys.ARROW_RIGHT);
        RunningLeague.await(() -> !browser.text("main").equals(first));
    }

    private Map<String, String> closeGradeAndPublish() throws Exception {
        pages.send("close");
        return gradeAndPublish();
    }

    private Map<String, String> gradeAndPublish() throws Exception {
        open("Marks");
        pages.send("grade");
        pages.awaitText("#graded", "Nothing has changed since");
        pages.send("publish");
        assertThat(browser.text("#published")).startsWith("Each student sees");
        download("#files a[href*='gradebook.csv']", "gradebook.csv");
        return Term.marks(temp);
    }

    private void upload(String student, Path bot, String status) throws Exception {
        as(student);
        pages.sendFiles("upload", bot);
        pages.awaitText("#status", status);
    }

    private void as(String person) throws Exception {
        pages.enter(links.get(person));
    }

    private void open(String linkText) {
        browser.driver()
                .get(browser.driver().findElement(By.partialLinkText(linkText)).getDomProperty("href"));
    }

    private void openStudent(String name) {
        open("Class");
        open(name);
    }

    private Path download(String link, String name) throws Exception {
        return Files.write(
                temp.resolve(name), running.staff().download(browser.find(link).getDomAttribute("href")));
    }

    private Path worth(int points) throws IOException {
        return Files.write(temp.resolve("MyBot.class"), Term.worth(points));
    }

    private Path write(String name, String text) throws IOException {
        return Files.writeString(temp.resolve(name), text);
    }
}
