package org.nimarena.process;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.nimarena.host.LogTail;
import org.nimarena.host.Probe;
import org.nimarena.sandbox.CommandLines;
import org.nimarena.sandbox.Launch;
import org.nimarena.sandbox.Programs;
import org.nimarena.sandbox.Runtimes;
import org.nimarena.sandbox.Sandbox;
import org.nimarena.sandbox.StartFolder;
import org.nimarena.text.Words;

/** Runs the {@link Probe} in a sandbox, to see that a program works there and gets at none of the {@link Decoys}. */
final class SelfTest {
    private static final Duration TIME_LIMIT = Duration.ofSeconds(30);
    private static final long MEMORY = 512L << 20;

    private SelfTest() {}

    /** How the sandbox failed, in words that follow its name; empty if it passed. */
    static Optional<String> failureOf(Sandbox sandbox) throws IOException {
        TempFolder temp = new TempFolder();
        Path folder = temp.path();
        try (Supervisor supervisor = new Supervisor(temp, sandbox, List.of(folder.resolve(Probe.HIDDEN)));
                Decoys decoys = new Decoys(folder)) {
            ChildProcess probe;
            try {
                probe = supervisor.start(launch(temp, decoys));
            } catch (IOException e) {
                return Optional.of("fails here: " + e.getMessage());
            }
            probe.runToEnd(TIME_LIMIT);
            String printed = probe.log().last(LogTail.CAPACITY);
            if (!printed.contains(Probe.DONE) || !printed.contains(Decoys.OPEN_TEXT)) {
                return Optional.of("fails here with "
                        + Words.quote(printed.replace(Decoys.OPEN_TEXT, "").strip()));
            }
            List<String> leaks = decoys.leaks(printed);
            return leaks.isEmpty()
                    ? Optional.empty()
                    : Optional.of("fails its self-test: a program could " + String.join(", ", leaks));
        }
    }

    private static Launch launch(TempFolder temp, Decoys decoys) throws IOException {
        Path shown = temp.path().resolve(Probe.SHOWN);
        return new Launch(
                CommandLines.smallJvm(Probe.class, decoys.arguments()),
                List.of(temp.frameworkJar()),
                new StartFolder.InPlace(temp.path()),
                Stream.concat(Runtimes.filesOf(Programs.java()).stream(), Stream.of(temp.frameworkJar(), shown))
                        .toList(),
                List.of(),
                MEMORY);
    }
}
