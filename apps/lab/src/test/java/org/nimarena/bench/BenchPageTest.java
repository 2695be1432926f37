package org.nimarena.bench;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.StringReader;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.xpath.XPath;
import javax.xml.xpath.XPathFactory;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.nimarena.pages.Browser;
import org.nimarena.records.Declined;
import org.nimarena.stats.Wilson;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.interactions.Actions;
import org.w3c.dom.Document;
import org.xml.sax.InputSource;

class BenchPageTest {
    private static final String MARKUP = "</script><img src=x onerror=alert(1)>";

    private static Browser browser;

    @TempDir
    Path folder;

    @BeforeAll
    static void startBrowser() {
        browser = Browser.start();
    }

    @AfterAll
    static void closeBrowser() {
        if (browser != null) {
            browser.close();
        }
    }

    private static Measurement measurement(String variant, String series, Double budget, int found) {
        return new Measurement(
                variant,
                budget == null ? series : series + ":n=" + budget.intValue(),
                series,
                budget == null ? null : "n",
                budget,
                Measurement.Accuracy.of(100, found, 0.95),
                budget == null ? Difference.of("searcher", 2, 42, 100, 0.95) : null,
                100 - found,
                List.of(
                        new Measurement.Distance(1, 1, Measurement.Accuracy.of(10, 10, 0.95)),
                        new Measurement.Distance(2, 3, Measurement.Accuracy.of(90, found - 10, 0.95))),
                20,
                0,
                0,
                Wilson.interval(0, 20, 0.95),
                found,
                budget == null ? 1 : 0,
                0,
                budget == null ? 1 : 0,
                budget == null ? MARKUP : null);
    }

    private void open(List<String> variants, Double... budgets) throws IOException {
        List<Measurement> rows = new ArrayList<>();
        for (String variant : variants) {
            Stream.of(budgets).forEach(budget -> rows.add(measurement(variant, "searcher", budget, 90)));
            rows.add(measurement(variant, MARKUP, null, 50));
        }
        show(rows);
    }

    /** A board's size is the length of its name. */
    private void show(List<Measurement> rows) throws IOException {
        List<BenchVariant> boards = rows.stream()
                .map(Measurement::variant)
                .distinct()
                .map(variant -> new BenchVariant(variant, "nim", variant.length(), "objects", 100, 0.2))
                .toList();
        BenchFiles.write(
                new BenchReport(
                        1,
                        1,
                        0.95,
                        "spread",
                        "1s",
                        List.of(MARKUP),
                        List.of(new Machine("1", "17", "Linux", MARKUP, 2, 2)),
                        boards,
                        rows,
                        List.of(new Declined(MARKUP, MARKUP, MARKUP)),
                        false),
                MARKUP,
                folder);
        browser.resize(1280, 900);
        browser.open(folder.resolve(BenchFiles.HTML));
    }

    private static Object picture(String figure) {
        return browser.run("return document.querySelector(arguments[0] + ' svg').outerHTML", figure);
    }

    @Test
    void drawsFourPlotsThatFollowTheControls() throws IOException {
        open(List.of("nim:3,5", "nim:3,5,7"), 10.0, 1000.0);
        assertThat(browser.texts("figcaption"))
                .containsExactly(
                        "Accuracy against n, on nim:3,5,7",
                        "Accuracy against time, on nim:3,5,7",
                        "Accuracy against board size, in nim at n 1,000",
                        "Accuracy against distance from the end, on nim:3,5,7 at n 1,000");
        Object accuracy = picture("#by-budget");

        browser.click("#measure option:last-child");
        browser.click("#variant option:first-child");
        Object wins = picture("#by-budget");
        browser.click("#legend input");

        assertThat(browser.text("figcaption")).isEqualTo("Games won against n, on nim:3,5");
        assertThat(List.of(accuracy, wins, picture("#by-budget"))).doesNotHaveDuplicates();
        browser.click("#legend label:last-child input");
        assertThat(browser.errors()).isEmpty();
    }

    @Test
    void saysWhoIsAheadOnTheChosenVariant() throws IOException {
        open(List.of("nim:3,5", "nim:3,5,7"), 10.0);

        assertThat(browser.findAll(".verdicts")).map(WebElement::isDisplayed).containsExactly(false, true);
        assertThat(browser.text(".verdicts:not([hidden]) li"))
                .startsWith(MARKUP + " is behind searcher by 40.0 points (95% interval ");
        assertThat(browser.text("tbody tr:last-child")).contains("-40.0");
    }

    @Test
    void theVerticalAxisFitsTheDataUnlessThatIsTurnedOff() throws IOException {
        show(List.of(measurement("nim:3,5", "mcts", 10.0, 96), measurement("nim:3,5", "mcts", 100.0, 100)));

        assertThat(browser.texts("#by-budget [text-anchor=end]"))
                .containsExactly("90%", "92%", "94%", "96%", "98%", "100%");
        browser.click("#fit");
        assertThat(browser.texts("#by-budget [text-anchor=end]")).containsExactly("0%", "25%", "50%", "75%", "100%");
        assertThat(browser.run("return [0, 0.0001, 0.9996, 1].map((rate) => Page.percent(rate)).join(' ')"))
                .isEqualTo("0% 0.1% 99.9% 100%");
    }

