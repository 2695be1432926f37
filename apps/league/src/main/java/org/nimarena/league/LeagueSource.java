package org.nimarena.league;

import static org.nimarena.settings.TournamentKeys.SEED;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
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
import org.nimarena.league.store.Gradings;
import org.nimarena.league.store.LeagueFolder;
import org.nimarena.league.store.Team;
import org.nimarena.league.store.Version;
import org.nimarena.marking.Assignment;
import org.nimarena.process.TempFolder;
import org.nimarena.text.BadInputException;
import org.nimarena.text.Words;

/** Hands the class of a league's assignment to a grading, with its settings, its grading seed and its last grading. */
final class LeagueSource implements ClassSource {
    private final LeagueFolder folder;
    private final Request request;
    private final Runnable checkQueue;
    private final boolean onAPage;

    /** From when the class was read. */
    private Gradings.@Nullable Inputs inputs;

    private Map<Student, StudentOverride> handMarks = Map.of();

    /** {@code checkQueue} returns once no upload that could count is unchecked. */
    LeagueSource(LeagueFolder folder, Request request, Runnable checkQueue, boolean onAPage) {
        this.folder = folder;
        this.request = request;
        this.checkQueue = checkQueue;
        this.onAPage = onAPage;
    }

    @Override
    public Map<String, String> starters(Assignment assignment) {
        return folder.materials().starters();
    }

    /** Students read a league's feedback only once it is published. */
    @Override
    public boolean isTooEarlyForFeedback(Assignment assignment) {
        return false;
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
                .ifPresent(grading ->
                        notes.accept("warning: the league's last grading is no longer in " + UserPaths.shown(grading)
                                + ", so changes.csv doesn't follow it" + advice("; name it with --from", "")));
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
                                && folder.uploads()
                                        .sentFiles(version)
                                        .digest()
                                        .equals(entry.files().digest()))
                        .findFirst();
                if (copy != null && sent.isPresent()) {
                    StoredCopy.write(
                            copy,
                            sent.get().file(),
                            Files.readAllBytes(folder.uploads().fileOf(sent.get())));
                }
            }
        }
    }

    private static List<ClassEntry> workOf(Team team, GradingFile grading) {
        ClassList list = grading.classList();
        return list.entry(team.key()).stream()
                .flatMap(own -> Stream.concat(
                        Stream.of(own), own.otherKeys().stream().flatMap(key -> list.entry(key).stream())))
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
                            .anyMatch(version -> !graded.contains(
                                    folder.uploads().sentFiles(version).digest()))) {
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

    /** Only a league that has none takes those of a named grading, and only if they never were its own to remove. */
    @Override
    public Optional<Map<Student, StudentOverride>> overrides() {
        Path from = request.from();
        return Optional.of(handMarks)
                .filter(own -> from == null
                        || !own.isEmpty()
                        || folder.gradings().inputsOf(from).isPresent());
    }

    /** Only the server may use the league's own, which it empties when it starts. */
    @Override
    public Path temp() throws IOException {
        return onAPage ? folder.temp() : TempFolder.systems();
    }

    @Override
    public String advice(String inATerminal, String onThePage) {
        return onAPage ? onThePage : inATerminal;
    }

    @Override
    public void started(Path grading, Plan plan) {
        new GradingRecorder(folder, request).record(grading, plan, inputs);
    }

    /** Unchanged work keeps its mark. */
    @Override
    public boolean keepsFaults() {
        return true;
    }
}
