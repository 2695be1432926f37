package org.nimarena.marking;

import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.nimarena.config.Draft;
import org.nimarena.config.Format;
import org.nimarena.config.Settings;
import org.nimarena.config.SettingsFile;
import org.nimarena.config.Value;
import org.nimarena.course.Moments;
import org.nimarena.marks.Mark;
import org.nimarena.marks.Part;
import org.nimarena.text.BadInputException;
import org.nimarena.text.Words;

/** An assignment as it is gathered from a saved grading, a file and flags. What comes later wins. */
public final class AssignmentDraft {
    /** The keys that an assignment file has beyond a tournament file's. */
    public static final List<String> KEYS =
            List.of("points", "rubric", "positions", "starts", "opponents", "late-penalty", "due", "rank-bonus");

    private static final Map<String, Object> DEFAULTS = Map.of(
            "title",
            "Nim bot",
            "variants",
            "nim:5x1..15",
            "games",
            20,
            "points",
            100,
            "rubric",
            Map.of("reliability", 10, "accuracy", 50, "conversion", 40),
            "positions",
            Assignment.LEAST_POSITIONS,
            "starts",
            20,
            "opponents",
            List.of("human:level=casual", "human:level=expert", "optimal"),
            "late-penalty",
            "0%");
    private static final List<String> VARIANT_KEYS = List.of("variant", "weight");

    private final Draft tournament = new Draft();
    private final Map<String, Value> own = new HashMap<>();

    /** The default assignment. */
    public AssignmentDraft() {
        setAll(Value.of(DEFAULTS, "the default assignment"));
    }

    public AssignmentDraft setAll(Value settings) {
        own.putAll(tournament.setAll(settings, KEYS));
        return this;
    }

    /** Takes in an assignment file, if there is one. */
    public AssignmentDraft setFile(@Nullable Path file) {
        return file == null ? this : setAll(SettingsFile.read(file));
    }

    /** Takes in flags, or other settings that a tournament has too. */
    public AssignmentDraft overlay(Draft settings) {
        tournament.overlay(settings);
        return this;
    }

    /** The keys that it shares with a tournament, with the variants rid of their weights. */
    public Draft settings() {
        List<Value> variants = tournament.list("variants").stream()
                .map(item -> isWeighted(item) ? variantOf(item) : item)
                .toList();
        return new Draft().overlay(tournament).set("variants", Value.of(variants, "variants"));
    }

    /**
     * Takes in the file and the flags, and checks it all. Students get the file, so a seed in it is theirs to practise
     * on: the one that counts is the flags', or else the one given here.
     */
    public Assignment forGrading(@Nullable Path file, String seed, Draft flags, Consumer<String> notes) {
        Optional<String> practice =
                new AssignmentDraft().setFile(file).tournament.get("seed").map(Value::text);
        Assignment assignment = setFile(file)
                .overlay(new Draft().flag("seed", seed))
                .overlay(flags)
                .check(notes);
        practice.ifPresent(text -> notes.accept(
                text.equals(String.valueOf(assignment.settings().seed()))
                        ? "warning: the grading seed is in the assignment file, so students who have the file know every position"
                        : "note: the seed in the assignment file is for practice; grading uses a secret one"));
        return assignment;
    }

    /** Checks it all, and says through {@code notes} what it had to adjust. */
    public Assignment check(Consumer<String> notes) {
        Settings settings = Settings.of(settings(), notes);
        if (settings.format() == Format.GAUNTLET && settings.bots().isEmpty()) {
            throw new BadInputException("in a gauntlet the class plays one bot of yours; name it with --bot");
        }
        return new Assignment(
                settings,
                positive(required("points")),
                weights(),
                rubric(required("rubric")),
                (int) required("positions").whole(Assignment.LEAST_POSITIONS, 100_000),
                (int) required("starts").whole(1, 10_000),
                required("opponents").list().stream()
                        .map(bot -> Value.of(bot.spec(), bot.place()))
                        .toList(),
                percent(required("late-penalty")),
                Optional.ofNullable(own.get("due")).map(AssignmentDraft::moment).orElse(null),
                Stream.ofNullable(own.get("rank-bonus"))
                        .flatMap(list -> list.list().stream())
                        .map(AssignmentDraft::amount)
                        .toList());
    }

