package org.nimarena.grading;

import static org.nimarena.marking.AssignmentKeys.CONTEST;
import static org.nimarena.marking.AssignmentKeys.DUE;
import static org.nimarena.settings.TournamentKeys.BOTS;
import static org.nimarena.settings.TournamentKeys.FORMAT;
import static org.nimarena.settings.TournamentKeys.PLUGINS;
import static org.nimarena.settings.TournamentKeys.RANDOMNESS;
import static org.nimarena.settings.TournamentKeys.SEED;
import static org.nimarena.settings.TournamentKeys.VARIANTS;

import java.time.ZoneOffset;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.nimarena.course.ClassList;
import org.nimarena.course.Moments;
import org.nimarena.marking.Assignment;
import org.nimarena.marking.AssignmentBuilder;
import org.nimarena.marking.AssignmentKeys;
import org.nimarena.random.Seeds;
import org.nimarena.records.ScoreRules;
import org.nimarena.sandbox.SandboxMode;
import org.nimarena.schedule.Format;
import org.nimarena.settings.Randomness;
import org.nimarena.settings.SavedSettings;
import org.nimarena.settings.SettingsBuilder;
import org.nimarena.settings.Value;
import org.nimarena.text.EnumWords;
import org.nimarena.text.Words;

/** Settles a grading's assignment and its seed. */
final class GradingSettings {
    private static final int MOST_IN_A_ROUND_ROBIN = 20;

    private GradingSettings() {}

    /**
     * A file and flags win over the settings of the grading that is resumed, or else of the class's source, or else of the
     * earlier grading. Students get the file, so a seed in it is theirs to practise on and never the one that counts.
     */
    static Assignment of(
            Request request,
            @Nullable GradingFile saved,
            Map<String, Object> brought,
            @Nullable GradingFile earlier,
            Consumer<String> notes) {
        Map<String, Object> inherited = earlier == null ? Map.of() : withProtection(earlier.assignment());
        Map<String, Object> kept =
                new LinkedHashMap<>(saved != null ? saved.assignment() : brought.isEmpty() ? inherited : brought);
        if (saved != null) {
            // One that began without this key goes on as it began.
            kept.putIfAbsent(RANDOMNESS.key(), EnumWords.text(Randomness.BY_PAIRING));
        }
        SettingsBuilder flags = new SettingsBuilder(AssignmentKeys.all()).overlay(request.flags());
        boolean fresh = flags.given(SEED)
                .filter(typed -> Words.same(typed.text(), "new"))
                .isPresent();
        Object keptSeed = kept.getOrDefault(SEED.key(), inherited.get(SEED.key()));
        String seed = String.valueOf(keptSeed == null || (fresh && saved == null) ? Seeds.draw() : keptSeed);
        if (fresh) {
            flags.flag(SEED, seed);
            if (saved != null) {
                notes.accept("note: a resumed grading keeps the seed that it began with; for a new one, use --from");
            }
        }
        AssignmentBuilder builder = new AssignmentBuilder();
        if (saved != null || request.assignment() == null) {
            builder.setAll(Value.of(kept, GradingFile.NAME));
        } else if (!brought.isEmpty()) {
            builder.setAll(Value.of(Map.of(FORMAT.key(), FORMAT.textIn(brought)), "the league's format"));
        }
        return builder.forGrading(request.assignment(), seed, flags, notes);
    }

    /**
     * Settles a format that nobody chose, once the class is known. A contest that is graded again keeps its round-robin or its
     * ladder, and so its games, unless the class has more than doubled.
     */
    static Assignment forClass(Assignment assignment, ClassList list, @Nullable GradingFile earlier) {
        if (!assignment.ladderByDefault()) {
            return assignment;
        }
        boolean ladder = bots(assignment, list) > MOST_IN_A_ROUND_ROBIN;
        if (earlier != null
                && 2 * bots(assignment, earlier.classList()) >= bots(assignment, list)
                && SavedSettings.changes(earlier.assignment(), assignment.saved(), Stream.of(CONTEST, SEED))
                        .isEmpty()) {
            ladder = FORMAT.textIn(earlier.assignment()).equals(ScoreRules.LADDER);
        }
        return assignment.withFormat(ladder ? Format.LADDER : Format.ROUND_ROBIN);
    }

    /** How many may play in the class tournament, as far as is known before any is built. */
    static int bots(Assignment assignment, ClassList list) {
        return assignment.get(BOTS).size()
                + (int) list.entries().stream()
                        .filter(entry ->
                                entry.competes() && entry.files().problem().isEmpty())
                        .count();
    }

    /** Whoever did without protection for last week's code hasn't said so of this week's. */
    private static Map<String, Object> withProtection(Map<String, Object> earlier) {
        Map<String, Object> settings = new LinkedHashMap<>(earlier);
        settings.remove("trust");
        settings.remove("sandbox", EnumWords.text(SandboxMode.OFF));
        return settings;
    }

    /** In words, how an assignment differs from what a grading began with. Files may move; the tournament checks its bots. */
    static List<String> changes(GradingFile saved, Assignment now) {
        boolean sameDue =
                Moments.parse(DUE.textIn(saved.assignment()), ZoneOffset.UTC).equals(now.due());
        return SavedSettings.changes(
                saved.assignment(),
                now.saved(),
                AssignmentKeys.all().stream()
                        .filter(key -> !Set.of(BOTS, PLUGINS).contains(key) && !(key.equals(DUE) && sameDue)));
    }

    static boolean hasDefaultVariants(Assignment assignment) {
        Map<String, Object> defaults = new AssignmentBuilder().check(note -> {}).saved();
        return SavedSettings.changes(defaults, assignment.saved(), Stream.of(VARIANTS, CONTEST))
                .isEmpty();
    }
}
