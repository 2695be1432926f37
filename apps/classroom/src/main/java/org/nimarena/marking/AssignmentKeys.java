package org.nimarena.marking;

import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.nimarena.course.Moments;
import org.nimarena.settings.Setting;
import org.nimarena.settings.Setting.Bearing;
import org.nimarena.settings.TournamentKeys;
import org.nimarena.settings.Value;
import org.nimarena.text.Units;

/** The keys that an assignment file has beyond a tournament file's. A new one is declared here and nowhere else. */
public final class AssignmentKeys {
    private static final int LEAST_POSITIONS = 200;
    private static final List<Setting<?>> ALL = new ArrayList<>(TournamentKeys.all());

    /** The variants of the class tournament, which need not be solvable; without any, it plays those that are marked. */
    public static final Setting<List<AssignedVariant>> CONTEST =
            declare(Setting.of("contest", List.of(), (value, context) -> AssignedVariant.listed(value.list()))
                    .savedAs(AssignedVariant::save));

    /** The time for a move in the class tournament, a league's games and the final; without it, {@code move-time}. */
    public static final Setting<Optional<Duration>> CONTEST_MOVE_TIME =
            declare(Setting.optional("contest-move-time", value -> value.read(Units::time))
                    .savedAs(time -> time.map(Units::timeText).orElse("")));

    public static final Setting<BigDecimal> POINTS =
            declare(Setting.of("points", 100, (value, context) -> MarkNumbers.positive(value))
                    .savedAs(BigDecimal::toPlainString));

    /** A weight for each part. */
    public static final Setting<Map<Part, BigDecimal>> RUBRIC = declare(Setting.of(
                    "rubric",
                    Map.of("reliability", 10, "accuracy", 50, "conversion", 40),
                    (value, context) -> rubric(value))
            .savedAs(AssignmentKeys::savedRubric));

    /** How many a bot is asked in each variant. */
    public static final Setting<Integer> POSITIONS =
            declare(Setting.whole("positions", LEAST_POSITIONS, LEAST_POSITIONS, 100_000)
                    .bearsOn(Bearing.GAMES));

    /** How many winnable ones a bot plays against each opponent, from both seats. */
    public static final Setting<Integer> STARTS =
            declare(Setting.whole("starts", 20, 1, 10_000).bearsOn(Bearing.GAMES));

    static final List<String> DEFAULT_OPPONENTS = List.of("human:level=casual", "human:level=expert", "optimal");

    public static final Setting<List<Value>> OPPONENTS =
            declare(Setting.of("opponents", DEFAULT_OPPONENTS, (value, context) -> opponents(value))
                    .savedAs(bots -> bots.stream().map(Value::text).toList())
                    .bearsOn(Bearing.GAMES));

    /** In percent of the mark. */
    public static final Setting<BigDecimal> LATE_PENALTY =
            declare(Setting.of("late-penalty", "0%", (value, context) -> MarkNumbers.percent(value))
                    .savedAs(percent -> percent.toPlainString() + "%"));

    /** Its offset is also that of a download's times, where they have none. */
    public static final Setting<Optional<OffsetDateTime>> DUE = declare(Setting.optional("due", AssignmentKeys::moment)
            .savedAs(due ->
                    due.map(DateTimeFormatter.ISO_OFFSET_DATE_TIME::format).orElse("")));

    /** Until when a league takes work after {@code due}, for the late penalty. */
    public static final Setting<Optional<Instant>> LATE_UNTIL =
            declare(Setting.of("late-until", "", AssignmentKeys::lateUntil)
                    .savedAs(until -> until.map(Instant::toString).orElse("")));

    /** When a league's public standings stop changing. */
    public static final Setting<Optional<Instant>> FREEZE =
            declare(Setting.optional("freeze", value -> moment(value).toInstant())
                    .savedAs(freeze -> freeze.map(Instant::toString).orElse("")));

    /** How many a league takes from one student or team in any 24 hours. */
    public static final Setting<Integer> UPLOADS_PER_DAY = declare(Setting.whole("uploads-per-day", 50, 1, 100_000));

    /** The points for rank 1, 2 and so on. */
    public static final Setting<List<BigDecimal>> RANK_BONUS = declare(Setting.of(
                    "rank-bonus", List.of(), (value, context) -> MarkNumbers.list(value))
            .savedAs(bonuses -> bonuses.stream().map(BigDecimal::toPlainString).toList()));

    /** A Markdown file for the students. Of it and the starters the texts are stored, and not the paths. */
    public static final Setting<Optional<Path>> DESCRIPTION =
            declare(Setting.optional("description", Value::path).bearsOn(Bearing.MACHINE));

    public static final Setting<List<Path>> STARTERS = declare(Setting.of(
                    "starters",
                    List.of(),
                    (value, context) -> value.list().stream().map(Value::path).toList())
            .bearsOn(Bearing.MACHINE));

    private AssignmentKeys() {}

    /** A tournament's keys, and then these. */
    public static List<Setting<?>> all() {
        return List.copyOf(ALL);
    }

    private static <T> Setting<T> declare(Setting<T> setting) {
        ALL.add(setting);
        return setting;
    }

    private static List<Value> opponents(Value value) {
        if (value.list().isEmpty()) {
            throw value.refusal("the list is empty");
        }
        return value.list().stream()
                .map(bot -> Value.of(bot.spec(), bot.place()))
                .toList();
    }

    private static Map<Part, BigDecimal> rubric(Value value) {
        Map<String, Value> given =
                value.entries(Stream.of(Part.values()).map(Part::key).toList());
        Map<Part, BigDecimal> rubric = new EnumMap<>(Part.class);
        for (Part part : Part.values()) {
            rubric.put(
                    part,
                    Optional.ofNullable(given.get(part.key()))
                            .map(MarkNumbers::weight)
                            .orElse(BigDecimal.ZERO));
        }
        if (rubric.values().stream().allMatch(weight -> weight.signum() == 0)) {
            throw value.refusal("some part of the rubric needs a weight above 0");
        }
        return rubric;
    }

    private static Object savedRubric(Map<Part, BigDecimal> rubric) {
        Map<String, String> parts = new LinkedHashMap<>();
        rubric.forEach((part, weight) -> parts.put(part.key(), weight.toPlainString()));
        return parts;
    }

    private static Optional<Instant> lateUntil(Value value, Setting.Context context) {
        if (value.isBlank()) {
            return Optional.empty();
        }
        OffsetDateTime until = moment(value);
        if (context.get(DUE).filter(until::isAfter).isEmpty()) {
            throw value.refusal("late work is taken from 'due' until this time, so it needs a 'due' that is earlier");
        }
        return Optional.of(until.toInstant());
    }

    private static OffsetDateTime moment(Value value) {
        return value.read(text -> Moments.read(text, ZoneId.systemDefault()));
    }
}
