package org.nimarena.cluster;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.nimarena.settings.TournamentKeys.BOTS;

import java.io.IOException;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import org.apache.commons.lang3.SerializationUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.nimarena.api.Ending;
import org.nimarena.host.Janitor;
import org.nimarena.loading.BotLoader;
import org.nimarena.progress.ProgressListener;
import org.nimarena.records.GameRecord;
import org.nimarena.run.Tournament;
import org.nimarena.schedule.Match;
import org.nimarena.settings.Settings;
import org.nimarena.settings.SettingsBuilder;
import org.nimarena.settings.Value;
import org.nimarena.train.TrainingKeys;
import org.nimarena.train.TrainingLauncher;

/** Ships tournaments without Spark, and deletes the driver's files before the executor's side sees them. */
class ExecutorTournamentTest {
    private static final String TAKE_ONE = """
            import sys
            for line in sys.stdin:
                words = line.split()
                if words[0] == "nimarena":
                    print("ready", flush=True)
                elif words[0] == "go":
                    print("move", words[1], "take", amount, "from A", flush=True)
            """;

    @TempDir
    Path folder;

    private record Sent(Shipment shipment, Batch batch, List<String> plays) {}

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aProgramFindsItsFilesByAbsolutePathsByRelativeOnesAndUnderRead() throws Exception {
        Path program = TestField.write(folder.resolve("home/bin dir/bot"), """
                #!/usr/bin/env python3
                import sys
                files = [sys.argv[1].split("=")[1], *sys.argv[2].split(":"), "../common/n.txt"]
                amount = min(int(open(file).read()) for file in files)
                """ + TAKE_ONE);
        assertThat(program.toFile().setExecutable(true)).isTrue();
        Path weights = TestField.write(folder.resolve("home/data/w.txt"), "1");
        TestField.write(folder.resolve("home/v.txt"), "1");
        TestField.write(folder.resolve("common/n.txt"), "1");

        Sent sent = send(
                Map.of("command", List.of(program, "--weights=" + weights, "v.txt:" + weights), "read", "../common"));

        assertThat(sent.plays).allMatch(play -> play.contains("NORMAL"));
        assertThat(play(sent)).map(TestField::play).isEqualTo(sent.plays);
    }

    @Test
    void aTrainedBotTakesItsStateAlong() throws Exception {
        TestField.assumePython();
        Path learner = Path.of("..", "examples", "learners", "table_learner.py");
        SettingsBuilder training = new SettingsBuilder(TrainingKeys.all())
                .setAll(Value.of(
                        Map.of(
                                "bots",
                                learner,
                                "variants",
                                "nim:9",
                                "games",
                                200,
                                "every",
                                200,
                                "seed",
                                1,
                                "move-time",
                                "30s",
                                "start-time",
                                "60s",
                                "out",
                                folder.resolve("home/trained")),
                        "test"));
        new TrainingLauncher(ProgressListener.SILENT).launch(training, false, new SettingsBuilder(TrainingKeys.all()));

        Sent sent = send("trained");

        assertThat(sent.plays)
                .filteredOn(play -> play.contains("trained, random, 9, [take 9 from A]"))
                .hasSize(2);
        assertThat(play(sent)).map(TestField::play).isEqualTo(sent.plays);
    }

    @Test
    void aProgramThatStartsOnlyOnTheDriverIsRefusedRatherThanForfeited() throws IOException {
        TestField.write(folder.resolve("home/helper.py"), "amount = 1");
        TestField.write(folder.resolve("home/bot.py"), "from helper import amount\n" + TAKE_ONE);
        Sent sent = send("exec:python3 bot.py", "off");
        assertThatThrownBy(() -> play(sent))
                .hasMessageContainingAll("bot.py", "starts on the driver", "helper", "'dir'");
    }

    @Test
    void aProgramThatStartsNowhereForfeitsAsOnTheDriver() throws Exception {
        TestField.write(folder.resolve("home/bot.py"), "raise SystemExit(1)");
        Sent sent = send("exec:python3 bot.py");
        assertThat(play(sent))
                .allMatch(game -> game.ending() == Ending.CRASH && game.fault() != null)
                .map(TestField::play)
                .isEqualTo(sent.plays);
    }

    @Test
    void aPathUnderReadIsNotShippedAndIsNamedIfMissing() throws IOException {
        Path weights = TestField.write(folder.resolve("home/weights.bin"), "1");
        TestField.write(folder.resolve("home/bot.py"), "amount = 1\n" + TAKE_ONE);
        Sent sent = send(Map.of("bot", "exec:python3 bot.py", "read", weights));
        assertThatThrownBy(() -> play(sent)).hasMessageContainingAll(weights.toString(), "every executor");
    }

    @Test
    void anExecutorWithTooSmallAHeapForTheSolverIsRefused() throws IOException {
        Shipment small = send("optimal").shipment;
        Shipment large =
                new Shipment(small.run(), small.settings(), small.shown(), 64L << 30, small.plugins(), small.field());
        assertThatThrownBy(() -> new ExecutorTournament(large, "here"))
                .hasMessageContaining("spark.executor.memory to 262144m");
    }

    private Sent send(Object bot) throws IOException {
        return send(bot, "auto");
    }

    private Sent send(Object bot, String sandbox) throws IOException {
        TestField.assumePython();
        Path home = folder.resolve("home");
        Map<String, Object> file = Map.of(
                "bots",
                List.of(bot, "random"),
                "variants",
                "nim:9",
                "games",
                4,
                "move-time",
                "30s",
                "start-time",
                "60s",
                "sandbox",
                sandbox);
        Settings settings =
                new SettingsBuilder().setAll(Value.of(file, "test", home)).build(note -> {});
        try (BotLoader loader = settings.openLoader(ProgressListener.SILENT)) {
            Tournament tournament =
                    Tournament.of(settings, loader, loader.enterAllAgain(settings.get(BOTS)), ProgressListener.SILENT);
            Match match = tournament.schedule().remaining(new BitSet(), 1).next();
            return new Sent(
                    SerializationUtils.clone(Shipment.of(tournament)),
                    Batch.of(List.of(match), tournament),
                    tournament.field().play(match).stream().map(TestField::play).toList());
        } finally {
            Janitor.delete(home);
        }
    }

    private static List<GameRecord> play(Sent sent) throws IOException, InterruptedException {
        try (ExecutorTournament copy = new ExecutorTournament(sent.shipment, "here");
                PackedGames.Reader games =
                        new PackedGames.Reader(copy.play(sent.batch).games())) {
            return games.next();
        }
    }
}
