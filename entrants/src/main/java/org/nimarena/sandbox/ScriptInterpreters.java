package org.nimarena.sandbox;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.stream.Stream;
import org.nimarena.text.BadInputException;

/** Finds the interpreter that starts a script on this machine. */
public final class ScriptInterpreters {
    private final boolean windows;
    private final Function<List<String>, Programs.Output> run;
    private final Map<String, String> found = new ConcurrentHashMap<>();

    public ScriptInterpreters() {
        this(Programs.WINDOWS, ScriptInterpreters::runFromPath);
    }

    ScriptInterpreters(boolean windows, Function<List<String>, Programs.Output> run) {
        this.windows = windows;
        this.run = run;
    }

    /**
     * The first word of the command that starts a file in JavaScript, or else one in Python.
     *
     * @throws BadInputException if this machine has none that works, which is no fault of the script's
     */
    public String of(String script) {
        return script.toLowerCase(Locale.ROOT).endsWith(".js")
                ? found.computeIfAbsent("node", name -> node())
                : found.computeIfAbsent("python", name -> python());
    }

    /** Each is tried, since Windows and macOS come with a stub of that name which only offers to install Python. */
    private String python() {
        for (List<String> words : windows
                ? List.of(List.of("python"), List.of("py", "-3"), List.of("python3"))
                : List.of(List.of("python3"))) {
            Programs.Output path = run.apply(Stream.concat(
                            words.stream(), Stream.of("-I", "-X", "utf8", "-c", "import sys; print(sys.executable)"))
                    .toList());
            if (path.succeeded()) {
                return words.size() == 1 ? words.get(0) : path.text();
            }
        }
        throw missing("Python 3");
    }

    private String node() {
        if (!run.apply(List.of("node", "--version")).succeeded()) {
            throw missing("Node.js");
        }
        return "node";
    }

    private static BadInputException missing(String name) {
        return new BadInputException(
                "it needs " + name + ", and there is none on the PATH that works; install it, and try again");
    }

    private static Programs.Output runFromPath(List<String> words) {
        return Programs.onPath(words.get(0))
                .map(program -> Programs.run(Stream.concat(
                                Stream.of(program.toString()), words.stream().skip(1))
                        .toList()))
                .orElse(new Programs.Output(false, ""));
    }
}
