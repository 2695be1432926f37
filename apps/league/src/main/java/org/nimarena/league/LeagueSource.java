package org.nimarena.league;

import static org.nimarena.settings.TournamentKeys.SANDBOX;
import static org.nimarena.settings.TournamentKeys.SEED;
import static org.nimarena.settings.TournamentKeys.THREADS;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.nimarena.course.CsvFile;
import org.nimarena.course.StoredCopy;
import org.nimarena.files.UserPaths;
import org.nimarena.grading.ClassSource;
import org.nimarena.grading.GradeFiles;
import org.nimarena.grading.GradingFile;
import org.nimarena.grading.Plan;
import org.nimarena.grading.Request;
import org.nimarena.league.ranking.Background;
import org.nimarena.league.ranking.Checker;
import org.nimarena.league.ranking.VersionBots;
import org.nimarena.league.store.Gradings;
import org.nimarena.league.store.LeagueFolder;
import org.nimarena.league.store.Team;
import org.nimarena.league.store.Version;
import org.nimarena.loading.BotLoader;
import org.nimarena.marking.Assignment;
import org.nimarena.marking.AssignmentBuilder;
import org.nimarena.marking.Exam;
import org.nimarena.progress.Cancellation;
import org.nimarena.progress.ProgressListener;
import org.nimarena.settings.SettingsBuilder;
import org.nimarena.settings.Value;
import org.nimarena.text.BadInputException;
import org.nimarena.text.Words;

/** Hands a league's class to a grading, with its settings, its grading seed and its last grading. */
public final class LeagueSource implements ClassSource {
    private final LeagueFolder folder;
    private final Request request;
    private final Runnable checkQueue;

    /** {@code checkQueue} returns once no upload that could count is unchecked. */
    public LeagueSource(LeagueFolder folder, Request request, Runnable checkQueue) {
        this.folder = folder;
        this.request = request;
        this.checkQueue = checkQueue;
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
    public List<Path> hidden() {
        return LeagueSettings.hidden(folder);
    }

    @Override
    public Optional<Path> assignmentFile() {
        return LeagueSettings.file(folder);
    }

    @Override
    public Intake read(Assignment assignment, Consumer<String> notes) {
        if (folder.versions().counted().isEmpty()) {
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
        Intake intake = folder.database()
                .inTransaction(() ->
                        new LeagueClass(folder, given.or(folder.people()::roster), assignment.markColumn()).intake());
        notes.accept("Found " + Words.count(intake.list().members().size(), "student") + " in the league.");
        return intake;
    }

    @Override
    public void copyTo(GradingFile grading, Map<String, Path> folders) throws IOException {
        for (Team team : folder.teams().all()) {
            Path copy = folders.get(team.key());
            if (copy != null) {
                String digest = grading.classList()
                        .entry(team.key())
                        .orElseThrow()
                        .files()
                        .digest();
                Optional<Version> sent = folder.versions().of(team).stream()
                        .sorted(Comparator.comparingLong(Version::number).reversed())
                        .filter(version -> folder.sentFiles(version).digest().equals(digest))
                        .findFirst();
                if (sent.isPresent()) {
                    StoredCopy.write(copy, sent.get().file(), Files.readAllBytes(folder.fileOf(sent.get())));
                }
            }
        }
    }

    /** A league goes on while it is graded, so a new upload is a change only to one who names the league again. */
    @Override
    public List<String> changesSince(GradingFile grading) {
        Map<Long, Version> counted =
                request.download() == null ? Map.of() : folder.versions().counted();
        List<String> changes = new ArrayList<>();
        for (Team team : folder.teams().all()) {
            Version version = counted.get(team.number());
            if (version != null && !team.students().isEmpty()) {
                String graded = grading.classList()
                        .entry(team.key())
                        .map(entry -> entry.files().digest())
                        .orElse("");
                if (!graded.equals(folder.sentFiles(version).digest())) {
                    changes.add("the submission of " + team.names() + " has changed");
                }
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
    public Optional<Path> folderOfOverrides() {
        return Optional.of(folder.path()).filter(league -> Files.exists(league.resolve(GradeFiles.OVERRIDES)));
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
        if (!plan.resumed() && (!typed || seed == gradings.seed())) {
            folder.database().atomically(() -> {
                gradings.add(grading);
                gradings.setSeed(seed);
            });
        }
        boolean ownOverrides = request.overrides() != null
                || request.from() != null
                || (plan.resumed()
                        && gradings.last()
                                .equals(Optional.of(grading.toAbsolutePath().normalize())));
        if (ownOverrides && seed == gradings.seed()) {
            plan.overrides().keepIn(folder.path());
        }
    }

    /** Unchanged work keeps its mark. */
    @Override
    public boolean keepsFaults() {
        return true;
    }
}
