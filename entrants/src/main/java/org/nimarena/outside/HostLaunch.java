package org.nimarena.outside;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.nimarena.entrants.BotLimits;
import org.nimarena.host.BotClass;
import org.nimarena.host.Host;
import org.nimarena.process.Supervisor;
import org.nimarena.sandbox.Launch;
import org.nimarena.sandbox.Programs;
import org.nimarena.sandbox.Runtimes;
import org.nimarena.sandbox.StartFolder;

/** The command line of a child JVM. */
final class HostLaunch {
    /** A JVM can't start in less. */
    private static final long LEAST_HEAP = 8L << 20;

    private static final long LEAST_YOUNG = 2L << 20;
    private static final long FIRST_OLD = 16L << 20;
    /** Beside heap and direct buffers: classes, compiled code, stacks. */
    private static final long NATIVE_MEMORY = 256L << 20;

    private static final List<String> FLAGS = List.of(
            "-XX:+UseSerialGC",
            "-XX:MaxMetaspaceSize=128m",
            "-XX:-UsePerfData",
            // Ten times the usual: a search is there in milliseconds, and a quick bot is spared the optimizing
            // compiler.
            "-XX:Tier4InvocationThreshold=50000",
            "-XX:Tier4MinInvocationThreshold=6000",
            "-XX:Tier4CompileThreshold=150000",
            "-XX:Tier4BackEdgeThreshold=400000",
            // A bot that throws in every game would otherwise lose its stack traces.
            "-XX:-OmitStackTraceInFastThrow",
            "-XX:-CreateCoredumpOnCrash",
            // The JVM's own messages must stay off the protocol's pipe.
            "-XX:+DisplayVMOutputToStderr",
            "-Xlog:disable",
            // A signal then kills it outright, which tells it from a bot that exits.
            "-Xrs",
            "-Dfile.encoding=UTF-8",
            "-Djava.awt.headless=true",
            "-Djava.io.tmpdir=.");

    private HostLaunch() {}

    static Launch of(BotClass bot, BotClassPath classPath, StartFolder.Copy start, List<Path> read, BotLimits limits) {
        long heap = Math.max(LEAST_HEAP, limits.memory());
        // By default a third of the heap is young, which no large array can use, and which JDK 25 may never grow into.
        long young = Math.max(LEAST_YOUNG, heap / 16);
        List<String> command = new ArrayList<>(List.of(
                Programs.java().toString(), "-Xmx" + heap, "-Xmn" + young, "-Xms" + Math.min(heap, young + FIRST_OLD)));
        command.addAll(FLAGS);
        if (!Supervisor.timesByTheWall()) {
            // It has one core, but a pool of "all but one" must not be empty.
            command.add("-XX:ActiveProcessorCount=2");
        }
        command.add("-D" + Host.FOLDER_PROPERTY + "=."
                + "/..".repeat(start.start().isEmpty() ? 0 : start.start().split("/", -1).length));
        command.add(Host.class.getName());
        command.addAll(Host.arguments(bot, limits.moveTime(), limits.startTime()));
        List<Path> readable = Stream.of(Runtimes.filesOf(Programs.java()), classPath.jars(), bot.jars(), read)
                .flatMap(List::stream)
                .toList();
        return new Launch(command, classPath.jars(), start, readable, List.of(), 2 * heap + NATIVE_MEMORY);
    }
}
