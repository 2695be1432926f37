package org.nimarena.league;

import static org.nimarena.settings.TournamentKeys.SANDBOX;
import static org.nimarena.settings.TournamentKeys.SEED;
import static org.nimarena.settings.TournamentKeys.THREADS;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.nimarena.course.ClassEntry;
import org.nimarena.course.ClassList;
import org.nimarena.course.CsvFile;
import org.nimarena.course.StoredCopy;
import org.nimarena.course.Student;
import org.nimarena.files.UserPaths;
import org.nimarena.grading.ClassSource;
import org.nimarena.grading.GradingFile;
import org.nimarena.grading.Plan;
import org.nimarena.grading.Request;
import org.nimarena.grading.StudentOverride;
import org.nimarena.league.ranking.Background;
import org.nimarena.league.ranking.Checker;
import org.nimarena.league.ranking.VersionBots;
import org.nimarena.league.store.Gradings;
import org.nimarena.league.store.LeagueFolder;
import org.nimarena.league.store.Log;
import org.nimarena.league.store.Team;
import org.nimarena.league.store.Version;
import org.nimarena.loading.BotLoader;
import org.nimarena.marking.Assignment;
import org.nimarena.marking.AssignmentBuilder;
import org.nimarena.marking.Exam;
import org.nimarena.process.TempFolder;
import org.nimarena.progress.Cancellation;
import org.nimarena.progress.ProgressListener;
import org.nimarena.settings.SettingsBuilder;
import org.nimarena.settings.Value;
import org.nimarena.text.BadInputException;
import org.nimarena.text.Words;

/** Hands the class of a league's assignment to a grading, with its settings, its grading seed and its last grading. */
public final class LeagueSource implements ClassSource {
    private final LeagueFolder folder;
    private final Request request;
    private final Runnable checkQueue;
    private final Path temp;

    /** From when the class was read. */
    private Gradings.@Nullable Inputs inputs;

    private Map<Student, StudentOverride> handMarks = Map.of();

    /** {@code checkQueue} returns once no upload that could count is unchecked. */
    public LeagueSource(LeagueFolder folder, Request request, Runnable checkQueue) {
        this(folder, request, checkQueue, TempFolder.systems());
    }

    /** Only the server may use the league's own temp folder, which it empties when it starts. */
    LeagueSource(LeagueFolder folder, Request request, Runnable checkQueue, Path temp) {
        this.temp = temp;
        this.folder = folder;
        this.request = request;
        this.checkQueue = checkQueue;
    }

    /**
     * The assignment of a league that a grading is for.
     *
     * @param name may be left out where there is one, or where the grading to resume is known
     */
    public static LeagueFolder assignmentFor(LeagueFolder league, @Nullable String name, Optional<Path> resumed) {
        List<LeagueFolder> all = league.assignments();
        List<String> names = all.stream().map(LeagueFolder::assignmentName).toList();
        Optional<LeagueFolder> owner = resumed.flatMap(out -> all.stream()
                .filter(each ->
                        each.gradings().all().anyMatch(out.toAbsolutePath().normalize()::equals))
                .findFirst());
        if (name == null && owner.isEmpty() && all.size() > 1) {
            throw new BadInputException(
                    "the league has several assignments; name one with --assignment: " + String.join(", ", names));
        }
        LeagueFolder chosen = name == null
                ? owner.orElse(all.get(0))
                : all.get(names.indexOf(Words.choose("assignment", name, names)));
        if (owner.filter(other -> other.assignment() != chosen.assignment()).isPresent()) {
            throw new BadInputException(
                    "cannot resume: that is a grading of " + owner.get().assignmentName());
        }
        return chosen;
    }

