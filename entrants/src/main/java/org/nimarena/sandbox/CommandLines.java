package org.nimarena.sandbox;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Puts together the command lines of child processes. */
public final class CommandLines {
    /** Meant for the referee's JVM, and able to undo a child's limits. */
    private static final Set<String> JAVA_OPTIONS = Set.of("JAVA_TOOL_OPTIONS", "_JAVA_OPTIONS", "JDK_JAVA_OPTIONS");

    /** In a session of its own, a process doesn't get the terminal's Ctrl-C, and its strays can be found. */
    public static final Optional<Path> SETSID =
            Programs.onPath("setsid").or(() -> Programs.at(Path.of("/usr/bin"), "setsid"));

    private CommandLines() {}

    /** The command of a JVM that runs one of our own short programs. */
    public static List<String> smallJvm(Class<?> main, List<String> arguments) {
        List<String> words = new ArrayList<>(List.of(
                Programs.java().toString(),
                "-Xmx32m",
                "-XX:+UseSerialGC",
                "-XX:TieredStopAtLevel=1",
                "-XX:-UsePerfData",
                main.getName()));
        words.addAll(arguments);
        return words;
    }

    public static ProcessBuilder builder(List<String> command) {
        ProcessBuilder builder =
                new ProcessBuilder(Stream.concat(SETSID.stream().map(Path::toString), command.stream())
                        .toList());
        builder.environment().keySet().removeAll(JAVA_OPTIONS);
        return builder;
    }

    /**
     * A JVM's command with its class path, if it has one. On Windows a JVM garbles any letter of its command line that
     * the system's code page lacks, as in the name of a user's profile; the way from the working folder has none.
     */
    public static List<String> withClassPath(List<String> command, List<Path> classPath, Path workingDir) {
        List<String> words = new ArrayList<>(command);
        if (!classPath.isEmpty()) {
            words.addAll(
                    1,
                    List.of(
                            "-cp",
                            classPath.stream()
                                    .map(jar ->
                                            jar.toString().matches("\\p{ASCII}*") ? jar : workingDir.relativize(jar))
                                    .map(Path::toString)
                                    .collect(Collectors.joining(File.pathSeparator))));
        }
        return words;
    }
}
