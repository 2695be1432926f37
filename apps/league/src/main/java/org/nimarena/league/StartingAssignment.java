package org.nimarena.league;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Clock;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.nimarena.files.ContentHash;
import org.nimarena.files.UserPaths;
import org.nimarena.handout.Materials;
import org.nimarena.league.people.ClassTeams;
import org.nimarena.league.people.Closing;
import org.nimarena.league.store.LeagueFolder;
import org.nimarena.league.store.Log;
import org.nimarena.marking.Assignment;
import org.nimarena.marking.AssignmentBuilder;
import org.nimarena.run.RunFolder;
import org.nimarena.settings.SettingsBuilder;
import org.nimarena.settings.Value;
import org.nimarena.text.BadInputException;

/**
 * An assignment as a server's start has it, checked and not yet stored.
 *
 * @param before as it is stored, unless it is new
 * @param given its file, if the command line names one
 * @param isNewest whether no assignment comes after it
 */
record StartingAssignment(
        String name,
        CheckedAssignment checked,
        Optional<LeagueSettings.Stored> before,
        Optional<Given> given,
        boolean isNewest) {
    private static final String SHIPPED = "week3";

    /** A file, with its hash and what it names. */
    record Given(Path file, String hash, Materials materials) {}

    /** The stored ones and then the new ones. {@code opened} hears of what must be closed if they are not to run after all. */
    static List<StartingAssignment> allOf(Course.Start start, Consumer<String> notes, Consumer<Closeable> opened)
            throws IOException {
        Map<String, LeagueSettings.Stored> stored = new LinkedHashMap<>();
        List<Path> hidden = start.hidden(readStored(start.data(), stored));
        Map<String, Path> files = AssignmentFiles.byName(start.file(), start.added(), stored);
        List<String> names = stored.isEmpty() && files.isEmpty()
                ? List.of(SHIPPED)
                : Stream.concat(stored.keySet().stream(), files.keySet().stream())
                        .distinct()
                        .toList();
        Set<String> said = ConcurrentHashMap.newKeySet();
        Consumer<String> once = note -> {
            if (said.add(note)) {
                notes.accept(note);
            }
        };
        List<StartingAssignment> all = new ArrayList<>();
        for (String name : names) {
            Path file = files.get(name);
            Optional<LeagueSettings.Stored> before = Optional.ofNullable(stored.get(name));
            SettingsBuilder flags =
                    file != null || (files.isEmpty() && all.isEmpty()) ? start.flags() : start.machineFlags();
            Assignment whole = LeagueSettings.settle(before, file, flags, notes);
            Optional<Given> given = file == null
                    ? Optional.empty()
                    : Optional.of(new Given(file, ContentHash.of(file), Materials.of(whole)));
            CheckedAssignment checked = CheckedAssignment.of(whole, start.data(), hidden, once);
            opened.accept(checked::close);
            all.add(new StartingAssignment(name, checked, before, given, all.size() == names.size() - 1));
        }
        return all;
    }

    /** Fills in the stored assignments by name, and returns what they hide. */
    private static List<Path> readStored(Path data, Map<String, LeagueSettings.Stored> stored) throws IOException {
        if (LeagueFolder.isIn(data)) {
            try (LeagueFolder folder = LeagueFolder.open(data, false)) {
                folder.assignments()
                        .forEach(each -> LeagueSettings.Stored.in(each)
                                .ifPresent(settings -> stored.put(each.assignmentName(), settings)));
                return LeagueSettings.hidden(folder);
            }
        }
        try {
            RunFolder.checkFree(data);
        } catch (BadInputException taken) {
            throw new BadInputException(UserPaths.shown(data)
                    + " is neither a league's folder nor an empty one; choose another with --data");
        }
        return List.of();
    }

    /** Call it in a transaction. Returns the folder as this assignment sees it. */
    LeagueFolder store(LeagueFolder league, Clock clock) {
        LeagueFolder own = before.isEmpty()
                ? add(league)
                : league.assignments().stream()
                        .filter(each -> each.assignmentName().equals(name))
                        .findFirst()
                        .orElseThrow();
        if (before.isPresent() && !isNewest) {
            Assignment earlier = new AssignmentBuilder()
                    .setAll(Value.of(before.get().settings(), "the league's settings"))
                    .check(note -> {});
            if (!earlier.due().equals(checked.whole().due())) {
                new Closing(own, () -> earlier, clock).keepTeamsIfFixed();
            }
        }
        LeagueSettings.store(own, checked.whole());
        boolean isNew = given.filter(file -> LeagueSettings.storeFile(own, file.file, file.hash, file.materials))
                .isPresent();
        if (before.isEmpty() || isNew) {
            league.log()
                    .add(
                            clock.instant(),
                            Log.TERMINAL,
                            name + (before.isEmpty() ? ": added the assignment" : ": revised the assignment"));
        }
        return own;
    }

    /** A new folder has its first assignment already, without settings. */
    private LeagueFolder add(LeagueFolder league) {
        if (LeagueSettings.stored(league).isEmpty()) {
            league.nameAssignment(name);
            return league;
        }
        LeagueFolder added = league.addAssignment(name);
        ClassTeams.form(added);
        return added;
    }
}
