package org.nimarena.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static org.nimarena.grading.Classes.files;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.nimarena.grading.Classes;
import org.nimarena.outside.Bots;
import org.nimarena.outside.Interpreters;
import org.nimarena.outside.PerfectScripts;
import org.nimarena.records.ManifestFile;
import org.nimarena.records.SavedGames;
import org.nimarena.referee.Isolation;
import org.nimarena.sandbox.Landlock;
import org.nimarena.sandbox.Programs;
import org.nimarena.sandbox.Runtimes;

/** The built jar's commands for other people's code, on a machine without bubblewrap. */
@EnabledOnOs(OS.LINUX)
@Timeout(600)
class SandboxedCommandsIT {
    private static final List<String> PROGRAMS = List.of("python3", "node", "cc", "c++");
    private static final List<String> WITH_LANDLOCK = List.of();
    private static final List<String> WITHOUT_JNA = List.of("-Djna.nounpack=true", "-Djna.nosys=true");

    @TempDir
    Path folder;

    @BeforeEach
    void makeAPathAndAnAssignment() throws IOException {
        Path programs = Files.createDirectory(folder.resolve("programs"));
        for (String name : PROGRAMS) {
            Interpreters.assumeInstalled(name);
            Files.createSymbolicLink(
                    programs.resolve(name),
                    Runtimes.behindShim(Programs.onPath(name).orElseThrow()));
        }
        Files.writeString(folder.resolve("a.yaml"), Classes.QUICK + "variants: nim:3x1..4\n");
    }

    @Test
    @Tag("slow")
    void fiveLanguagesAreBuiltAndMarkedUnderLandlock() throws Exception {
        assumeTrue(System.getenv("CI") != null || Landlock.whyMissing().isEmpty(), "there is no Landlock");
        String c = LanguagesTest.PERFECT_C.replace("\"table.txt\"", "\"/dev/null\"") + LanguagesTest.SUM;
        Classes.write(
                folder.resolve("class"),
                files(
                        "java.java",
                        Classes.PERFECT,
                        "python.py",
                        PerfectScripts.python(""),
                        "node.js",
                        PerfectScripts.JAVASCRIPT,
                        "c.c",
                        c,
                        "cpp.cpp",
                        c));

        Cli cli = run(WITH_LANDLOCK, "grade class a.yaml --out out");

        assertThat(Classes.column(folder.resolve("out"), "score").values())
                .as(cli.out())
                .hasSize(5)
                .containsOnly("100");
        assertThat(ManifestFile.read(folder.resolve("out")).isolation()).isEqualTo(Isolation.LANDLOCK);
    }

    @Test
    @Tag("slow")
    void withNoSandboxTheyRefuseUnlessItIsTurnedOffEachTime() throws Exception {
        Classes.write(
                folder.resolve("class"), files("a.py", PerfectScripts.python(""), "b.js", PerfectScripts.JAVASCRIPT));

        assertRefused("grade class a.yaml --out out", "out");
        assertRefused("serve a.yaml --port 0 --data league", "league");
        Cli trusting = run(WITHOUT_JNA, "grade class a.yaml --out out --sandbox off");
        assertRefused("final out --out final", "final");

        assertThat(trusting.status()).as(trusting.out()).isZero();
        assertThat(trusting.out()).containsOnlyOnce("warning: without the sandbox");
        assertThat(run(WITHOUT_JNA, "run --bot class/a.py --bot random --variant nim:2,3 --games 2 --out run"))
                .satisfies(cli -> assertThat(cli.status()).isZero())
                .satisfies(cli -> assertThat(cli.out()).contains("There is no sandbox"));
    }

    @Test
    @Tag("slow")
    void aGradingsFilesAreHiddenEvenInAFolderThatABotMayRead() throws Exception {
        Interpreters.assumeSandbox();
        Classes.write(folder.resolve("class"), files("a.py", PerfectScripts.python("")));
        Files.writeString(folder.resolve("open.txt"), "");
        Files.writeString(folder.resolve("house.py"), PerfectScripts.python(""));
        String reads = """
                def readable(name):
                    try: return bool(open('%s/' + name))
                    except OSError: return False
                """.formatted(folder);
        String tells =
                "sys.exit(str([*filter(readable, ['open.txt', 'a.yaml', 'house.py', 'class/a.py', 'out/grading.json'])]))";
        Bots.write(folder.resolve("guest/nosy.py"), PerfectScripts.python(reads, tells, "pass"));
        Files.writeString(
                folder.resolve("a.yaml"),
                Classes.QUICK
                        + "variants: nim:3x1..4\nbots: [{command: [python3, guest/nosy.py], read: [.]}, house.py]\n");

        Cli.grade(folder.resolve("class"), folder.resolve("a.yaml"), "--out", folder.resolve("out"));

        assertThat(SavedGames.of(folder.resolve("out")))
                .filteredOn(game -> game.has("fault"))
                .isNotEmpty()
                .allSatisfy(
                        game -> assertThat(game.at("/fault/reason").asText()).endsWith("['open.txt']"));
    }

    private void assertRefused(String words, String unwritten) throws Exception {
        Cli cli = run(WITHOUT_JNA, words);

        assertThat(cli.status()).as(cli.out()).isEqualTo(2);
        assertThat(cli.out()).contains("other people's code", "Landlock", "install bubblewrap", "--sandbox off");
        assertThat(folder.resolve(unwritten)).doesNotExist();
    }

    /** All that it prints is the result's {@code out}. */
    private Cli run(List<String> jvmFlags, String words) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(List.of(Programs.java().toString(), "-XX:TieredStopAtLevel=1"));
        command.addAll(jvmFlags);
        command.addAll(List.of("-jar", Cli.JAR.toString()));
        command.addAll(List.of(words.split(" ", -1)));
        ProcessBuilder builder =
                new ProcessBuilder(command).directory(folder.toFile()).redirectErrorStream(true);
        builder.environment().putAll(Map.of("PATH", folder.resolve("programs").toString()));
        Process process = builder.start();
        try {
            String printed = new String(process.getInputStream().readAllBytes(), UTF_8);
            return new Cli(process.waitFor(), printed, "");
        } finally {
            process.destroyForcibly();
        }
    }
}
