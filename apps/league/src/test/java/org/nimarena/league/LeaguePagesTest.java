package org.nimarena.league;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.nimarena.pages.Browser;
import org.openqa.selenium.Keys;

/** With {@code -Dscreenshots=DIR} it also keeps a picture of each page, wide and on a phone. */
@Timeout(900)
@Tag("slow")
class LeaguePagesTest {
    private static final String NAME = "<b>Zoë</b> & co";

    @TempDir
    Path temp;

    private Browser browser;

    @Test
    void aStudentAndTheInstructorDoTheirWholeJobs() throws Exception {
        LeagueBots.assumeTheyRun();
        try (Browser started = Browser.start();
                RunningLeague running = new RunningLeague(
                        temp.resolve("league"), LeagueBots.ASSIGNMENT + "bots: [random]\ndue: 2027-04-01\n")) {
            browser = started;
            running.league.admission().setJoinCode("nim-101");
            running.submit(running.enrol("rival"), LeagueBots.slipping(25));
            beAStudent(running);
            beTheInstructor(running);
            assertThat(browser.errors()).isEmpty();
        }
    }

    private void beAStudent(RunningLeague running) throws Exception {
        String address = running.server.address();
        browser.driver().get(address);
        look("front");
        browser.find("#join [name=code]").sendKeys("NIM-101 ");
        browser.find("#join [name=name]").sendKeys(NAME);
        browser.find("#join [name=id]").sendKeys("zoe");
        follow("#join button");
        assertThat(browser.text(".lead")).contains(NAME);
        String pseudonym = browser.text("h1");

        follow("#edit");
        edit("return piles.randomMove(turn.random());", "return piles.randomMove(turn.random())");
        look("editor");
        follow("#send");
        awaitText("#status", "rejected");
        assertThat(browser.text("#reason")).contains("MyBot.java:19", "';'");
        look("rejected");

        follow("#edit");
        edit("return piles.randomMove(turn.random())", "return piles.moves().get(0);");
        follow("#send");
        awaitText("#place", "Rank 2");
        assertThat(browser.findAll(".miss .board table")).hasSize(1);
        look("check");

        follow("#place a");
        look("bot");
        follow("#meetings tbody a");
        look("games");
        follow("#games .lost a");
        browser.click("#next");
        assertThat(browser.text("#commentary")).contains(" played take ");
        look("replay");

        browser.driver().get(address + "/me");
        browser.find("#upload [name=file]")
                .sendKeys(Files.writeString(temp.resolve("best.py"), LeagueBots.slipping(0))
                        .toString());
        follow("#upload button");
        follow("nav a[href='/']");
        awaitText("#standings .own td", "▲1 1");
        assertThat(browser.text("#standings tbody th a")).isEqualTo(pseudonym);
        follow("nav a[href='/rules']");
        look("rules");

        for (String opponent : List.of("random", "own")) {
            browser.driver().get(address + "/play?opponent=" + opponent);
            look("play");
            while (browser.find("#your-move").isDisplayed()) {
                int moves = browser.findAll("#moves li").size();
                browser.click("#board .objects i:not(.taken)");
                RunningLeague.await(() -> browser.findAll("#moves li").size() > moves);
            }
            assertThat(browser.text("#commentary")).containsPattern("(You|random|your bot) won\\.$");
        }
        follow("nav a[href='/me']");
        look("home");
        follow("#versions tbody tr:nth-child(2) a");
        follow("#restore");
        awaitText("#place", "Rank 2");
    }

    private void beTheInstructor(RunningLeague running) throws Exception {
        browser.driver().get(running.link(running.instructor));
        assertThat(browser.driver().getCurrentUrl()).doesNotContain(running.instructor);
        browser.find("#add [name=name]").sendKeys("Late Comer");
        browser.find("#add [name=id]").sendKeys("late");
        follow("#add button");
        String token = browser.text(".link").replaceAll(".*/", "");
        assertThat(running.get("/api/me", token).statusCode()).isEqualTo(200);
        look("invitation");

        follow("main a");
        assertThat(browser.text("#queue")).startsWith("1 of 3 have sent nothing");
        browser.click("#student option:last-child");
        browser.find("#student [name=until]").sendKeys("2027-04-08");
        follow("#extend");
        assertThat(browser.text("#class")).contains(NAME, "extended to 2027-04-08");

        follow("#similarity");
        assertThat(browser.text("main")).contains("No two");
        look("similarity");
        follow("nav a[href='/instructor']");
        follow("#freeze");
        assertThat(running.standings().path("frozen").asBoolean()).isTrue();
        follow("#close");
        follow("#grade");
        awaitText("#files", "show.html");
        look("instructor");
        assertThat(running.get("/instructor/files/gradebook.csv", running.instructor)
                        .body())
                .contains(NAME, "Late Comer", "Name of rival");

        running.save("/instructor/files/show.html", running.instructor, temp.resolve("show.html"));
        assertThat(temp.resolve("show.html"))
                .content(UTF_8)
                .contains(running.league.scoreboard().live().rows().get(0).pseudonym())
                .doesNotContain("Name of rival");
        assertThat(browser.errors()).isEmpty();
        browser.open(temp.resolve("show.html"));
        String first = browser.text("main");
        browser.press(Keys.ARROW_RIGHT);
        RunningLeague.await(() -> !browser.text("main").equals(first));
    }

    private void edit(String text, String replacement) throws Exception {
        awaitText(".ace_editor", "MyBot");
        browser.run(
                "const editor = ace.edit('editor'); editor.setValue(editor.getValue().replace(arguments[0], arguments[1]), -1)",
                text,
                replacement);
    }

    /** Clicks, and waits for the next page. */
    private void follow(String selector) throws Exception {
        browser.run("window.left = true; document.querySelector(arguments[0]).click()", selector);
        RunningLeague.await(
                () -> Boolean.TRUE.equals(browser.run("return !window.left && document.readyState === 'complete'")));
    }

    /** Without loading the page again. */
    private void awaitText(String selector, String text) throws Exception {
        RunningLeague.await(
                () -> String.valueOf(browser.run("return document.querySelector(arguments[0])?.innerText", selector))
                        .contains(text));
    }

    private void look(String page) throws IOException {
        for (int width : List.of(380, 1280)) {
            browser.resize(width, 900);
            String folder = System.getProperty("screenshots");
            if (folder != null) {
                browser.screenshot(Files.createDirectories(Path.of(folder)).resolve(page + "-" + width + ".png"));
            }
            assertThat(browser.scrollsSideways()).as("%s at %s", page, width).isFalse();
        }
    }
}