    @Test
    void namesStayTextInTheLegendTheTableAndUnderThePointer() throws IOException {
        open(List.of("nim:3,5"), 10.0, 1000.0);
        browser.click("#fit");

        new Actions(browser.driver())
                .moveToElement(browser.find("#by-budget svg"))
                .perform();

        assertThat(browser.text("#by-budget .readout")).isEqualTo(MARKUP + " on nim:3,5: 50.0% (40.4% to 59.6%)");
        assertThat(browser.texts("#legend label")).containsExactly("searcher", MARKUP);
        assertThat(browser.texts("tbody th")).contains(MARKUP);
        assertThat(browser.findAll("img")).isEmpty();
        assertThat(browser.errors()).isEmpty();
    }

    @Test
    void aPlotDownloadsAsSvgOnWhiteWithItsPointsInPlaceAndItsNamesAsText() throws Exception {
        open(List.of("nim:3,5"), 10.0, 100.0, 1000.0);
        browser.click("#fit");
        browser.run("document.documentElement.dataset.theme = 'dark';"
                + "HTMLAnchorElement.prototype.click = function () { window.saved = this; }");

        browser.click("#by-budget .download");

        String file = URLDecoder.decode(
                String.valueOf(browser.run("return saved.href")).split(",", 2)[1], StandardCharsets.UTF_8);
        Document svg = DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(new InputSource(new StringReader(file)));
        XPath path = XPathFactory.newInstance().newXPath();
        assertThat(browser.run("return saved.download")).isEqualTo("accuracy-against-n-on-nim-3-5.svg");
        assertThat(path.evaluate("/svg/rect/@fill", svg)).isEqualTo("#ffffff");
        assertThat(path.evaluate("//g[@class='legend']/text[2]", svg)).isEqualTo(MARKUP);
        assertThat(path.evaluate("//circle[2]/@cx", svg)).isEqualTo(path.evaluate("//text[.='100']/@x", svg));
        assertThat(path.evaluate("//g[@class='curves']/g[2]/polyline/@points", svg))
                .endsWith("," + path.evaluate("//text[.='50%']/preceding-sibling::line[1]/@y1", svg) + ".00");
        assertThat(browser.run("return document.documentElement.dataset.theme")).isEqualTo("dark");
        assertThat(browser.errors()).isEmpty();
    }

    @Test
    void afterBackOrForwardEveryFieldAgreesWithThePage() throws IOException {
        for (Runnable trip : List.<Runnable>of(browser::leaveAndGoBack, browser::goBackAndForward)) {
            open(List.of("nim:3,5", "nim:3,5,7"), 10.0, 1000.0);
            String fresh = browser.fieldsAndText();
            assertThat(browser.changeEveryField()).isEqualTo(6);
            assertThat(browser.fieldsAndText()).isNotEqualTo(fresh);

            trip.run();

            assertThat(browser.fieldsAndText()).isEqualTo(fresh);
        }
    }

    @Test
    void theBoardSizePlotNamesTheBudgetThatEachCurveWasRunAt() throws IOException {
        show(Stream.of("nim:3,5", "nim:3,5,7")
                .flatMap(board -> Stream.of(
                        measurement(board, "mcts", 10.0, 60),
                        measurement(board, "mcts", 1000.0, 90),
                        measurement(board, "minimax", 500.0, 70)))
                .toList());
        assertThat(browser.text("#by-size figcaption")).endsWith("at n 1,000 (mcts) and 500 (minimax)");

        browser.click("#budget option:first-child");
        assertThat(browser.text("#by-size figcaption")).endsWith("at n 500 (minimax) and 10 (mcts)");

        browser.click("#legend input");
        assertThat(browser.text("#by-size figcaption")).endsWith("in nim at n 500");
    }

    @Test
    void aSecondBoardOfTheSameSizeIsDrawnToo() throws IOException {
        List<Object> pictures = new ArrayList<>();
        for (int found : List.of(20, 60)) {
            show(List.of(
                    measurement("nim:3,5", "mcts", 10.0, 90),
                    measurement("nim:2,6", "mcts", 10.0, found),
                    measurement("nim:3,5,7", "mcts", 10.0, 40)));
            pictures.add(picture("#by-size"));
        }

        assertThat(pictures).doesNotHaveDuplicates();
        assertThat(browser.errors()).isEmpty();
    }

    @Test
    void aPlotWithNothingToVaryIsLeftOut() throws IOException {
        open(List.of("nim:3,5"));

        assertThat(browser.findAll("figure")).map(WebElement::isDisplayed).containsExactly(false, true, false, true);
        assertThat(browser.errors()).isEmpty();
    }

    @Test
    void theTablesAreReadableOnAPhoneWithoutScripts() throws IOException {
        browser.allowScripts(false);
        try {
            open(List.of("nim:3,5"), 0.0, 5.0);
        } finally {
            browser.allowScripts(true);
        }
        browser.resize(360, 700);

        assertThat(browser.text("tbody tr")).contains("searcher:n=0", "90.0%", "82.6–94.5%");
        assertThat(browser.find("#curves").isDisplayed()).isFalse();
        assertThat(browser.scrollsSideways()).isFalse();
    }
}
