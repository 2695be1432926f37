package org.nimarena.outside;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.nimarena.api.Ending;
import org.nimarena.api.Variant;
import org.nimarena.catalog.Catalog;
import org.nimarena.entrants.BotLimits;
import org.nimarena.entrants.LoadedBot;
import org.nimarena.entrants.Program;
import org.nimarena.referee.PlayedGame;
import org.nimarena.sandbox.SandboxMode;
import org.nimarena.submission.Zips;

/** A function in Python, as our runner plays it. */
@Timeout(180)
class PythonBotTest {
    private static final String RANDOM = "def choose(turn):\n    return turn.position.random_move(turn.random)\n";
    private static final BotLimits HURRIED =
            new BotLimits(Duration.ofMillis(300), Bots.PATIENT.startTime(), Bots.PATIENT.memory());

    private static Catalog catalog;
    private static OutsideBots outside;

    @TempDir
    Path folder;

    @BeforeAll
    static void open(@TempDir Path plugIns) throws IOException {
        Interpreters.assumeInstalled("python3");
        catalog = PlugIns.catalog(plugIns);
        outside = new OutsideBots(new Confinement(SandboxMode.AUTO, false, 0), catalog, note -> {});
    }

    @AfterAll
    static void close() {
        if (outside != null) {
            outside.close();
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            def choose(turn)~    pass                            | CRASH        | bot.py, line 1: SyntaxError:
            def choose(turn):~    x = 1~  return x               | CRASH        | bot.py, line 3: IndentationError:
            import os~import torchh~def choose(turn): pass       | CRASH        | bot.py, line 2: ModuleNotFoundError: No module named 'torchh'
            ~def choose(piles, moves): pass                      | CRASH        | bot.py, line 2: choose must take one argument
            def choose(): pass                                   | CRASH        | bot.py, line 1: choose must take one argument
            def choose(turn, *, depth): pass                     | CRASH        | bot.py, line 1: choose can't be called as choose(turn)
            class Mine:~    def choose(self, turn): pass         | CRASH        | bot.py, line 2: choose is inside the class Mine
            def choose(turn):~    if not turn:~        return 1  | ILLEGAL_MOVE | bot.py, line 2: choose returned None
            def choose(turn):~    if turn:~        return 3, 8~    return 1 | ILLEGAL_MOVE | bot.py, line 3: choose returned the tuple (3, 8), which is not a move; write 'from nimarena import take', and return take(3, 8)
            def choose(turn):~    return turn.position           | ILLEGAL_MOVE | bot.py, line 2: choose returned a position
            def choose(turn):~    return 'take 4 from A'         | ILLEGAL_MOVE | bot.py, line 2: pile A has 3, cannot take 4
            def choose(turn):~    return take(0, 1)              | CRASH        | bot.py, line 2: NameError: name 'take' is not defined; write 'from nimarena import take'
            def choose(turn):~    turn.position.play('take 4 from A') | CRASH   | bot.py, line 2: RulesError: pile A has 3, cannot take 4
            def choose(turn):~    turn.position.play((0, 1))     | CRASH        | bot.py, line 2: TypeError: (0, 1) is not a move
            def choose(turn):~    turn.random.choice([])         | CRASH        | bot.py, line 2: IndexError:
            def f(p):~    return p.moves() and f(p)~def choose(turn): f(turn.position) | CRASH | bot.py, line 2: RecursionError: calls went over 1000 deep
            def choose(turn):~    raise MemoryError              | OUT_OF_MEMORY | bot.py, line 2: MemoryError
            def choose(turn): pass~raise SystemExit              | CRASH        | bot.py, line 2: the bot exited
            def choose(turn):~    input()                        | CRASH        | bot.py, line 2: EOFError: a bot has no input
            """)
    @Tag("slow")
    void aSlipIsNamedByItsFileAndLine(String source, Ending ending, String reason) throws IOException {
        PlayedGame game = play(write("bot.py", source.replace('~', '\n')));

        assertThat(game.ending()).isEqualTo(ending);
        assertThat(game.fault().reason()).startsWith(reason);
        assertThat(game.fault().trace() + game.log())
                .doesNotContain("_runner", "_bot.py", "_position", "_link", "run_bot", "importlib", "/tmp/", "/bot/");
    }

    @Test
    void aFaultInAnotherFileShowsTheCallsThatLedThere() throws IOException {
        write("mine/lib/maths.py", "def half(n):\n    return n // 0\n");
        write("mine/bot.py", "from lib.maths import half\n\ndef choose(turn):\n    print('thinking')\n    half(1)\n");

        PlayedGame game = play(folder.resolve("mine"));

        assertThat(game.fault().reason()).startsWith("lib/maths.py, line 2: ZeroDivisionError");
        assertThat(game.fault().trace())
                .containsSubsequence("bot.py, line 5, in choose", "half(1)", "lib/maths.py, line 2, in half");
        assertThat(game.log()).isEqualToIgnoringNewLines("thinking");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aCrashOfPythonItselfIsNamedByItsLineToo() throws IOException {
        PlayedGame game = play(write("bot.py", "import ctypes\ndef choose(turn):\n    ctypes.memset(0, 0, 1)\n"));

        assertThat(game.fault().reason()).startsWith("bot.py, line 3: Python itself crashed");
    }

    @Test
    void aLateBotIsShownWhereItWas() throws IOException {
        PlayedGame game = play(write("bot.py", "def choose(turn):\n    while True: turn.position.moves()\n"), HURRIED);

        assertThat(game.ending()).isEqualTo(Ending.TIMEOUT);
        assertThat(game.fault().trace()).isEqualTo("It was last seen\n\tat bot.py, line 2, in choose\n");
    }

    @Test
    void nothingThatItPrintsDisturbsTheProtocol() throws IOException {
        Path bot = write("bot.py", """
                import os, sys
                print("ready", end="")
                def choose(turn):
                    print("move 1 take 99 from A", "fault\\tcrash", "ask\\t1", "\\u00e9" * 100_000, sep="\\n", end="")
                    os.write(1, b"\\xff\\nmove 2 nonsense\\n")
                    sys.__stdout__.write("unfinished")
                    return turn.position.moves()[0]
                """);

        assertThat(play(bot).ending()).isEqualTo(Ending.NORMAL);
    }

    @Test
    void threadsMayAskAtOnceAndOutliveTheirTurn() throws IOException {
        Path bot = write("bot.py", """
                import threading
                wrong = []
                def ask(position, count):
                    while True:
                        if len(position.moves()) != count: wrong.append(position)
                def choose(turn):
                    position = turn.position
                    threading.Thread(target=ask, args=(position, sum(position.sizes)), daemon=True).start()
                    for _ in range(50):
                        assert position.move_count() == sum(position.sizes) and not wrong
                    return position.moves()[-1]
                """);

        assertThat(play(bot).fault()).isNull();
    }

    @Test
    void theSameSeedGivesTheSameGamesWhicheverGeneratorItUses() throws IOException {
        LoadedBot bot = load(write("bot.py", """
                import random
                def choose(turn):
                    return random.choice(turn.random.sample(turn.position.moves() * 2, 2))
                """), Bots.PATIENT);

        assertThat(Bots.moves(Bots.match(bot, Bots.NIM, 3))).isEqualTo(Bots.moves(Bots.match(bot, Bots.NIM, 3)));
    }

    /** Of a square bar, only the bite that leaves two equal arms wins. */
    @ParameterizedTest
    @ValueSource(strings = {"search.py", "search.ipynb", "search.zip"})
    void theExampleSearchWinsAPlugInsGame(String name) throws IOException {
        String code = Files.readString(Bots.EXAMPLES.resolve("search_bot.py"));
        Path bot = name.endsWith(".zip")
                ? Files.write(folder.resolve(name), Zips.of("work/Untitled.ipynb", notebook(code)))
                : write(name, name.endsWith(".py") ? code : notebook(code));

        assertThat(Bots.match(load(bot, Bots.PATIENT), catalog.variant("chomp:rows=4:columns=4"), 2))
                .allSatisfy(game -> {
                    assertThat(game.moves().get(0).text()).isEqualTo("bite row 2 column 2");
                    assertThat(game.winner()).isZero();
                });
    }

    @Test
    void ofANotebookThePythonCountsAndItsTrialsRunToo() throws IOException {
        Path bot = write(
                "bot.ipynb",
                notebook(
                        "!pip install nimarena \\\n   --quiet\n%load_ext autoreload\npip install it's\nfiles = !ls",
                        "%%bash\necho it's not Python",
                        "%%time\nONE = (7\n  % 6)\nif ONE:\n    !echo hello\nTEXT = '''\n!kept\n'''\nlen?",
                        "%%writefile mine.py\nfrom nimarena import Turn\n" + RANDOM,
                        "from mine import choose\nassert (ONE, TEXT) == (1, '\\n!kept\\n')\n"
                                + "display(choose(Turn.of('kayles', '5')))",
                        "if __name__ == '__main__':\n    1 / 0"));

        assertThat(play(bot).fault()).isNull();
    }

    @Test
    void aSlipInANotebookIsNamedByItsCell() throws IOException {
        Path crashing = write("a.ipynb", notebook("import math", "%time\ndef choose(turn):\n    math.sqrt(-1)"));
        Path mistyped = write("b.ipynb", notebook(RANDOM, "!ls\nx = = 1"));

        assertThat(play(crashing).fault().reason()).startsWith("a.ipynb, cell 3, line 3: ValueError");
        assertThat(play(crashing).fault().trace()).contains("math.sqrt(-1)");
        assertThat(play(mistyped).fault().reason()).startsWith("b.ipynb, cell 3, line 2: SyntaxError");
    }

    @Test
    void aPlugInsGameIsUnknownBeforeItIsPlayed() throws IOException {
        Path bot = write("bot.py", "from nimarena import Turn\nTurn.of('chomb', '2,2')\n" + RANDOM);
        Path guessingRight = write("right.py", "from nimarena import Turn\nTurn.of('chomp', '2,2')\n" + RANDOM);

        String reason = Bots.match(load(guessingRight, Bots.PATIENT), catalog.variant("chomp"), 2)
                .get(1)
                .fault()
                .reason();

        assertThat(reason).contains("line 2", "only during its game");
        assertThat(play(bot).fault().reason()).doesNotContain("chomp");
    }

    @ParameterizedTest
    @ValueSource(strings = {"AUTO", "OFF"})
    void aProgramOfItsOwnCanImportTheModule(SandboxMode sandbox) throws IOException {
        write("own.py", """
                import sys
                from nimarena import take
                print("ready")
                for line in sys.stdin:
                    if line.startswith("go"): print("move", line.split()[1], take(0, 1))
                """);
        try (OutsideBots bots = Bots.open(sandbox, false)) {
            LoadedBot bot = bots.program(new Program(
                    List.of("python3", "own.py"), folder, null, List.of(), Bots.PATIENT, Program.Kind.COMMAND));

            assertThat(Bots.match(bot, Variant.of("nim:1"), 1).get(0).ending()).isEqualTo(Ending.NORMAL);
        }
    }

    /** Each is written to the pipe without end, and no answer is read. The last would take the referee for ever. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "'ask\\t1\\tmoves\\tnim\\t100000'",
                "'ask\\t1\\tmoves\\tnim\\t' + '1,' * 500_000",
                "'ask\\t'",
                "'ask\\t1\\tplayouts\\tsubtraction:9:set=1\\t10^18\\t1\\t2000000000\\t1'"
            })
    void aFloodOfQuestionsCostsOnlyTheAskersTime(String line) throws IOException {
        Path flooder = write("flood.py", """
                import sys
                print("ready")
                for line in sys.stdin:
                    while line.startswith("go"): print(%s)
                """.formatted(line));

        PlayedGame game = play(flooder, HURRIED);

        assertThat(game.ending()).isEqualTo(Ending.TIMEOUT);
        assertThat(game.fault().reason()).startsWith("the bot did not move within 300ms");
    }

    @Test
    void aSampleOfTheMovesIsOwnedUpToInTheBotsLog() throws IOException {
        Path bot = write(
                "bot.py",
                Files.readString(Bots.EXAMPLES.resolve("random_bot.py")).replace("random.choice(moves)", "'nothing'"));
        LoadedBot loaded = load(bot, Bots.PATIENT);

        assertThat(Bots.match(loaded, Variant.of("nim:10^6"), 1).get(0).log()).contains("only a sample");
        assertThat(Bots.match(loaded, Bots.NIM, 1).get(0).log()).isEmpty();
    }

    /** As Jupyter saves one, after a first cell of text. */
    private static String notebook(String... cells) throws IOException {
        Stream<Map<String, Object>> code = Stream.of(cells)
                .map(cell ->
                        Map.of("cell_type", "code", "outputs", List.of(), "source", List.of(cell.split("(?<=\n)"))));
        Map<String, Object> title = Map.of("cell_type", "markdown", "source", "# It's \"ready\"");
        return new ObjectMapper()
                .writeValueAsString(Map.of(
                        "nbformat",
                        4,
                        "cells",
                        Stream.concat(Stream.of(title), code).toList()));
    }

    private Path write(String name, String text) throws IOException {
        return Bots.write(folder.resolve(name), text);
    }

    private static LoadedBot load(Path source, BotLimits limits) {
        return outside.files(source, null, List.of(), limits).get(0);
    }

    private static PlayedGame play(Path source) {
        return play(source, Bots.PATIENT);
    }

    private static PlayedGame play(Path source, BotLimits limits) {
        return Bots.match(load(source, limits), Bots.NIM, 1).get(0);
    }
}
