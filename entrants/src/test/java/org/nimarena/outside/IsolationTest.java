package org.nimarena.outside;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.nimarena.api.Ending;
import org.nimarena.api.Variant;
import org.nimarena.catalog.Catalog;
import org.nimarena.entrants.BotLimits;
import org.nimarena.entrants.LoadedBot;
import org.nimarena.process.Supervisor;
import org.nimarena.referee.Isolation;
import org.nimarena.referee.PlayedGame;
import org.nimarena.referee.Player;
import org.nimarena.sandbox.SandboxMode;
import org.nimarena.solver.Solvers;
import org.nimarena.submission.Build;
import org.nimarena.submission.Submission;

@Timeout(value = 3, unit = TimeUnit.MINUTES)
class IsolationTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void staticStateLastsUntilAFaultOrTheEndOfTheMatch(boolean trust) throws IOException {
        try (OutsideBots outside = Bots.open(SandboxMode.AUTO, trust)) {
            LoadedBot bot = enter(
                    outside,
                    "static int games; public void gameOver(boolean won, Ending ending) { games++; }",
                    "if (games == 2) throw new IllegalStateException(); " + Bots.RANDOM_MOVE);

            for (int match = 0; match < 2; match++) {
                assertThat(Bots.match(bot, Bots.NIM, 4))
                        .extracting(PlayedGame::ending)
                        .containsExactly(Ending.NORMAL, Ending.NORMAL, Ending.CRASH, Ending.NORMAL);
            }
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aBotCannotReachTheSolver(boolean trust) throws IOException {
        try (OutsideBots outside = Bots.open(SandboxMode.AUTO, trust)) {
            LoadedBot bot = enter(
                    outside,
                    "",
                    "if (java.util.ServiceLoader.load(Solver.class).findFirst().isEmpty()) Class.forName(\""
                            + Solvers.class.getName() + "\"); " + Bots.RANDOM_MOVE);

            assertThat(Bots.match(bot, Bots.NIM, 1).get(0).fault().reason()).contains("ClassNotFoundException");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"new byte[54 << 20]", "new byte[54 << 10][1000]"})
    @Tag("slow")
    void aBotCanUseNearlyAllOfItsHeap(String mostOf64Megabytes) throws IOException {
        try (OutsideBots outside = Bots.open(SandboxMode.AUTO, false)) {
            LoadedBot bot = enter(outside, "static final Object TABLE = " + mostOf64Megabytes + ";", Bots.RANDOM_MOVE);

            assertThat(Bots.match(bot, Bots.NIM, 1).get(0).ending()).isEqualTo(Ending.NORMAL);
        }
    }

    @Test
    void noneOfABotsCodeRunsInTheReferee() throws IOException {
        try (OutsideBots outside = Bots.open(SandboxMode.AUTO, false)) {
            LoadedBot bot = enter(
                    outside,
                    "static { System.setProperty(\"bot.ran\", \"yes\"); } public String name() { return \"Zo\\u00eb\\n2\"; }",
                    Bots.RANDOM_MOVE);

            assertThat(Bots.match(bot, Bots.NIM, 1).get(0).fault()).isNull();
            assertThat(bot.name()).isEqualTo("Zoë 2");
            assertThat(System.getProperty("bot.ran")).isNull();
        }
    }

    @Test
    void onlyAClassWithNothingStaticButConstantsStaysLoaded() throws IOException {
        try (OutsideBots outside = Bots.open(SandboxMode.AUTO, false)) {
            assertThat(enter(outside, "static final int DEPTH = 4;", Bots.RANDOM_MOVE)
                            .remembers())
                    .isFalse();
            assertThat(enter(outside, "static final long START = System.nanoTime();", Bots.RANDOM_MOVE)
                            .remembers())
                    .isTrue();
        }
    }

    @Test
    void aSettingThatAClassMakesAsItIsLoadedIsThereInEveryMatch() throws IOException {
        try (OutsideBots outside = Bots.open(SandboxMode.AUTO, false)) {
            LoadedBot bot = enter(
                    outside,
                    "static { System.setProperty(\"bot.ready\", \"yes\"); }",
                    "System.getProperty(\"bot.ready\").length(); " + Bots.RANDOM_MOVE);

            for (int match = 0; match < 2; match++) {
                assertThat(Bots.match(bot, Bots.NIM, 1).get(0).fault()).isNull();
            }
        }
    }

    @Test
    @Tag("slow")
    void aProcessIsReusedUnlessItsBotLeftSomethingBehind() throws IOException {
        String tellStart =
                "throw new IllegalStateException(\"\" + java.lang.management.ManagementFactory.getRuntimeMXBean().getStartTime());";
        try (OutsideBots outside = Bots.open(SandboxMode.AUTO, false)) {
            assertThat(distinctReasons(enter(outside, "", tellStart))).isOne();
            assertThat(distinctReasons(enter(
                            outside,
                            "",
                            "new java.util.Timer().schedule(new java.util.TimerTask() { public void run() {} }, 600_000); "
                                    + tellStart)))
                    .isEqualTo(2);
            assertThat(distinctReasons(enter(outside, "", "new java.io.File(\"notes\").createNewFile(); " + tellStart)))
                    .isEqualTo(2);
        }
    }

    @Test
    @Tag("slow")
    void aFullPoolEndsItsLeastRecentlyUsedProcess() throws IOException {
        try (OutsideBots outside =
                new OutsideBots(new Confinement(SandboxMode.OFF, false, 2), Catalog.standard(), warning -> {})) {
            List<Long> pids = new ArrayList<>();
            for (int i = 0; i < 3; i++) {
                LoadedBot bot =
                        enter(outside, "", "throw new IllegalStateException(\"\" + ProcessHandle.current().pid());");
                pids.add(Long.valueOf(
                        Bots.match(bot, Bots.NIM, 1).get(0).fault().reason().replaceAll("\\D", "")));
            }

            assertThat(pids).map(pid -> ProcessHandle.of(pid).isPresent()).containsExactly(false, true, true);
            assertThat(outside.capacity().matches()).isOne();
            assertThat(outside.isolation()).isEqualTo(Isolation.PROCESS);
        }
    }

    @Test
    void aMatchKeepsAtMost64KilobytesOfLog() throws IOException {
        try (OutsideBots outside = Bots.open(SandboxMode.AUTO, false)) {
            LoadedBot bot =
                    enter(outside, "", "System.out.print(\"x\".repeat(1 << 20) + \"last words\"); return null;");

            List<String> logs =
                    Bots.match(bot, Bots.NIM, 20).stream().map(PlayedGame::log).toList();

            assertThat(logs).allMatch(log -> log.endsWith("last words"));
            assertThat(String.join("", logs).length()).isLessThanOrEqualTo(64 * 1024);
        }
    }

    @Test
    void closingMidMatchIsNoFaultOfTheBot() throws Exception {
        OutsideBots outside = Bots.open(SandboxMode.AUTO, false);
        try (Player player =
                enter(outside, "", "while (true) {}").prepare(Bots.NIM).get()) {
            player.begin(1);
            CompletableFuture<Void> closing = CompletableFuture.runAsync(outside::close);

            assertThatThrownBy(() -> player.choose(Bots.NIM.parsePosition("3"), System.nanoTime()))
                    .isInstanceOf(CancellationException.class);
            closing.join();
        }
    }

    @Test
    @Tag("slow")
    void aJvmsCollectorIsNotChargedToItsBot() throws IOException {
        assumeFalse(Supervisor.timesByTheWall());
        String members = """
                static final Object[] LIVE = java.util.stream.Stream.generate(Object::new).limit(500_000).toArray();
                static final java.util.List<java.lang.management.GarbageCollectorMXBean> COLLECTORS =
                        java.lang.management.ManagementFactory.getGarbageCollectorMXBeans();
                static long collecting() { long all = 0; for (var each : COLLECTORS) all += each.getCollectionTime(); return all; }
                """;
        String collects = "for (long until = collecting() + 400; collecting() < until; ) System.gc(); ";
        Path source =
                Bots.write(folder.resolve("MyBot.java"), Bots.source("MyBot", members, collects + Bots.RANDOM_MOVE));
        BotLimits limits = new BotLimits(Duration.ofMillis(200), Bots.PATIENT.startTime(), Bots.PATIENT.memory());
        try (OutsideBots outside = Bots.open(SandboxMode.AUTO, false)) {
            LoadedBot bot = outside.files(source, null, List.of(), limits).get(0);

            assertThat(Bots.match(bot, Variant.of("nim:1"), 1).get(0).ending()).isEqualTo(Ending.NORMAL);
        }
    }

    @Test
    void anInterruptEndsAMoveThatHasHoursLeftAndIsNoFaultOfTheBot() throws Exception {
        BotLimits hours = new BotLimits(Duration.ofHours(9), Duration.ofHours(9), Bots.PATIENT.memory());
        Path source = Bots.write(folder.resolve("MyBot.java"), Bots.source("MyBot", "", "while (true) {}"));
        try (OutsideBots outside = Bots.open(SandboxMode.AUTO, false);
                Player player = outside.files(source, null, List.of(), hours)
                        .get(0)
                        .prepare(Bots.NIM)
                        .get()) {
            player.begin(1);
            Thread.currentThread().interrupt();

            assertThatThrownBy(() -> player.choose(Bots.NIM.parsePosition("3"), System.nanoTime()))
                    .isInstanceOf(CancellationException.class);
            assertThat(Thread.interrupted()).isTrue();
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aFactoryNamesItselfAndDeclinesWithItsReason(boolean trust) throws IOException {
        Path source = Bots.write(folder.resolve("Maker.java"), """
                import org.nimarena.api.*;
                public class Maker implements BotFactory {
                    public String name() { return "maker"; }
                    public java.util.function.Supplier<Bot> prepare(Setup setup) {
                        if (!setup.variant().game().equals("nim") || setup.solution().isPresent()) throw new DeclinedException("only nim");
                        return () -> turn -> turn.position().randomMove(turn.random());
                    }
                }
                """);
        try (OutsideBots outside = Bots.open(SandboxMode.AUTO, trust)) {
            LoadedBot bot = outside.files(source, null, List.of(), Bots.PATIENT).get(0);

            assertThat(bot.name()).isEqualTo("maker");
            assertThat(Bots.match(bot, Bots.NIM, 2))
                    .extracting(PlayedGame::ending)
                    .containsOnly(Ending.NORMAL);
            assertThatThrownBy(() -> bot.prepare(Variant.of("half"))).hasMessage("only nim");
        }
    }

    @Test
    @Tag("slow")
    void aBotPlaysAPlugInsGameButCannotSeeItsSolver() throws IOException {
        List<Path> plugin = List.of(folder.resolve("plugin.jar"));
        try (BotProcesses processes =
                new BotProcesses(new Confinement(SandboxMode.OFF, false, 0), Catalog.standard(), warning -> {})) {
            Files.copy(
                    Build.of(Submission.read(Bots.EXAMPLES.resolveSibling("game")), processes.compiler(), folder)
                            .jars()
                            .get(0),
                    plugin.get(0));
        }
        Catalog catalog = Catalog.load(plugin, Solvers.DEFAULT_BUDGET);
        Path source = Bots.write(folder.resolve("Any.java"), """
                public class Any implements org.nimarena.api.Bot {
                    public org.nimarena.api.Move choose(org.nimarena.api.Turn turn) {
                        boolean sees = Any.class.getResource("/TwoRowChomp.class") != null;
                        return sees ? null : turn.position().randomMove(turn.random());
                    }
                }
                """);
        try (OutsideBots outside =
                new OutsideBots(new Confinement(SandboxMode.AUTO, false, 0), catalog, warning -> {})) {
            LoadedBot bot = outside.files(source, null, List.of(), Bots.PATIENT).get(0);

            assertThat(Bots.match(bot, catalog.variant("chomp"), 4))
                    .extracting(PlayedGame::ending)
                    .containsOnly(Ending.NORMAL);
        }
    }

    private static long distinctReasons(LoadedBot bot) {
        return Stream.generate(() -> Bots.match(bot, Bots.NIM, 1).get(0).fault().reason())
                .limit(2)
                .distinct()
                .count();
    }

    private LoadedBot enter(OutsideBots outside, String members, String body) throws IOException {
        return outside.files(
                        Bots.write(folder.resolve("MyBot.java"), Bots.source("MyBot", members, body)),
                        null,
                        List.of(),
                        Bots.PATIENT)
                .get(0);
    }
}
