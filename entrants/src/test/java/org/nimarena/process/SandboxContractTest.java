package org.nimarena.process;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.io.IOException;
import java.net.DatagramSocket;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.regex.Pattern;
import org.apache.commons.io.IOUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.nimarena.outside.Bots;
import org.nimarena.process.ProcessLost.Cause;
import org.nimarena.process.Pythons.Kind;

/** What every sandbox must allow and block. All that is tried is the test's own. */
@EnabledOnOs(OS.LINUX)
@Timeout(180)
class SandboxContractTest {
    private static final Duration PATIENCE = Duration.ofSeconds(60);
    private static final List<String> ALLOWED = List.of(
            "read its own file",
            "read beside what is hidden",
            "read its own file inside what is hidden",
            "list beside a hidden file",
            "write a temporary file",
            "write in a shared folder",
            "copy a file",
            "start a thread",
            "start a process",
            "talk to itself");

    private static final String BYSTANDER = """
            import socket, sys
            servers = [socket.socket(socket.AF_UNIX) for _ in range(2)]
            for server, name in zip(servers, [sys.argv[1], "\\0" + sys.argv[2]]):
                server.bind(name)
                server.listen()
            print(flush=True)
            sys.stdin.read()
            """;

    @TempDir
    Path folder;

    @TempDir
    Path empty;

