package org.nimarena.sandbox;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** The environment variables of a bot's process. */
final class Environments {
    private static final Map<String, String> PYTHON =
            Map.of("PYTHONUNBUFFERED", "1", "PYTHONUTF8", "1", "PYTHONDONTWRITEBYTECODE", "1", "PYTHONHASHSEED", "0");

    private Environments() {}

    /** Adds ours to the variables that it would have had. */
    static void addTo(Map<String, String> variables, Launch launch, Path scratch) {
        variables.putAll(PYTHON);
        List.of("TMPDIR", "TEMP", "TMP").forEach(name -> variables.put(name, scratch.toString()));
        if (!launch.pythonPath().isEmpty()) {
            variables.merge(
                    "PYTHONPATH",
                    launch.pythonPath().stream().map(Path::toString).collect(Collectors.joining(File.pathSeparator)),
                    (users, ours) -> users.isEmpty() ? ours : users + File.pathSeparator + ours);
        }
    }

    /** All that it has in a sandbox. */
    static Map<String, String> whole(Launch launch, Path scratch, VisibleFiles visible) {
        Map<String, String> variables = new TreeMap<>();
        addTo(variables, launch, scratch);
        variables.putAll(Map.of("PATH", visible.searchPath(), "HOME", scratch.toString(), "LANG", "C.UTF-8"));
        return variables;
    }
}
