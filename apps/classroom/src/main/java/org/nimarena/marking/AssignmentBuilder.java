package org.nimarena.marking;

import static org.nimarena.marking.AssignmentKeys.CONTEST;
import static org.nimarena.settings.TournamentKeys.BOTS;
import static org.nimarena.settings.TournamentKeys.FORMAT;
import static org.nimarena.settings.TournamentKeys.GAMES;
import static org.nimarena.settings.TournamentKeys.RANDOMNESS;
import static org.nimarena.settings.TournamentKeys.ROUNDS;
import static org.nimarena.settings.TournamentKeys.SAVE;
import static org.nimarena.settings.TournamentKeys.SEED;
import static org.nimarena.settings.TournamentKeys.TITLE;
import static org.nimarena.settings.TournamentKeys.VARIANTS;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.nimarena.schedule.Format;
import org.nimarena.settings.Settings;
import org.nimarena.settings.SettingsBuilder;
import org.nimarena.settings.SettingsFile;
import org.nimarena.settings.Value;
import org.nimarena.text.BadInputException;
import org.nimarena.text.EnumWords;

/** An assignment as it is gathered from a saved grading, a file and flags. What comes later wins. */
public final class AssignmentBuilder {
    /** Where an assignment's defaults differ from a tournament's. */
    private static final Map<String, Object> DEFAULTS =
            Map.of(TITLE.key(), "Nim bot", VARIANTS.key(), "nim:5x1..15", GAMES.key(), 20, RANDOMNESS.key(), "shared");

    private final SettingsBuilder builder =
            new SettingsBuilder(AssignmentKeys.all()).setAll(Value.of(DEFAULTS, "the default assignment"));

    public AssignmentBuilder setAll(Value settings) {
        builder.setAll(settings);
        return this;
    }

    /** Takes in an assignment file, if there is one. */
    public AssignmentBuilder setFile(@Nullable Path file) {
        return file == null ? this : setAll(SettingsFile.read(file));
    }

    /** Takes in flags, or other settings that a tournament has too. */
    public AssignmentBuilder overlay(SettingsBuilder settings) {
        builder.overlay(settings);
        return this;
    }

    /** Its settings, with the variants rid of their weights. */
    public SettingsBuilder settings() {
        List<Value> variants = AssignedVariant.texts(AssignedVariant.listed(builder.list(VARIANTS)));
        Format format = builder.list(CONTEST).isEmpty() ? Format.ROUND_ROBIN : Format.LADDER;
        return new SettingsBuilder(AssignmentKeys.all())
                .set(FORMAT.key(), Value.of(EnumWords.text(format), "the default format"))
                .overlay(builder)
                .set(VARIANTS.key(), Value.of(variants, "variants"));
    }

    /**
     * Takes in the file and the flags, and checks it all. Students get the file, so a seed in it is theirs to practise
     * on: the one that counts is the flags', or else the one given here.
     */
    public Assignment forGrading(@Nullable Path file, String seed, SettingsBuilder flags, Consumer<String> notes) {
        Optional<String> practice =
                new AssignmentBuilder().setFile(file).builder.given(SEED).map(Value::text);
        Assignment assignment = setFile(file)
                .overlay(new SettingsBuilder().flag(SEED, seed))
                .overlay(flags)
                .check(notes);
        practice.ifPresent(text -> notes.accept(
                text.equals(String.valueOf(assignment.get(SEED)))
                        ? "warning: the grading seed is in the assignment file, so students who have the file know every position"
                        : "note: the seed in the assignment file is for practice; grading uses a secret one"));
        return assignment;
    }

    /** Checks it all, and says through {@code notes} what it had to adjust. */
    public Assignment check(Consumer<String> notes) {
        Settings settings = settings().build(notes);
        if (settings.get(FORMAT).isInRounds()) {
            throw new BadInputException(
                    "a class is ranked by a ladder, a round-robin or a gauntlet; for a knockout of its best, use 'final' after grading");
        }
        if (!settings.get(SAVE)) {
            throw new BadInputException("a class's games are always saved, for feedback and appeals; drop 'save'");
        }
        if (settings.get(FORMAT) == Format.GAUNTLET && settings.get(BOTS).isEmpty()) {
            throw new BadInputException("in a gauntlet the class plays one bot of yours; name it with --bot");
        }
        List<AssignedVariant> variants = AssignedVariant.listed(builder.list(VARIANTS));
        if (variants.isEmpty()) {
            throw new BadInputException("the assignment has no variant");
        }
        if (variants.stream().allMatch(AssignedVariant::hidden)) {
            throw variants.get(0)
                    .text()
                    .refusal(
                            "every variant is hidden, so students would have nothing to practise on; show at least one");
        }
        return new Assignment(
                settings,
                variants,
                settings.get(FORMAT) == Format.LADDER
                        && builder.given(FORMAT).isEmpty()
                        && settings.get(ROUNDS).isEmpty());
    }
}
