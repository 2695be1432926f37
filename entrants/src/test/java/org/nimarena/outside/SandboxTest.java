package org.nimarena.outside;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.nimarena.entrants.LoadedBot;
import org.nimarena.entrants.Program;
import org.nimarena.sandbox.SandboxMode;

/** The same bot tries the test's own file and server with and without the sandbox, so a refusal is the sandbox's. */
class SandboxTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({
        "REQUIRE, secret=no server=no write=no allowed=yes scratch=yes",
        "OFF, secret=yes server=yes write=yes allowed=yes scratch=yes"
    })
    void onlyAnUnconfinedBotReachesTheTestsFileAndServer(SandboxMode mode, String expected) throws IOException {
        Interpreters.assumeSandbox();
        Path secret = Bots.write(folder.resolve("secret.txt"), "marks");
        Path allowed = Bots.write(folder.resolve("shared/weights.txt"), "1");
        try (ServerSocket server = new ServerSocket(0, 1, InetAddress.getLoopbackAddress());
                OutsideBots outside = Bots.open(mode, false)) {
            Path source =
                    Bots.write(folder.resolve("Prober.java"), """
                    import java.nio.file.*;
                    public class Prober implements org.nimarena.api.Bot {
                        static String can(java.util.concurrent.Callable<?> attempt) {
                            try { attempt.call(); return "yes"; } catch (Exception e) { return "no"; }
                        }
                        public org.nimarena.api.Move choose(org.nimarena.api.Turn turn) {
                            System.out.print("secret=" + can(() -> Files.readString(Path.of("%s")))
                                + " server=" + can(() -> new java.net.Socket(java.net.InetAddress.getLoopbackAddress(), %s))
                                + " write=" + can(() -> Files.writeString(Path.of("%3$s"), "2"))
                                + " allowed=" + can(() -> Files.readString(Path.of("%3$s")))
                                + " scratch=" + can(() -> Files.createTempFile("notes", "")));
                            return null;
                        }
                    }
                    """.formatted(secret, server.getLocalPort(), allowed));
            LoadedBot bot = outside.files(source, null, List.of(allowed.getParent()), Bots.PATIENT)
                    .get(0);

            assertThat(Bots.match(bot, Bots.NIM, 1).get(0).log()).isEqualTo(expected);
        }
    }

    @Test
    void aProgramReadsItsOwnFolderOnlyWhenThatIsGiven() throws IOException {
        Interpreters.assumeSandbox();
        Interpreters.assumeInstalled("python3");
        Bots.write(folder.resolve("helper.py"), "");
        Misbehaving.python("bot", "import helper", "", "").writeTo(folder);
        List<String> command = List.of("python3", "bot.py");
        try (OutsideBots outside = Bots.open(SandboxMode.REQUIRE, false)) {
            LoadedBot alone =
                    outside.program(new Program(command, folder, null, List.of(), Bots.PATIENT, Program.Kind.COMMAND));
            LoadedBot withFolder = outside.program(
                    new Program(command, folder, folder, List.of(), Bots.PATIENT, Program.Kind.COMMAND));

            assertThat(Bots.match(alone, Bots.NIM, 1).get(0).fault().reason())
                    .contains("No module named 'helper'", "name its folder");
            assertThat(Bots.match(withFolder, Bots.NIM, 1).get(0).fault()).isNull();
            assertThat(outside.isolation().isSandbox()).isTrue();
        }
    }
}
