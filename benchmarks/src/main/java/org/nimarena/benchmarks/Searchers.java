package org.nimarena.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import org.nimarena.packing.ProductZip;

/** Students' bots that search by the clock. No two compile alike or play alike. */
final class Searchers {
    private Searchers() {}

    /** Writes the source of the bot with this number. Given more time for a move than {@code timeToSkip}, it uses none. */
    static Path write(Path scratch, int number, Duration timeToSkip) throws IOException {
        Path folder = Files.createDirectories(scratch.resolve("searcher-" + number));
        return Files.writeString(
                folder.resolve("Searcher.java"),
                ProductZip.resource(Searchers.class, "Searcher.java.template")
                        .replace("TIME_TO_SKIP", timeToSkip.toNanos() + "L")
                        .replace("SLIPS", number + " / 2.0"));
    }
}
