package org.nimarena.lesson;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.nimarena.api.Move;
import org.nimarena.api.Piles;
import org.nimarena.api.Position;
import org.nimarena.api.Solution;
import org.nimarena.api.Variant;
import org.nimarena.catalog.Catalog;
import org.nimarena.pages.Browser;
import org.nimarena.random.SeededRandom;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.print.PrintOptions;

/** The lesson, in a real browser. */
@Tag("slow")
class LessonPageTest {
    private static final Catalog CATALOG = Catalog.standard();

    /** The computer's pauses last until a test ends them. */
    private static final String HOLD_TIME = """
            let pending = null;
            window.setTimeout = (action) => (pending = action);
            window.clearTimeout = (action) => action === pending && (pending = null);
            window.passTime = () => { while (pending) { const action = pending; pending = null; action(); } };
            """;

    @TempDir
    static Path folder;

    private static Browser browser;

    @BeforeAll
    static void start() {
        browser = Browser.start();
    }

    @AfterAll
    static void stop() {
        if (browser != null) {
            browser.close();
        }
    }

    @AfterEach
    void theConsoleHasNoError() {
        assertThat(browser.errors()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"nim", "nim:misere"})
    void itsMovesAreTheJavaSolvers(String rules) {
        Variant variant = CATALOG.variant(rules);
        Solution solution = CATALOG.solution(variant);
        Variant largest = CATALOG.variant("nim:8x0..31");
        Random random = new SeededRandom(6);
        List<Position> boards = Stream.concat(
                        CATALOG.variant("nim:0..3,0..5,0..7,0..9").starts().map(Variant.Start::position),
                        Stream.generate(() -> largest.deal(random)).limit(500))
                .map(board -> variant.parsePosition(board.text()))
                .toList();
        open();
        String answers = (String) browser.run(
                """
                const [boards, misere] = arguments;
                const text = (move) => `take ${move.take} from ${Board.letters(move.row)}`;
                return boards.split(" ").map((board) => board.split(",").map(Number)).map((rows) =>
                  [Nim.perfect(rows, misere), Nim.fallible(rows, misere), ...Nim.winningMoves(rows, misere)]
                    .map(text).join(",")).join("\\n");
                """,
                boards.stream().map(Position::text).collect(Collectors.joining(" ")),
                variant.options().flag("misere"));
        Iterator<String> lines = answers.lines().iterator();
        int slips = 0;
        for (Position board : boards) {
            List<Move> moves =
                    Stream.of(lines.next().split(",")).map(board::parseMove).toList();
            List<Move> winning = solution.winningMoves(board, 100);
            assertThat(moves).as(board.text()).allMatch(board::isLegal);
            assertThat(moves.subList(2, moves.size())).as(board.text()).isEqualTo(winning);
            assertThat(winning.isEmpty() || winning.contains(moves.get(0)))
                    .as(board.text())
                    .isTrue();
            slips += winning.isEmpty() || winning.contains(moves.get(1)) ? 0 : 1;
        }
        assertThat(slips).isBetween(boards.size() / 10, boards.size() * 9 / 10);
    }

    @Test
    void theComputerWinsTheBetTwoGamesToNone() {
        open();
        for (int game = 1; game <= 2; game++) {
            while (!browser.findAll("#board button.object").isEmpty()) {
                browser.run("passTime()");
                browser.findAll("#board button.object").stream().limit(1).forEach(object -> object.click());
                browser.run("passTime()");
            }
            assertThat(browser.texts("#score b")).containsExactly("0", String.valueOf(game));
            assertThat(browser.text("#status"))
                    .contains(game == 1 ? "computer took the last object and wins" : "computer wins the match, 2 to 0");
            browser.click("#next");
        }
        assertThat(browser.texts("#score b")).containsExactly("0", "0");
    }

