package org.nimarena.submission;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.nimarena.outside.Bots;

class ChooseFunctionTest {
    private static final String FUNCTION = "def choose(turn):\n    pass\n";
    private static final String PROGRAM =
            "import sys\nprint('ready')\nfor line in sys.stdin: print('move', 1, choose(line))\n";

    private static MainSource started(String... namesAndTexts) {
        SortedMap<String, byte[]> files = new TreeMap<>();
        for (int i = 0; i < namesAndTexts.length; i += 2) {
            files.put(namesAndTexts[i], namesAndTexts[i + 1].getBytes(UTF_8));
        }
        return MainSource.of(new Submission("mine", files, new TreeMap<>()), List.of())
                .orElseThrow();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                FUNCTION,
                "\uFEFF" + FUNCTION,
                "\uFEFFchoose = Mine().pick",
                "print('ready')\r\ndef choose(turn: Turn) -> Move:\r\n    pass",
                "# ready to hand in\ndef choose(t): pass\nif __name__ == '__main__': input()",
                "from engine import best as choose"
            })
    void theseNeedTheRunner(String source) {
        assertThat(started("bot.py", source).function()).isTrue();
    }

    @Test
    void aProgramStaysOneWhateverItCallsItsFunctions() {
        assertThat(started("bot.py", FUNCTION + PROGRAM).function()).isFalse();
        assertThat(started("bot.py", "def choose(piles): pass\nprint('ready')").function())
                .isFalse();
        assertThat(started("bot.py", "import talk\n" + FUNCTION, "talk.py", PROGRAM)
                        .function())
                .isFalse();
        assertThat(started("bot.cpp", "int main() { puts(\"ready\"); }", "tune.py", "def choose(x): pass")
                        .path())
                .isEqualTo("bot.cpp");
    }

    @Test
    void ofSeveralFilesTheOneThatUsesTheOthersIsStarted() {
        MainSource main = started(
                "a.py",
                FUNCTION,
                "champion.py",
                "import a\n" + FUNCTION,
                "test_champion.py",
                "from champion import choose");

        assertThat(main.path()).isEqualTo("champion.py");
        assertThat(main.notes()).isEmpty();
    }

    @Test
    void aRivalIsNamed() {
        String notebook = "{\"cells\": [{\"cell_type\": \"code\", \"source\": \"def choose(turn): pass\"}]}";

        assertThat(started("a.py", FUNCTION, "bot.py", FUNCTION, "bot.ipynb", notebook)
                        .notes())
                .containsExactly("bot.py is started, and not a.py, bot.ipynb");
        assertThat(started("old.py", PROGRAM, "new.py", FUNCTION).notes())
                .containsExactly("old.py is started, and not new.py");
    }

    @Test
    void aCopyOfTheModuleIsNoPartOfTheSubmission(@TempDir Path folder) throws IOException {
        PythonModule.writeTo(folder.resolve("work"));
        Bots.write(folder.resolve("nimarena/_mine.py"), FUNCTION);

        assertThat(Submission.read(folder).files())
                .containsOnlyKeys("nimarena/_mine.py", "work/" + PythonModule.RUNNER);
    }
}
