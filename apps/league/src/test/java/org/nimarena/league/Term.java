package org.nimarena.league;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.when;
import static org.mockito.Mockito.withSettings;
import static org.nimarena.marking.AssignmentKeys.POINTS;
import static org.nimarena.settings.TournamentKeys.OUT;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import javax.tools.ToolProvider;
import org.nimarena.course.ClassEntry;
import org.nimarena.course.ClassList;
import org.nimarena.course.CsvFile;
import org.nimarena.course.Gradebook;
import org.nimarena.course.Member;
import org.nimarena.course.Student;
import org.nimarena.files.ContentHash;
import org.nimarena.grading.Classes;
import org.nimarena.grading.Grader;
import org.nimarena.grading.Plan;
import org.nimarena.grading.Request;
import org.nimarena.league.people.ClassTeams;
import org.nimarena.league.people.Closing;
import org.nimarena.league.people.Enrolments;
import org.nimarena.league.people.Invitations;
import org.nimarena.league.store.LeagueFolder;
import org.nimarena.league.store.Team;
import org.nimarena.league.store.Version;
import org.nimarena.marking.Assignment;
import org.nimarena.marking.AssignmentBuilder;
import org.nimarena.marking.Mark;
import org.nimarena.outside.Bots;
import org.nimarena.process.TempFolder;
import org.nimarena.progress.Cancellation;
import org.nimarena.progress.ProgressListener;
import org.nimarena.run.LocalExecutor;
import org.nimarena.settings.SettingsBuilder;

/**
 * A league without its server, whose bots play in this JVM. The bot {@code worth(n)} plays perfectly those variants whose weights
 * add up to n and declines the rest, so it earns n of the 7 points on any seed.
 */
final class Term implements AutoCloseable {
    static final Instant START = Instant.parse("2027-03-01T12:00:00Z");
    static final byte[] BROKEN = {'x'};

    static final String ASSIGNMENT = """
            variants: [{variant: 'nim:1,2'}, {variant: 'nim:1,3', weight: 2}, {variant: 'nim:2,3', weight: 4}]
            points: 7
            starts: 1
            games: 2
            opponents: [random]
            move-time: 30s
            late-penalty: 50%
            """;
    private static final Map<Integer, byte[]> BOTS = new ConcurrentHashMap<>();

    /** The first assignment is due so long after the start, and each further one so long after it is added. */
    static final Duration TIME_TO_WORK = Duration.ofDays(31);

    static final Duration TIME_TO_BE_LATE = Duration.ofDays(20);

    /** This and the closing are of the assignment in use. */
    LeagueFolder folder;

    Closing closing;
    Enrolments enrolments;
    Instant now = START;
    /** For the next gradings; may be null. */
    Path overrides;

    /** The earlier grading that the next ones name; may be null. */
    Path from;

    private final Path temp;
    private final List<Assignment> assignments = new ArrayList<>();
    private final List<Closing> closings = new ArrayList<>();
    private final Clock clock = mock(Clock.class, withSettings().stubOnly());
    private Assignment assignment;
    private int gradings;

    Term(Path temp) throws IOException {
        this.temp = temp;
        when(clock.instant()).thenAnswer(call -> now);
        assignments.add(dueFromNow());
        restart(START);
        LeagueSettings.store(folder, assignment);
    }

    private Assignment dueFromNow() throws IOException {
        Instant due = now.plus(TIME_TO_WORK);
        String text = ASSIGNMENT + "trust: true\nsandbox: off\nuploads-per-day: 1000\ndue: " + due + "\nlate-until: "
                + due.plus(TIME_TO_BE_LATE);
        return new AssignmentBuilder()
                .setFile(Files.writeString(temp.resolve("assignment.yaml"), text))
                .check(note -> {});
    }

    void addAssignment() throws IOException {
        assignments.add(dueFromNow());
        LeagueFolder added = folder.addAssignment("week " + assignments.size());
        LeagueSettings.store(added, assignments.get(assignments.size() - 1));
        ClassTeams.form(added);
        restart(now);
    }

    /** From 0. */
    void use(int week) {
        closing = closings.get(week);
        folder = closing.folder();
        assignment = assignments.get(week);
    }

    static byte[] worth(int points) {
        return BOTS.computeIfAbsent(points, Term::compile);
    }

    private static byte[] compile(int points) {
        String plays = "public boolean plays(Variant v) { return (" + points
                + " >> java.util.List.of(\"nim:1,2\", \"nim:1,3\", \"nim:2,3\").indexOf(v.text()) & 1) == 1; }";
        try (TempFolder scratch = new TempFolder()) {
            Path source = Files.writeString(
                    scratch.path().resolve("MyBot.java"),
                    Bots.source("MyBot", plays, Classes.WINNING_MOVE + Classes.RANDOM_MOVE));
            assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, "-proc:none", source.toString()))
                    .isZero();
            return Files.readAllBytes(source.resolveSibling("MyBot.class"));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    void restart(Instant then) throws IOException {
        if (folder != null) {
            folder.close();
        }
        now = then;
        closings.clear();
        for (LeagueFolder each : LeagueFolder.open(temp.resolve("league")).assignments()) {
            Assignment own = assignments.get(closings.size());
            closings.add(new Closing(each, () -> own, clock));
        }
        use(0);
        enrolments = new Enrolments(folder, () -> closings, () -> {});
        enrolments.catchUp("");
    }

