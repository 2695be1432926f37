package org.nimarena.run;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.nimarena.pages.Browser;
import org.nimarena.reports.ReportFiles;
import org.nimarena.reports.Tally;
import org.openqa.selenium.Keys;

/** Runs whole shows in a browser, a step at a time, and holds each frame against the run's own records. */
@Tag("slow")
class ShowPageTest {
    /** Presses the right arrow until nothing changes any more. */
    private static final String FILM = """
            const stage = document.getElementById("stage");
            const texts = (selector) => [...stage.querySelectorAll(selector)].map((node) => node.textContent);
            const frames = [];
            for (let same = 0; same < 2; ) {
              const markup = stage.className + stage.innerHTML;
              same = markup === frames.at(-1)?.markup ? same + 1 : 0;
              const { bottom, right } = stage.getBoundingClientRect();
              if (same === 0) frames.push({
                markup,
                scene: stage.className,
                around: [document.title, location.hash, document.getElementById("controls").textContent].join(),
                text: stage.innerText,
                players: texts(".player .name"),
                won: texts(".won .name"),
                placed: texts(".line .name"),
                meter: texts(".meter span").join(),
                moves: stage.querySelectorAll(".history i").length - 1,
                sticks: stage.querySelectorAll(".run i:not(.gone, .taken)").length,
                overflows: [...stage.querySelectorAll(".tie, .words, .row, table, h1")].map((node) => node.getBoundingClientRect())
                  .some((box) => box.bottom > bottom + 1 || box.right > right + 1)
                  || [...stage.querySelectorAll(".name")].some((name) =>
                    name.scrollWidth > name.clientWidth + 1 || name.offsetHeight > name.parentElement.clientHeight),
              });
              document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowRight", bubbles: true }));
            }
            return JSON.stringify(frames);
            """;

    private record Frame(
            String markup,
            String scene,
            String around,
            String text,
            List<String> players,
            List<String> won,
            List<String> placed,
            String meter,
            int moves,
            int sticks,
            boolean overflows) {
        boolean is(String kind) {
            return scene.equals("scene-" + kind);
        }
    }

    private static Browser browser;

    @TempDir
    Path temp;

    @BeforeAll
    static void start() {
        browser = Browser.start();
        browser.resize(1280, 720);
    }

    @AfterAll
    static void stop() {
        if (browser != null) {
            browser.close();
        }
    }

    /** The bots get names that would be markup, if the page let them, and one has 50 characters. */
    private JsonNode play(String folder, String format, String variant, List<String> bots) throws IOException {
        return WholeRun.play(
                Map.of(
                        "format",
                        format,
                        "variants",
                        variant,
                        "games",
                        6,
                        "seed",
                        987654321,
                        "move-time",
                        "30s",
                        "solver-memory",
                        "16m",
                        "bots",
                        IntStream.range(0, bots.size())
                                .mapToObj(index -> Map.of(
                                        "name",
                                        "<b>Bot " + index
                                                + (index == 1 ? " of Wilhelmina Montgomery & Wolfgang Mozart" : ""),
                                        "bot",
                                        bots.get(index)))
                                .toList()),
                temp.resolve(folder));
    }

    private List<Frame> film(String folder) throws IOException {
        browser.open(temp.resolve(folder).resolve("show.html"));
        List<Frame> frames = List.of(new ObjectMapper().readValue((String) browser.run(FILM), Frame[].class));
        assertThat(browser.errors()).isEmpty();
        assertThat(frames).filteredOn(Frame::overflows).map(Frame::text).isEmpty();
        assertThat(frames.stream().map(Frame::around).distinct()).hasSize(1);
        return frames;
    }

    @ParameterizedTest
    @ValueSource(strings = {"knockout", "swiss"})
    void noWinnerIsOnScreenBeforeItsGameEnds(String format) throws IOException {
        JsonNode report = play(
                "run",
                format,
                "nim:3x2..6",
                List.of("random", "optimal", "human", "minimax:nodes=10", "optimal", "monte-carlo"));
        List<Frame> frames = film("run");

        List<String> announced = new ArrayList<>();
        for (Frame frame : frames) {
            if (frame.is("game")) {
                boolean isOver = frame.sticks() == 0;
                assertThat(frame.won()).hasSize(isOver ? 1 : 0);
                assertThat(frame.text().contains("wins this game")).isEqualTo(isOver);
            } else if (frame.is("score") && !frame.won().isEmpty()) {
                announced.add(
                        String.join(" v ", frame.players()) + ": " + frame.won().get(0));
            }
        }
        List<String> ties = report.findValues("ties").stream()
                .flatMap(JsonNode::valueStream)
                .filter(tie -> !tie.get("opponent").isNull())
                .map(tie ->
                        tie.get("bot").asText() + " v " + tie.get("opponent").asText() + ": "
                                + tie.get("winner").asText())
                .toList();
        assertThat(announced)
                .hasSize(format.equals("swiss") ? 6 : 5)
                .isSubsetOf(ties)
                .doesNotHaveDuplicates();
        assertThat(frames.subList(0, frames.size() - 2))
                .noneMatch(frame -> frame.text().toLowerCase(Locale.ROOT).contains("champion"));
        assertThat(frames.get(frames.size() - 2).won())
                .containsExactly(report.get("champion").asText());
        assertThat(frames)
                .anyMatch(frame -> frame.is("moment"))
                .anyMatch(frame -> frame.text().contains("better seed"));
        assertThat(Files.readString(temp.resolve("run").resolve("show.html"))).doesNotContain("987654321");
    }

