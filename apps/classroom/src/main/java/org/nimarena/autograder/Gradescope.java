package org.nimarena.autograder;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.nimarena.course.Moments;
import org.nimarena.handout.Materials;
import org.nimarena.loading.BotLoader;
import org.nimarena.marking.Assignment;
import org.nimarena.marking.AssignmentBuilder;
import org.nimarena.marking.Exam;
import org.nimarena.marking.Mark;
import org.nimarena.marking.MarkText;
import org.nimarena.marking.MarkedSubmission;
import org.nimarena.marking.SubmittedBots;
import org.nimarena.outside.Confinement;
import org.nimarena.progress.Cancellation;
import org.nimarena.progress.ProgressListener;
import org.nimarena.records.AtomicFiles;

/** What {@code run_autograder} starts: marks the one submission in Gradescope's folder, and writes its results. */
public final class Gradescope {
    private static final ObjectMapper JSON = new ObjectMapper();

    private Gradescope() {}

    /** Takes Gradescope's folder. If this fails it writes no results, and Gradescope says that the autograder failed. */
    public static void main(String[] args) throws IOException {
        mark(Path.of(args[0]).toAbsolutePath(), ProgressListener.notesOnly(System.err::println));
        // A trusted bot may have left threads running.
        System.exit(0);
    }

    static void mark(Path root, ProgressListener listener) throws IOException {
        Assignment assignment = new AssignmentBuilder()
                .setFile(root.resolve("source").resolve(AutograderZip.ASSIGNMENT))
                .check(listener::note);
        boolean late = isLate(
                root.resolve("submission_metadata.json"), assignment.due().orElse(null));
        MarkedSubmission result;
        // Gradescope starts us as root. If there is no sandbox, another user can read neither the seed nor the results.
        Confinement confinement = assignment.settings().confinement().hiding(List.of(root));
        try (BotLoader loader = assignment
                .settings()
                .openLoader(
                        "root".equals(System.getProperty("user.name")) ? confinement.unprivileged() : confinement,
                        listener)) {
            Exam exam = new Exam(assignment, loader, new Cancellation());
            result = exam.mark(SubmittedBots.enter(
                    root.resolve("submission"),
                    loader,
                    assignment.settings().limits(),
                    Materials.startersOf(assignment)));
        }
        ObjectNode results = results(result, late ? assignment.penalty(result.mark()) : 0);
        AtomicFiles.replace(
                Files.createDirectories(root.resolve("results")).resolve("results.json"),
                out -> JSON.writeValue(out, results));
    }

    /** Gradescope's deadline counts before the assignment file's, and a student's extension before both. */
    private static boolean isLate(Path metadata, @Nullable Instant due) throws IOException {
        if (!Files.exists(metadata)) {
            return false;
        }
        JsonNode submission = JSON.readTree(Files.readAllBytes(metadata));
        Optional<Instant> deadline = Stream.concat(
                        Stream.of(submission), submission.path("users").valueStream())
                .flatMap(holder -> moment(holder.path("assignment").path("due_date")).stream())
                .max(Comparator.naturalOrder())
                .or(() -> Optional.ofNullable(due));
        return deadline.isPresent()
                && moment(submission.path("created_at"))
                        .filter(time -> time.isAfter(deadline.get()))
                        .isPresent();
    }

    private static Optional<Instant> moment(JsonNode text) {
        return Moments.parse(text.asText(), ZoneOffset.UTC);
    }

    private static ObjectNode results(MarkedSubmission result, double penalty) {
        BigDecimal score = Mark.round(result.mark().total() - penalty);
        List<String> output =
                new ArrayList<>(List.of("Status: " + result.status().text()));
        if (!result.reason().isEmpty()) {
            output.add(result.reason());
        }
        result.mark().variants().forEach(section -> output.addAll(MarkText.mistakes(section)));
        ObjectNode results = JSON.createObjectNode()
                .put("score", score)
                .put("output", String.join("\n", output))
                .put("output_format", "text")
                .put("test_output_format", "text")
                .put("stdout_visibility", "hidden");
        ArrayNode tests = results.putArray("tests");
        for (Mark.Section section : result.mark().variants()) {
            for (Mark.Line line : section.lines()) {
                addTest(
                        tests,
                        line.part().title() + " in " + section.variant(),
                        line.earned(),
                        line.possible(),
                        line.evidence());
            }
        }
        if (penalty > 0) {
            addTest(tests, "Late penalty", -penalty, 0, "handed in after the deadline");
        }
        results.putArray("leaderboard").addObject().put("name", "Score").put("value", score);
        return results;
    }

    private static void addTest(ArrayNode tests, String name, double earned, double possible, String output) {
        tests.addObject()
                .put("name", name)
                .put("score", Mark.round(earned))
                .put("max_score", Mark.round(possible))
                .put("status", Mark.text(earned).equals(Mark.text(possible)) ? "passed" : "failed")
                .put("output", output);
    }
}
