package org.nimarena.bench;

import static org.nimarena.settings.TournamentKeys.BOTS;
import static org.nimarena.settings.TournamentKeys.VARIANTS;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.nimarena.api.BotFactory;
import org.nimarena.api.Game;
import org.nimarena.api.Option;
import org.nimarena.catalog.Catalog;
import org.nimarena.entrants.BotEntry;
import org.nimarena.entrants.BotLimits;
import org.nimarena.entrants.Entrant;
import org.nimarena.loading.BotLoader;
import org.nimarena.settings.Settings;
import org.nimarena.settings.Value;
import org.nimarena.text.Registry;

/**
 * What a benchmark measures: every subject on every variant, with the sweeps filled in.
 *
 * @param variants the variants' texts
 */
record Study(List<Subject> subjects, List<Value> variants) {
    private static final List<String> STANDARD_BOTS = List.of(
            "mcts",
            "mcts:solver=off",
            "mcts:transpositions=off",
            "mcts:transpositions=off:solver=off",
            "minimax",
            "proof-number",
            "nimbers",
            "monte-carlo",
            "random");

    /** The first player can win each, and each has one more row than the last. */
    private static final List<String> STANDARD_VARIANTS =
            List.of("nim:3,5", "nim:3,5,7", "nim:3,5,7,9", "nim:3,5,7,9,11", "nim:3,5,7,9,11,13");

    private static final List<Sweep> STANDARD_SWEEPS = Stream.of("simulations", "nodes", "playouts")
            .map(key -> new Sweep(key, List.of("10", "100", "1000", "10000"), "the standard study"))
            .toList();

    /** A command that is given as a list is swept as one text. No word of a command can hold this. */
    private static final String BETWEEN_WORDS = "\0";

    /** A bot at one setting of the sweeps. */
    record Subject(Entrant entrant, Sweeps.Point point) {
        /** The curve that it lies on. One entry may bring several bots, whose names then follow its label. */
        String series() {
            return point.budget() == null ? entrant.name() : entrant.name().replace(point.label(), point.series());
        }
    }

    /** Bots or variants that the settings leave out are the standard study's, and so are its sweeps if none is given. */
    static Study of(Settings settings, BotLoader loader) {
        boolean standard = settings.get(BOTS).isEmpty();
        List<Sweep> given = settings.get(BenchKeys.SWEEPS);
        Sweeps sweeps = new Sweeps(standard && given.isEmpty() ? STANDARD_SWEEPS : given);
        List<BotEntry> entries = standard
                ? STANDARD_BOTS.stream()
                        .map(bot -> BotEntry.of(bot, settings.limits(), "--bot"))
                        .toList()
                : settings.get(BOTS).stream().map(NamedBot::split).toList();
        List<SweptBot> bots = entries.stream()
                .flatMap(entry -> sweeps.expand(target(entry, standard, sweeps, loader)).stream()
                        .map(point -> new SweptBot(entry, point)))
                .toList();
        List<Value> variants = variants(settings, sweeps, loader.catalog());
        sweeps.checkAllUsed();
        return new Study(enter(bots, standard, loader), variants);
    }

    private static Sweeps.Target target(BotEntry entry, boolean standard, Sweeps sweeps, BotLoader loader) {
        String label = entry.name().isEmpty() ? Registry.withoutPrefix(String.join(" ", words(entry))) : entry.name();
        String text = String.join(BETWEEN_WORDS, words(entry));
        if (sweeps.isEmpty()) {
            return new Sweeps.Target(text, label, List.of(), false); // Spares compiling a bot to ask it.
        }
        Registry<BotFactory> registered = loader.catalog().botRegistry();
        Optional<BotFactory> builtIn = standard
                ? Optional.of(registered.builtIn(entry.bot()))
                : loader.names()
                        .factory(entry)
                        .flatMap(any -> registered.find(entry.bot()))
                        .filter(registered::isBuiltIn);
        return new Sweeps.Target(
                text,
                label,
                builtIn.map(factory -> names(factory.options())).orElseGet(() -> loader.optionNames(entry)),
                builtIn.isEmpty() || Clocks.isOnIn(entry.bot()));
    }

    private static List<Value> variants(Settings settings, Sweeps sweeps, Catalog catalog) {
        List<Value> given = settings.get(VARIANTS).isEmpty()
                ? Value.of(STANDARD_VARIANTS, "the default variants").list()
                : settings.get(VARIANTS);
        Set<String> seen = new HashSet<>();
        List<Value> variants = new ArrayList<>();
        for (Value variant : given) {
            String text = variant.text();
            if (seen.add(text)) {
                List<Option> options = variant.read(catalog.gameRegistry()::find)
                        .map(Game::options)
                        .orElse(List.of());
                sweeps.expand(new Sweeps.Target(text, text, names(options), false))
                        .forEach(point -> variants.add(Value.of(point.text(), variant.place())));
            }
        }
        return variants;
    }

    private static List<String> names(List<Option> options) {
        return options.stream().map(Option::name).toList();
    }

    private record SweptBot(BotEntry typed, Sweeps.Point point) {
        /** A swept bot goes by its label, since an outside bot's own name would be the same at every setting. */
        BotEntry entry() {
            BotLimits limits = typed.limits();
            boolean listed = !typed.command().isEmpty();
            return new BotEntry(
                    point.label().equals(String.join(" ", words(typed))) ? typed.name() : point.label(),
                    listed ? "" : point.text(),
                    listed ? List.of(point.text().split(BETWEEN_WORDS, -1)) : List.of(),
                    typed.cwd(),
                    typed.dir(),
                    typed.read(),
                    new BotLimits(
                            Objects.requireNonNullElse(point.moveTime(), limits.moveTime()),
                            limits.startTime(),
                            limits.memory()),
                    typed.place());
        }
    }

    private static List<String> words(BotEntry entry) {
        return entry.command().isEmpty() ? List.of(entry.bot()) : entry.command();
    }

    /** Bots never meet here, so copies keep one id, and with it their games, wherever they are listed. */
    private static List<Subject> enter(List<SweptBot> bots, boolean builtIn, BotLoader loader) {
        List<Entrant> entrants = new ArrayList<>();
        List<Sweeps.Point> points = new ArrayList<>();
        for (SweptBot bot : bots) {
            for (Entrant entrant : builtIn ? List.of(loader.enterBuiltIn(bot.entry())) : loader.enter(bot.entry())) {
                entrants.add(entrant);
                points.add(bot.point());
            }
        }
        List<Entrant> distinct = Entrant.distinct(entrants);
        return IntStream.range(0, entrants.size())
                .mapToObj(i -> new Subject(
                        new Entrant(
                                distinct.get(i).name(),
                                entrants.get(i).id(),
                                entrants.get(i).bot()),
                        points.get(i)))
                .toList();
    }
}
