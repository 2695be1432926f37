package org.nimarena.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.nimarena.outside.Interpreters;
import org.nimarena.sandbox.Programs;

/** The built jar as a real process, killed while a sandboxed program trains. */
@Timeout(300)
@Tag("slow")
class KilledTrainingIT {
    @Test
    void aKilledTrainingGoesOnToTheSameTable(@TempDir Path temp) throws Exception {
        Interpreters.assumeInstalled("python3");
        Interpreters.assumeSandbox();
        List<String> train = List.of(("train --variant nim:3,4,5 --games 2000 --every 500 --seed 1 --sandbox require"
                        + " --move-time 60s --start-time 60s --resume")
                .split(" "));
        Path learner = Path.of("..", "..", "examples", "learners", "table_learner.py");
        Function<String, List<String>> into = out -> Stream.concat(
                        train.stream(),
                        Stream.of(learner.toString(), "--out", temp.resolve(out).toString()))
                .toList();
        List<String> command = new ArrayList<>(
                List.of(Programs.java().toString(), "-XX:TieredStopAtLevel=1", "-jar", Cli.JAR.toString()));
        command.addAll(into.apply("killed"));

        Process process = new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(Redirect.DISCARD)
                .start();
        while (process.isAlive() && !Files.exists(temp.resolve("killed/states/repeat-1-games-500.state"))) {
            Thread.sleep(5);
        }
        process.destroyForcibly().waitFor();

        String last = "states/repeat-1-games-2000.state";
        assertThat(temp.resolve("killed").resolve(last)).doesNotExist();
        for (String out : List.of("killed", "unbroken")) {
            Cli cli = Cli.run(into.apply(out).toArray());
            assertThat(cli.status()).as(cli.err()).isZero();
        }
        for (String file : List.of(last, "train.csv")) {
            assertThat(temp.resolve("killed").resolve(file))
                    .hasSameBinaryContentAs(temp.resolve("unbroken").resolve(file));
        }
    }
}
