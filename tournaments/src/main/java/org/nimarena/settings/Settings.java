package org.nimarena.settings;

import static org.nimarena.settings.TournamentKeys.JAVA;
import static org.nimarena.settings.TournamentKeys.LANGUAGES;
import static org.nimarena.settings.TournamentKeys.MAX_PROCESSES;
import static org.nimarena.settings.TournamentKeys.MEMORY;
import static org.nimarena.settings.TournamentKeys.MOVE_TIME;
import static org.nimarena.settings.TournamentKeys.PLUGINS;
import static org.nimarena.settings.TournamentKeys.SANDBOX;
import static org.nimarena.settings.TournamentKeys.SOLVER_MEMORY;
import static org.nimarena.settings.TournamentKeys.START_TIME;
import static org.nimarena.settings.TournamentKeys.TRUST;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.nimarena.catalog.Catalog;
import org.nimarena.entrants.BotLimits;
import org.nimarena.loading.BotLoader;
import org.nimarena.outside.Confinement;
import org.nimarena.process.TempFolder;
import org.nimarena.progress.ProgressListener;
import org.nimarena.trained.TrainedBotFile;

/** Checked settings, defaults filled in. */
public final class Settings {
    private final Map<Setting<?>, Object> values;

    Settings(Map<Setting<?>, Object> values) {
        this.values = values;
    }

    @SuppressWarnings("unchecked") // Each value is put in under a setting of its type.
    public <T> T get(Setting<T> setting) {
        return (T) Objects.requireNonNull(values.get(setting), setting.key());
    }

    public <T> Settings with(Setting<T> setting, T value) {
        Map<Setting<?>, Object> changed = new HashMap<>(values);
        changed.put(setting, value);
        return new Settings(changed);
    }

    /** The limits of a bot that has none of its own. */
    public BotLimits limits() {
        return new BotLimits(get(MOVE_TIME), get(START_TIME), get(MEMORY));
    }

    /** A loader for bots under these settings, which the caller closes. */
    public BotLoader openLoader(ProgressListener listener) {
        return openLoader(confinement(), listener);
    }

    public BotLoader openLoader(Confinement confinement, ProgressListener listener) {
        return new BotLoader(
                Catalog.load(get(PLUGINS), get(SOLVER_MEMORY)), confinement, TrainedBotFile::enter, listener::note);
    }

    public Confinement confinement() {
        return new Confinement(
                get(SANDBOX),
                get(TRUST),
                get(MAX_PROCESSES).orElse(0),
                get(JAVA).orElse(Runtime.version().feature()),
                get(LANGUAGES),
                false,
                List.of(),
                List.of(),
                TempFolder.systems());
    }

    /** Those of the keys that bear on results, as a file would have them. */
    Map<String, Object> saved(List<Setting<?>> keys) {
        Map<String, Object> saved = new LinkedHashMap<>();
        keys.stream()
                .filter(setting -> setting.bearing() != Setting.Bearing.MACHINE)
                .forEach(setting -> saved.put(setting.key(), saved(setting)));
        return saved;
    }

    private <T> Object saved(Setting<T> setting) {
        return setting.write(get(setting));
    }
}
