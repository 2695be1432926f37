package org.nimarena.outside;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.nimarena.api.DeclinedException;
import org.nimarena.api.Piles;
import org.nimarena.api.Position;
import org.nimarena.api.Variant;
import org.nimarena.entrants.LoadedBot;
import org.nimarena.entrants.Program;
import org.nimarena.referee.Isolation;
import org.nimarena.referee.PlayedGame;
import org.nimarena.sandbox.SandboxMode;
import org.nimarena.submission.ApiJar;
import org.nimarena.submission.Zips;

class ExampleBotsTest {
    private static final Variant HUGE = Variant.of("nim:3x1..10^18");

    @Test
    void xorBotPlaysTheSameGamesInAChildAndWhenTrusted() {
        try (OutsideBots isolated = Bots.open(SandboxMode.AUTO, false);
                OutsideBots trusting = Bots.open(SandboxMode.AUTO, true)) {
            Path source = Bots.EXAMPLES.resolve("XorBot.java");
            LoadedBot child =
                    isolated.files(source, null, List.of(), Bots.PATIENT).get(0);
            LoadedBot trusted =
                    trusting.files(source, null, List.of(), Bots.PATIENT).get(0);

            assertThat(child.name()).isEqualTo("XorBot");
            assertThat(child.id()).isEqualTo(trusted.id());
            assertNeverMissesAWin(child);
            Variant small = Variant.of("nim:3x1..3");
            assertThat(Bots.moves(Bots.match(child, small, 30))).isEqualTo(Bots.moves(Bots.match(trusted, small, 30)));
            assertThat(trusting.isolation()).isEqualTo(Isolation.TRUSTED);
        }
    }

    @Test
    void xorBotPlaysFromAJarWithAServiceFile(@TempDir Path folder) throws IOException {
        Path api = Files.write(folder.resolve("api.jar"), ApiJar.CLASSES.bytes());
        String source = Bots.EXAMPLES.resolve("XorBot.java").toString();
        ToolProvider.getSystemJavaCompiler()
                .run(null, null, null, "-proc:none", "-cp", api.toString(), "-d", folder.toString(), source);
        Path jar = Files.write(
                folder.resolve("xor.jar"),
                Zips.of(
                        "XorBot.class",
                        Files.readAllBytes(folder.resolve("XorBot.class")),
                        "META-INF/services/org.nimarena.api.Bot",
                        "XorBot"));

        try (OutsideBots outside = Bots.open(SandboxMode.AUTO, false)) {
            assertThat(outside.files(jar, null, List.of(), Bots.PATIENT))
                    .singleElement()
                    .satisfies(ExampleBotsTest::assertNeverMissesAWin);
        }
    }

    @ParameterizedTest
    @CsvSource({"python3, xor_bot.py, AUTO", "node, xor_bot.js, AUTO", "python3, xor_bot.py, OFF"})
    void portsNeverMissAWinAndDeclineOtherGames(String interpreter, String script, SandboxMode sandbox) {
        Interpreters.assumeInstalled(interpreter);
        try (OutsideBots outside = Bots.open(sandbox, false)) {
            LoadedBot bot = outside.program(new Program(
                    List.of(interpreter, script), Bots.EXAMPLES, null, List.of(), Bots.PATIENT, Program.Kind.COMMAND));

            assertThat(bot.name()).isEqualTo(script);
            assertNeverMissesAWin(bot);
            assertThatThrownBy(() -> bot.prepare(Variant.of("half"))).isInstanceOf(DeclinedException.class);
        }
    }

    static void assertNeverMissesAWin(LoadedBot bot) {
        for (Variant variant : List.of(Bots.NIM, HUGE)) {
            for (PlayedGame game : Bots.match(bot, variant, 10)) {
                assertThat(game.fault()).as(game.log()).isNull();
                Position position = game.start();
                for (int turn = 0; turn < game.moves().size(); turn++) {
                    boolean chance = turn % 2 == 0 && nimSum(position) != 0;
                    position = position.play(game.moves().get(turn));
                    if (chance) {
                        assertThat(nimSum(position)).isZero();
                    }
                }
            }
        }
    }

    private static long nimSum(Position position) {
        return Arrays.stream(((Piles) position).sizes()).reduce(0, (sum, size) -> sum ^ size);
    }
}
