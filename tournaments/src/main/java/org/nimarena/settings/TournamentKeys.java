package org.nimarena.settings;

import static org.nimarena.settings.Flag.Group.CATALOG;
import static org.nimarena.settings.Flag.Group.PLAY;
import static org.nimarena.settings.Flag.Group.RUN;
import static org.nimarena.settings.Flag.Group.TOURNAMENT;

import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.nimarena.entrants.BotEntry;
import org.nimarena.outside.Confinement;
import org.nimarena.random.Seeds;
import org.nimarena.records.GameLog;
import org.nimarena.sandbox.SandboxMode;
import org.nimarena.schedule.Format;
import org.nimarena.settings.Setting.Bearing;
import org.nimarena.solver.Solvers;
import org.nimarena.submission.Language;
import org.nimarena.text.BadInputException;
import org.nimarena.text.EnumWords;
import org.nimarena.text.Units;
import org.nimarena.text.Words;

/** The keys of a tournament file, in the order in which they are saved. A new one is declared here and nowhere else. */
public final class TournamentKeys {
    private static final int MOST_ROUNDS = 1_000;
    private static final List<Setting<?>> ALL = new ArrayList<>();

    public static final Setting<String> TITLE = declare(Setting.text("title", "Nim Arena tournament", text -> text)
            .flag(TOURNAMENT, "TEXT", "The heading of the pages; to grade, also the gradebook's column."));

    public static final Setting<List<BotEntry>> BOTS = declare(
            Setting.of("bots", List.of(), BotEntries::read)
                    .savedAs(BotEntries::save)
                    .repeatedFlag(
                            "--bot",
                            TOURNAMENT,
                            "BOT",
                            "A built-in bot such as mcts:simulations=500; a source file, a folder, zip or jar; or exec:COMMAND. Repeatable."));

    /** They stay text, since it takes the plug-ins to read them. */
    public static final Setting<List<Value>> VARIANTS = declare(Setting.of(
                    "variants", List.of(), (value, context) -> rejoined(value.list()))
            .savedAs(variants -> variants.stream().map(Value::text).toList())
            .repeatedFlag(
                    "--variant", PLAY, "VARIANT", "A game with its options, such as nim:1,3,5,7:misere. Repeatable."));

    /** For each pairing and variant; even. */
    public static final Setting<Integer> GAMES = declare(
            Setting.of("games", 100, TournamentKeys::even)
                    .flag(
                            TOURNAMENT,
                            "N",
                            "Games for each pairing and variant (default: {default}; 20 to grade; 10 with no bot or variant named)."));

    public static final Setting<Long> SEED =
            declare(Setting.of("seed", "", (value, context) -> value.whole(Long.MIN_VALUE, Long.MAX_VALUE))
                    .flag(PLAY, "N", "The same seed gives the same games.")
                    .defaultingTo(Seeds::draw)
                    .bearsOn(Bearing.GAMES));

    public static final Setting<Format> FORMAT = declare(
            Setting.text("format", "round-robin", text -> EnumWords.parse(Format.class, text))
                    .savedAs(EnumWords::text)
                    .flag(
                            TOURNAMENT,
                            "FORMAT",
                            "round-robin (default); ladder: rounds against bots of like strength, as in a large contest; gauntlet: the first bot against the rest; or, to run, knockout or swiss."));

    public static final Setting<Optional<Integer>> ROUNDS = declare(Setting.of("rounds", "", TournamentKeys::rounds)
            .savedAs(rounds -> rounds.<Object>map(count -> count).orElse(""))
            .flag(
                    TOURNAMENT,
                    "N",
                    "The rounds of a ladder (default: 40) or of --format swiss (default: as many as a knockout has)."));

    public static final Setting<Randomness> RANDOMNESS =
            declare(Setting.text("randomness", "by-pairing", text -> EnumWords.parse(Randomness.class, text))
                    .savedAs(EnumWords::text)
                    .bearsOn(Bearing.GAMES));

    public static final Setting<Duration> MOVE_TIME = declare(Setting.text("move-time", "1s", Units::time)
            .savedAs(Units::timeText)
            .bearsOn(Bearing.GAMES)
            .flag(PLAY, "TIME", "Time for a move (default: {default})."));

    public static final Setting<Duration> START_TIME = declare(Setting.text("start-time", "10s", Units::time)
            .savedAs(Units::timeText)
            .bearsOn(Bearing.GAMES)
            .flag(PLAY, "TIME", "Time for a bot to start (default: {default})."));

    public static final Setting<Long> MEMORY = declare(Setting.text("memory", "256m", Units::size)
            .savedAs(Units::sizeText)
            .bearsOn(Bearing.GAMES)
            .flag(PLAY, "SIZE", "Heap of an outside bot (default: {default})."));

    public static final Setting<Integer> MOVE_LIMIT = declare(Setting.whole("move-limit", 10_000, 1, 1_000_000)
            .bearsOn(Bearing.GAMES)
            .flag(PLAY, "N", "Moves after which the solver decides a game (default: {default})."));

    /** As a fraction. */
    public static final Setting<Double> CONFIDENCE = declare(Setting.text("confidence", "95%", TournamentKeys::level)
            .flag(TOURNAMENT, "LEVEL", "The level of the intervals (default: {default})."));

