package org.nimarena.settings;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.nimarena.records.Manifest;
import org.nimarena.records.ManifestFile;
import org.nimarena.text.Words;

/** Settings as they are gathered from a saved run, a file, flags or a Java program. What comes later wins. */
public final class SettingsBuilder {
    /** Lets a JSON file name its schema for an editor. */
    private static final String SCHEMA_KEY = "$schema";

    private final List<Setting<?>> settings;
    private final Map<String, Value> values = new HashMap<>();

    /** For a tournament. */
    public SettingsBuilder() {
        this(TournamentKeys.all());
    }

    public SettingsBuilder(List<Setting<?>> settings) {
        this.settings = settings;
    }

    /** Sets a key, however the user spelt it. */
    public SettingsBuilder set(String key, Value value) {
        values.put(Words.choose("key", key, keys().toList()), value);
        return this;
    }

    /** Adds an item to a list. */
    public SettingsBuilder add(Setting<?> setting, Value item) {
        return set(
                setting.key(),
                Value.of(Stream.concat(list(setting).stream(), Stream.of(item)).toList(), item.place()));
    }

    /** Sets a key from the flag of its name, if that was given. */
    public SettingsBuilder flag(Setting<?> setting, @Nullable String typed) {
        return typed == null ? this : set(setting.key(), given(typed, "--" + setting.key()));
    }

    /** Sets a list from a repeatable flag, if that was given. */
    public SettingsBuilder flags(Setting<?> setting, String flag, List<?> typed) {
        return typed.isEmpty()
                ? this
                : set(
                        setting.key(),
                        Value.of(typed.stream().map(item -> given(item, flag)).toList(), flag));
    }

    private static Value given(Object typed, String flag) {
        Value value = Value.of(typed.toString(), flag);
        if (value.isBlank()) {
            throw value.refusal("the value is empty");
        }
        return value;
    }

    /** Takes in all that another builder sets. */
    public SettingsBuilder overlay(SettingsBuilder other) {
        values.putAll(other.values);
        return this;
    }

    /** Takes in a map of settings. */
    public SettingsBuilder setAll(Value map) {
        values.putAll(map.entries(Stream.concat(keys(), Stream.of(SCHEMA_KEY)).toList()));
        return this;
    }

    /** Takes in a tournament file, or the settings in the {@code tournament.json} of an earlier run. */
    public SettingsBuilder setFile(Path file) {
        Value document = SettingsFile.read(file);
        Map<String, Value> entries = document.entries();
        if (entries.keySet().containsAll(List.of("formatVersion", "entrants"))) {
            return setAll(Value.of(migrated(file).settings(), file.toString(), document.base()));
        }
        return setAll(entries.containsKey("formatVersion") ? entries.getOrDefault("settings", document) : document);
    }

    private static Manifest migrated(Path file) {
        try {
            return ManifestFile.readFile(file);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** A setting as it was typed, if it was. */
    public Optional<Value> given(Setting<?> setting) {
        return Optional.ofNullable(values.get(setting.key()));
    }

    /** The items of a list as they were typed. */
    public List<Value> list(Setting<?> setting) {
        return given(setting).map(Value::list).orElse(List.of());
    }

    /** Checks one setting, ahead of the rest. */
    public <T> T read(Setting<T> setting) {
        return context(note -> {}).get(setting);
    }

    /** Checks them all, and says through {@code notes} what it had to adjust. */
    public Settings build(Consumer<String> notes) {
        Setting.Context context = context(notes);
        Map<Setting<?>, Object> checked = new HashMap<>();
        settings.forEach(setting -> checked.put(setting, context.get(setting)));
        return new Settings(checked);
    }

    private Setting.Context context(Consumer<String> notes) {
        return new Setting.Context() {
            @Override
            public <T> T get(Setting<T> setting) {
                return setting.read(values.get(setting.key()), this);
            }

            @Override
            public void note(String message) {
                notes.accept(message);
            }
        };
    }

    private Stream<String> keys() {
        return settings.stream().map(Setting::key);
    }
}
