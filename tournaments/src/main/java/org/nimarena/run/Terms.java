package org.nimarena.run;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.nimarena.records.Manifest;

/**
 * What stored games must have been played under, to stand in for games that would be played now.
 *
 * @param settings those that the games depend on
 * @param isolation the weakest that will do: without it, a bot could have cheated
 */
public record Terms(Map<String, Object> settings, String pluginHash, String isolation) {
    private static final List<String> WEAKEST_FIRST = List.of("trusted", "process", "bubblewrap", "none");

    /** The terms of a tournament's games, whoever plays them and on whatever variant. */
    public static Terms of(Manifest manifest) {
        Map<String, Object> settings = new HashMap<>(manifest.settings());
        settings.keySet().retainAll(Set.of("seed", "move-time", "start-time", "memory", "move-limit"));
        return new Terms(settings, manifest.pluginHash(), manifest.isolation());
    }

    public boolean wereMetBy(Manifest stored) {
        // As text, since a number may come back from JSON as another type.
        return settings.entrySet().stream()
                        .allMatch(term -> term.getValue()
                                .toString()
                                .equals(String.valueOf(stored.settings().get(term.getKey()))))
                && pluginHash.equals(stored.pluginHash())
                && WEAKEST_FIRST.indexOf(stored.isolation()) >= WEAKEST_FIRST.indexOf(isolation);
    }
}
