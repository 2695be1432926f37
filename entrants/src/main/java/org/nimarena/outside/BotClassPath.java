package org.nimarena.outside;

import static org.nimarena.submission.PlugInFiles.fileOf;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.nimarena.api.Game;
import org.nimarena.api.HeapRule;
import org.nimarena.api.Variant;
import org.nimarena.catalog.Catalog;
import org.nimarena.games.RuleSource;
import org.nimarena.process.TempFolder;
import org.nimarena.submission.Archive;
import org.nimarena.submission.Jars;
import org.nimarena.submission.PlugInFiles;

/**
 * What an outside Java bot can see: the framework, and the plug-ins' games. It is a list of jars for the compiler and for
 * child JVMs, and a class loader that shows the same part of this JVM.
 */
final class BotClassPath extends ClassLoader {
    private static final List<Class<?>> GAMES = List.of(Game.class, HeapRule.class);

    private final ClassLoader everything;
    private final List<Path> jars = new ArrayList<>();
    private final Set<String> files = new HashSet<>();

    /** With {@code variants}, it has no plug-in's game but theirs. */
    BotClassPath(TempFolder temp, Catalog catalog, List<String> variants) throws IOException {
        super(getPlatformClassLoader());
        everything = catalog.loader();
        jars.add(temp.frameworkJar());
        Archive.walk(framework(), (entry, content) -> files.add(entry.name()));
        Set<String> played = catalog.classesOf(variants);
        PlugInFiles games = new PlugInFiles(
                catalog.plugins(),
                (service, provider) -> GAMES.contains(service) && (variants.isEmpty() || played.contains(provider)));
        for (Map<String, byte[]> entries : games.jars()) {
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
}
