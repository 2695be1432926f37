package org.nimarena.league;

import static org.nimarena.marking.AssignmentKeys.DUE;
import static org.nimarena.marking.AssignmentKeys.FREEZE;
import static org.nimarena.marking.AssignmentKeys.LATE_PENALTY;
import static org.nimarena.marking.AssignmentKeys.RANK_BONUS;
import static org.nimarena.marking.AssignmentKeys.UPLOADS_PER_DAY;
import static org.nimarena.settings.TournamentKeys.BOTS;
import static org.nimarena.settings.TournamentKeys.FORMAT;
import static org.nimarena.settings.TournamentKeys.RANDOMNESS;
import static org.nimarena.settings.TournamentKeys.SANDBOX;
import static org.nimarena.settings.TournamentKeys.SEED;
import static org.nimarena.settings.TournamentKeys.TITLE;
import static org.nimarena.settings.TournamentKeys.TRUST;

import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.nimarena.files.ContentHash;
import org.nimarena.league.store.LeagueFolder;
import org.nimarena.league.store.StoredJson;
import org.nimarena.marking.Assignment;
import org.nimarena.marking.AssignmentBuilder;
import org.nimarena.marking.AssignmentKeys;
import org.nimarena.packing.ProductZip;
import org.nimarena.random.Seeds;
import org.nimarena.sandbox.Programs;
import org.nimarena.schedule.Format;
import org.nimarena.settings.Randomness;
import org.nimarena.settings.SavedSettings;
import org.nimarena.settings.Setting;
import org.nimarena.settings.SettingsBuilder;
import org.nimarena.settings.Value;
import org.nimarena.text.BadInputException;

/** A league's assignment: stored at the first start, and held to at every later one. */
final class LeagueSettings {
    private static final String PROPERTY = "assignment";
    private static final String FILE = "assignment-file";
    private static final String FILE_HASH = "assignment-file-hash";
    private static final List<String> HOUSE_BOTS = List.of("random", "human", "minimax:nodes=100");

    /** No stored mark or game depends on these. */
    private static final List<Setting<?>> CHANGEABLE =
            List.of(TITLE, DUE, FREEZE, UPLOADS_PER_DAY, LATE_PENALTY, RANK_BONUS, SANDBOX);

    private LeagueSettings() {}

    /** The settings as the league left them, what it hides, and the hash of the file that it was last given. */
    record Stored(Map<String, Object> settings, List<Path> hidden, String fileHash) {
        static Optional<Stored> in(LeagueFolder folder) {
            return stored(folder)
                    .map(settings -> new Stored(
                            settings,
                            LeagueSettings.hidden(folder),
                            folder.database().property(FILE_HASH).orElse("")));
        }
    }

    /** The stored settings, under the keys of an assignment file. Doing without the sandbox is asked for at each start. */
    static Optional<Map<String, Object>> stored(LeagueFolder folder) {
        return folder.database().property(PROPERTY).map(json -> {
            Map<String, Object> settings = new LinkedHashMap<>();
            Map<?, ?> read = StoredJson.read(json, Map.class);
            read.forEach((key, value) -> settings.put(String.valueOf(key), value));
            settings.remove(SANDBOX.key());
            return settings;
        });
    }

    /** Where the assignment file was last, so that it can be hidden from bots. */
    static Optional<Path> file(LeagueFolder folder) {
        return folder.database().property(FILE).flatMap(Programs::path);
    }

    /** What no bot may read: the league's folder, its assignment and its gradings. */
    static List<Path> hidden(LeagueFolder folder) {
        return Stream.of(
                        Stream.of(folder.path()),
                        file(folder).stream(),
                        folder.gradings().all())
                .flatMap(paths -> paths)
                .toList();
    }

    static void store(LeagueFolder folder, Assignment assignment, @Nullable Path file) throws IOException {
        Optional<String> hash = file == null ? Optional.empty() : Optional.of(ContentHash.of(file));
        folder.database().atomically(() -> {
            folder.database().setProperty(PROPERTY, StoredJson.write(assignment.saved()));
            hash.ifPresent(given -> folder.database().setProperty(FILE_HASH, given));
            if (file != null) {
                folder.database().setProperty(FILE, file.toAbsolutePath().toString());
            }
        });
    }

    /**
     * Without a file it is the stored assignment, or else the shipped competition with some built-in bots. A file that is the
     * same as last time undoes nothing that was changed since.
     */
    static Assignment settle(
            Optional<Stored> before, @Nullable Path file, SettingsBuilder flags, Consumer<String> notes)
            throws IOException {
        Optional<Map<String, Object>> stored = before.map(Stored::settings);
        // What isn't stored, such as the number of threads, still comes from the file.
        AssignmentBuilder builder = new AssignmentBuilder();
        stored.ifPresent(settings ->
                builder.setAll(Value.of(Map.of(FORMAT.key(), FORMAT.textIn(settings)), "the league's format")));
        builder.setFile(file);
        boolean unchanged = file == null
                || ContentHash.of(file).equals(before.map(Stored::fileHash).orElse(""));
        if (unchanged && stored.isPresent()) {
            builder.setAll(Value.of(stored.get(), "the league's settings"));
        } else if (file == null) {
            builder.setAll(shipped()).setAll(Value.of(Map.of(BOTS.key(), HOUSE_BOTS), "the house bots"));
        }
        String seed =
                String.valueOf(stored.map(settings -> settings.get(SEED.key())).orElseGet(Seeds::draw));
        Assignment assignment = builder.forGrading(unchanged ? null : file, seed, flags, notes);
        refuseUnfit(assignment);
        stored.ifPresent(settings -> refuseChanges(settings, assignment));
        return assignment;
    }

    private static Value shipped() throws IOException {
        return Value.of(
                new YAMLMapper().readValue(ProductZip.resource(LeagueSettings.class, "shipped.yaml"), Object.class),
                "the shipped competition");
    }

    private static void refuseUnfit(Assignment assignment) {
        if (assignment.get(TRUST)) {
            throw new BadInputException("a league never runs an upload in its own JVM; drop 'trust'");
        }
        if (assignment.get(FORMAT) == Format.GAUNTLET) {
            throw new BadInputException("a league is a ladder or a round-robin; change or drop 'format'");
        }
        if (assignment.get(RANDOMNESS) != Randomness.SHARED) {
            throw new BadInputException("a league has shared randomness; drop 'randomness'");
        }
    }

    private static void refuseChanges(Map<String, Object> before, Assignment assignment) {
        List<String> changes = SavedSettings.changes(
                before,
                assignment.saved(),
                AssignmentKeys.all().stream().filter(setting -> !CHANGEABLE.contains(setting)));
        if (!changes.isEmpty()) {
            throw new BadInputException("this league began under other settings: " + String.join("; ", changes)
                    + ". Undo that, or begin a new league with another --data");
        }
    }
}
