package org.nimarena.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.nimarena.league.LeagueBots;
import org.nimarena.league.RunningLeague;
import org.nimarena.pages.Browser;
import org.nimarena.sandbox.Programs;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WindowType;
import org.openqa.selenium.interactions.Actions;

/** A student's whole job, in a browser, on the built jar. With {@code -Dscreenshots=DIR} it keeps pictures of the pages. */
@Timeout(900)
@Tag("slow")
class WorkbenchIT {
    private static final String ASSIGNMENT = """
            title: Rows
            variants: ['kayles:2x3..6:misere']
            contest: ['fibonacci:2x5..9', 'flip:dice=2', 'wythoff:5,8+grundy:7', 'dawson:3x25..50:misere']
            starts: 2
            games: 2
            opponents: [random]
            move-time: 10s
            start-time: 60s
            """;

    /** It forgets that a misere game is won by whoever can't move. */
    private static final String JAVA = """
            import java.util.*;
            import org.nimarena.api.*;

            public class MyBot implements Bot {
                private final Map<Position, Boolean> known = new HashMap<>();

                public Move choose(Turn turn) {
                    System.out.println("<i>thinking</i> in " + turn.position().text())
                    for (Move move : turn.position().moves()) {
                        if (!wins(turn.position().play(move).canonical())) return move;
                    }
                    return turn.position().moves().get(0);
                }

                private boolean wins(Position position) {
                    if (!known.containsKey(position)) {
                        boolean wins = false;
                        for (Position after : position.successors()) wins = wins || !wins(after.canonical());
                        known.put(position, wins);
                    }
                    return known.get(position);
                }
            }
            """;

    private static final String PYTHON = """
            from functools import cache

            @cache
            def wins(position):
                return False or any(not wins(after.canonical()) for after in position.successors())

            def choose(turn):
                print("<i>thinking</i> in", turn.postion)
                for move in turn.position.moves():
                    if not wins(turn.position.play(move).canonical()):
                        return move
                return turn.position.moves()[0]
            """;

    @TempDir
    static Path temp;

    private static Process server;
    private static String address;
    private static Browser browser;

    @BeforeAll
    static void start() throws IOException {
        LeagueBots.assumeTheyRun();
        browser = Browser.start();
        Files.writeString(temp.resolve("assignment.yaml"), ASSIGNMENT);
        serve("assignment.yaml", "--join-code", "rows-101", "--port", "0");
    }

    private static void serve(String... arguments) throws IOException {
        List<String> command = new ArrayList<>(List.of(
                Programs.java().toString(),
                "-XX:TieredStopAtLevel=1",
                "-Dorg.sqlite.tmpdir=" + temp,
                "-jar",
                Cli.JAR.toString(),
                "serve",
                "--data",
                "league"));
        command.addAll(List.of(arguments));
        server = new ProcessBuilder(command)
                .directory(temp.toFile())
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        address = server.inputReader(UTF_8).readLine().substring("Listening on ".length());
    }

    @AfterAll
    static void stop() throws InterruptedException {
        if (browser != null) {
            browser.close();
        }
        if (server != null) {
            server.destroy();
            server.waitFor();
        }
    }

    @Test
    void aSearchInJavaIsWrittenDebuggedAndBroughtToFullMarks() throws Exception {
        join("jo");
        look("workbench");
        tabTo("#tab-run");
        press(Keys.ARROW_RIGHT);
        assertThat(browser.text("#rules-panel"))
                .contains("splits the row in two", "Whoever makes the last move loses.", "a semicolon");
        look("rules");
        press(Keys.ARROW_RIGHT);
        assertThat(browser.text("#api-panel")).contains("boolean moverHasWon()").doesNotContain("mover_has_won");
        look("api");

        write("");
        press("turn.timeL");
        await(".ace_autocomplete .ace_selected", "Turn");
        await("body", "The time left for this move");
        press(Keys.ENTER);
        assertThat(source()).isEqualTo("turn.timeLeft");
        control("f");
        await(".ace_search", "All");
        press(Keys.ESCAPE);

        write(JAVA);
        run("';' expected");
        look("compile-error");
        press(Keys.F8);
        assertThat(line()).isEqualTo(8);
        write(JAVA.replace("text())\n", "text());\n"));
        debug("boolean wins = false", "boolean wins = position.moverHasWon()");
    }

    @Test
    void andSoIsOneInPython() throws Exception {
        join("pat");
        browser.click("#starters button:nth-of-type(2)");
        await("#file", "my_bot.py");
        run("played");

        write(PYTHON);
        run("AttributeError");
        look("crash");
        browser.click("#commentary .line");
        assertThat(line()).isEqualTo(8);
        write(PYTHON.replace("postion", "position"));
        debug("False or", "position.mover_has_won() or");
    }