    /** Checks a league's queue without its server, on the practice seed, as the server would. */
    public static void checkQueue(
            LeagueFolder folder, SettingsBuilder flags, ProgressListener listener, Cancellation cancellation) {
        int waiting = folder.versions().undecided().size();
        if (waiting > 0) {
            listener.note("Checking " + Words.count(waiting, "upload") + " that the league has not yet.");
            AssignmentBuilder builder = new AssignmentBuilder()
                    .setAll(Value.of(LeagueSettings.stored(folder).orElseThrow(), "the league's settings"));
            flags.given(SANDBOX).ifPresent(mode -> builder.overlay(new SettingsBuilder().set(SANDBOX.key(), mode)));
            Assignment practice = builder.check(note -> {}).withoutHidden();
            try (BotLoader loader = practice.settings().openSandboxedLoader(LeagueSettings.hidden(folder), listener);
                    Background background = new Background(listener::note, cancellation)) {
                VersionBots bots = new VersionBots(folder, loader, practice, Map.of());
                new Checker(folder, new Exam(practice, loader, cancellation), bots, background, practice.get(THREADS))
                        .decideAll();
            }
        }
    }

    @Override
    public Map<String, String> starters(Assignment assignment) {
        return folder.materials().starters();
    }

    @Override
    public List<Path> hidden() {
        return LeagueSettings.hidden(folder);
    }

    @Override
    public Optional<Path> assignmentFile() {
        return LeagueSettings.file(folder);
    }

    @Override
    public Intake read(Assignment assignment, Consumer<String> notes) {
        if (folder.versions().sent().isEmpty()) {
            throw new BadInputException("nobody has uploaded a bot to " + UserPaths.shown(folder.path()));
        }
        checkQueue.run();
        folder.gradings()
                .lost()
                .filter(grading -> request.from() == null)
                .ifPresent(grading -> notes.accept("warning: the league's last grading is no longer in "
                        + UserPaths.shown(grading) + ", so changes.csv doesn't follow it; name it with --from"));
        Optional<CsvFile> given =
                Optional.ofNullable(request.roster()).map(roster -> CsvFile.read(roster, request.encoding()));
        if (given.isPresent()) {
            notes.accept(
                    "note: this roster gives the gradebook its rows; the people and the teams are the league's own");
        }
        Intake intake = folder.database().inTransaction(() -> {
            LeagueClass stored = new LeagueClass(folder, given.or(folder.people()::roster), assignment.markColumn());
            Map<Long, String> ids = new TreeMap<>();
            Map<Long, StudentOverride> byPerson = folder.handMarks().all();
            handMarks = new LinkedHashMap<>();
            stored.students().forEach((person, student) -> {
                ids.put(person, student.id());
                Optional.ofNullable(byPerson.get(person)).ifPresent(override -> handMarks.put(student, override));
            });
            inputs = new Gradings.Inputs(System.currentTimeMillis(), GradingInputs.of(folder), ids);
            return stored.intake();
        });
        notes.accept("Found " + Words.count(intake.list().members().size(), "student") + " in the league.");
        return intake;
    }

    @Override
    public void copyTo(GradingFile grading, Map<String, Path> folders) throws IOException {
        for (Team team : folder.teams().all()) {
            for (ClassEntry entry : workOf(team, grading)) {
                Path copy = folders.get(entry.key());
                Optional<Version> sent = folder.versions().of(team).stream()
                        .sorted(Comparator.comparingLong(Version::number).reversed())
                        .filter(version -> copy != null
                                && folder.sentFiles(version)
                                        .digest()
                                        .equals(entry.files().digest()))
                        .findFirst();
                if (copy != null && sent.isPresent()) {
                    StoredCopy.write(copy, sent.get().file(), Files.readAllBytes(folder.fileOf(sent.get())));
                }
            }
        }
    }

    private static List<ClassEntry> workOf(Team team, GradingFile grading) {
        ClassList list = grading.classList();
        return list.entry(team.key()).stream()
                .flatMap(own -> Stream.concat(Stream.of(own), list.entry(own.lateKey()).stream()))
                .toList();
    }