    public static final Setting<List<Path>> PLUGINS = declare(Setting.of(
                    "plugins",
                    List.of(),
                    (value, context) -> value.list().stream().map(Value::path).toList())
            .savedAs(paths -> paths.stream().map(Path::toString).toList())
            .repeatedFlag("--plugin", CATALOG, "JAR", "Add the games, solvers and bots of a trusted jar. Repeatable."));

    public static final Setting<Long> SOLVER_MEMORY =
            declare(Setting.text("solver-memory", Units.sizeText(Solvers.DEFAULT_BUDGET), Units::size)
                    .savedAs(Units::sizeText)
                    .flag(CATALOG, "SIZE", "Memory for the tables of exact search, such as 2g."));

    /** Where an output folder is made if none is named. */
    public static final Path DEFAULT_OUT_PARENT = Path.of("runs");

    public static final Setting<SandboxMode> SANDBOX =
            declare(Setting.text("sandbox", "auto", TournamentKeys::sandboxMode)
                    .savedAs(EnumWords::text)
                    .flag(PLAY, "MODE", "auto (default), require or off."));

    public static final Setting<Boolean> TRUST = declare(Setting.text("trust", "false", Words::truth)
            .flag(PLAY, "", "Run outside Java bots in this JVM, unprotected."));

    /** The release that Java bots are compiled for; else that of this JVM. */
    public static final Setting<Optional<Integer>> JAVA =
            declare(Setting.optional("java", value -> (int) value.whole(Confinement.OLDEST_JAVA, 999))
                    .savedAs(release -> release.map(String::valueOf).orElse("")));

    public static final Setting<List<Language>> LANGUAGES =
            declare(Setting.of("languages", List.of(), LanguageEntries::read).savedAs(LanguageEntries::save));

    public static final Setting<Boolean> SAVE = declare(Setting.text(GameLog.SAVE_KEY, "true", Words::truth)
            .flag(RUN, "", "--no-save writes the reports and no games: faster, but with no resume or replay."));

    public static final Setting<Integer> THREADS =
            declare(Setting.whole("threads", Runtime.getRuntime().availableProcessors(), 1, 1_024)
                    .bearsOn(Bearing.MACHINE)
                    .flag(PLAY, "N", "Matches played at once (default: one for each core)."));

    public static final Setting<Optional<Integer>> MAX_PROCESSES =
            declare(Setting.optional("max-processes", value -> (int) value.whole(2, 100_000))
                    .bearsOn(Bearing.MACHINE)
                    .flag(PLAY, "N", "Bot processes kept alive (default: as memory allows)."));

    public static final Setting<Optional<Path>> OUT = declare(Setting.optional("out", Value::path)
            .bearsOn(Bearing.MACHINE)
            .flag(TOURNAMENT, "DIR", "The folder for the results (default: a new one under runs/)."));

    private TournamentKeys() {}

    public static List<Setting<?>> all() {
        return List.copyOf(ALL);
    }

    private static <T> Setting<T> declare(Setting<T> setting) {
        ALL.add(setting);
        return setting;
    }

    private static int even(Value value, Setting.Context context) {
        int games = (int) value.whole(1, 1_000_000_000);
        if (games % 2 == 1) {
            context.note("note: playing " + (games + 1) + " games, not " + games
                    + ", since each opening is played from both seats");
        }
        return games + games % 2;
    }

    private static Optional<Integer> rounds(Value value, Setting.Context context) {
        if (value.isBlank()) {
            return Optional.empty();
        }
        if (context.get(FORMAT) != Format.SWISS && context.get(FORMAT) != Format.LADDER) {
            throw value.refusal(
                    "only a ladder or a Swiss tournament has a number of rounds to choose; add --format ladder or --format swiss");
        }
        return Optional.of((int) value.whole(1, MOST_ROUNDS));
    }

    /** A tool that rewrites YAML turns {@code off} into {@code false}. */
    private static SandboxMode sandboxMode(String typed) {
        return Words.fold(typed).equals("false") ? SandboxMode.OFF : EnumWords.parse(SandboxMode.class, typed);
    }

    private static double level(String typed) {
        String digits = typed.replace(',', '.').replaceFirst("\\h*%$", "");
        BigDecimal number =
                digits.matches("\\d*\\.?\\d+([eE][-+]?\\d{1,2})?") ? new BigDecimal(digits) : BigDecimal.ZERO;
        double level = (number.doubleValue() > 1 ? number.movePointLeft(2) : number).doubleValue();
        if (level < 0.5 || level > 0.9999) {
            throw new BadInputException(Words.quote(typed) + " is not a level from 50% to 99.99%");
        }
        return level;
    }

    /** YAML splits an unquoted {@code [nim:1,3,5]} at its commas. No game starts with a digit, so this can be undone. */
    public static List<Value> rejoined(List<Value> items) {
        List<Value> variants = new ArrayList<>();
        for (Value item : items) {
            String text = item.spec();
            if (!variants.isEmpty() && Character.isDigit(text.charAt(0))) {
                text = variants.remove(variants.size() - 1).text() + "," + text;
            }
            variants.add(Value.of(text, item.place()));
        }
        return variants;
    }
}