    @Test
    void theBracketHoldsOnlyWhatHasBeenAnnounced() throws IOException {
        play(
                "run",
                "knockout",
                "nim:2x2..4",
                List.of("random", "human", "random", "optimal", "random", "random", "human", "random"));
        List<String> announced = new ArrayList<>();
        for (Frame frame : film("run")) {
            if (frame.is("score")) {
                announced.addAll(frame.won());
            } else if (frame.is("bracket")) {
                assertThat(frame.won()).containsExactlyElementsOf(announced);
                assertThat(frame.placed()).hasSize(Math.min(14, 8 + announced.size()));
            }
        }
        assertThat(announced).hasSize(7);

        browser.open(temp.resolve("run").resolve("report.html"));
        browser.resize(360, 720);
        Object rightOfTheWinRate = browser.run(
                "return Math.round(document.querySelector('.standings td.number').getBoundingClientRect().right)");
        browser.resize(1280, 720);
        assertThat((Long) rightOfTheWinRate).isLessThan(345);
    }

    @ParameterizedTest
    @ValueSource(strings = {"knockout", "swiss"})
    void showsWithDifferentChampionsLookAlikeUntilTheFirstGame(String format) throws IOException {
        JsonNode one = play("one", format, "nim:3x2..6", List.of("optimal", "optimal", "optimal", "optimal"));
        JsonNode other = play("other", format, "nim:3x2..6", List.of("random", "random", "random", "optimal"));
        assertThat(one.get("champion")).isNotEqualTo(other.get("champion"));
        assertThat(film("one").stream().takeWhile(frame -> !frame.is("game")).toList())
                .hasSize(2)
                .isEqualTo(film("other").stream()
                        .takeWhile(frame -> !frame.is("game"))
                        .toList());
    }

    @Test
    void theMeterIsBlankUntilTheSolverKnowsAndThenMovesOnlyOnABlunder() throws IOException {
        play("run", "knockout", "dawson:3x25..30:misere", List.of("random", "random"));
        List<Frame> frames =
                film("run").stream().filter(frame -> frame.is("game")).toList();
        assertThat(frames)
                .filteredOn(frame -> frame.moves() == 0)
                .hasSizeGreaterThanOrEqualTo(3)
                .allMatch(frame -> frame.meter().contains("Too deep"));
        int swings = 0;
        for (int index = 1; index < frames.size(); index++) {
            String before = frames.get(index - 1).meter();
            Frame now = frames.get(index);
            if (before.contains("can force") && now.meter().contains("can force")) {
                assertThat(now.text().contains("throws the win away")).isEqualTo(!before.equals(now.meter()));
                swings += before.equals(now.meter()) ? 0 : 1;
            }
        }
        assertThat(swings).isPositive();
    }

    @Test
    void gamesPlayByThemselvesAndAnswerToAClicker() throws IOException {
        play("run", "knockout", "nim:4x5..9", List.of("optimal", "random"));
        browser.open(temp.resolve("run").resolve("show.html"));
        browser.press(Keys.PAGE_DOWN, Keys.PAGE_DOWN, Keys.ARROW_RIGHT, Keys.ARROW_LEFT);
        assertThat(browser.find("#pause").getDomAttribute("aria-pressed")).isEqualTo("true");
        browser.press(Keys.ARROW_UP, Keys.ARROW_UP, Keys.ARROW_UP, Keys.SPACE);
        assertThat(browser.text("#speed")).isEqualTo("8×");
        browser.driver().manage().timeouts().implicitlyWait(Duration.ofMinutes(1));
        try {
            assertThat(browser.find(".words.end h2").getDomProperty("textContent"))
                    .endsWith("wins this game");
        } finally {
            browser.driver().manage().timeouts().implicitlyWait(Duration.ZERO);
        }
        browser.driver().navigate().refresh();
        assertThat(browser.text("#stage h1")).isEqualTo("Final · Highlight 1");
        browser.run("""
                for (const key of ["s", "Enter", " ", "ArrowRight"]) {
                    for (let held = 0; held < 200; held++) {
                        document.body.dispatchEvent(new KeyboardEvent("keydown", { key, repeat: true, bubbles: true }));
                    }
                }
                """);
        assertThat(browser.text("#stage h1")).isEqualTo("Final · Highlight 1");
        browser.click("#skip");
        assertThat(browser.find("#stage").getDomAttribute("class")).isEqualTo("scene-score");
    }

    @ParameterizedTest
    @ValueSource(strings = {"knockout", "swiss"})
    void twoHundredEntrantsMakeASmallFileThatFitsTheScreen(String format) throws IOException {
        JsonNode report = play("run", format, "nim:2,3", Collections.nCopies(200, "random"));
        assertThat(Files.size(temp.resolve("run").resolve("show.html"))).isLessThan(150_000);
        assertThat(film("run"))
                .filteredOn(frame -> frame.is("champion"))
                .flatMap(Frame::won)
                .containsExactly(report.get("champion").asText());
    }

    @Test
    void theShowOfAnUnfinishedRunStopsAfterItsLastWholeRound() throws IOException {
        play("run", "knockout", "flip", List.of("optimal", "human", "random", "random"));
        Path games = temp.resolve("run").resolve("games.jsonl");
        List<String> lines = Files.readAllLines(games);
        Files.write(games, lines.subList(0, lines.size() - 1));
        ReportFiles.write(Tally.of(temp.resolve("run")), temp.resolve("run"));
        List<Frame> frames = film("run");
        assertThat(frames)
                .filteredOn(frame -> frame.is("score"))
                .flatMap(Frame::won)
                .hasSize(2);
        assertThat(frames.get(frames.size() - 1).text()).contains("To be continued");
    }
}
