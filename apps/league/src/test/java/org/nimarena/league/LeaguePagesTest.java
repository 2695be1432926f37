package org.nimarena.league;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.nimarena.pages.Browser;

@Timeout(900)
@Tag("slow")
class LeaguePagesTest {
    private static final String NAME = "<b>Zoë</b> & co";

    @TempDir
    Path temp;

    private Browser browser;
    private LeagueBrowser pages;

    @Test
    void aStudentDoesTheirWholeJob() throws Exception {
        LeagueBots.assumeTheyRun();
        try (Browser started = Browser.start();
                RunningLeague running = new RunningLeague(
                        temp.resolve("league"), LeagueBots.ASSIGNMENT + "bots: [random]\ndue: 2027-04-01\n")) {
            browser = started;
            pages = new LeagueBrowser(browser);
            running.course.admission().setJoinCode("nim-101");
            running.submit(running.enrol("rival"), LeagueBots.slipping(25));
            beAStudent(running);

            assertThat(browser.errors()).isEmpty();
        }
    }

    private void beAStudent(RunningLeague running) throws Exception {
        String address = running.server.address();
        browser.driver().get(address);
        pages.look("front");
        browser.find("#join [name=code]").sendKeys("NIM-101 ");
        browser.find("#join [name=name]").sendKeys(NAME);
        browser.find("#join [name=id]").sendKeys("zoe");
        pages.follow("#join button");
        assertThat(browser.text(".lead")).contains(NAME);
        String pseudonym = browser.text("h1");

        pages.follow("#edit");
        edit("return piles.randomMove(turn.random());", "return piles.randomMove(turn.random())");
        pages.look("editor");
        pages.follow("#send");
        pages.awaitText("#status", "rejected");
        assertThat(browser.text("#reason")).contains("MyBot.java:19", "';'");
        pages.look("rejected");

        pages.follow("#edit");
        edit("return piles.randomMove(turn.random())", "return piles.moves().get(0);");
        pages.follow("#send");
        pages.awaitText("#place", "Rank 2");
        assertThat(browser.findAll(".miss .board table")).hasSize(1);
        pages.look("check");

        pages.follow("#place a");
        pages.look("bot");
        pages.follow("#meetings tbody a");
        pages.look("games");
        pages.follow("#games .lost a");
        browser.click("#next");
        assertThat(browser.text("#commentary")).contains(" played take ");
        pages.look("replay");

        browser.driver().get(address + "/me");
        browser.find("#upload [name=file]")
                .sendKeys(Files.writeString(temp.resolve("best.py"), LeagueBots.slipping(0))
                        .toString());
        pages.follow("#upload button");
        pages.follow("nav a[href^='/?']");
        pages.awaitText("#standings .own td", "▲1 1");
        assertThat(browser.text("#standings tbody th a")).isEqualTo(pseudonym);
        pages.follow("nav a[href^='/rules']");
        pages.look("rules");

        for (String opponent : List.of("random", "own")) {
            browser.driver().get(address + "/play?opponent=" + opponent);
            pages.look("play");
            while (browser.find("#your-move").isDisplayed()) {
                int moves = browser.findAll("#moves li").size();
                browser.click("#board .objects i:not(.taken)");
                RunningLeague.await(() -> browser.findAll("#moves li").size() > moves);
            }
            assertThat(browser.text("#commentary")).containsPattern("(You|random|your bot) won\\.$");
        }
        pages.follow("nav a[href^='/me?']");
        pages.look("home");
        pages.follow("#versions tbody tr:nth-child(2) a");
        pages.follow("#restore");
        pages.awaitText("#place", "Rank 2");
    }

    private void edit(String text, String replacement) throws Exception {
        pages.awaitText(".ace_editor", "MyBot");
        browser.run(
                "const editor = ace.edit('editor'); editor.setValue(editor.getValue().replace(arguments[0], arguments[1]), -1)",
                text,
                replacement);
    }
}
