package org.nimarena.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.nimarena.grading.Classes;
import org.nimarena.outside.Interpreters;
import org.nimarena.outside.PerfectScripts;

/** A student's accented folder, in a locale that isn't installed, as is common in a container or over SSH. */
@EnabledOnOs(OS.LINUX)
class LocaleIT {
    @TempDir
    Path folder;

    @BeforeEach
    void unpackARelease() throws IOException {
        Files.copy(Path.of("..", "..", "nimarena"), folder.resolve("nimarena"));
        Files.copy(Cli.JAR, folder.resolve("nimarena.jar"));
        // This JVM's own locale may not be able to write the name.
        shell("mkdir -p class/ann \"class/$(printf 'Zo\\303\\253')\"");
    }

    private String shell(String command) throws IOException {
        ProcessBuilder builder = new ProcessBuilder("sh", "-c", command).directory(folder.toFile());
        builder.environment().put("LC_ALL", "xx_XX.UTF-8");
        builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
        return new String(
                builder.redirectErrorStream(true).start().getInputStream().readAllBytes(), UTF_8);
    }

    @Test
    void theLauncherReadsTheName() throws IOException {
        assertThat(shell("sh nimarena grade class --dry-run")).contains("Zo\u00eb");
    }

    @Test
    void inAFolderThatTheLocaleGarblesTheJarNamesTheLocaleAndWritesNothing() throws IOException {
        assertThat(
                        shell(
                                "top=$PWD; cd class/Zo* && \"$JAVA_HOME/bin/java\" -jar \"$top/nimarena.jar\" run --games 2; ls .."))
                .contains("error:", "this locale", "LC_ALL=C.UTF-8")
                .doesNotContain("Zo??");
    }

    @Test
    @Tag("slow")
    void aFolderNameInAnArchiveThatTheLocaleLacksCostsNothing() throws IOException {
        Interpreters.assumeInstalled("python3");
        Classes.write(
                folder.resolve("bot.zip"),
                Classes.files(
                        "Pr\u00e1ctica/bot.py", PerfectScripts.python("open('t.txt')"), "Pr\u00e1ctica/t.txt", "1"));

        assertThat(shell("\"$JAVA_HOME/bin/java\" -jar nimarena.jar check bot.zip --games 2 --move-time 30s"))
                .contains("is ready for a tournament");
    }

    @Test
    void theJarAloneSaysHowToMendIt() throws IOException {
        assertThat(shell("\"$JAVA_HOME/bin/java\" -jar nimarena.jar grade class --dry-run"))
                .contains("error:", "LC_ALL=C.UTF-8");
    }
}
