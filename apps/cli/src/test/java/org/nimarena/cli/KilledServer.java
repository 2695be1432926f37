package org.nimarena.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.nimarena.league.client.LeagueClient;
import org.nimarena.league.people.Invitations;
import org.nimarena.sandbox.Programs;

/** The built jar's {@code serve}, which only ever ends by being killed. Each start finds the system's temp folder empty. */
final class KilledServer implements AutoCloseable {
    final Process process;
    final String address;

    /** It runs in that folder, where its league is {@code data}. */
    KilledServer(Path folder, String data, String... arguments) throws IOException {
        List<String> command = new ArrayList<>(List.of(
                Programs.java().toString(),
                "-XX:TieredStopAtLevel=1",
                "-Djava.io.tmpdir=" + Files.createTempDirectory(folder, "temp"),
                "-jar",
                Cli.JAR.toString(),
                "serve",
                "--data",
                data,
                "--port",
                "0"));
        command.addAll(List.of(arguments));
        process = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        address = printedAfter("Listening on ");
        assertThat(address).startsWith("http://127.0.0.1:");
    }

    String printedAfter(String start) {
        return process.inputReader(UTF_8)
                .lines()
                .filter(line -> line.startsWith(start))
                .findFirst()
                .orElseThrow()
                .replaceAll(".* ", "");
    }

    static List<String> tokens(Path league) throws IOException {
        return Files.readAllLines(league.resolve(Invitations.FILE)).stream()
                .skip(1)
                .map(row -> row.replaceAll(".*/|\"", ""))
                .toList();
    }

    LeagueClient client(String token) {
        return new LeagueClient(address + Invitations.ENTER + token);
    }

    void killIn(int millis) {
        CompletableFuture.delayedExecutor(millis, TimeUnit.MILLISECONDS).execute(process::destroyForcibly);
    }

    @Override
    public void close() {
        process.destroyForcibly().onExit().join();
    }
}
