package org.nimarena.packing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.nimarena.grading.Classes.files;
import static org.nimarena.settings.TournamentKeys.PLUGINS;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.spi.ToolProvider;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.nimarena.catalog.Catalog;
import org.nimarena.grading.Classes;
import org.nimarena.handout.Handout;
import org.nimarena.loading.BotLoader;
import org.nimarena.marking.Assignment;
import org.nimarena.marking.AssignmentBuilder;
import org.nimarena.marking.SubmittedBots;
import org.nimarena.outside.Bots;
import org.nimarena.progress.ProgressListener;
import org.nimarena.submission.ApiJar;

/** One plug-in holds all of an instructor's games, solvers and bots. */
class HiddenPlugInTest {
    private static final String SOURCE = """
            import java.util.*;
            import org.nimarena.api.*;
            public class All {
                public static class Shown extends Ones { public String name() { return "shown"; } }
                public static class Secret extends Ones {
                    public String name() { return "secret"; }
                    Object table = getClass().getResource("/data/secret.txt"), helper = new SecretHelper();
                }
                public static class NextWeek extends Ones { public String name() { return "next-week"; } }
                public static class Derived extends Secret { public String name() { return "derived"; } }
                public static class ShownSolver implements Solver {
                    public Optional<Solution> solve(Variant variant) {
                        return variant.game().equals("shown") ? Optional.of(Theory::outcome) : Optional.empty();
                    }
                }
                public static class IdleSolver implements Solver {
                    public Optional<Solution> solve(Variant variant) { return Optional.empty(); }
                }
                public static class Opponent implements Bot {
                    public String name() { return "opponent"; }
                    public Move choose(Turn turn) { return turn.position().randomMove(turn.random()); }
                }
                public static class Model extends Opponent { public String name() { return "model"; } }
            }
            abstract class Ones implements HeapRule {
                Object table = getClass().getResource("/data/common.txt");
                public void successors(long size, Successors next) { if (size > 0) next.add(size - 1); }
            }
            class SecretHelper {}
            class Theory {
                static Outcome outcome(Position position) {
                    return Outcome.winIf(Arrays.stream(((Piles) position).sizes()).sum() % 2 == 1);
                }
            }
            """;
    private static final String SERVICES = "META-INF/services/org.nimarena.api.";

    @TempDir
    static Path folder;

    @BeforeAll
    static void buildThePlugIn() throws IOException {
        Path plugin = Classes.write(
                folder.resolve("plugin"),
                files(
                        "All.java",
                        SOURCE,
                        "data/secret.txt",
                        "",
                        "data/common.txt",
                        "",
                        SERVICES + "HeapRule",
                        "All$Shown\nAll$Secret\nAll$NextWeek\nAll$Derived",
                        SERVICES + "Solver",
                        "All$ShownSolver\nAll$IdleSolver",
                        SERVICES + "Bot",
                        "All$Opponent\nAll$Model"));
        Path api = Files.write(folder.resolve("api.jar"), ApiJar.CLASSES.bytes());
        String[] words = {"-cp", api.toString(), plugin.resolve("All.java").toString()};
        assertThat(ToolProvider.findFirst("javac").orElseThrow().run(System.out, System.err, words))
                .isZero();
    }

    private static Assignment showing(String game) throws IOException {
        return new AssignmentBuilder()
                .setFile(Files.writeString(folder.resolve("assignment.yaml"), """
                plugins: [plugin]
                variants: ['%s:3', {variant: 'secret:3', hidden: true}]
                opponents: [opponent]
                sandbox: off
                start-time: 60s
                """.formatted(game)))
                .check(note -> {});
    }

    @Test
    void theHandoutAndTheAutograderGetWhatMarksTheShownVariantsAndNoMore() throws IOException {
        Assignment assignment = showing("shown");

        Map<String, byte[]> packed = ShownPlugIns.forMarking(assignment, Catalog.load(assignment.get(PLUGINS), 1 << 20))
                .jars()
                .get(0);

        assertThat(packed.keySet())
                .filteredOn(file -> !file.startsWith(SERVICES))
                .containsExactlyInAnyOrder(
                        "All.class",
                        "All$Shown.class",
                        "All$ShownSolver.class",
                        "All$Opponent.class",
                        "Ones.class",
                        "Theory.class",
                        "data/common.txt");
        assertThat(packed.get(SERVICES + "HeapRule")).asString(UTF_8).isEqualTo("All$Shown");
    }

    @Test
    void aBotInPracticeFindsTheShownGameAlone() throws IOException {
        Path bot = Bots.write(folder.resolve("MyBot.java"), Bots.source("MyBot", """
                public String name() {
                    return java.util.stream.Stream.of("All$Shown.class", "All$Secret.class", "SecretHelper.class",
                                    "data/secret.txt", "All$NextWeek.class", "Theory.class", "All$Model.class", "All.java")
                            .filter(file -> ClassLoader.getSystemResource(file) != null).toList().toString();
                }""", "return null;"));
        Assignment practice = showing("shown").withoutHidden();

        try (BotLoader loader = practice.openSandboxedLoader(List.of(), ProgressListener.SILENT)) {
            assertThat(SubmittedBots.enter(bot, loader, practice.settings().limits())
                            .bots()
                            .get(0)
                            .name())
                    .isEqualTo("[All$Shown.class]");
        }
    }

    @Test
    void aHiddenGameThatAShownOneIsBuiltOnIsRefused() throws IOException {
        Assignment assignment = showing("derived");

        try (BotLoader loader = assignment.settings().openLoader(ProgressListener.SILENT)) {
            Handout.check(showing("shown"), loader);
            assertThatThrownBy(() -> Handout.check(assignment, loader)).hasMessageContaining("would give it away");
        }
    }
}