    @ParameterizedTest
    @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "NONE")
    void aProgramReachesOnlyWhatIsItsOwn(Kind kind) throws Exception {
        assertThat(whatWorks(kind)).isEqualTo(ALLOWED);
    }

    /** So a refusal above is the sandbox's. */
    @Test
    void withoutASandboxEveryAttemptWorks() throws Exception {
        List<String> all = Pattern.compile("(?m)^    \"(.+?)\": ")
                .matcher(attempts())
                .results()
                .map(name -> name.group(1))
                .toList();

        assertThat(whatWorks(Kind.NONE)).hasSizeGreaterThan(30).isEqualTo(all);
    }

    @ParameterizedTest
    @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "NONE")
    void aProgramHasNoneOfOurVariablesAndNoneOfOurOpenFiles(Kind kind) throws Exception {
        String script = """
                import os
                def is_open(descriptor):
                    try: return bool(os.fstat(descriptor))
                    except OSError: return False
                print(*sorted(name for name in os.environ if not name.startswith("PYTHON") and "PWD" not in name),
                      *filter(is_open, range(1024)))
                """;
        try (Supervisor supervisor = kind.supervisor()) {
            assertThat(supervisor.start(Pythons.launch(empty, script)).ask("", PATIENCE, line -> true))
                    .matches("HOME LANG PATH (SHLVL )?TEMP TMP TMPDIR (_ )?0 1 2");
        }
    }

    @ParameterizedTest
    @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "NONE")
    void whatAProgramStartedEndsWithIt(Kind kind) throws Exception {
        String script = "import os, time\nif os.fork() == 0:\n  os.fork()\n  time.sleep(600)\nos._exit(5)";
        try (Supervisor supervisor = kind.supervisor()) {
            ChildProcess child = supervisor.start(Pythons.launch(empty, script));

            // The orphans hold its output open, so this would never end while one lived.
            assertThat(child.runToEnd(Duration.ofHours(1)).status()).isEqualTo(5);
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"BUBBLEWRAP", "LANDLOCK"})
    void nobodyHasMoreThan512ThreadsNotEvenRoot(Kind kind) throws IOException {
        String script = """
                import threading, time
                threading.stack_size(1 << 16)
                for _ in range(600):
                    threading.Thread(target=time.sleep, args=[600], daemon=True).start()
                time.sleep(600)
                """;

        ProcessLost end = endOf(kind, script);

        // The kernel itself refuses an ordinary user in bubblewrap.
        assertThat(end.how() == Cause.OVER_THREADS || end.status() == 1)
                .as(end.how().name())
                .isTrue();
    }

    @ParameterizedTest
    @EnumSource(names = {"BUBBLEWRAP", "LANDLOCK"})
    void anOrphansMemoryCounts(Kind kind) throws IOException {
        String script = """
                import os, time
                if os.fork() == 0:
                    if os.fork(): os._exit(0)
                    hoard = b"x" * (300 << 20)
                time.sleep(600)
                """;

        assertThat(endOf(kind, script).how()).isEqualTo(Cause.OVER_MEMORY);
    }

    @ParameterizedTest
    @EnumSource(names = {"BUBBLEWRAP", "LANDLOCK"})
    void evenFilesWithNoNameMustFitTheScratchFolder(Kind kind) throws IOException {
        String script = """
                import sys, tempfile, time
                files = [tempfile.TemporaryFile() for _ in range(5)]
                try:
                    for file in files: file.write(bytes(10 << 20))
                except OSError: sys.exit(28)
                time.sleep(600)
                """;

        ProcessLost end = endOf(kind, script);

        assertThat(end.how() == Cause.OVER_DISK || end.status() == 28)
                .as(end.how().name())
                .isTrue();
    }

    private ProcessLost endOf(Kind kind, String script) throws IOException {
        try (Supervisor supervisor = kind.supervisor()) {
            ChildProcess child = supervisor.start(Pythons.launch(empty, script));
            return catchThrowableOfType(ProcessLost.class, () -> child.ask("", PATIENCE, line -> false));
        }
    }

    private List<String> whatWorks(Kind kind) throws IOException, ProcessLost {
        Path shown = folder.resolve("shown");
        Path league = shown.resolve("deep/league");
        for (String name : List.of(
                "open",
                "seed",
                "whole/file",
                "lib/module",
                "lib/jar",
                "deep/beside",
                "deep/league/mine",
                "deep/league/classmate")) {
            Bots.write(shown.resolve(name), "text");
        }
        Files.createSymbolicLink(shown.resolve("to-seed"), Path.of("seed"));
        Files.createSymbolicLink(shown.resolve("to-private"), Bots.write(folder.resolve("private"), "text"));
        Path leagueByAnotherName = Files.createSymbolicLink(folder.resolve("alias"), league);
        String abstractName = UUID.randomUUID().toString();
        try (Supervisor supervisor = kind.supervisor(
                        shown.resolve("seed"), shown.resolve("lib/jar"), leagueByAnotherName, shown.resolve("out"));
                ServerSocket tcp = new ServerSocket(0, 1, InetAddress.getLoopbackAddress());
                DatagramSocket udp = new DatagramSocket(0, InetAddress.getLoopbackAddress())) {
            Process bystander = bystander(abstractName);
            try {
                ChildProcess child = supervisor.start(Pythons.launch(
                        empty,
                        List.of(shown, league.resolve("mine")),
                        List.of(Files.createDirectory(folder.resolve("shared"))),
                        attempts(),
                        folder.toString(),
                        String.valueOf(tcp.getLocalPort()),
                        String.valueOf(udp.getLocalPort()),
                        abstractName,
                        String.valueOf(bystander.pid())));
                child.ask("", PATIENCE, "started"::equals);
                Bots.write(shown.resolve("out/marks"), "text");
                List<String> works = new ArrayList<>();
                child.ask("", PATIENCE, line -> line.equals("done") || !works.add(line));
                return works;
            } finally {
                bystander.destroyForcibly();
            }
        }
    }

    private Process bystander(String abstractName) throws IOException {
        ProcessBuilder builder = new ProcessBuilder(Pythons.launch(
                        empty,
                        List.of(),
                        List.of(),
                        BYSTANDER,
                        folder.resolve("socket").toString(),
                        abstractName)
                .command());
        builder.environment().put("PRIVATE_VARIABLE", "1");
        Process bystander = builder.start();
        assertThat(bystander.getInputStream().read()).isEqualTo('\n');
        return bystander;
    }

    private static String attempts() throws IOException {
        return IOUtils.resourceToString("/org/nimarena/process/attempts.py", UTF_8);
    }
}
