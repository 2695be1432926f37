package org.nimarena.benchmarks;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** What processes, the sandbox and the clock add to a match of bots that think. */
final class ClockStudy {
    private static final String MATCH =
            "run --variant nim --games 40 --seed 1 --threads 1 --out out --bot Thinker.java --bot Thinker.java";

    private static final String THINKER = """
            import org.nimarena.api.*;

            public class Thinker implements PileBot {
                public Move choose(Piles piles, Turn turn) {
                    var clock = java.lang.management.ManagementFactory.getThreadMXBean();
                    long until = clock.getCurrentThreadCpuTime() + 50_000_000;
                    while (clock.getCurrentThreadCpuTime() < until) {}
                    return piles.randomMove(turn.random());
                }
            }
            """;

    private ClockStudy() {}

    static List<Ratio> run(Stopwatch stopwatch) {
        Path source = stopwatch.scratch().resolve("Thinker.java");
        try {
            Files.writeString(source, THINKER);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return List.of(Ratio.atMost(
                1.1,
                "Bots that think 50 ms a move, against --trust",
                Stopwatch.median(3, () -> stopwatch.nimarena(List.of(), MATCH)),
                Stopwatch.median(3, () -> stopwatch.nimarena(List.of(), MATCH + " --trust")),
                "s"));
    }
}