    @Test
    void theSecretIsHiddenUntilRevealedAndThenFollowsEveryMove() {
        open();
        assertThat(browser.text("body")).doesNotContainIgnoringCase("binary", "nim-sum", "balance");
        browser.click("#reveal");
        assertThat(browser.texts("#board tfoot .bit")).containsExactly("1", "0", "0", "0");
        browser.click("#hint");
        assertThat(browser.text("#verdict")).isEqualTo("Hint: take 8 from row D.");
        take("#board", 3, 8);
        assertThat(browser.text("#verdict")).startsWith("Balanced");
        browser.run("passTime()");
        assertThat(browser.text("#verdict")).isEqualTo("Unbalanced: the 1s column is odd. The class can win.");
        browser.click("#undo");
        browser.click("#groups");
        assertThat(sizes("#board")).isEqualTo("3,5,7,9");
        assertThat(browser.texts("#board tfoot .slot")).containsExactly("odd", "even", "even", "even");
        assertThat(browser.findAll("#board .group")).hasSize(2 + 2 + 3 + 2);
    }

    @Test
    void theComputersTurnCannotBeTakenAndUndoCancelsIt() {
        open();
        take("#board", 0, 1);
        take("#board", 1, 1);
        assertThat(sizes("#board")).isEqualTo("2,5,7,9");
        browser.click("#undo");
        browser.run("passTime()");
        assertThat(sizes("#board")).isEqualTo("3,5,7,9");
    }

    @Test
    void aWholeGameCanBeWonByKeyboard() {
        open("1,3");
        browser.run("document.querySelector('.parts a:last-child').focus()");
        browser.press(Keys.TAB);
        browser.press(Keys.ARROW_DOWN, Keys.END, Keys.ARROW_LEFT);
        assertThat(focused()).isEqualTo("Take 2 from row B, leaving 1");
        browser.press(Keys.ENTER);
        browser.run("passTime()");
        browser.press(Keys.SPACE);
        assertThat(browser.text("#status")).isEqualTo("The class took the last object and wins!");
        assertThat(focused()).isEqualTo("Next game");
    }

    @Test
    void theTeacherEditsTheBoardAndPlaysMisereByHand() {
        open("1,1,5");
        Stream.of("#edit", "#remove-row", "#more-1", "[value=loses]", "[value=teacher]", "#done", "#reveal")
                .forEach(browser::click);
        assertThat(sizes("#board")).isEqualTo("1,2");
        take("#board", 1, 1);
        take("#board", 0, 1);
        take("#board", 1, 1);
        assertThat(browser.text("#status")).isEqualTo("The class took the last object, and loses!");
        assertThat(browser.text("#verdict"))
                .isEqualTo("The move that lost: 1 from row B at 1, 2. Taking 2 from row B wins.");
        assertThat(browser.texts("#score .side")).containsExactly("Class 0", "Teacher 1");
    }

    @Test
    void theSecretSubtractsFourAndAddsBackTwoIn3511() {
        open("3,5,1,1");
        browser.click("a[href='#secret']");
        browser.click("#secret [aria-label='Step 4']");
        assertThat(browser.text("#secret .verdict"))
                .startsWith("In row B, subtract 4 and add back 2")
                .endsWith("So take 2.");
        assertThat(browser.findAll("#secret .marked")).hasSize(4);
        assertThat(browser.findAll("#secret .added")).hasSize(2);
    }

    @Test
    void afterBackOrForwardEveryFieldAgreesWithThePage() {
        for (Runnable trip : List.<Runnable>of(browser::leaveAndGoBack, browser::goBackAndForward)) {
            open();
            String fresh = browser.fieldsAndText();
            assertThat(browser.changeEveryField()).isEqualTo(3);
            assertThat(browser.fieldsAndText()).isNotEqualTo(fresh);

            trip.run();

            assertThat(browser.fieldsAndText()).isEqualTo(fresh);
        }
    }

