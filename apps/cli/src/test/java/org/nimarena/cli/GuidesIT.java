package org.nimarena.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import org.apache.commons.io.file.PathUtils;
import org.commonmark.node.FencedCodeBlock;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.nimarena.grading.Classes;
import org.nimarena.league.people.Invitations;
import org.nimarena.outside.Interpreters;
import org.nimarena.outside.OutsideBots;
import org.nimarena.sandbox.Programs;

/** Does what the README and the guides say, in a folder that has only the jar and the examples. */
@Timeout(600)
class GuidesIT {
    @TempDir
    Path folder;

    private final List<Step> steps = new ArrayList<>();

    private record Step(String command, String printed) {}

    private interface Reader {
        void read(String language, String text) throws Exception;
    }

    @BeforeEach
    void takeTheJarAndTheExamples() throws IOException {
        Files.copy(Cli.JAR, folder.resolve("nimarena.jar"));
        PathUtils.copyDirectory(ManualPage.ROOT.resolve("examples"), folder.resolve("examples"));
    }

    @Test
    void theReadmesFirstCommandPlaysATournament() throws Exception {
        follow("README.md");

        assertThat(printedBy("run")).singleElement().asString().contains("optimal", "report.html");
    }

    @Test
    @Tag("slow")
    void aStudentGoesFromNothingToARankedBot() throws Exception {
        Interpreters.assumeInstalled("python3");

        follow("docs/student.md", this::putIntoTheStarter);

        assertThat(printedBy("check MyBot")).first().asString().contains("threw away");
        assertThat(List.of(
                        printedBy("check MyBot").get(1),
                        printedBy("check PyBot").get(0)))
                .allSatisfy(check ->
                        assertThat(check).contains("is ready for a tournament").doesNotContain("threw away"));
        assertThat(printedBy("py_bot.py")).singleElement().asString().contains("take 8 from D");
        assertThat(printedBy("--position")).singleElement().asString().contains("threw the win away");
        assertThat(printedBy("assignment.yaml")).singleElement().asString().contains("Practice mark");
        assertThat(printedBy("submit")).singleElement().asString().containsIgnoringCase("rank 1");
    }

    @Test
    @Tag("slow")
    void anInstructorGradesAClassTwiceAndHostsATerm() throws Exception {
        Interpreters.assumeInstalled("python3");

        follow(
                "docs/instructor.md",
                (yaml, assignment) -> run(List.of(
                        "./nimarena",
                        "handout",
                        Files.writeString(folder.resolve("shown.yaml"), assignment)
                                .toString())));

        assertThat(Classes.column(folder.resolve("runs/week1"), "score")).containsEntry("1005", "0");
        assertThat(Classes.column(folder.resolve("runs/week1b"), "score")).containsEntry("1005", "60");
        assertThat(printedBy("check")).singleElement().asString().contains("100 of 100");
        assertThat(printedBy("replay")).singleElement().asString().contains("student");
        assertThat(folder.resolve("runs/final/show.html")).exists();
        assertThat(printedBy("serve")).hasSize(2);
    }

    @Test
    @Tag("slow")
    void aResearcherComparesSearchers() throws Exception {
        Map<String, String> quoted = Map.of("java", "examples/bots/Uct.java", "yaml", "examples/study.yaml");

        follow("docs/researcher.md", (language, text) -> {
            if (quoted.containsKey(language)) {
                assertThat(Files.readString(folder.resolve(quoted.get(language))))
                        .contains(text.lines().map(String::strip).toList());
            }
        });

        assertThat(printedBy("bench")).singleElement().asString().contains("bench.html", "95% interval");
        assertThat(folder.resolve("runs/duel/report.html")).exists();
    }

    @Test
    @Tag("slow")
    void aTeacherShowsThatTheNimSumWins() throws Exception {
        follow(
                "docs/teacher.md",
                (text, output) ->
                        assertThat(steps.get(steps.size() - 1).printed()).contains(output));

        assertThat(folder.resolve("week-1.html")).exists();
        assertThat(printedBy("--proof")).singleElement().asString().contains("1,920", "23,040");
        assertThat(printedBy("run"))
                .singleElement()
                .asString()
                .containsPattern("(?m)^ *1 +XorBot")
                .doesNotContain("told apart");
    }

    private List<String> printedBy(String words) {
        return steps.stream()
                .filter(step -> (step.command() + " ").matches(".*[ /]" + words + " .*"))
                .map(Step::printed)
                .toList();
    }

    private void follow(String guide) throws Exception {
        follow(guide, (language, text) -> assertThat(language).isEqualTo("sh"));
    }

    /** Runs its commands in order, and hands its other blocks to the reader. */
    private void follow(String guide, Reader reader) throws Exception {
        for (FencedCodeBlock block : ManualPage.at(guide).all(FencedCodeBlock.class)) {
            if (!block.getInfo().equals("sh")) {
                reader.read(block.getInfo(), block.getLiteral());
                continue;
            }
            for (String line : block.getLiteral()
                    .lines()
                    .filter(line -> !line.startsWith("mvn "))
                    .toList()) {
                String command = line.replaceFirst(" +#.*", "");
                steps.add(new Step(command, run(OutsideBots.splitCommand(command))));
            }
        }
    }

    private void putIntoTheStarter(String language, String code) throws IOException {
        if (language.equals("java")) {
            replace("MyBot/MyBot.java", "    private Move chooseFromPiles.*?\\n    }\\R", code);
        } else {
            replace("PyBot/py_bot.py", "def choose.*?return .*?\\R", code);
        }
    }

    private void replace(String file, String method, String code) throws IOException {
        Path source = folder.resolve(file);
        Files.writeString(
                source, Files.readString(source).replaceFirst("(?s)" + method, Matcher.quoteReplacement(code)));
    }

    private String run(List<String> typed) throws Exception {
        List<String> words = new ArrayList<>(typed);
        if (words.contains("serve")) {
            List<String> arguments = words.subList(2, words.size());
            String data = arguments.remove(arguments.indexOf("--data") + 1);
            arguments.remove("--data");
            try (KilledServer server = new KilledServer(folder, data, arguments.toArray(String[]::new))) {
                return server.address;
            }
        }
        if (words.contains("LINK")) {
            Files.writeString(folder.resolve("a.yaml"), Classes.QUICK + "variants: nim:3x1..5\nbots: random\n");
            try (KilledServer server =
                    new KilledServer(folder, "league", "a.yaml", "--roster", "examples/class/roster.csv")) {
                words.set(
                        words.indexOf("LINK"),
                        server.address
                                + Invitations.ENTER
                                + KilledServer.tokens(folder.resolve("league")).get(0));
                return run(words);
            }
        }
        if (words.get(0).equals("./nimarena")) {
            words.set(0, "nimarena.jar");
            words.addAll(0, List.of(Programs.java().toString(), "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-jar"));
        }
        ProcessBuilder builder = new ProcessBuilder(words).directory(folder.toFile());
        builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
        Process process = builder.redirectErrorStream(true).start();
        process.getOutputStream().close();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8).replace("\r\n", "\n");
        assertThat(process.waitFor()).as("%s%n%s", typed, output).isZero();
        return output;
    }
}