    /** From a bot that runs, but plays the wrong game. */
    private void debug(String slip, String mend) throws Exception {
        String wrong = source();
        browser.run("document.querySelector('#run [name=position]').value = 'two rows'");
        run("A position lists the sizes");
        browser.find("#run [name=position]").clear();
        browser.find("#run [name=position]").sendKeys("5");
        browser.click("#by-clicking summary");
        browser.click("#setup-board .objects i:nth-child(3)");
        browser.click("#by-clicking summary");
        run("threw the win away");
        assertThat(browser.text("#commentary")).contains("A winning move was take 1 from A");
        assertThat(browser.text("#printed pre")).isEqualTo("<i>thinking</i> in 2");
        look("one-move");

        browser.click("#deal");
        browser.click("#run [name=task] [value=game]");
        browser.click("#run [name=opponent] option:nth-child(6)");
        run("optimal won");
        look("game");
        browser.click("#run [name=task] [value=questions]");
        run("of 20 questions");
        press(Keys.F8);
        assertThat(browser.text("#commentary")).contains("threw the win away");
        look("questions");
        browser.resize(360, 700);
        browser.click("#run-here");
        await("#summary", "It threw the win away.");
        assertThat(
                        browser.run(
                                "const box = document.getElementById('commentary').getBoundingClientRect(); return box.top >= 0 && box.bottom <= innerHeight"))
                .as("the verdict is on a phone's screen")
                .isEqualTo(true);
        look("run-again");

        // While a save is on its way.
        browser.run(
                "const send = fetch; fetch = (...request) => new Promise((go) => setTimeout(go, 5000)).then(() => send(...request))");
        write(wrong + "\n");
        control("s");
        upload("the first try");
        assertThat(browser.text("#score")).doesNotContain("100 of");
        look("version");
        follow(".rerun");
        run("threw the win away");
        write(wrong.replace(slip, mend));
        run("Right.");
        browser.click("#run [name=task] [value=questions]");
        run("20 of 20 questions");
        upload("misere at last");
        assertThat(browser.text("#score")).isEqualTo("Practice mark: 100 of 100");

        follow("nav a[href*='/me']");
        assertThat(browser.text("#versions"))
                .containsSubsequence("2. ", "misere at last", "100", "1. ", "the first try");
        look("home");
        follow(".changes");
        assertThat(browser.texts("#difference .added"))
                .singleElement()
                .asString()
                .contains(mend);
        look("difference");
        assertThat(browser.errors()).allMatch(error -> error.contains("status of 400"));
    }

    @Test
    void aDraftOutlastsAReloadALostServerAndASecondTab() throws Exception {
        join("dee");
        write("// one");
        await("#saved", "Saved");
        String firstTab = browser.driver().getWindowHandle();
        browser.driver().switchTo().newWindow(WindowType.TAB).get(address + "/me/edit");
        assertThat(source()).isEqualTo("// one");
        write("// two");
        await("#saved", "Saved");
        browser.driver().get(address);
        String secondTab = browser.driver().getWindowHandle();

        browser.driver().switchTo().window(firstTab);
        write("// three");
        await("#choice", "another tab");
        look("conflict");
        browser.click("#choice button");
        await("#saved", "Saved");

        server.destroyForcibly().waitFor();
        write("// four");
        await("#saved", "Not saved");
        browser.driver().close();
        browser.driver().switchTo().window(secondTab);
        await("#stale", "out of date");
        serve("--port", address.replaceAll(".*:", ""));
        RunningLeague.await(() -> browser.findAll("#stale").isEmpty());
        browser.driver().get(address + "/me/edit");
        assertThat(source()).isEqualTo("// four");
        await("#saved", "Saved");
        browser.run("localStorage.clear()");
        browser.driver().navigate().refresh();
        assertThat(source()).isEqualTo("// four");

        follow("nav a[href*='/me/leave']");
        assertThat(browser.text("#link")).startsWith(address + "/enter/");
        look("leave");
        follow("#leave");
        assertThat(browser.findAll("#join")).hasSize(1);
    }

