package org.nimarena.outside;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.nimarena.api.Bot;
import org.nimarena.api.BotFactory;
import org.nimarena.api.Game;
import org.nimarena.api.HeapRule;
import org.nimarena.api.PileBot;
import org.nimarena.api.Solver;
import org.nimarena.api.Variant;
import org.nimarena.games.RuleSource;
import org.nimarena.process.TempFolder;
import org.nimarena.submission.Archive;
import org.nimarena.submission.Jars;

/**
 * What an outside Java bot can see: the framework, and the plug-ins without their solvers and bots. It is a list of jars
 * for the compiler and for child JVMs, and a class loader that shows the same part of this JVM.
 */
final class BotClassPath extends ClassLoader {
    private static final List<Class<?>> WITHHELD = List.of(Solver.class, BotFactory.class, Bot.class, PileBot.class);

    private final ClassLoader everything;
    private final List<Path> jars = new ArrayList<>();
    private final Set<String> files = new HashSet<>();

    BotClassPath(TempFolder temp, List<Path> plugins, ClassLoader pluginLoader) throws IOException {
        super(getPlatformClassLoader());
        everything = pluginLoader;
        jars.add(temp.frameworkJar());
        Archive.walk(framework(), (entry, content) -> files.add(entry.name()));
        for (Path plugin : plugins) {
            Map<String, byte[]> entries = gamesOf(plugin);
            Path jar = temp.path().resolve("plugin" + jars.size() + ".jar");
            Jars.write(jar, entries);
            jars.add(jar);
            files.addAll(entries.keySet());
        }
    }

    Path framework() {
        return jars.get(0);
    }

    List<Path> jars() {
        return Collections.unmodifiableList(jars);
    }

    /** Whether a child JVM has the classes of the variant's game. */
    boolean knows(Variant variant) {
        return RuleSource.classes(variant).stream().allMatch(source -> files.contains(fileOf(source.getName())));
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        if (!files.contains(fileOf(name))) {
            throw new ClassNotFoundException(name);
        }
        return everything.loadClass(name);
    }

    private static Map<String, byte[]> gamesOf(Path plugin) throws IOException {
        Map<String, byte[]> entries = Jars.read(plugin);
        Set<String> withheld = new HashSet<>();
        WITHHELD.forEach(service -> withheld.addAll(Jars.providers(entries.remove(Jars.SERVICES + service.getName()))));
        // A class that is both a game and its solver can't be kept from a bot, nor can the class around a game.
        for (Class<?> service : List.of(Game.class, HeapRule.class)) {
            for (String game : Jars.providers(entries.get(Jars.SERVICES + service.getName()))) {
                withheld.removeIf(name -> game.equals(name) || game.startsWith(name + "$"));
            }
        }
        entries.keySet()
                .removeIf(
                        file -> isBundledCopyOfOurs(file) || withheld.stream().anyMatch(name -> isPartOf(name, file)));
        return entries;
    }

    private static boolean isBundledCopyOfOurs(String file) {
        return file.startsWith("org/nimarena/") && BotClassPath.class.getResource("/" + file) != null;
    }

    private static boolean isPartOf(String className, String file) {
        return file.equals(fileOf(className)) || file.startsWith(className.replace('.', '/') + "$");
    }

    private static String fileOf(String className) {
        return className.replace('.', '/') + ".class";
    }
}