    /** A league goes on while it is graded, so a new upload is a change only to one who names the league again. */
    @Override
    public List<String> changesSince(GradingFile grading) {
        if (request.download() == null) {
            return List.of();
        }
        Map<Long, Version> timely = folder.versions().counted();
        Map<Long, Version> late = folder.versions().countedLate();
        List<String> changes = new ArrayList<>();
        for (Team team : folder.teams().all()) {
            List<String> graded = workOf(team, grading).stream()
                    .map(entry -> entry.files().digest())
                    .toList();
            List<Version> work = Stream.of(timely, late)
                    .flatMap(kind -> Stream.ofNullable(kind.get(team.number())))
                    .toList();
            if (!team.students().isEmpty()
                    && work.stream()
                            .filter(version -> work.size() == 1 || version.state() == Version.State.ACCEPTED)
                            .anyMatch(version ->
                                    !graded.contains(folder.sentFiles(version).digest()))) {
                changes.add("the submission of " + team.names() + " has changed");
            }
        }
        return changes;
    }

    /** Students' bots have seen the practice seed's numbers. An earlier grading that is named keeps its own seed. */
    @Override
    public Map<String, Object> settings() {
        Map<String, Object> settings = LeagueSettings.stored(folder).orElseThrow();
        settings.remove(SEED.key());
        if (request.from() == null) {
            settings.put(SEED.key(), folder.gradings().seed());
        }
        return settings;
    }

    @Override
    public Optional<Path> lastGrading() {
        return folder.gradings().last();
    }

    @Override
    public Optional<Map<Student, StudentOverride>> overrides() {
        return Optional.of(handMarks);
    }

    @Override
    public Path temp() {
        return temp;
    }

    /** A grading on a seed that was typed is a trial, of which the league keeps nothing. */
    @Override
    public void started(Path grading, Plan plan) throws IOException {
        Gradings gradings = folder.gradings();
        long seed = plan.assignment().get(SEED);
        boolean typed = request.flags()
                .given(SEED)
                .filter(value -> !Words.same(value.text(), "new"))
                .isPresent();
        folder.database().atomically(() -> {
            if (inputs != null && (!typed || seed == gradings.seed())) {
                gradings.add(grading);
                gradings.setSeed(seed);
                gradings.setInputs(grading, inputs);
            }
            gradings.inputsOf(grading)
                    .filter(stored -> seed == gradings.seed())
                    .ifPresent(stored -> keepOverrides(grading, plan, stored));
        });
    }

    /** Those of a file become the league's, unless it is a resumed grading's own and the league has newer ones. */
    private void keepOverrides(Path grading, Plan plan, Gradings.Inputs stored) {
        Optional<Map<Student, StudentOverride>> rows = plan.overrides().fromAFile();
        boolean isCurrent = GradingInputs.ofHandMarks(folder)
                        .equals(stored.hashes().get(GradingInputs.HAND_MARKS))
                && (!plan.resumed()
                        || folder.gradings()
                                .all()
                                .findFirst()
                                .equals(Optional.of(grading.toAbsolutePath().normalize())));
        Map<String, String> hashes = new TreeMap<>(stored.hashes());
        if (rows.isPresent() && (request.overrides() != null || isCurrent)) {
            Map<String, StudentOverride> byId = new HashMap<>();
            rows.get().forEach((student, override) -> byId.put(student.id(), override));
            stored.ids()
                    .forEach((person, id) ->
                            folder.handMarks().set(person, byId.getOrDefault(id, StudentOverride.NONE)));
            if (!GradingInputs.ofHandMarks(folder)
                    .equals(hashes.put(GradingInputs.HAND_MARKS, GradingInputs.ofHandMarks(folder)))) {
                folder.log()
                        .add(Instant.now(), Log.TERMINAL, folder.assignmentName() + ": took the hand marks of a file");
            }
        }
        folder.gradings().setInputs(grading, new Gradings.Inputs(stored.read(), hashes, stored.ids()));
    }

    /** Unchanged work keeps its mark. */
    @Override
    public boolean keepsFaults() {
        return true;
    }
}
