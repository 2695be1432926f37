package org.nimarena.config;

import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.nimarena.random.Seeds;
import org.nimarena.solver.Solvers;
import org.nimarena.text.BadInputException;
import org.nimarena.text.Units;
import org.nimarena.text.Words;

/**
 * Checked settings, defaults filled in. Bots and variants are still text, and may be none.
 *
 * @param games per pairing and variant; even
 * @param confidence the level of the intervals, as a fraction
 * @param maxProcesses 0 for as many as memory allows
 */
public record Settings(
        String title,
        List<BotEntry> bots,
        List<Value> variants,
        int games,
        long seed,
        Format format,
        BotLimits limits,
        int moveLimit,
        double confidence,
        List<Path> plugins,
        long solverMemory,
        SandboxMode sandbox,
        boolean trust,
        int threads,
        int maxProcesses,
        @Nullable Path out) {

    private static final int MAX_GAMES = 1_000_000_000;
    private static final int MAX_THREADS = 1_024;

    /** Checks the draft, and says through {@code notes} what it had to adjust. */
    public static Settings of(Draft draft, Consumer<String> notes) {
        BotLimits limits = BotLimits.DEFAULT.with(draft::get);
        return new Settings(
                draft.get("title").map(Value::text).orElse("Nim Arena tournament"),
                draft.list("bots").stream().map(bot -> BotEntry.of(bot, limits)).toList(),
                rejoined(draft.list("variants")),
                even((int) whole(draft, "games", 1, MAX_GAMES, 100), notes),
                draft.get("seed")
                        .map(seed -> seed.whole(Long.MIN_VALUE, Long.MAX_VALUE))
                        .orElseGet(Seeds::draw),
                read(draft, "format", text -> EnumWords.parse(Format.class, text), Format.ROUND_ROBIN),
                limits,
                (int) whole(draft, "move-limit", 1, 1_000_000, 10_000),
                read(draft, "confidence", Settings::level, 0.95),
                draft.list("plugins").stream().map(Value::path).toList(),
                read(draft, "solver-memory", Units::size, Solvers.DEFAULT_BUDGET),
                read(draft, "sandbox", Settings::sandboxMode, SandboxMode.AUTO),
                read(draft, "trust", Words::truth, false),
                (int) whole(
                        draft, "threads", 1, MAX_THREADS, Runtime.getRuntime().availableProcessors()),
                (int) whole(draft, "max-processes", 2, 100_000, 0),
                draft.get("out").map(Value::path).orElse(null));
    }

    /** These settings with other bots and variants. */
    public Settings with(List<BotEntry> bots, List<Value> variants) {
        return new Settings(
                title,
                bots,
                variants,
                games,
                seed,
                format,
                limits,
                moveLimit,
                confidence,
                plugins,
                solverMemory,
                sandbox,
                trust,
                threads,
                maxProcesses,
                out);
    }

    private static long whole(Draft draft, String key, long min, long max, long otherwise) {
        return draft.get(key).map(value -> value.whole(min, max)).orElse(otherwise);
    }

    private static <T> T read(Draft draft, String key, Function<String, T> reader, T otherwise) {
        return draft.get(key).map(value -> value.read(reader)).orElse(otherwise);
    }

    private static int even(int games, Consumer<String> notes) {
        if (games % 2 == 1) {
            notes.accept("note: playing " + (games + 1) + " games, not " + games
                    + ", since each opening is played from both seats");
        }
        return games + games % 2;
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
    private static List<Value> rejoined(List<Value> items) {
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
