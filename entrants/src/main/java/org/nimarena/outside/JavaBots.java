package org.nimarena.outside;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;
import org.nimarena.api.Variant;
import org.nimarena.entrants.BotLimits;
import org.nimarena.entrants.LoadedBot;
import org.nimarena.entrants.Origin;
import org.nimarena.host.BotClass;
import org.nimarena.host.Janitor;
import org.nimarena.sandbox.Programs;
import org.nimarena.sandbox.StartFolder;
import org.nimarena.submission.BotType;
import org.nimarena.submission.Build;

/** Makes the bots of one build, which share its files until the last of them is released. */
final class JavaBots {
    private final BotProcesses processes;
    private final boolean trust;
    private final Build build;
    private final Path folder;
    private final Set<Origin.Compiled> inUse = ConcurrentHashMap.newKeySet();
    private final FolderTemplate template;

    /** {@code folder} is theirs alone. */
    JavaBots(BotProcesses processes, boolean trust, Build build, Path folder) throws IOException {
        this.processes = processes;
        this.trust = trust;
        this.build = build;
        this.folder = folder;
        this.template = new FolderTemplate(build.data(), Files.createDirectory(folder.resolve("template")));
        template.copy(build.data());
    }

    LoadedBot make(BotType type, String options, List<Path> read, BotLimits limits) throws IOException {
        return make(type, new Origin.Compiled(build, type.name(), options, read, limits), startOf(type));
    }

    private LoadedBot make(BotType type, Origin.Compiled origin, StartFolder.Copy start) {
        BotClass bot = new BotClass(type.name(), origin.options(), build.jars());
        BotLimits limits = origin.limits();
        BotClassPath classPath = processes.classPath();
        List<Path> readable =
                Stream.concat(origin.read().stream(), Stream.of(build.data())).toList();
        JavaRunner runner = trust
                ? new JavaRunner.Trusted(bot, classPath, limits)
                : new JavaRunner.Hosted(
                        processes.poolFor(limits), HostLaunch.of(bot, classPath, start, readable, limits), limits);
        inUse.add(origin);
        return new JavaBot(type, origin, runner, new JavaBot.Maker() {
            @Override
            public boolean knows(Variant variant) {
                return trust || classPath.knows(variant);
            }

            @Override
            public void beforePlay() {
                processes.compiler().endIdle();
            }

            @Override
            public LoadedBot withOptions(String options) {
                return make(type, new Origin.Compiled(build, type.name(), options, origin.read(), limits), start);
            }

            @Override
            public void release() {
                inUse.remove(origin);
                if (inUse.isEmpty()) {
                    Janitor.delete(folder);
                }
            }
        });
    }

    /** It starts where its class came from. */
    private StartFolder.Copy startOf(BotType type) throws IOException {
        if (PathUtils.isEmptyDirectory(build.data())) {
            return template.startingAt(build.data(), false);
        }
        Path start = Programs.path(build.classes().getOrDefault(type.name(), ""))
                .map(build.data()::resolve)
                .filter(path -> path.normalize().startsWith(build.data()))
                .orElse(build.data());
        template.gatherAt(start, build.data(), Set.of());
        return template.startingAt(start, true);
    }
}
