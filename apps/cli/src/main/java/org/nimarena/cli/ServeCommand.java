package org.nimarena.cli;

import static org.nimarena.settings.TournamentKeys.OUT;
import static org.nimarena.settings.TournamentKeys.TRUST;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.nimarena.console.Console;
import org.nimarena.course.CsvFile;
import org.nimarena.files.TextFiles;
import org.nimarena.league.Course;
import org.nimarena.league.LeagueForecast;
import org.nimarena.league.people.Admission;
import org.nimarena.league.people.Invitations;
import org.nimarena.league.store.Log;
import org.nimarena.league.web.LeagueServer;
import org.nimarena.league.web.Listening;
import org.nimarena.marking.AssignmentKeys;
import org.nimarena.progress.ProgressListener;
import org.nimarena.run.Cluster;
import org.nimarena.settings.Flag;
import org.nimarena.settings.SettingsBuilder;
import org.nimarena.text.BadInputException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description = {
            "Run a live league: students upload bots from a browser, and are marked and ranked.",
            "Started again with the same --data, it goes on. A bot named with --bot plays too."
        })
final class ServeCommand extends ArenaCommand {
    private static final String PASSWORD = Listening.PASSWORD_VARIABLE;

    @Parameters(
            arity = "0..1",
            paramLabel = "ASSIGNMENT",
            description = "An assignment file (default: the shipped competition).")
    @Nullable
    Path assignment;

    @Option(
            names = "--add",
            paramLabel = "FILE",
            description = "A further assignment, named after its file. Repeatable.")
    List<Path> added = new ArrayList<>();

    @Option(names = "--data", paramLabel = "DIR", description = "The league's folder (default: league).")
    Path data = Path.of("league");

    @Option(
            names = "--roster",
            paramLabel = "CSV",
            description = "The class: it adds, drops and regroups students. New links go to DIR/invitations.csv.")
    @Nullable
    Path roster;

    @Option(
            names = "--encoding",
            paramLabel = "NAME",
            description = "The roster's encoding, such as windows-1251, if it is not recognised.")
    @Nullable
    String encoding;

    @Option(
            names = "--join-code",
            paramLabel = "CODE",
            description = "Let anybody join who knows it; '' lets nobody. Until there is a roster, one is drawn.")
    @Nullable
    String joinCode;

    @Option(
            names = "--host",
            paramLabel = "HOST",
            description = "Where to listen (default: 127.0.0.1, this machine alone).")
    String host = "127.0.0.1";

    @Option(names = "--port", paramLabel = "N", description = "The port (default: 8080; 0 for any).")
    int port = 8080;

    @Option(names = "--url", paramLabel = "URL", description = "The address that students use, such as a proxy's.")
    @Nullable
    String url;

    @Option(
            names = "--keystore",
            paramLabel = "P12",
            description = "Serve HTTPS with this certificate and key. Its password is read from " + PASSWORD + ".")
    @Nullable
    Path keystore;

    @Option(names = "--new-link", description = "Print a new instructor's link; the earlier one stops working.")
    boolean newLink;

    @Option(
            names = "--spark",
            paramLabel = "MASTER",
            description = "Play the matches on Apache Spark: spark://HOST:PORT, or local[N].")
    @Nullable
    String spark;

    @Override
    SettingFlags settingFlags() {
        return new SettingFlags(AssignmentKeys.all(), Flag.Group.TOURNAMENT).without(OUT, TRUST);
    }

    @Override
    int run(Console console) throws IOException {
        if (encoding != null && roster == null) {
            throw new BadInputException("--encoding is the roster's; add --roster");
        }
        CsvFile rosterFile =
                roster == null ? null : CsvFile.read(roster, encoding == null ? null : TextFiles.charset(encoding));
        Listening listening =
                new Listening(host, port, url, keystore, System.getenv().getOrDefault(PASSWORD, ""));
        if (listening.isExposed()) {
            console.note(
                    "warning: without HTTPS, anybody on the network can read links and uploads; add --keystore, or stand behind a proxy and give its --url");
        }
        try (CtrlC ctrlC = new CtrlC();
                Course course = Course.open(
                        new Course.Start(
                                data,
                                assignment,
                                added,
                                Stream.of(roster, keystore)
                                        .filter(Objects::nonNull)
                                        .toList(),
                                withFlags(new SettingsBuilder(AssignmentKeys.all()))),
                        new Course.Surroundings(
                                Cluster.executor(spark, ProgressListener.notesOnly(console::note)),
                                console::note,
                                Clock.systemUTC()));
                LeagueServer server = new LeagueServer(course, listening, console::note)) {
            List<String> lines = enrol(course, rosterFile, server.address());
            console.out().println("Listening on " + server.address());
            lines.forEach(console.out()::println);
            console.note(LeagueForecast.of(course.newest()));
            ctrlC.cancellation().await(new CompletableFuture<Boolean>(), () -> {});
        } catch (CancellationException stopped) {
            console.note("The league has stopped. To go on, run serve again with --data " + data);
        }
        return DONE;
    }

    /** Returns what to tell the instructor. */
    private List<String> enrol(Course course, @Nullable CsvFile rosterFile, String address) {
        List<String> lines = new ArrayList<>();
        if (rosterFile != null) {
            lines.addAll(course.takeRoster(rosterFile, Log.TERMINAL, address, changes -> {}));
        }
        course.enrolments()
                .catchUp(address)
                .keySet()
                .forEach(person ->
                        lines.add("A new link for " + person.label() + " is in " + data.resolve(Invitations.FILE)));
        Admission admission = course.admission();
        boolean isFirstStart = !admission.hasInstructor();
        if (joinCode != null) {
            admission.setJoinCode(joinCode);
        } else if (isFirstStart && roster == null) {
            admission.drawJoinCode();
        }
        if (isFirstStart || newLink) {
            lines.add(
                    "Instructor's link, shown only now: " + address + Invitations.ENTER + admission.renewInstructor());
        }
        admission.joinCode().ifPresent(code -> lines.add("Join code: " + code));
        return lines;
    }
}
