package org.nimarena.league;

import static org.nimarena.settings.TournamentKeys.MAX_PROCESSES;
import static org.nimarena.settings.TournamentKeys.SANDBOX;
import static org.nimarena.settings.TournamentKeys.THREADS;

import java.io.Closeable;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.nimarena.course.CsvFile;
import org.nimarena.files.UserPaths;
import org.nimarena.handout.Materials;
import org.nimarena.host.Janitor;
import org.nimarena.league.people.Admission;
import org.nimarena.league.people.ClassTeams;
import org.nimarena.league.people.Enrolments;
import org.nimarena.league.store.FolderGuards;
import org.nimarena.league.store.LeagueFolder;
import org.nimarena.league.store.Person;
import org.nimarena.marking.Assignment;
import org.nimarena.marking.AssignmentKeys;
import org.nimarena.run.MatchExecutor;
import org.nimarena.run.RunFolder;
import org.nimarena.settings.SettingsBuilder;
import org.nimarena.text.BadInputException;
import org.nimarena.text.Words;

/** A league that is running: its folder, its class, and a {@link League} for each assignment. */
public final class Course implements AutoCloseable {
    private static final String ZONE = "time-zone";
    private static final int MOST_ASSIGNMENTS = 50;

    private final RunFolder lock;
    private final LeagueFolder folder;
    private final Start start;
    private final Surroundings around;
    private final List<League> leagues = new CopyOnWriteArrayList<>();
    private final Enrolments enrolments;

    /** What its assignments share. */
    public record Surroundings(MatchExecutor executor, Consumer<String> notes, Clock clock) {}

    /**
     * What a command line gives.
     *
     * @param secrets further files that no bot may read
     * @param flags for the assignments whose files are given, or else for the first; those of the machine are for all
     */
    public record Start(Path data, @Nullable Path file, List<Path> added, List<Path> secrets, SettingsBuilder flags) {
        SettingsBuilder machineFlags() {
            SettingsBuilder machine = new SettingsBuilder(AssignmentKeys.all());
            Stream.of(SANDBOX, THREADS, MAX_PROCESSES)
                    .forEach(key -> flags.given(key).ifPresent(value -> machine.set(key.key(), value)));
            return machine;
        }

        List<Path> hidden(List<Path> stored) {
            return Stream.of(List.of(data), Stream.ofNullable(file).toList(), added, secrets, stored)
                    .flatMap(List::stream)
                    .toList();
        }
    }

    private Course(RunFolder lock, LeagueFolder folder, Start start, Surroundings around) {
        this.lock = lock;
        this.folder = folder;
        this.start = start;
        this.around = around;
        enrolments = new Enrolments(
                folder, () -> leagues.stream().map(League::closing).toList(), this::wake);
    }

    /** Goes on with the league in a folder, or begins one there. Nothing is written until every assignment has been checked. */
    public static Course open(Start start, Surroundings around) throws IOException {
        List<Closeable> opened = new ArrayList<>();
        try {
            List<StartingAssignment> assignments = StartingAssignment.allOf(start, around.notes, opened::add);
            refusePastTheLimit(assignments.size());
            if (LeagueFolder.isIn(start.data)) {
                LeagueFolder.open(start.data).close(); // A migration takes the lock itself.
            }
            RunFolder lock = FolderGuards.lock(start.data);
            opened.add(lock);
            LeagueFolder folder = LeagueFolder.open(start.data);
            opened.add(folder::close);
            FolderGuards.keepPrivate(start.data);
            Janitor.delete(LeagueFolder.tempIn(start.data));
            folder.temp();
            Course course = new Course(lock, folder, start, around);
            folder.database()
                    .atomically(() -> assignments.forEach(
                            assignment -> course.enter(assignment.store(folder, around.clock), assignment.checked())));
            course.leagues.forEach(League::start);
            opened.clear();
            return course;
        } finally {
            for (Closeable part : opened) {
                part.close();
            }
        }
    }

    private League enter(LeagueFolder assignment, CheckedAssignment checked) {
        League league = new League(assignment, checked, around, () -> leagues.forEach(League::restIfOver));
        leagues.add(league);
        folder.database().onRollback(() -> leagues.remove(league));
        return league;
    }

    public Clock clock() {
        return around.clock;
    }

    public LeagueFolder folder() {
        return folder;
    }

    /** Oldest first. */
    public List<League> leagues() {
        return List.copyOf(leagues);
    }

    public League newest() {
        return leagues.get(leagues.size() - 1);
    }

    public Optional<League> named(String name) {
        return leagues.stream()
                .filter(league -> Words.fold(league.name()).equals(Words.fold(name)))
                .findFirst();
    }

    public Enrolments enrolments() {
        return enrolments;
    }

    public Admission admission() {
        return new Admission(folder.database());
    }