    @Test
    void undoBringsBackTheMatchThatStartAgainOrOtherSettingsReplaced() {
        open("1,3");
        Stream.of("#edit", "[value=teacher]", "#done").forEach(browser::click);
        take("#board", 0, 1);
        take("#board", 1, 3);
        browser.click("#next");
        take("#board", 1, 1);
        String underWay = browser.fieldsAndText();
        assertThat(browser.texts("#score .side")).containsExactly("Class 0", "Teacher 1");

        for (List<String> clicks :
                List.of(List.of("#restart", "#restart"), List.of("#edit", "#more-0", "[value=loses]", "#done"))) {
            clicks.forEach(browser::click);
            assertThat(browser.texts("#score b")).containsExactly("0", "0");
            browser.click("#undo");
            assertThat(browser.fieldsAndText()).isEqualTo(underWay);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1,1,4 | loses | 3,5,7,9 | take 3 from row C, to leave an odd number of single objects
            1,1,1 | loses | 3,5,7,9 | so there is no winning move
            2,2   | loses | 3,5,7,9 | is balanced already
            1,2,3 | wins  | 1,2,2   | whoever starts has no winning move. These steps use 1, 2, 2, after the starter has taken 1 from row C.
            0,5   | wins  | 3,5,7,9 | has only one row to take from
            """)
    void theSecretAndTheProofSayWhyTheyUseAnotherBoard(String board, String last, String used, String why) {
        open(board);
        Stream.of("#edit", "[value=" + last + "]", "#done", "a[href='#secret']").forEach(browser::click);
        String note = browser.text("#secret .board-note");
        assertThat(note).startsWith("Your board, " + board.replace(",", ", ")).contains(why);
        assertThat(sizes("#secret")).isEqualTo(used);
        browser.click("#secret .another");
        assertThat(browser.text("#secret .board-note")).isEmpty();

        browser.click("a[href='#proof']");
        assertThat(browser.text("#proof .board-note")).isEqualTo(note);
        assertThat(browser.find("#misere-note").isDisplayed()).isEqualTo(last.equals("loses"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"nim", "nim:misere"})
    void theMoveThatTheSecretDerivesWinsUnderTheClassesRule(String rules) {
        Variant variant = CATALOG.variant(rules);
        Solution solution = CATALOG.solution(variant);
        open();
        String derived = (String) browser.run("""
                const results = [];
                for (let code = 1; code < 6 ** 3; code++) {
                  const rows = [...code.toString(6).padStart(3, "0")].map(Number);
                  Setup.restore({ ...Setup.settings(), rows, misere: arguments[0] });
                  const example = Example.fromTheClass();
                  Secret.at(-1)({ rows: example.rows, show: (left) => results.push([rows, example.rows, left, example.note].join("|")) });
                }
                return results.join("\\n");
                """, variant.options().flag("misere"));
        assertThat(derived.lines().map(line -> line.split("\\|", -1)))
                .hasSize(215)
                .allSatisfy(fields -> {
                    assertThat(solution.winningMoves(variant.parsePosition(fields[2]), 1))
                            .as(fields[0])
                            .isEmpty();
                    assertThat(fields[3].isEmpty()).as(fields[0]).isEqualTo(fields[0].equals(fields[1]));
                });
    }

    @Test
    void eachStepOfTheProofCanBeTriedByHand() {
        open("1,2,5");
        browser.click("a[href='#proof']");
        assertThat(sizes("#proof")).isEqualTo("1,2,3");
        take("#proof", 1, 1);
        assertThat(browser.text("#proof .verdict")).contains("the 2s and 1s columns are odd", "1 of 6");
        IntStream.range(0, 5).forEach(move -> browser.click("#proof .actions button:last-child"));
        assertThat(browser.text("#proof .verdict")).endsWith("All 6 moves break the balance!");

        browser.click("#proof .forward");
        assertThat(browser.texts("#proof td.aside")).containsExactly("7", "4", "3");
        take("#proof", 2, 2);
        assertThat(browser.text("#proof .verdict")).endsWith("Balanced: every column is even.");

        browser.click("#proof .forward");
        browser.click("#compare-2");
        assertThat(browser.text("#proof .verdict")).contains("5 is more than 3");

        browser.click("#proof .forward");
        Variant nim = CATALOG.variant("nim");
        while (!browser.findAll("#proof button.object").isEmpty()) {
            Position board = nim.parsePosition(sizes("#proof"));
            Move.Take move =
                    (Move.Take) CATALOG.solution(nim).winningMoves(board, 1).get(0);
            take("#proof", move.pile(), move.count());
            browser.run("passTime()");
        }
        assertThat(browser.text("#proof .verdict")).endsWith("You win!");
    }

    @Test
    void practiceIsMarkedAndItsAnswersArePrintedOnlyOnRequest() {
        open();
        browser.click("a[href='#practice']");
        take("#exercises .card:nth-child(1)", 1, 3);
        browser.click("#exercises .card:nth-child(2) .controls button");
        browser.click("#exercises .card:nth-child(3) .controls button");
        take("#exercises .card:nth-child(7)", 2, 4);
        assertThat(browser.texts("#exercises .verdict:not(:empty)").stream().map(text -> text.split(":", 2)[0]))
                .containsExactly("Right", "Right", "Look again", "Not that");
        assertPrintsOnOnePage("#worksheet");
        browser.run("window.print = () => {}");
        browser.click("#print-answers");
        assertPrintsOnOnePage("#answers");
        assertPrintsOnOnePage("#worksheet");
    }

    private static void assertPrintsOnOnePage(String sheet) {
        browser.driver().executeCdpCommand("Emulation.setEmulatedMedia", Map.of("media", "print"));
        assertThat(browser.findAll(".sheet"))
                .filteredOn(WebElement::isDisplayed)
                .containsExactly(browser.find(sheet));
        browser.driver().executeCdpCommand("Emulation.setEmulatedMedia", Map.of("media", ""));
        byte[] pdf = Base64.getDecoder()
                .decode(browser.driver().print(new PrintOptions()).getContent());
        assertThat(Pattern.compile("/Type /Page\\b")
                        .matcher(new String(pdf, StandardCharsets.ISO_8859_1))
                        .results())
                .hasSize(1);
    }

    @Test
    void theLargestBoardFitsAPhone() {
        open("31,30,29,28,27,26,25,23");
        browser.resize(360, 700);
        try {
            for (String click : List.of(
                    "#reveal",
                    "#groups",
                    "#edit",
                    "a[href='#secret']",
                    "a[href='#proof']",
                    "#proof .forward",
                    "a[href='#practice']")) {
                browser.click(click);
                assertThat(browser.scrollsSideways()).as(click).isFalse();
            }
        } finally {
            browser.resize(1280, 900);
        }
    }

    @Test
    void withoutScriptsTheTextAndTheWorksheetRemain() {
        browser.allowScripts(false);
        try {
            browser.open(write("3,5,7,9"));
            assertThat(browser.text("main"))
                    .contains("every move breaks the balance", "Nim-sum 12. To win, take 4 from C.");
        } finally {
            browser.allowScripts(true);
        }
    }

    private static void open() {
        open("3,5,7,9");
    }

    private static void open(String board) {
        browser.open(write(board));
        browser.run(HOLD_TIME);
    }

    private static Path write(String board) {
        Path file = folder.resolve("lesson.html");
        try {
            Piles start = (Piles) CATALOG.variant("nim").parsePosition(board);
            return Files.writeString(file, Lesson.of(start, CATALOG::solution).html());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static void take(String board, int row, long count) {
        browser.click(board + " [data-row='" + row + "'][data-take='" + count + "']");
    }

    private static String sizes(String board) {
        return String.join(",", browser.texts(board + " tbody .size"));
    }

    private static String focused() {
        return browser.driver().switchTo().activeElement().getAccessibleName();
    }
}
