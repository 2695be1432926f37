package org.nimarena.league;

import static org.nimarena.marking.AssignmentKeys.DESCRIPTION;
import static org.nimarena.marking.AssignmentKeys.DUE;
import static org.nimarena.marking.AssignmentKeys.FREEZE;
import static org.nimarena.marking.AssignmentKeys.LATE_PENALTY;
import static org.nimarena.marking.AssignmentKeys.LATE_UNTIL;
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
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.nimarena.files.ContentHash;
import org.nimarena.handout.Materials;
import org.nimarena.league.store.LeagueFolder;
import org.nimarena.league.store.StoredJson;
import org.nimarena.league.store.Tokens;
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

/** One of a league's assignments: stored when it is added, and held to from then on. */
final class LeagueSettings {
    private static final String PROPERTY = "assignment";
    private static final String FILE = "assignment-file";
    private static final String FILE_HASH = "assignment-file-hash";
    private static final String FILE_TIME = "assignment-file-";

    private static final String FILE_DESCRIPTION = "assignment-file-description";
    private static final String MATERIALS_HASH = "materials-hash";
    private static final List<String> HOUSE_BOTS = List.of("random", "human", "minimax:nodes=100");

    /** No stored mark or game depends on these. */
    private static final List<Setting<?>> CHANGEABLE =
            List.of(TITLE, DUE, LATE_UNTIL, FREEZE, UPLOADS_PER_DAY, LATE_PENALTY, RANK_BONUS, SANDBOX);

    /** A page sets these too. */
    private static final List<Setting<?>> TIMES = List.of(DUE, LATE_UNTIL, FREEZE);

    private LeagueSettings() {}

    /**
     * The settings as the league left them, and where and what the file was that a terminal last gave it.
     *
     * @param fileTimes by key, as the last file of a terminal or a page had them
     */
    record Stored(Map<String, Object> settings, Optional<Path> file, String fileHash, Map<String, String> fileTimes) {
        static Optional<Stored> in(LeagueFolder folder) {
            Map<String, String> times = new HashMap<>();
            TIMES.forEach(
                    time -> folder.property(FILE_TIME + time.key()).ifPresent(text -> times.put(time.key(), text)));
            return stored(folder)
                    .map(settings -> new Stored(
                            settings,
                            LeagueSettings.file(folder),
                            folder.property(FILE_HASH).orElse(""),
                            times));
        }

        /** For a file that is to count even if it is the same. */
        Stored withoutFile() {
            return new Stored(settings, Optional.empty(), "", fileTimes);
        }

        /** The stored times, empty ones too, but for those that an edited file has changed. */
        private SettingsBuilder timesKeptAgainst(@Nullable Path edited) {
            SettingsBuilder kept = new SettingsBuilder(AssignmentKeys.all());
            timesIn(edited).forEach((key, text) -> {
                if (edited == null || text.equals(fileTimes.get(key))) {
                    kept.set(key, Value.of(settings.getOrDefault(key, ""), "the league's " + key));
                }
            });
            return kept;
        }
    }

    private static Map<String, String> timesIn(@Nullable Path file) {
        SettingsBuilder given = new AssignmentBuilder().setFile(file).settings();
        return TIMES.stream()
                .collect(Collectors.toMap(
                        Setting::key, time -> given.given(time).map(Value::text).orElse("")));
    }

    /** Keeps the times that a file has, and the name of its description, to tell what the next file changes. */
    static void remember(LeagueFolder folder, Path file) {
        folder.setProperty(
                FILE_DESCRIPTION,
                new AssignmentBuilder()
                        .setFile(file)
                        .settings()
                        .given(DESCRIPTION)
                        .map(value -> String.valueOf(value.path().getFileName()))
                        .orElse(""));
        timesIn(file).forEach((key, text) -> folder.setProperty(FILE_TIME + key, text));
    }

    /** The text of the stored description and starters, by the names that their files had. */
    static Map<String, String> materialFiles(LeagueFolder folder) {
        Materials materials = folder.materials();
        Map<String, String> files = new HashMap<>(materials.starters());
        folder.property(FILE_DESCRIPTION).ifPresent(name -> files.put(name, materials.description()));
        return files;
    }

    /** The stored settings, under the keys of an assignment file. Doing without the sandbox is asked for at each start. */
    static Optional<Map<String, Object>> stored(LeagueFolder folder) {
        return folder.property(PROPERTY).map(json -> {
            Map<String, Object> settings = new LinkedHashMap<>();
            Map<?, ?> read = StoredJson.read(json, Map.class);
            read.forEach((key, value) -> settings.put(String.valueOf(key), value));
            settings.remove(SANDBOX.key());
            return settings;
        });
    }

    /** Where the assignment file was last, so that it can be hidden from bots. */
    static Optional<Path> file(LeagueFolder folder) {
        return folder.property(FILE).flatMap(Programs::path);
    }

    /** What no bot may read: the league's folder, and the files and the gradings of all its assignments. */
    static List<Path> hidden(LeagueFolder folder) {
        return Stream.concat(
                        Stream.of(folder.path()),
                        folder.assignments().stream()
                                .flatMap(each -> Stream.concat(
                                        file(each).stream(), each.gradings().all())))
                .toList();
    }

    /** Work that a later deadline covers is no longer late. */
    static void store(LeagueFolder folder, Assignment assignment) {
        String settings = StoredJson.write(assignment.saved());
        if (!folder.property(PROPERTY).equals(Optional.of(settings))) {
            folder.setProperty(PROPERTY, settings);
            folder.teams().all().forEach(team -> folder.versions().judgeLateness(team, assignment.due()));
        }
    }

    /** Remembers a terminal's file, and takes its materials unless they are as they were last time. Says whether either is new. */
    static boolean storeFile(LeagueFolder folder, Path file, String hash, Materials materials) {
        Optional<String> materialsHash = Optional.of(Tokens.hash(StoredJson.write(materials)));
        boolean newMaterials = !folder.property(MATERIALS_HASH).equals(materialsHash);
        boolean isNew = newMaterials || !folder.property(FILE_HASH).equals(Optional.of(hash));
        if (newMaterials) {
            folder.setMaterials(materials);
        }
        folder.setProperty(MATERIALS_HASH, materialsHash.get());
        if (isNew) {
            remember(folder, file);
        }
        folder.setProperty(FILE_HASH, hash);
        folder.setProperty(FILE, file.toAbsolutePath().toString());
        return isNew;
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
        Path edited = unchanged ? null : file;
        SettingsBuilder winning = before.map(
                        known -> known.timesKeptAgainst(edited).overlay(flags))
                .orElse(flags);
        Assignment assignment = builder.forGrading(edited, seed, winning, notes);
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
            throw new BadInputException("this assignment began under other settings: " + String.join("; ", changes)
                    + ". Undo that, or add it as a new assignment, under another file name");
        }
    }
}
