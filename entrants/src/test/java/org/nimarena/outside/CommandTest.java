package org.nimarena.outside;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.nimarena.api.Ending;
import org.nimarena.api.Position;
import org.nimarena.api.Variant;
import org.nimarena.entrants.BotLimits;
import org.nimarena.entrants.LoadedBot;
import org.nimarena.entrants.Program;
import org.nimarena.host.Protocol;
import org.nimarena.referee.PlayedGame;
import org.nimarena.sandbox.Programs;
import org.nimarena.sandbox.SandboxMode;
import org.nimarena.submission.SubmissionException;

@Timeout(value = 3, unit = TimeUnit.MINUTES)
class CommandTest {
    @TempDir
    Path folder;

    @Test
    void quotesGroupWordsAndNothingElseIsSpecial() {
        assertThat(OutsideBots.splitCommand(" py  \"C:\\My Bots\\\" 'a \"b' --x='1 2' C:\\O'Neil\\%x% $HOME;ls \"\""))
                .containsExactly("py", "C:\\My Bots\\", "a \"b", "--x=1 2", "C:\\O'Neil\\%x%", "$HOME;ls", "");
        assertThatThrownBy(() -> OutsideBots.splitCommand("py \"bot")).hasMessageContaining("never closes");
    }

    @Test
    void aMissingProgramOrScriptIsRefusedAndTheWorkingFolderIsNotSearched() throws IOException {
        assertThat(Bots.write(folder.resolve("lookalike"), "").toFile().setExecutable(true))
                .isTrue();

        assertThatThrownBy(() -> resolve(folder, null, "lookalike"))
                .isInstanceOf(SubmissionException.class)
                .hasMessageContaining("write ./lookalike");
        assertThatThrownBy(() -> resolve(folder, null, java(), "-Xmx9m", "gone.py"))
                .hasMessageContaining("no file 'gone.py'");
        assertThatThrownBy(() -> resolve(folder, null)).hasMessageContaining("empty");
    }

    @Test
    void identityFollowsContentAndNotPlaceOrLeftovers() throws IOException {
        Path here = Bots.write(folder.resolve("here/bot.py"), "pass").getParent();
        Path there = Bots.write(folder.resolve("over there/bot.py"), "pass").getParent();
        Bots.write(there.resolve("__pycache__/bot.pyc"), "x");
        Bots.write(there.resolve("runs/first/games.jsonl"), "x");
        BotCommand first = resolve(here, here, java(), "bot.py");

        assertThat(resolve(folder, there, java(), there.resolve("bot.py").toString()))
                .extracting(BotCommand::id, BotCommand::hash)
                .containsExactly(first.id(), first.hash());
        assertThat(resolve(here, here, java(), "bot.py", "--depth=3").id()).isNotEqualTo(first.id());
        Path renamed =
                Bots.write(folder.resolve("renamed/doe_12_bot-1.py"), "pass").getParent();
        assertThat(resolve(renamed, renamed, java(), "doe_12_bot-1.py").id()).isEqualTo(first.id());
        String scriptAlone = resolve(here, null, java(), "bot.py").hash();
        Bots.write(here.resolve("helper.py"), "pass");
        assertThat(resolve(here, here, java(), "bot.py").hash()).isNotEqualTo(first.hash());
        assertThat(resolve(here, null, java(), "bot.py").hash()).isEqualTo(scriptAlone);
    }

    @Test
    void aProgramsGlobalStateEndsWithTheMatch() throws IOException {
        Interpreters.assumeInstalled("python3");
        Misbehaving.python("my 100% bot", "sys.asked = getattr(sys, 'asked', 0) + 1; assert sys.asked < 3", "", "")
                .writeTo(folder);
        try (OutsideBots outside = Bots.open(SandboxMode.AUTO, false)) {
            LoadedBot bot = outside.program(new Program(
                    List.of("python3", "my 100% bot.py"), folder, null, List.of(), Bots.PATIENT, Program.Kind.COMMAND));

            for (int match = 0; match < 2; match++) {
                assertThat(Bots.match(bot, Variant.of("nim:1"), 2))
                        .extracting(PlayedGame::ending)
                        .containsOnly(Ending.NORMAL);
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"AUTO", "OFF"})
    void aProgramThatNeverReadsCannotBlockTheReferee(SandboxMode sandbox) throws IOException {
        Interpreters.assumeInstalled("python3");
        Bots.write(folder.resolve("deaf.py"), """
                import time
                print("ready moves")
                for request in range(1, 1000):
                    print("move", request, "take 1 from A")
                time.sleep(600)
                """);
        BotLimits limits = new BotLimits(Duration.ofMillis(100), Bots.PATIENT.startTime(), Bots.PATIENT.memory());
        try (OutsideBots outside = Bots.open(sandbox, false)) {
            LoadedBot bot = outside.program(
                    new Program(List.of("python3", "deaf.py"), folder, null, List.of(), limits, Program.Kind.COMMAND));

            assertThat(Bots.match(bot, Variant.of("nim:10^18"), 1).get(0).ending())
                    .isEqualTo(Ending.TIMEOUT);
        }
    }

    /** Landlock denies /tmp itself. Without a sandbox, the bot can see where its file lies. */
    @ParameterizedTest
    @ValueSource(strings = {"bot.c", "bot.cpp"})
    @EnabledOnOs(OS.LINUX)
    void tmpfileUsesTheBotsOwnTemporaryFolder(String name) throws IOException {
        Interpreters.assumeInstalled("c++");
        Path source = Bots.write(folder.resolve(name), """
                #include <stdio.h>
                #include <stdlib.h>
                #include <string.h>
                #include <unistd.h>
                int main(void) {
                    char link[99], path[4096] = "";
                    sprintf(link, "/proc/self/fd/%d", fileno(tmpfile()));
                    readlink(link, path, sizeof path - 1);
                    if (strstr(path, getenv("TMPDIR")) != path) return 1;
                    puts("ready");
                    fflush(stdout);
                    while (getchar() != EOF) {}
                }
                """);
        try (OutsideBots outside = Bots.open(SandboxMode.OFF, false)) {
            assertThat(outside.files(source, null, List.of(), Bots.PATIENT)
                            .get(0)
                            .startFault())
                    .isEmpty();
        }
    }

    @Test
    void tooManyMovesForALineBecomeASampleOfLegalOnes() {
        Position huge = Bots.NIM.parsePosition("10^18,10^18");

        MoveList sample = MoveList.of(huge, 1);

        assertThat(MoveList.of(Bots.NIM.parsePosition("2,0"), 1))
                .isEqualTo(new MoveList("moves take 1 from A|take 2 from A", true));
        assertThat(sample.complete()).isFalse();
        assertThat(sample.line().length()).isLessThanOrEqualTo(Protocol.MAX_LINE_BYTES);
        assertThat(sample.line().substring("moves ".length()).split("\\|"))
                .isNotEmpty()
                .allMatch(move -> huge.isLegal(huge.parseMove(move)));
    }

    @Test
    void aGreetingIsReadGenerously() {
        assertThat(Greeting.parse("ready  Games = Nim, half moves novelty=1"))
                .isEqualTo(new Greeting(List.of("Nim", "half"), true, false, false));
    }

    private static String java() {
        return Programs.java().toString();
    }

    private static BotCommand resolve(Path workingDir, Path dir, String... words) throws IOException {
        return BotCommand.resolve(List.of(words), workingDir, dir, program -> program);
    }
}
