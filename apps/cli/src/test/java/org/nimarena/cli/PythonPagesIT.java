package org.nimarena.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.nimarena.outside.Interpreters;
import org.nimarena.starter.Starter;

/** Runs the examples of the Python reference, in a folder that has only the jar. */
@Timeout(300)
class PythonPagesIT {

    private static final Pattern BLOCK = Pattern.compile("(?s)```(\\w+)\\R(.*?)```");

    @TempDir
    Path folder;

    @BeforeEach
    void takeTheJar() throws IOException {
        Interpreters.assumeInstalled("python3");
        Files.copy(Cli.JAR, folder.resolve("nimarena.jar"));
    }

    @Test
    void theManualsExamplesRun() throws Exception {
        String page = Files.readString(ManualPage.ROOT.resolve("docs/reference/python.md"));
        StringBuilder script = new StringBuilder("from nimarena import *\n");
        BLOCK.matcher(page).results().forEach(block -> script.append(block.group(2)));
        Pattern.compile("(?m)^\\| `(\\w+\\(\\d[^`]*)`[^|]*\\| `([^`]*)`")
                .matcher(page)
                .results()
                .forEach(row -> script.append("assert %s.text == '%s'\n".formatted(row.group(1), row.group(2))));
        Files.writeString(
                Starter.PYTHON.write(folder.resolve("MyBot")), script + "print(choose(Turn.of('nim', '0,7')))");

        assertThat(script).contains("assert split(0, 5, 2).text");
        assertThat(run("python3 MyBot/my_bot.py")).isEqualToIgnoringNewLines("take 7 from B");
    }

    private String run(String line) throws Exception {
        ProcessBuilder builder = new ProcessBuilder(line.split(" ", -1)).directory(folder.toFile());
        builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
        Process process = builder.redirectErrorStream(true).start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertThat(process.waitFor()).as(line + "\n" + output).isZero();
        return output;
    }
}
