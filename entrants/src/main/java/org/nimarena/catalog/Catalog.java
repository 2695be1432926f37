package org.nimarena.catalog;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.function.Supplier;
import java.util.jar.JarFile;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.nimarena.api.Bot;
import org.nimarena.api.BotFactory;
import org.nimarena.api.Game;
import org.nimarena.api.HeapRule;
import org.nimarena.api.PileBot;
import org.nimarena.api.Solution;
import org.nimarena.api.Solver;
import org.nimarena.api.Variant;
import org.nimarena.bots.RandomBot;
import org.nimarena.files.ContentHash;
import org.nimarena.files.UserPaths;
import org.nimarena.games.GameCatalog;
import org.nimarena.games.RuleSource;
import org.nimarena.solver.Solvers;
import org.nimarena.text.BadInputException;
import org.nimarena.text.Registry;

/** The services on the class path and in the plug-ins. It lives as long as anything that it made. */
public final class Catalog {
    /** What a plug-in may provide. */
    public static final List<Class<?>> SERVICES =
            List.of(Game.class, HeapRule.class, Solver.class, BotFactory.class, Bot.class, PileBot.class);

    private final List<Path> plugins;
    private final String pluginHash;
    private final ClassLoader loader;
    private final GameCatalog games;
    private final Solvers solvers;

    private Catalog(List<Path> plugins, ClassLoader loader, long solverMemory) {
        this.plugins = List.copyOf(plugins);
        this.pluginHash = hash(plugins);
        this.loader = loader;
        this.games = discover(() -> GameCatalog.load(loader));
        this.solvers = discover(() -> Solvers.load(loader, solverMemory));
    }

    /** The catalog without plug-ins. */
    public static Catalog standard() {
        return load(List.of(), Solvers.DEFAULT_BUDGET);
    }

    public static Catalog load(List<Path> plugins, long solverMemory) {
        ClassLoader own = Catalog.class.getClassLoader();
        return new Catalog(plugins, plugins.isEmpty() ? own : loaderOf(plugins, own), solverMemory);
    }

    /** One plug-in may be another's library, so only all together must declare something. */
    private static ClassLoader loaderOf(List<Path> plugins, ClassLoader own) {
        URLClassLoader loader =
                new URLClassLoader(plugins.stream().map(Catalog::url).toArray(URL[]::new), own);
        if (SERVICES.stream()
                .allMatch(service -> loader.findResource("META-INF/services/" + service.getName()) == null)) {
            throw new BadInputException("plug-in " + UserPaths.shown(plugins.get(0))
                    + " adds nothing; name its classes in a file such as META-INF/services/" + Game.class.getName());
        }
        return loader;
    }

    public List<Path> plugins() {
        return plugins;
    }

    public ClassLoader loader() {
        return loader;
    }

    /** A hash of the plug-ins' files, wherever they lie; empty if there are none. */
    public String pluginHash() {
        return pluginHash;
    }

    private static String hash(List<Path> plugins) {
        List<String> hashes = new ArrayList<>();
        for (Path plugin : plugins) {
            try (Stream<Path> files = Files.walk(plugin)) {
                for (Path file : files.filter(Files::isRegularFile).toList()) {
                    hashes.add(ContentHash.of(file));
                }
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
        return plugins.isEmpty() ? "" : ContentHash.ofAll(hashes.stream());
    }

    public List<Game> games() {
        return games.games();
    }

    public Registry<Game> gameRegistry() {
        return games.registry();
    }

    public Variant variant(String text) {
        return games.variant(text);
    }

    /** For a question that brings its own positions, so that a start without a move is no fault. */
    public Variant variantWithAnyStart(String text) {
        return games.variantWithAnyStart(text);
    }

    /** The game that tells the rules of the variant with this text, be it a sum. */
    public Game game(String text) {
        return games.game(text);
    }

    /** The game of each part of the variant with this text. */
    public List<Game> gamesIn(String text) {
        return games.gamesIn(text);
    }

    /** The names of the classes that hold these variants' rules: their games or heap rules, and their own. */
    public Set<String> classesOf(List<String> variants) {
        return variants.stream()
                .flatMap(text -> Stream.<Class<?>>concat(
                        gamesIn(text).stream().map(Game::getClass), RuleSource.classes(variant(text)).stream()))
                .map(Class::getName)
                .collect(Collectors.toSet());
    }

    /** Perfect play, as far as it can be had. Each variant has one, which all threads share. */
    public Solution solution(Variant variant) {
        return solvers.of(variant);
    }

    public Solvers solvers() {
        return solvers;
    }

    /** The bots that are entered by name. */
    public Map<String, BotFactory> bots() {
        return botRegistry().all();
    }

    public Registry<BotFactory> botRegistry() {
        return discover(() -> {
            List<BotFactory> builtIns = new ArrayList<>();
            List<BotFactory> plugIns = new ArrayList<>();
            for (BotFactory factory : ServiceLoader.load(BotFactory.class, loader)) {
                (Registry.isBeside(factory.getClass(), RandomBot.class) ? builtIns : plugIns).add(factory);
            }
            Stream.concat(providers(Bot.class), providers(PileBot.class))
                    .map(PlainBotFactory::of)
                    .forEach(plugIns::add);
            return new Registry<>("bot", BotFactory::name, builtIns, plugIns);
        });
    }

    private <T> Stream<ServiceLoader.Provider<T>> providers(Class<T> service) {
        return ServiceLoader.load(service, loader).stream();
    }

    private static <T> T discover(Supplier<T> services) {
        try {
            return services.get();
        } catch (ServiceConfigurationError | LinkageError e) {
            throw new BadInputException("a plug-in can't be loaded: " + e.getMessage()
                    + (e.getCause() == null ? "" : " (" + e.getCause() + ")"));
        }
    }

    private static URL url(Path plugin) {
        if (!Files.exists(plugin)) {
            throw new BadInputException("plug-in " + plugin + ": no such file");
        }
        try {
            if (!Files.isDirectory(plugin)) {
                new JarFile(plugin.toFile()).close();
            }
            return plugin.toUri().toURL();
        } catch (IOException e) {
            throw new BadInputException("plug-in " + plugin + " is neither a jar nor a folder of classes");
        }
    }
}
