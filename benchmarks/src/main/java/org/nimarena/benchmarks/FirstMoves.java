package org.nimarena.benchmarks;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.nimarena.api.Position;
import org.nimarena.api.Variant;
import org.nimarena.entrants.BotEntry;
import org.nimarena.entrants.BotLimits;
import org.nimarena.loading.BotLoader;
import org.nimarena.progress.ProgressListener;
import org.nimarena.random.SeededRandom;
import org.nimarena.referee.Forfeit;
import org.nimarena.referee.Player;
import org.nimarena.settings.SettingsBuilder;

/** A referee that only asks a bot for its move at a variant's start. Its arguments: the bot, the variant, how often, and the file for the results. */
final class FirstMoves {
    private static final BotLimits LIMITS = new BotLimits(Duration.ofMinutes(2), Duration.ofMinutes(1), 1L << 30);

    private FirstMoves() {}

    /** A move's time by the wall, and what the referee's heap then holds after a full collection. */
    record Measurement(double seconds, double heapMegabytes) {
        static Measurement parse(String line) {
            String[] numbers = line.split(" ", -1);
            return new Measurement(Double.parseDouble(numbers[0]), Double.parseDouble(numbers[1]));
        }

        String line() {
            return seconds + " " + heapMegabytes;
        }
    }

    public static void main(String[] args) throws IOException, Forfeit {
        Variant variant = Variant.of(args[1]);
        Position start = variant.deal(new SeededRandom(1));
        List<String> lines = new ArrayList<>();
        try (BotLoader loader = new SettingsBuilder().build(note -> {}).openLoader(ProgressListener.SILENT);
                Player player = loader.load(BotEntry.of(args[0], LIMITS, "the study"))
                        .get(0)
                        .prepare(variant)
                        .get()) {
            player.begin(1);
            while (lines.size() < Integer.parseInt(args[2])) {
                long began = System.nanoTime();
                player.choose(start, began);
                double seconds = (System.nanoTime() - began) / 1e9;
                ManagementFactory.getMemoryMXBean().gc();
                lines.add(new Measurement(
                                seconds,
                                ManagementFactory.getMemoryMXBean()
                                                .getHeapMemoryUsage()
                                                .getUsed()
                                        / 1e6)
                        .line());
            }
        }
        Files.write(Path.of(args[3]), lines);
    }
}