    /** Returns what the instructor is told. */
    List<String> roster(String text) throws IOException {
        return roster(new CsvFile("roster.csv", text.getBytes(UTF_8), null));
    }

    List<String> roster(CsvFile file) throws IOException {
        return enrolments.takeRoster(file, assignment.markColumn(), "", changes -> {});
    }

    /** Those in the invitations, by id. */
    Map<String, String> tokens() throws IOException {
        Map<String, String> tokens = new HashMap<>();
        Classes.table(folder.path().resolve(Invitations.FILE), "id")
                .forEach((id, row) -> tokens.put(id, row.get("link").replace(Invitations.ENTER, "")));
        return tokens;
    }

    Optional<Team> team(String token) {
        return folder.people().withToken(token).map(folder.teams()::of);
    }

    /** It waits in the queue until a grading checks it. */
    void upload(String token, byte[] bot) throws IOException {
        new Uploads(folder, () -> assignment, closing, clock, () -> {})
                .add(team(token).orElseThrow(), Arrays.equals(bot, BROKEN) ? "bot.txt" : "MyBot.class", bot);
    }

    /** Returns the grading's folder. */
    Path grade(SettingsBuilder flags, Path roster, boolean tournament) throws IOException {
        Path out = temp.resolve("grading " + ++gradings);
        Request request =
                new Request(folder.path(), null, roster, null, from, overrides, flags.flag(OUT, out.toString()), false);
        Cancellation cancellation = new Cancellation();
        Runnable check = () -> TerminalGrading.checkQueue(folder, flags, ProgressListener.SILENT, cancellation);
        Plan plan = Plan.of(request, TerminalGrading.source(folder, request, check), note -> {});
        new Grader(plan, ProgressListener.SILENT, cancellation)
                .grade(tournament ? new LocalExecutor(ProgressListener.SILENT) : null);
        return out;
    }

    Path grade() throws IOException {
        return grade(new SettingsBuilder(), null, true);
    }

    /** The marks of {@link #grade}'s gradebook, many times sooner: each bot's worth stands in for its check and its games. */
    Map<String, String> marksWithoutPlaying() {
        Request request = new Request(folder.path(), null, null, null, null, null, new SettingsBuilder(), false);
        LeagueSource source = new LeagueSource(folder, request, this::checkByName, false);
        ClassList list = source.read(assignment, note -> {}).list();
        Map<String, Integer> worths = new HashMap<>();
        BOTS.forEach((worth, bot) -> worths.put(ContentHash.of(bot), worth));
        Map<Student, BigDecimal> earned = new HashMap<>();
        for (ClassEntry entry : list.work()) {
            double worth = entry.files().copies().stream()
                    .mapToInt(file -> worths.getOrDefault(file.hash(), 0))
                    .sum();
            entry.members().stream()
                    .filter(member -> member.row() == Member.Row.OWN)
                    .forEach(member -> earned.merge(
                            member.student(), Mark.round(entry.late() ? worth / 2 : worth), BigDecimal::max));
        }
        source.overrides()
                .orElseThrow()
                .forEach((student, byHand) -> earned.computeIfPresent(
                        student,
                        (same, mark) -> Mark.round(
                                byHand.score() != null
                                        ? byHand.score().doubleValue()
                                        : mark.add(byHand.adjust()).doubleValue())));
        Gradebook.Columns columns = list.gradebook().columns();
        return list.gradebook().filled(earned, Set.of(), assignment.get(POINTS), notice -> {}).stream()
                .skip(1)
                .collect(Collectors.toMap(row -> row.get(columns.id()), row -> row.get(columns.mark())));
    }

    private void checkByName() {
        while (!folder.versions().undecided().isEmpty()) {
            for (Version version : folder.versions().undecided()) {
                if (version.file().endsWith(".class")) {
                    folder.versions().accept(version, "", Mark.NONE, "");
                } else {
                    folder.versions().reject(version, "");
                }
            }
        }
    }

    /** The gradebook's marks by id. */
    static Map<String, String> marks(Path grading) throws IOException {
        Map<String, String> marks = new TreeMap<>();
        Classes.table(grading.resolve("gradebook.csv"), "ID").forEach((id, row) -> marks.put(id, row.get("Nim bot")));
        return marks;
    }

    @Override
    public void close() {
        folder.close();
    }
}
