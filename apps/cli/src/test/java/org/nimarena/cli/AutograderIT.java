package org.nimarena.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.nimarena.grading.Classes;
import org.nimarena.outside.Bots;
import org.nimarena.submission.Submission;

/** The zip's own script, run in a copy of Gradescope's folders. */
@EnabledOnOs(OS.LINUX)
@Timeout(300)
@Tag("slow")
class AutograderIT {
    private static final String SEED = "8765432109876";
    private static final Path JAVA = Path.of(System.getProperty("java.home"), "bin");

    @TempDir
    Path root;

    private Path assignment;

    private JsonNode mark(String settings, String source) throws Exception {
        assignment = Files.writeString(root.resolve("assignment.yaml"), settings);
        Path zip = root.resolve("autograder.zip");
        assertThat(start(JAVA.resolve("java"), "-jar", Cli.JAR, "autograder", assignment, "--seed", SEED, "--out", zip)
                        .waitFor())
                .isZero();
        Submission.read(zip).writeTo(root.resolve("source"));
        assertThat(root.resolve("source/setup.sh")).exists();
        Bots.write(root.resolve("submission/MyBot.java"), source);

        Process run = start("sh", Files.copy(root.resolve("source/run_autograder"), root.resolve("run_autograder")));
        long peak = 0;
        while (!run.waitFor(20, TimeUnit.MILLISECONDS)) {
            peak = Math.max(
                    peak,
                    Stream.concat(Stream.of(run.toHandle()), run.descendants())
                            .mapToLong(AutograderIT::kilobytes)
                            .sum());
        }

        String results = Files.readString(root.resolve("results/results.json"));
        assertThat(run.exitValue()).as(Files.readString(root.resolve("log"))).isZero();
        assertThat(peak >> 10).isBetween(1L, 767L);
        assertThat(results).doesNotContain(SEED);
        return new ObjectMapper().readTree(results);
    }

    private Process start(Object... words) throws IOException {
        ProcessBuilder builder =
                new ProcessBuilder(Stream.of(words).map(String::valueOf).toList());
        builder.environment().merge("PATH", JAVA.toString(), (path, ours) -> ours + ":" + path);
        return builder.redirectErrorStream(true)
                .redirectOutput(root.resolve("log").toFile())
                .start();
    }

    private static long kilobytes(ProcessHandle process) {
        try {
            Matcher resident = Pattern.compile("VmRSS:\\s*(\\d+)")
                    .matcher(Files.readString(Path.of("/proc/" + process.pid() + "/status")));
            return resident.find() ? Long.parseLong(resident.group(1)) : 0;
        } catch (IOException ended) {
            return 0;
        }
    }

    @Test
    void aLateBotGetsTheMarkThatGradeGives() throws Exception {
        Files.writeString(root.resolve("submission_metadata.json"), """
                {"created_at": "2027-03-02T00:10:00.123456-08:00", "assignment": {"due_date": "2027-03-01T23:59:00.000000-08:00"}}""");

        JsonNode results = mark(Classes.QUICK + "late-penalty: 20%", Classes.FITFUL);
        Cli.grade(
                Classes.write(root.resolve("c.zip"), Classes.files("a_LATE_1_2_B.java", Classes.FITFUL)),
                assignment,
                "--seed",
                SEED,
                "--trust",
                "--out",
                root.resolve("out"));

        assertThat(results.get("score").asText())
                .isEqualTo(Classes.column(root.resolve("out"), "score").get("1"));
        assertThat(results.get("tests").findValuesAsText("name")).hasSize(4).endsWith("Late penalty");
        assertThat(results.get("output").asText()).contains("Smallest mistake found");
    }

    @Test
    void theInstructorsStarterEarnsNothingUnchanged() throws Exception {
        Bots.write(root.resolve("given/MyBot.java"), Classes.FITFUL);

        JsonNode results = mark(Classes.QUICK + "starters: given/MyBot.java", Classes.FITFUL + "// Mine.");

        assertThat(results.get("score").asInt(-1)).isZero();
        assertThat(results.get("output").asText()).contains("Status: starter");
    }

    @Test
    void aBotThatFillsItsHeapAndHangsGetsZero() throws Exception {
        String hog = Bots.source("MyBot", "static final byte[][] HOARD = new byte[200][1 << 20];", "while (true) {}");

        JsonNode results = mark("move-time: 50ms\nstart-time: 60s", hog);

        assertThat(results.get("score").asText()).isEqualTo("0");
        assertThat(results.get("output").asText()).contains("Status: ok", "Lost by timeout 5 times");
    }

    @Test
    @EnabledIfSystemProperty(named = "user.name", matches = "root")
    void withoutASandboxABotCanReadNeitherTheSeedNorTheResults() throws Exception {
        Files.setPosixFilePermissions(root, PosixFilePermissions.fromString("rwxr-xr-x"));
        String sees = "new java.io.File(\"" + root + "/%s\").list() != null";
        String bot = Classes.bot("if (" + sees.formatted("source") + " || " + sees.formatted("results") + " || !("
                + sees.formatted("submission") + ")) return null; new java.io.File(\"log\").createNewFile(); "
                + Classes.WINNING_MOVE + Classes.RANDOM_MOVE);

        assertThat(mark(Classes.QUICK + "sandbox: off", bot).get("score").asText())
                .isEqualTo("100");
    }

    @Test
    void ourOwnFailureLeavesNoMark() throws Exception {
        mark(Classes.QUICK, Classes.BROKEN);
        Files.writeString(root.resolve("source/assignment.json"), "{\"java\": 99}");

        assertThat(start("sh", root.resolve("run_autograder")).waitFor()).isNotZero();
        assertThat(root.resolve("results/results.json")).doesNotExist();
    }

    @Test
    void aCompileErrorIsShownToTheStudent() throws Exception {
        JsonNode results = mark(Classes.QUICK, Classes.BROKEN);

        assertThat(results.get("score").asText()).isEqualTo("0");
        assertThat(results.get("output").asText()).contains("compile-error", "MyBot.java:4");
        assertThat(Cli.run("autograder", "--out", root.resolve("autograder.zip"))
                        .err())
                .contains("already exists");
    }
}