    private Value required(String key) {
        Value value = Objects.requireNonNull(own.get(key));
        if (value.list().isEmpty()) {
            throw value.refusal("the list is empty");
        }
        return value;
    }

    private List<BigDecimal> weights() {
        List<BigDecimal> weights = new ArrayList<>();
        for (Value item : tournament.list("variants")) {
            // YAML splits an unquoted [nim:1,3,5] at its commas, and the settings join the pieces again.
            boolean piece = !weights.isEmpty()
                    && !item.isMap()
                    && Character.isDigit(item.text().charAt(0));
            Value weight = isWeighted(item) ? item.entries(VARIANT_KEYS).get("weight") : null;
            if (!piece) {
                weights.add(weight == null ? BigDecimal.ONE : positive(weight));
            }
        }
        if (weights.isEmpty()) {
            throw new BadInputException("the assignment has no variant");
        }
        return weights;
    }

    private static boolean isWeighted(Value item) {
        return item.isMap()
                && (item.entries().size() > 1
                        || Words.find(item.entries().keySet().iterator().next(), VARIANT_KEYS)
                                .isPresent());
    }

    private static Value variantOf(Value item) {
        Value variant = item.entries(VARIANT_KEYS).get("variant");
        if (variant == null) {
            throw item.refusal("a weight needs a 'variant' beside it");
        }
        return variant;
    }

    private static Map<Part, BigDecimal> rubric(Value value) {
        Map<String, Value> given =
                value.entries(Stream.of(Part.values()).map(Part::key).toList());
        Map<Part, BigDecimal> rubric = new EnumMap<>(Part.class);
        for (Part part : Part.values()) {
            rubric.put(
                    part,
                    Optional.ofNullable(given.get(part.key()))
                            .map(weight -> amount(weight, "\\h*%?"))
                            .orElse(BigDecimal.ZERO));
        }
        if (rubric.values().stream().allMatch(weight -> weight.signum() == 0)) {
            throw value.refusal("some part of the rubric needs a weight above 0");
        }
        return rubric;
    }

    private static BigDecimal percent(Value value) {
        BigDecimal percent = amount(value, "\\h*%?");
        if ((percent.signum() > 0 && !value.text().endsWith("%")) || percent.doubleValue() > 100) {
            throw value.refusal(Words.quote(value.text()) + " is not a share of the mark; write it like 10%");
        }
        return percent;
    }

    private static BigDecimal positive(Value value) {
        BigDecimal amount = amount(value);
        if (amount.signum() == 0) {
            throw value.refusal("it must be above 0");
        }
        return amount;
    }

    private static BigDecimal amount(Value value) {
        return amount(value, "");
    }

    /** With two decimals at most, so that 1,000 and 1.000 are never taken for 1. */
    private static BigDecimal amount(Value value, String unit) {
        Matcher number = Pattern.compile("\\+?(\\d{1,6}(?:[.,]\\d{1,2})?|\\.\\d{1,2})" + unit)
                .matcher(value.text());
        if (!number.matches()) {
            throw value.refusal(Words.quote(value.text())
                    + " is not a number like 20 or 2.5, from 0 to 999999 and with at most two decimals");
        }
        return Mark.round(Double.parseDouble(number.group(1).replace(',', '.')));
    }

    private static Instant moment(Value value) {
        return Moments.parse(value.text(), ZoneId.systemDefault())
                .orElseThrow(() -> value.refusal(
                        Words.quote(value.text()) + " is not a time; write it like 2027-03-01 23:59 +01:00"));
    }
}
