package org.nimarena.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.nimarena.outside.Interpreters;
import org.nimarena.sandbox.Programs;
import org.nimarena.starter.Starter;

/** Does what the pages for Python students say, in a folder that has only the jar. */
@Timeout(300)
class PythonPagesIT {
    private static final Path DOCS = Path.of("..", "..", "docs");
    private static final Pattern BLOCK = Pattern.compile("(?s)```(\\w+)\\R(.*?)```");

    @TempDir
    Path folder;

    @BeforeEach
    void takeTheJar() throws IOException {
        Interpreters.assumeInstalled("python3");
        Files.copy(Cli.JAR, folder.resolve("nimarena.jar"));
    }

    @Test
    void theTutorialLeadsFromNothingToABotThatMissesNoWin() throws Exception {
        String section = Files.readString(DOCS.resolve("tutorial.md")).split("## In Python|## What `check`", -1)[1];
        Path bot = folder.resolve("PyBot/py_bot.py");
        List<String> printed = new ArrayList<>();

        for (MatchResult block : BLOCK.matcher(section).results().toList()) {
            switch (block.group(1)) {
                case "sh" -> {
                    for (String line : block.group(2).lines().toList()) {
                        printed.add(run(line));
                    }
                }
                case "python" ->
                    Files.writeString(
                            bot,
                            Files.readString(bot)
                                    .replaceFirst(
                                            "(?s)def choose.*?return .*?\\R",
                                            Matcher.quoteReplacement(block.group(2))));
                default -> assertThat(printed.get(printed.size() - 1)).isEqualToNormalizingNewlines(block.group(2));
            }
        }

        assertThat(printed).hasSize(5);
        assertThat(printed.get(1)).contains("threw away", "is ready for a tournament");
        assertThat(printed.get(3)).contains("is ready for a tournament").doesNotContain("threw away");
    }

    @Test
    void theManualsExamplesRun() throws Exception {
        String page = Files.readString(DOCS.resolve("python.md"));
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
        List<String> words = new ArrayList<>(List.of(line.split(" ", -1)));
        if (words.get(0).equals("./nimarena")) {
            words.set(0, "nimarena.jar");
            words.addAll(0, List.of(Programs.java().toString(), "-jar"));
        }
        ProcessBuilder builder = new ProcessBuilder(words).directory(folder.toFile());
        builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
        Process process = builder.redirectErrorStream(true).start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertThat(process.waitFor()).as(line + "\n" + output).isZero();
        return output;
    }
}
