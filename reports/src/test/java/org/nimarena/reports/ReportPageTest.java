package org.nimarena.reports;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.nimarena.api.Ending;
import org.nimarena.api.Position;
import org.nimarena.api.Variant;
import org.nimarena.pages.Browser;
import org.nimarena.records.GameRecord;
import org.nimarena.records.Manifest;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;

/** Drives report.html in a real browser. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class ReportPageTest {
    private static final String MARKUP = "</script><img src=x onerror=alert(1)>";
    private static final String ROWS = ".scope:not([hidden]) .standings tbody th";

    private Browser browser;
    private Path folder;
    private Path threeBots;
    private List<GameRecord> games;

    @BeforeAll
    void start(@TempDir Path temporary) throws IOException {
        browser = Browser.start();
        folder = temporary;
        Runs runs = new Runs()
                .bot("random", 0)
                .bot(MARKUP, 0.7)
                .bot("perfect", 1)
                .variant("nim")
                .variant("flip:dice=2", MARKUP);
        games = runs.play(20);
        threeBots = write(runs.tally(games));
    }

    @AfterEach
    void theConsoleHasNoError() {
        assertThat(browser.errors()).isEmpty();
    }

    @AfterAll
    void stop() {
        if (browser != null) {
            browser.close();
        }
    }

    private Path write(Tally tally) throws IOException {
        Path run = Files.createTempDirectory(folder, "run");
        ReportFiles.write(tally, run);
        return run.resolve(ReportFiles.HTML);
    }

    /** Presses Enter on it, which a sticky toolbar can't get in the way of. */
    private void activate(String selector) {
        browser.find(selector).sendKeys(Keys.ENTER);
    }

    @Test
    void aNameThatLooksLikeMarkupShowsAsTextEverywhere() {
        browser.open(threeBots);
        for (String place : List.of(ROWS, ".heat tbody th", ".bot h3 span", ".legend label", "#games-bot option")) {
            assertThat(browser.texts(place)).as(place).contains(MARKUP);
        }
        assertThat(browser.text("#command")).endsWith("--bot '" + MARKUP + "' --bot perfect");
        assertThat(browser.findAll("img")).isEmpty();
    }

    @Test
    void theChartHasALineForEachBotThatItsLegendLeavesOn() {
        browser.open(threeBots);
        int lines = browser.findAll("#accuracy-legend input").size();
        assertThat(browser.findAll("#accuracy-chart polyline")).hasSize(lines);

        browser.find("#accuracy-legend input").sendKeys(Keys.SPACE);

        assertThat(browser.findAll("#accuracy-chart polyline")).hasSize(lines - 1);
        assertThat(browser.errors()).isEmpty();
    }

    @Test
    void standingsAreReadableWithoutScripts() {
        browser.allowScripts(false);
        try {
            browser.open(threeBots);
            assertThat(browser.texts(ROWS)).hasSize(3 + 3 + 2).startsWith("perfect", MARKUP, "random");
            assertThat(browser.find("#games").isDisplayed()).isFalse();
        } finally {
            browser.allowScripts(true);
        }
    }

    @Test
    void tablesSortBothWays() {
        browser.open(threeBots);
        activate(".standings th:nth-child(3) button");
        assertThat(browser.texts(ROWS)).containsExactly("perfect", MARKUP, "random");
        browser.press(Keys.ENTER);
        assertThat(browser.texts(ROWS)).containsExactly("random", MARKUP, "perfect");
    }

    @Test
    void aCellOfTheHeatMapOpensItsPairingAndAReplayMarksTheThrownAwayWin() {
        browser.open(threeBots);
        browser.click(".heat tbody tr:nth-child(3) td:nth-of-type(1)");
        long wins = games.stream()
                .filter(game -> game.mover(0).equals("perfect") || game.mover(1).equals("perfect"))
                .filter(game -> "random".equals(game.winner()))
                .count();
        assertThat(browser.text("#pairing")).startsWith("random won " + wins + " of 80 games against perfect");

        GameRecord game = shownGame();
        assertThat(game.variant()).isEqualTo("nim");
        assertThat(browser.texts("#board tbody .size")).containsExactly("3", "5", "7", "9");
        assertThat(browser.texts("#board tfoot .bit")).containsExactly("1", "0", "0", "0");
        activate("#to-mistake");
        assertThat(browser.text("#commentary"))
                .contains("random played " + game.moves().get(game.verdicts().indexOf('x'))
                        + " and threw the win away. A winning move was "
                        + game.better().get(0));
        assertThat(browser.findAll("#moves .missed")).hasSameSizeAs(game.better());

        browser.press(Keys.HOME);
        Position position = Variant.of("nim").parsePosition(game.start());
        for (String move : game.moves()) {
            browser.press(Keys.ARROW_RIGHT);
            position = position.play(position.parseMove(move));
            assertThat(
                            browser.run(
                                    "return [...document.querySelectorAll('#board tbody .objects')].map(row => row.querySelectorAll('i:not(.taken)').length).join()"))
                    .isEqualTo(position.text());
        }
        assertThat(browser.text("#commentary")).endsWith("perfect won.");
    }

    private GameRecord shownGame() {
        return shownGame(games);
    }

    private GameRecord shownGame(List<GameRecord> played) {
        return played.get(Integer.parseInt(browser.text("#viewer-about").replaceAll("Game (\\d+),.*", "$1")) - 1);
    }

    @Test
    void theHeatMapWorksByKeyboard() {
        browser.open(threeBots);
        browser.find(".heat [tabindex]").sendKeys(Keys.ARROW_RIGHT);
        browser.press(Keys.ARROW_DOWN);
        assertThat(browser.text("#heat-readout")).startsWith(MARKUP + " won").contains("against random");
        browser.press(Keys.ENTER);
        assertThat(List.of(shownGame().first(), shownGame().second())).containsExactlyInAnyOrder(MARKUP, "random");
    }

    @Test
    void pickingFlipChangesEveryPartAndDrawsDice() {
        browser.open(threeBots);
        browser.click("#variant option:nth-child(3)");
        assertThat(browser.texts(ROWS)).containsExactly("perfect", "random");
        assertThat(browser.texts(".bot h3 span")).containsExactly("perfect", "random");
        assertThat(browser.text(".scope:not([hidden]) .notes")).contains(MARKUP + " declined flip:dice=2");
        assertThat(browser.findAll("#board .die")).hasSize(4);
        activate("#to-end");
        assertThat(browser.text("#board")).contains("no dice");
    }

    @Test
    void aPhoneNeverScrollsSidewaysAndTheThemeSwitches() {
        browser.resize(360, 740);
        try {
            browser.open(threeBots);
            assertThat(browser.scrollsSideways()).isFalse();
            WebElement body = browser.find("body");
            String before = body.getCssValue("background-color");
            activate("#theme");
            assertThat(body.getCssValue("background-color")).isNotEqualTo(before);
        } finally {
            browser.resize(1280, 900);
        }
    }

    @Test
    void afterBackOrForwardEveryFieldAgreesWithThePage() {
        for (Runnable trip : List.<Runnable>of(browser::leaveAndGoBack, browser::goBackAndForward)) {
            browser.open(threeBots);
            String fresh = browser.fieldsAndText();
            assertThat(browser.changeEveryField()).isEqualTo(6);
            assertThat(browser.fieldsAndText()).isNotEqualTo(fresh);

            trip.run();

            assertThat(browser.fieldsAndText()).isEqualTo(fresh);
        }
    }

    @Test
    void aPhoneBreaksNoNameInMidNumber() throws IOException {
        Runs runs = new Runs().variant("nim").variant("subtraction:21:set=1,10,11,12");
        List.of(
                        "mcts:simulations=10000",
                        "mcts:solver=off:transpositions=off:simulations=100000",
                        "minimax:nodes=250000",
                        "Student20260412",
                        "ann_lee_1002003")
                .forEach(bot -> runs.bot(bot, 0.5));
        Path page = write(runs.tally(runs.play(4)));
        try {
            for (int width : List.of(320, 360, 400)) {
                browser.resize(width, 740);
                browser.open(page);
                assertThat(browser.brokenNumbers()).as("at %d px", width).isEmpty();
                assertThat(browser.scrollsSideways()).isFalse();
            }
        } finally {
            browser.resize(1280, 900);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"kayles:12", "grundy:9", "nim:2,3+kayles:12"})
    void aSplitOutlinesOnlyTheObjectsThatWereTaken(String variant) throws IOException {
        Runs runs = new Runs().bot("a", 0).bot("b", 0).variant(variant);
        List<GameRecord> played = runs.play(1);
        browser.open(write(runs.tally(played)));
        GameRecord game = shownGame(played);
        assertThat(game.moves()).anyMatch(move -> move.contains(" and "));

        for (String move : game.moves()) {
            activate("#next");
            int taken = move.startsWith("take") ? Integer.parseInt(move.split(" ", -1)[1]) : 0;
            assertThat(browser.findAll("#board .taken")).as(move).hasSize(taken);
        }
    }

    @Test
    void aPlugInsGameIsListedMoveByMoveWithItsFault() throws IOException {
        Manifest.Variant chomp = new Manifest.Variant("chomp", "chomp:rows=3", "plug-in", true, List.of());
        Tally tally = new Tally(Runs.manifest(List.of("a", "b"), List.of(chomp), 2));
        tally.add(Runs.forfeit(1, "chomp", "a", "b", Ending.ILLEGAL_MOVE, MARKUP));
        browser.open(write(tally));
        assertThat(browser.text("#partial")).contains("1 of 2 games");
        assertThat(browser.text("#board")).contains("can't draw", "1,2,4");
        assertThat(browser.texts("#moves li")).containsExactly("1 take 1 from C", "2 take 1 from A");
        activate("#to-end");
        assertThat(browser.text("#commentary"))
                .contains(
                        "b won: a made an illegal move.",
                        "The reason: " + MARKUP,
                        "It could have won with take 1 from C");
    }

    @Test
    void aVariantThatEveryBotDeclinedCanBePicked() throws IOException {
        Runs runs = new Runs().bot("a", 1).bot("b", 0).variant("nim").variant("flip", "a", "b");
        browser.open(write(runs.tally(runs.play(2))));
        browser.click("#variant option:nth-child(3)");
        assertThat(browser.text(".scope:not([hidden])")).contains("No results yet.", "a and b declined flip");
    }

    @Test
    void aRunWithNoGamesStillOpens() throws IOException {
        browser.open(write(Runs.emptyTally(10, "a", "b")));
        assertThat(browser.text(".headline")).isEqualTo("No results yet.");
        assertThat(browser.text("#game-list")).contains("no such game");
    }

    @Test
    @Tag("slow")
    void theReportOf120EntrantsIsUnder10MegabytesAndStillHasAGameOfTheLastPairing() throws IOException {
        Runs runs = new Runs().variant("nim").variant("nim:4x1..9").variant("fibonacci:20..40");
        IntStream.range(0, 120).forEach(bot -> runs.bot("Student " + bot, bot / 119.0));
        Path page = write(runs.tally(runs.play(1)));
        assertThat(Files.size(page)).isLessThan(10_000_000);
        browser.open(page);
        assertThat(browser.findAll(ROWS)).hasSize(120);
        browser.click(".heat tbody tr:last-child td:nth-last-child(2)");
        assertThat(browser.findAll("#game-list button")).hasSize(3);
        activate(".standings tbody tr:last-child button");
        assertThat(browser.findAll(".bot")).hasSize(120);
    }
}