    /** The one in which pages show and read times. */
    public ZoneId zone() {
        return folder.database().property(ZONE).map(ZoneId::of).orElseGet(ZoneId::systemDefault);
    }

    public void setZone(String name) {
        folder.database()
                .setProperty(
                        ZONE,
                        ZoneId.getAvailableZoneIds().stream()
                                .filter(name.strip().replace(' ', '_')::equalsIgnoreCase)
                                .findFirst()
                                .orElseThrow(() -> new BadInputException(Words.quote(name)
                                        + " is not a time zone; write it like Europe/Berlin or America/New_York")));
    }

    /** Does the work and logs what it returns, in one transaction. An empty text says that nothing has changed. */
    public void change(String who, Supplier<String> work) {
        folder.database().atomically(() -> {
            String text = work.get();
            if (!text.isEmpty()) {
                folder.log().add(around.clock.instant(), who, text);
            }
        });
        wake();
    }

    /** As {@link Enrolments#takeRoster}, and logs it. */
    public List<String> takeRoster(CsvFile roster, String who, String address, Consumer<List<String>> confirm) {
        List<String> told = new ArrayList<>();
        change(who, () -> {
            boolean isNew = !enrolments.hasRoster(roster);
            told.addAll(enrolments.takeRoster(roster, newest().assignment().markColumn(), address, confirm));
            return isNew ? "Took a roster\n" + String.join("\n", told) : "";
        });
        return told;
    }

    public void merge(Person joiner, Person listed, String address) {
        enrolments.merge(joiner, listed, address);
        leagues.forEach(League::refreshStandings);
    }

    /** Call it in a {@link #change}. Gives an assignment other settings, of those on which no stored mark or game depends. */
    public void revise(League league, Assignment changed, String address) {
        enrolments.teams().beforeNewDeadline(league.closing());
        league.change(changed);
        enrolments.catchUp(address);
    }

    /** Adds the assignment among these files, or revises the one of its name. */
    public synchronized League take(Map<String, byte[]> files, String who, String address) throws IOException {
        Path sent = folder.temp().resolve("sent");
        Janitor.delete(sent);
        try {
            return take(SentAssignment.write(files, Files.createDirectory(sent)), who, address);
        } catch (BadInputException refused) {
            String message = String.valueOf(refused.getMessage());
            throw new BadInputException(
                    message.replace(sent + File.separator, "").replace(UserPaths.shown(sent) + File.separator, ""));
        } finally {
            Janitor.delete(sent);
        }
    }

    private League take(Path file, String who, String address) throws IOException {
        SentAssignment.refuseWhatNeedsATerminal(file);
        String name =
                AssignmentFiles.nameOf(file, leagues.stream().map(League::name).toList());
        Optional<League> known = named(name);
        SentAssignment.gatherMaterials(
                file,
                known.map(league -> LeagueSettings.materialFiles(league.folder()))
                        .orElse(Map.of()));
        Optional<LeagueSettings.Stored> before = known.flatMap(league -> LeagueSettings.Stored.in(league.folder()))
                .map(LeagueSettings.Stored::withoutFile);
        Assignment whole = LeagueSettings.settle(before, file, start.machineFlags(), note -> {});
        Materials materials = Materials.of(whole);
        if (known.isPresent()) {
            if (known.get().closing().wouldOpenUnder(whole)
                    && known.get().folder().publishedMarks().laterSeed().isPresent()) {
                throw new BadInputException(
                        "This file would open " + name
                                + " again, though its marks have been published. If you mean that, set its times under Uploads first.");
            }
            change(who, () -> {
                known.get().folder().setMaterials(materials);
                LeagueSettings.remember(known.get().folder(), file);
                revise(known.get(), whole, address);
                return name + ": revised the assignment";
            });
            return known.get();
        }
        refusePastTheLimit(leagues.size() + 1);
        CheckedAssignment checked =
                CheckedAssignment.of(whole, start.data, start.hidden(LeagueSettings.hidden(folder)), around.notes);
        try {
            SentAssignment.refuseOutsideBots(whole, checked.loader());
            change(who, () -> {
                LeagueFolder added = folder.addAssignment(name);
                LeagueSettings.store(added, whole);
                added.setMaterials(materials);
                LeagueSettings.remember(added, file);
                ClassTeams.form(added);
                enter(added, checked);
                enrolments.catchUp(address);
                return name + ": added the assignment";
            });
        } catch (RuntimeException e) {
            checked.close();
            throw e;
        }
        newest().start();
        return newest();
    }

    private static void refusePastTheLimit(int assignments) {
        if (assignments > MOST_ASSIGNMENTS) {
            throw new BadInputException("A league takes at most " + MOST_ASSIGNMENTS + " assignments.");
        }
    }

    private void wake() {
        leagues.forEach(League::wake);
    }

    @Override
    public void close() throws IOException {
        leagues.forEach(League::close);
        folder.close();
        lock.close();
    }
}