    @Test
    void everyKindOfMoveIsMadeByClickingOrTypingAndThePageKeepsItsThemeAndItsPickers() throws Exception {
        browser.driver().get(address + "/play?variant=0");
        browser.click("#board tbody tr:first-child .objects i:nth-child(2)");
        browser.click("#your-move button");
        await("#commentary", "You played take 1 from A leaving");
        look("play");

        browser.click("#setup [name=variant] [value='1']");
        follow("#setup button");
        tabTo("#your-move input");
        press("A 99", Keys.ENTER);
        await("#how", "Try again");
        browser.find("#your-move input").clear();
        browser.find("#your-move input").sendKeys("b1", Keys.ENTER);
        await("#commentary", "You played take 1 from B");
        browser.driver().navigate().refresh();
        await("#commentary", "You played take 1 from B");
        browser.driver().navigate().back();
        await("#viewer-about", "kayles");
        assertThat(browser.text("#setup [name=variant] :checked")).startsWith("kayles");

        browser.driver().get(address + "/play?variant=2");
        browser.click("#board .hand:first-child .die");
        await("#commentary", "You played flip");
        look("play-flip");
        browser.driver().get(address + "/play?variant=3");
        browser.click("#board .piles:nth-child(2) .objects i:nth-child(3)");
        await("#commentary", "You played split A into 5 and 2 in part 2");
        browser.driver().get(address + "/play?variant=3");
        browser.click("#board .piles:first-child tr:first-child .objects i:last-child");
        browser.click("#board .piles:first-child tr:last-child .objects i:last-child");
        browser.click("#your-move button");
        await("#commentary", "You played take 1 from A and 1 from B in part 1");

        browser.driver().get(address + "/play?variant=4");
        browser.resize(360, 700);
        Object place = browser.run("return document.getElementById('next').offsetTop");
        browser.click("#board .objects i:nth-child(5)");
        browser.click("#board .objects i:nth-child(6)");
        browser.click("#your-move button");
        await("#commentary", "You played take 2 from A leaving");
        assertThat(browser.run("return document.getElementById('next').offsetTop"))
                .isEqualTo(place);
        look("play-dawson");

        browser.click("#theme");
        follow("nav a[href*='/rules']");
        assertThat(browser.run("return document.documentElement.dataset.theme")).isEqualTo("dark");
        browser.run("localStorage.clear(); delete document.documentElement.dataset.theme");
        look("rules-page");
    }

    /** With a double click, which must count once. */
    private void join(String id) throws Exception {
        browser.driver().manage().deleteAllCookies();
        browser.driver().get(address);
        browser.resize(1280, 800);
        browser.find("#join [name=code]").sendKeys("rows-101", Keys.TAB, "Name of " + id, Keys.TAB, id);
        doubleClick("#join button");
        await("#upload", "workbench");
        follow("#edit");
        browser.errors();
    }

    /** By the keyboard alone. */
    private void upload(String note) throws Exception {
        browser.run("ace.edit('editor').focus()");
        press(Keys.ESCAPE);
        tabTo("#source-form [name=note]");
        press(note, Keys.ENTER);
        await("#score", "Practice mark");
    }

    private void doubleClick(String selector) {
        browser.run(
                "const button = document.querySelector(arguments[0]); button.click(); setTimeout(() => button.click(), 5)",
                selector);
    }

    private void write(String source) {
        browser.run("const editor = ace.edit('editor'); editor.setValue(arguments[0], -1); editor.focus()", source);
    }

    private String source() {
        return String.valueOf(browser.run("return ace.edit('editor').getValue()"));
    }

    private int line() {
        return ((Long) browser.run("return ace.edit('editor').getCursorPosition().row + 1")).intValue();
    }

    /** A quick test may have to wait for the limit on runs. */
    private void run(String expected) throws Exception {
        RunningLeague.await(() -> {
            control(Keys.ENTER);
            RunningLeague.await(() -> !browser.text("#summary").matches("(Running|Waiting).*"));
            return !browser.text("#summary").contains("runs a minute");
        });
        assertThat(browser.text("#outcome")).contains(expected);
    }

    private void press(CharSequence... keys) {
        new Actions(browser.driver()).sendKeys(keys).perform();
    }

    private void control(CharSequence key) {
        new Actions(browser.driver())
                .keyDown(Keys.CONTROL)
                .sendKeys(key)
                .keyUp(Keys.CONTROL)
                .perform();
    }

    private void tabTo(String selector) {
        for (int tabs = 0;
                !Boolean.TRUE.equals(browser.run("return document.activeElement.matches(arguments[0])", selector));
                tabs++) {
            assertThat(tabs).as("presses of Tab to reach %s", selector).isLessThan(40);
            press(Keys.TAB);
        }
    }

    private void follow(String selector) throws Exception {
        browser.run("window.left = true; document.querySelector(arguments[0]).click()", selector);
        RunningLeague.await(
                () -> Boolean.TRUE.equals(browser.run("return !window.left && document.readyState === 'complete'")));
    }

    private void await(String selector, String text) throws Exception {
        RunningLeague.await(
                () -> String.valueOf(browser.run("return document.querySelector(arguments[0])?.innerText", selector))
                        .contains(text));
    }

    private void look(String page) throws IOException {
        String folder = System.getProperty("screenshots");
        for (int width : List.of(360, 1280)) {
            browser.resize(width, 800);
            assertThat(browser.scrollsSideways()).as("%s at %s", page, width).isFalse();
            for (String scheme : folder == null ? List.<String>of() : List.of("dark", "light")) {
                browser.driver()
                        .executeCdpCommand(
                                "Emulation.setEmulatedMedia",
                                Map.of("features", List.of(Map.of("name", "prefers-color-scheme", "value", scheme))));
                browser.screenshot(
                        Files.createDirectories(Path.of(folder)).resolve(page + "-" + width + "-" + scheme + ".png"));
            }
        }
    }
}
