package org.nimarena.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.nimarena.grading.Classes;
import org.nimarena.league.RunningLeague;
import org.nimarena.outside.Interpreters;
import org.nimarena.outside.OutsideBots;
import org.nimarena.sandbox.Programs;
import org.nimarena.submission.Submission;

/** What students can get before the deadline, from the built jar. */
@Timeout(300)
@Tag("slow")
class HandoutIT {
    private static final Path WEEK_3 =
            Path.of("..", "..", "examples", "competition", "week3.yaml").toAbsolutePath();
    private static final List<String> HIDDEN =
            List.of("grundy:2x8", "2x8..14", "3x25..45", "0.137", "hidden: true", "\"hidden\" : true");

    @TempDir
    Path folder;

    private String jar(Object jar, Object... args) throws IOException {
        List<String> command = Stream.concat(
                        Stream.of(Programs.java(), "-XX:TieredStopAtLevel=1", "-jar", jar), Stream.of(args))
                .map(String::valueOf)
                .toList();
        return new String(
                new ProcessBuilder(command)
                        .directory(folder.toFile())
                        .redirectErrorStream(true)
                        .start()
                        .getInputStream()
                        .readAllBytes(),
                UTF_8);
    }

    private Map<String, String> texts(String zip) throws IOException {
        Map<String, String> files = Classes.unzip(folder.resolve(zip));
        files.keySet().removeIf(name -> name.endsWith(".jar"));
        return files;
    }

    @Test
    void aStudentGetsAPracticeMarkFromTheHandoutAloneAndLearnsNoSecret() throws IOException {
        Files.writeString(folder.resolve("Given.java"), Classes.FITFUL);
        Path assignment = Files.writeString(
                folder.resolve("secret.yaml"),
                Files.readString(WEEK_3).replace("move-time: 200ms", "move-time: 30s")
                        + "seed: 8765432109876\nbots: [last-years-best.jar]\nstarts: 2\nstarters: Given.java\n");

        assertThat(jar(Cli.JAR, "handout", assignment))
                .contains("leaves out 2 hidden variants")
                .doesNotContain("plug-in");
        Submission.read(folder.resolve("handout.zip")).writeTo(folder);

        assertThat(texts("handout.zip"))
                .containsKeys(
                        "README.md",
                        "student.md",
                        "starters/java/MyBot.java",
                        "python.md",
                        "starters/python/my_bot.py",
                        "starters/python/nimarena/__init__.py",
                        "starters/c/my_bot.c",
                        "starters/cpp/my_bot.cpp");
        assertThat(texts("handout.zip").toString())
                .doesNotContain(HIDDEN)
                .doesNotContain("8765432109876", "last-years", "](reference/", "](images/", "](../", folder.toString());
        Map<String, String> inTheJar = Classes.unzip(folder.resolve("nimarena.jar"));
        assertThat(inTheJar.keySet())
                .noneMatch(name -> name.matches(".*/(search_bot\\.py|(Pns|KaylesBot|FlipBot)\\.java)"));
        inTheJar.keySet().removeIf(name -> !name.matches("org/nimarena/.*\\.(yaml|json|md)"));
        assertThat(inTheJar.toString()).contains("dawson:3x25..50:misere").doesNotContain(HIDDEN);
        assertThat(Files.readString(folder.resolve("rules.md")))
                .contains(
                        "dawson:3x25..50:misere",
                        "Whoever makes the last move loses.",
                        "splits the row",
                        "a semicolon");
        assertThat(jar("nimarena.jar", "check", "starters/instructor", "assignment.yaml", "--games", 2))
                .contains("it is the starter, unchanged");
        Files.writeString(
                folder.resolve("starters/java/MyBot.java"),
                Classes.PERFECT.replace(
                        "if ((s[p] ^ x) < s[p])", "if (piles.isLegal(Move.take(p, s[p] - (s[p] ^ x))))"));
        assertThat(jar("nimarena.jar", "check", "starters/java", "assignment.yaml", "--games", 2))
                .contains("Practice mark for Nim bot, week 3", "kayles:2x5..9:misere")
                .doesNotContain(HIDDEN);
    }

    @Test
    void eachCommandOfTheReadmeWorksAsWrittenForAPlugInsGameThatDeclaresNoRuleSheet(@TempDir Path own)
            throws Exception {
        Interpreters.assumeInstalled("python3");
        Path example = Path.of("..", "..", "examples", "heap-rule");
        Path plugin = Files.createDirectories(own.resolve("squares/META-INF/services"))
                .getParent()
                .getParent();
        String service = "META-INF/services/org.nimarena.api.HeapRule";
        Files.copy(example.resolve(service), plugin.resolve(service));
        ToolProvider.findFirst("javac")
                .orElseThrow()
                .run(
                        System.out,
                        System.err,
                        "-cp",
                        Cli.JAR.toString(),
                        "-d",
                        plugin.toString(),
                        example.resolve("TakeASquare.java").toString());
        Path assignment = Files.writeString(
                own.resolve("a.yaml"),
                "plugins: [squares]\nvariants: ['take-a-square:2x3..6']\nstarts: 2\nopponents: [random]\nmove-time: 30s\n");
        jar(Cli.JAR, "handout", assignment);
        RunningLeague.unzip(Files.newInputStream(folder.resolve("handout.zip")), folder);
        Path bot = folder.resolve("starters/java/MyBot.java");
        Files.writeString(
                bot,
                Files.readString(bot)
                        .replace("return piles.randomMove(turn.random());", "return piles.moves().get(0);"));

        List<String> commands = Files.readAllLines(folder.resolve("README.md")).stream()
                .filter(line -> line.matches("(java|python3) .*"))
                .toList();

        assertThat(commands).hasSize(5);
        for (String command : commands) {
            Process process = new ProcessBuilder(OutsideBots.splitCommand(command))
                    .directory(folder.toFile())
                    .redirectErrorStream(true)
                    .start();
            String output = new String(process.getInputStream().readAllBytes(), UTF_8);
            assertThat(process.waitFor()).as("%s%n%s", command, output).isZero();
        }
        assertThat(folder.resolve("rules.md")).content(UTF_8).contains("A position lists the sizes", "For example, in");
        assertThat(folder.resolve("starters/java/MyBot.iml"))
                .content(UTF_8)
                .contains("$MODULE_DIR$/../../plugin1.jar!/");
        assertThat(folder.resolve("student.md"))
                .content(UTF_8)
                .contains("](python.md)")
                .doesNotContain("./nimarena", "wherever this page has", "examples/");
    }

    @Test
    void theAutograderKnowsNoHiddenVariant() throws IOException {
        assertThat(jar(Cli.JAR, "autograder", WEEK_3)).contains("hidden variants are left out");

        assertThat(texts("autograder.zip").toString())
                .contains("kayles:2x5..9:misere")
                .doesNotContain(HIDDEN);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "handout | variants: [{variant: nim, hidden: true}] | every variant is hidden",
                "handout | {variants: [nim], contest: [{variant: 'nim:3,5,7,9', hidden: yes}]} | shown elsewhere",
                "handout | contest: dawsen | did you mean 'dawson'",
                "autograder | variants: flip:dice=5 | can't be marked on Gradescope"
            },
            quoteCharacter = '"')
    void whatWouldNotWorkIsRefusedAndNothingIsWritten(String command, String settings, String reason)
            throws IOException {
        Path assignment = Files.writeString(folder.resolve("a.yaml"), settings);

        assertThat(jar(Cli.JAR, command, assignment)).contains("error:", reason);
        assertThat(folder.toFile().list()).containsExactly("a.yaml");
    }
}
