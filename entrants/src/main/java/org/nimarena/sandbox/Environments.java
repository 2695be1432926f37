package org.nimarena.sandbox;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The environment variables of a bot's process. */
final class Environments {
    private static final Map<String, String> PYTHON =
            Map.of("PYTHONUNBUFFERED", "1", "PYTHONUTF8", "1", "PYTHONDONTWRITEBYTECODE", "1", "PYTHONHASHSEED", "0");

    private Environments() {}

    /** Those that it gets beside the user's own. */
    static Map<String, String> added(Path scratch) {
        Map<String, String> variables = new TreeMap<>(PYTHON);
        List.of("TMPDIR", "TEMP", "TMP").forEach(name -> variables.put(name, scratch.toString()));
        return variables;
    }

    /** All that it has in a sandbox. */
    static Map<String, String> whole(Path scratch, VisibleFiles visible) {
        Map<String, String> variables = added(scratch);
        variables.putAll(Map.of("PATH", visible.searchPath(), "HOME", scratch.toString(), "LANG", "C.UTF-8"));
        return variables;
    }
}
