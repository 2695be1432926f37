package org.nimarena.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.nimarena.text.Words;

/**
 * What a benchmark was measured with.
 *
 * @param nimArena the version of this program
 * @param processor its model where the system tells that, and else its architecture
 * @param threads how many bots were at work at once
 */
public record Machine(String nimArena, String java, String system, String processor, int cores, int threads) {
    static Machine here(int threads) {
        return new Machine(
                Objects.requireNonNullElse(Machine.class.getPackage().getImplementationVersion(), "(unpackaged)"),
                Runtime.version().toString(),
                System.getProperty("os.name"),
                linuxModel()
                        .or(() -> Optional.ofNullable(System.getenv("PROCESSOR_IDENTIFIER")))
                        .orElse(System.getProperty("os.arch")),
                Runtime.getRuntime().availableProcessors(),
                threads);
    }

    private static Optional<String> linuxModel() {
        try (Stream<String> lines = Files.lines(Path.of("/proc/cpuinfo"))) {
            return lines.filter(line -> line.startsWith("model name"))
                    .map(line -> line.substring(line.indexOf(':') + 1).strip())
                    .findFirst();
        } catch (IOException anotherSystem) {
            return Optional.empty();
        }
    }

    public String sentence() {
        return "Measured by Nim Arena " + nimArena + " with Java " + java + " on " + system + ", with "
                + Words.count(threads, "thread") + " on " + Words.count(cores, "core") + " of " + processor + ".";
    }
}
