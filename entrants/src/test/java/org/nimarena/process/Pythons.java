package org.nimarena.process;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.nimarena.linux.Ruleset;
import org.nimarena.outside.Interpreters;
import org.nimarena.sandbox.Bubblewrap;
import org.nimarena.sandbox.Landlock;
import org.nimarena.sandbox.Launch;
import org.nimarena.sandbox.NoSandbox;
import org.nimarena.sandbox.Programs;
import org.nimarena.sandbox.Runtimes;
import org.nimarena.sandbox.Sandbox;
import org.nimarena.sandbox.StartFolder;

/** Starts Python programs in each kind of sandbox. */
final class Pythons {
    private static final boolean IN_CI = System.getenv("CI") != null;
    private static final Path PYTHON =
            Programs.onPath("python3").map(Runtimes::behindShim).orElse(Path.of("python3"));

    private Pythons() {}

    /** A kind of sandbox. A test of one that this machine lacks is skipped, except in CI. */
    enum Kind {
        NONE,
        BUBBLEWRAP,
        LANDLOCK,
        /** As on Linux 5.13, where the filter must do more. */
        FIRST_LANDLOCK;

        Sandbox sandbox() {
            Interpreters.assumeInstalled("python3");
            if (this == NONE) {
                return NoSandbox.THIS_USER;
            }
            if (this == BUBBLEWRAP) {
                Sandbox best = SandboxChoice.here().sandbox().orElse(null);
                assumeTrue(IN_CI || best instanceof Bubblewrap, "bubblewrap doesn't work here");
                return (Bubblewrap) best;
            }
            assumeTrue(IN_CI || Landlock.whyMissing().isEmpty(), "there is no Landlock");
            return new Landlock(this == LANDLOCK ? Ruleset.newestVersion() : 1);
        }

        Supervisor supervisor(Path... hidden) throws IOException {
            Sandbox sandbox = sandbox();
            return new Supervisor(new TempFolder(), sandbox, List.of(hidden));
        }
    }

    static Launch launch(Path emptyFolder, List<Path> readable, List<Path> writable, String script, String... words) {
        return new Launch(
                Stream.concat(Stream.of(PYTHON.toString(), "-c", script), Stream.of(words))
                        .toList(),
                List.of(),
                new StartFolder.Copy(emptyFolder, "", 0, true),
                Stream.concat(Runtimes.filesOf(PYTHON).stream(), readable.stream())
                        .toList(),
                writable,
                256L << 20);
    }

    static Launch launch(Path emptyFolder, String script) {
        return launch(emptyFolder, List.of(), List.of(), script);
    }
}
